"""No Pass for a part that was not seen whole, and reports that match what the PLC finally got."""

from contextlib import closing, contextmanager
from dataclasses import replace
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from station.inspection.result import Result, Verdict
from station.ladle.state import Mode
from station.pending_passes import PendingPasses
from station.plc import handshake
from station.plc.signals import PlcBlock
from station.records.database import Database
from station.records.entry import Entry
from station.records.search import Filter, oldest_first
from station.supervision import SIMULATED_SOURCE
from tests.conftest import wait_until
from tests.ladle.test_stand import recipe, scene  # noqa: F401
from tests.plc.test_cell import cell
from tests.station.rig import OnDemandCamera, ScriptedCamera, running_rig

PASS, FAIL, NOT_INSPECTED = "pass", "fail", "not_inspected"


@pytest.fixture
def three_views(tmp_path):
    (tmp_path / "r.yaml").write_text("views: [{}, {}, {}]")
    return tmp_path / "r.yaml"


@contextmanager
def open_cell(pixels, **settings):
    """On exit, `rig.verdicts` holds the verdicts on which records, MQTT and counts agree."""
    messages = []
    with cell(OnDemandCamera(pixels, simulated=True), **settings) as rig:
        rig.station._cell.reporting._mqtt = SimpleNamespace(
            publish=lambda kind, build: kind == "result" and messages.append(build()),
            problem=None,
            close=lambda: None,
        )
        rig.messages = messages
        yield rig
    with closing(Database(rig.station.config.data_folder)) as database:
        rows = [stored.row for stored in oldest_first(database, Filter())]
    rig.verdicts = [row["verdict"] for row in rows]
    assert [(m["id"], m["verdict"], m["reason"]) for m in messages] == [
        (row["id"], row["verdict"], row["reason"]) for row in rows
    ]
    snapshot = rig.station.snapshot()
    for counts in (snapshot.counts, snapshot.shift.counts):
        assert (counts.passed, counts.frames) == (rig.verdicts.count(PASS), len(rows))


def lose_heartbeat(rig):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(handshake, "PLC_SILENCE_S", 0)
        wait_until(lambda: not rig.station.link.status.connected)


def lose_link(rig):
    lose_heartbeat(rig)
    rig.plc.connect()


def miss_trigger(rig):
    rig.plc.scan(trigger_enable=False)
    rig.plc.wait("MissedTrigger", lambda status: status.missed_trigger, trigger=True)
    rig.plc.scan(trigger=False, trigger_enable=True)


def restart_plc(rig):
    rig.plc.scan(plc_heartbeat=500)
    rig.plc.plc = PlcBlock()
    rig.plc.connect()


def stop_and_start(rig):
    rig.station.stop()
    rig.plc.wait("not Online", lambda status: not status.online)
    rig.station.start()


def time_out(rig):
    views = rig.station._thread._judge._views
    wait_until(lambda: rig.station.snapshot().counts.frames == 2)
    views._triggered_s -= rig.station.config.plc.view_timeout_s
    wait_until(lambda: rig.station.snapshot().counts.withdrawn == 2)


@pytest.mark.parametrize(
    "interrupt", [miss_trigger, lose_link, restart_plc, stop_and_start, time_out]
)
def test_interruption_between_views_voids_the_part(clean, three_views, interrupt):
    with open_cell(clean, recipe=three_views) as rig:
        assert [rig.plc.inspect(7, view).result.verdict for view in (1, 2)] == [0, 0]
        interrupt(rig)
        assert [rig.plc.inspect(7, view).result.verdict for view in (3, 1, 2, 3)] == [3, 0, 0, 1]
    assert rig.verdicts == [NOT_INSPECTED] * 3 + [PASS] * 3


def test_views_of_an_incomplete_part_are_not_reported_as_passed(clean, scratched, three_views):
    with open_cell(clean, recipe=three_views) as rig:
        for part_id, view in ((1, 1), (1, 2), (2, 1), (2, 2), (3, 1), (3, 2)):
            rig.camera.scene = scratched if (part_id, view) == (2, 2) else clean
            rig.plc.inspect(part_id, view)
    assert rig.verdicts == [NOT_INSPECTED] * 2 + [PASS, FAIL] + [NOT_INSPECTED] * 2


