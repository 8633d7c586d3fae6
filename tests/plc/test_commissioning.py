import csv
import re
import subprocess
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from station.alarms import AlarmKind
from station.plc.map_export import rendered
from station.plc.signals import TEST_PATTERN, PlcBlock, StationBlock
from tests.conftest import STATION, json_lines, station
from tests.plc.peers_cable import free_port

DOCS = Path(__file__).parents[2] / "docs"


def test_signals_lie_in_their_words():
    block = StationBlock(
        online=True, pass_=True, simulated=True, part_id=0x10002, test_pattern=TEST_PATTERN
    )
    words = block.to_words()
    assert (words[3], words[10:12], words[37:39]) == (0x8041, (1, 2), (0x1234, 0x5678))
    assert block.to_words("low_first")[37:39] == (0x5678, 0x1234)
    plc = PlcBlock.from_words([9, 0b100110, 2, 3, 1, 0, *[0] * 14])
    assert plc == PlcBlock(9, False, True, True, False, False, True, 2, 3, 65536)


@given(st.sampled_from([PlcBlock, StationBlock]), st.data())
def test_no_signal_overlaps_another(kind, data):
    values = {
        s.attribute: data.draw(st.integers(0, 1 if s.bit is not None else 65536**s.words - 1))
        for s in kind.signals()
    }
    assert kind.from_words(kind(**values).to_words("low_first"), "low_first") == kind(**values)
    assert kind().with_signals(values).to_words() == kind(**values).to_words()


def test_the_map_prints_the_same_in_every_form():
    [rows] = json_lines(station("plc", "map", "--json"))
    table = list(csv.DictReader(station("plc", "map", "--format", "csv").stdout.splitlines()))
    assert [row["name"] for row in table] == [row["name"] for row in rows]
    assert re.search(r"3 +6 +Pass +BOOL +103 +40104", station("plc", "map").stdout)


@pytest.mark.parametrize(
    ("template", "page"),
    [
        ("map.md", "reference/signal-map.md"),
        ("program.st", "plc/VisionStation.st"),
        ("block.db", "plc/VisionStation.db"),
    ],
)
def test_the_docs_hold_what_the_map_generates(template, page):
    assert (DOCS / page).read_text("utf-8") == rendered(template)


def test_the_siemens_block_puts_each_signal_at_its_byte_and_bit():
    offset_bits, places = 0, []
    for name, kind in re.findall(r"(\w+) : (Bool|UInt|UDInt);", rendered("block.db")):
        places.append((name, *divmod(offset_bits, 8)))
        offset_bits += {"Bool": 1, "UInt": 16, "UDInt": 32}[kind]
    assert offset_bits == 60 * 16
    assert {("Trigger", 3, 1), ("Pass", 47, 6), ("Simulated", 46, 7), ("PartId", 60, 0)} < set(
        places
    )


def test_the_guide_lists_every_error_code():
    guide = (DOCS / "integrator.md").read_text("utf-8")
    assert [kind for kind in AlarmKind if f"| {kind:d} | {kind.title} |" not in guide] == []


def test_the_simulator_plays_against_a_station_and_says_when_there_is_none():
    url = f"modbus-server://127.0.0.1:{free_port()}"
    assert "TestPattern" in station("plc", "simulate", url, "--timeout", 0.2, status=1).stderr
    command = [*STATION, "run", "--source", "sim", "--model", "steel", "--plc", url, "--headless"]
    with subprocess.Popen([*command, "--frames", "4"], stdout=subprocess.PIPE) as running:
        try:
            done = station("plc", "simulate", url, "--parts", 4, "--timeout", 60, "--json")
            assert running.wait(30) == 0
        finally:
            running.kill()
    assert [line["result_id"] for line in json_lines(done)] == [1, 2, 3, 4]
    assert "fail" in [line["verdict"] for line in json_lines(done)]
