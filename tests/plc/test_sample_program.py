"""The sample PLC program never lets a bad part through. The trials need matiec's `iec2c`."""

import random
import re

import pytest

from station.plc.map_export import rendered
from tests.plc.sample_program import Line, compile_program, format_outcomes

RESTART, OVERDUE, UNEXPECTED, SHORT_PITCH, QUEUE_FULL, INVALID_TIMES = range(1, 7)


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return compile_program(rendered("program.st"), tmp_path_factory.mktemp("matiec"))


@pytest.fixture
def line(library):
    return Line(library).start_production()


def run_parts(line, pattern, **timing):
    parts = line.feed_parts(pattern, **timing)
    line.run_until_empty()
    return format_outcomes(parts)


def test_structures_match_siemens_data_block():
    def parse_members(template):
        declarations = rendered(template).partition("FUNCTION_BLOCK")[0]
        return re.findall(r"(\w+) : (BOOL|UINT|UDINT);", declarations.upper())

    assert ("PASS", "BOOL") in parse_members("program.st")
    assert parse_members("program.st") == parse_members("block.db")


def test_arrays_match_logix_tags():
    arrays = re.findall(r"(\w+Station) : ARRAY \[0\.\.(\d+)] OF (\w+)", rendered("program.st"))
    assert arrays == [("FromStation", "39", "INT"), ("ToStation", "19", "INT")]


@pytest.mark.parametrize("buffered", [False, True])
def test_gate_follows_verdicts_past_queue_and_clock_wraparound(library, buffered):
    line = Line(library, buffered=buffered).start_production()
    assert run_parts(line, "GGB" * 24) == "GG-" * 24
    assert not line.get_output("QueueFault")


def test_removed_part_faults_before_next_part_takes_its_verdict(line):
    parts = line.feed_parts("GB" * 6)
    parts[2].gate_ms = None
    line.run_until_empty()
    assert (format_outcomes(parts), line.get_output("FaultCode")) == ("G" + "-" * 11, OVERDUE)
    line.press_reset()
    assert run_parts(line, "GBG") == "G-G"


def test_removed_part_faults_when_window_exceeds_pitch(library):
    line = Line(library, MinTravelTime=700, MaxTravelTime=1300).start_production()
    parts = line.feed_parts("GBGB")
    parts[0].gate_ms = None
    line.run_until_empty()
    assert (format_outcomes(parts), line.get_output("FaultCode")) == ("----", SHORT_PITCH)


def test_inserted_part_faults(line):
    parts = line.feed_parts("GBGG")
    parts[1].camera_ms = -1000
    line.parts.sort(key=lambda part: part.camera_ms)
    line.run_until_empty()
    assert (format_outcomes(parts), line.get_output("FaultCode")) == ("G---", UNEXPECTED)


def test_stopped_conveyor_pauses_travel_times(line):
    parts = line.feed_parts("GBGGBG")
    line.run_for(800)
    line.inputs["ConveyorRunning"] = 0
    line.run_for(3000)
    line.inputs["ConveyorRunning"] = 1
    line.run_until_empty()
    assert format_outcomes(parts) == "G-GG-G"


def test_program_starts_faulted(library):
    line = Line(library)
    line.run_for(1500)
    assert (run_parts(line, "GG"), line.get_output("FaultCode")) == ("--", RESTART)


@pytest.mark.parametrize("is_memory_retained", [False, True])
def test_restart_with_parts_in_transit_rejects_until_line_is_empty(line, is_memory_retained):
    parts = line.feed_parts("BBBBBGGGGGGG")
    line.run_for(700)
    line.restart_plc(is_memory_retained)
    for _ in range(20):
        line.press_reset()
        line.run_for(100)
    line.run_until_empty()
    assert (format_outcomes(parts), line.get_output("FaultCode")) == ("-" * 12, RESTART)
    assert line.get_output("LineEmpty")
    line.press_reset()
    assert run_parts(line, "GBG") == "G-G"


def test_retained_queue_is_discarded_after_parts_moved_during_plc_stop(line):
    parts = line.feed_parts("GBGBGB")
    line.run_for(1000)
    line.conveyor_ms += 200  # the PLC's clock does not advance while it is stopped
    line.restart_plc(is_memory_retained=True)
    line.run_until_empty()
    assert format_outcomes(parts) == "------"


@pytest.mark.parametrize(
    ("frame_delay_ms", "expected"),
    [(60, "GG-GGG"), (150, "GG--GG"), (250, "GG--GG"), (600, "GG---G")],
    ids=["in view", "shows the belt", "shows the next part", "after the deadline"],
)
def test_late_frame_never_passes_bad_part(line, frame_delay_ms, expected):
    parts = line.feed_parts("GGBGGG")
    parts[2].frame_delay_ms = frame_delay_ms
    line.run_until_empty()
    assert (format_outcomes(parts), line.get_output("QueueFault")) == (expected, 0)


def test_next_part_ends_acquisition_before_max_acquisition_time(library):
    line = Line(library, MaxAcquisitionTime=400).start_production()
    parts = line.feed_parts("BGG")
    parts[0].frame_delay_ms = 250
    line.run_until_empty()
    assert format_outcomes(parts) == "--G"


def test_link_recovers_without_reset(line):
    line.is_link_up = False
    assert run_parts(line, "G" * 8) == "-" * 8
    line.restart_station()
    line.is_link_up = True
    line.run_for(500)
    assert run_parts(line, "GBG") == "G-G"


def test_full_queue_faults(library):
    line = Line(library, MinTravelTime=2990, MaxTravelTime=3010).start_production()
    assert run_parts(line, "G" * 65, pitch_ms=40, travel_ms=3000) == "-" * 65
    assert line.get_output("FaultCode") == QUEUE_FULL


@pytest.mark.parametrize("name", ["MinTravelTime", "MaxTravelTime", "MaxAcquisitionTime"])
def test_unset_time_cannot_be_reset(library, name):
    line = Line(library, **{name: 0}).start_production()
    assert (run_parts(line, "GG"), line.get_output("FaultCode")) == ("--", INVALID_TIMES)


def run_random_faults(library, seed):
    generator = random.Random(seed)
    options = {"buffered": generator.random() < 0.5, "link_delay_ms": generator.choice([0, 10, 25])}
    line = Line(library, **options).start_production()
    for _ in range(3):
        for part in line.feed_parts(generator.choices("GB", k=12), generator.choice([150, 200])):
            part.gate_ms += generator.randrange(-40, 45, 5)
            if generator.random() < 0.2:
                part.frame_delay_ms = generator.randrange(0, 600, 5)
            if generator.random() < 0.03:
                part.gate_ms = None
        for _ in range(20):
            line.run_for(generator.randrange(100, 300, 5))
            line.inspection_ms = generator.choice([20, 20, 20, 300])
            line.is_link_up = generator.random() > 0.1
            if generator.random() < 0.02:
                line.restart_plc(is_memory_retained=generator.random() < 0.5)
            if generator.random() < 0.03:
                line.restart_station()
            line.press_reset()
    return format_outcomes(line.parts)


def test_random_faults_never_pass_bad_part(library):
    outcomes = {seed: run_random_faults(library, seed) for seed in range(8)}
    assert {seed: text for seed, text in outcomes.items() if "B" in text} == {}
    assert "".join(outcomes.values()).count("G") > 20