def test_one_view_recipe_refuses_a_later_view(clean):
    with open_cell(clean) as rig:
        assert [rig.plc.inspect(1, view).result.verdict for view in (0, 1, 2, 3)] == [1, 1, 3, 3]


def test_heartbeat_loss_revises_a_stored_pass(clean):
    with open_cell(clean) as rig:
        rig.plc.trigger(1)
        rig.plc.wait("Pass", lambda status: status.pass_, trigger=False)
        wait_until(rig.stored)
        lose_heartbeat(rig)
        wait_until(lambda: rig.stored()[0].verdict is Verdict.NOT_INSPECTED)
        assert "fell silent" in rig.messages[0]["reason"]
    assert rig.verdicts == [NOT_INSPECTED]


def test_shutdown_withdraws_unacknowledged_passes(clean):
    with open_cell(clean, buffered=True) as rig:
        rig.plc.inspect(1)
        wait_until(lambda: rig.messages)
        for part_id in (2, 3):
            rig.plc.trigger(part_id)
            rig.plc.wait("the verdict", lambda status: not status.busy, trigger=False)
    assert rig.verdicts == [PASS, NOT_INSPECTED, NOT_INSPECTED]


def test_simulated_source_gives_no_pass_without_commissioning(clean, scratched):
    with open_cell(clean, commissioning=False, fps=20) as rig:
        assert rig.plc.inspect(1).result.verdict == 3
        rig.camera.scene = scratched
        assert rig.plc.inspect(2).result.verdict == 2
        rig.camera.scene = clean
        status = rig.plc.wait("a result", lambda status: status.result_valid, run_continuous=True)
        assert (status.verdict, status.pass_) == (3, False)
    assert PASS not in rig.verdicts
    assert rig.messages[0]["reason"] == SIMULATED_SOURCE


@pytest.mark.parametrize("commissioning", [False, True])
def test_simulated_source_pulses_a_wired_pass_only_with_commissioning(clean, commissioning):
    camera, pulses, ready_levels = ScriptedCamera(wired=True), [], []
    info = replace(camera.open(), signals=True)
    camera.open, camera.show_ready = lambda: info, ready_levels.append
    camera.pulse_pass = lambda: pulses.append(1)
    with running_rig(camera=camera, commissioning=commissioning) as rig:
        assert (rig.show(clean).verdict is Verdict.PASS) == commissioning
        ready_levels.clear()
        wait_until(lambda: len(ready_levels) >= 2)
    assert len(pulses) == commissioning


def test_simulated_source_without_outputs_passes(clean):
    with running_rig(commissioning=False) as rig:
        assert rig.show(clean).verdict is Verdict.PASS


def test_simulated_source_offers_no_set_point_without_commissioning(scene, recipe):  # noqa: F811
    camera = OnDemandCamera(scene.render([0.3], 0).pixels, simulated=True)
    with cell(camera, model=None, recipe=recipe, fps=15, commissioning=False) as rig:
        stand = {"ladle_present": True, "gas_on": True, "stir_phase": 1}
        rig.plc.wait("EyeValid", lambda status: status.plug1_eye_valid, **stand)
        rig.plc._write_until_seen(auto_request=True)
        status = rig.plc.scan()
        assert (status.ladle_mode, status.plug1_setpoint_valid) == (Mode.ADVISORY, False)
        assert rig.station.snapshot().ladle.status.why == SIMULATED_SOURCE


@given(st.lists(st.tuples(st.sampled_from(Verdict), st.booleans()), max_size=30), st.randoms())
def test_pending_passes_are_reported_once_and_in_order(results, generator):
    reported = []
    pending = PendingPasses(reported.append)
    for number, (verdict, _) in enumerate(results, 1):
        pending.add(Entry(number, 0, "1", Result(verdict, ""), trigger_id=number), 0)
    for index in generator.sample(range(len(results)), len(results)):
        pending.resolve_pass(index + 1, None if results[index][1] else "withdrawn")
    assert [(entry.id, entry.result.verdict is Verdict.PASS) for entry in reported] == [
        (number, verdict is Verdict.PASS and is_acknowledged)
        for number, (verdict, is_acknowledged) in enumerate(results, 1)
    ]
