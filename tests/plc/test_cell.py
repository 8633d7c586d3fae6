"""The cell's behaviour under a PLC, and its faults, over Modbus."""

import threading
from contextlib import closing, contextmanager
from dataclasses import replace

import pytest

from engines.model import Model
from station.alarms import AlarmKind
from station.inspection.result import Verdict
from station.plc.ports import open_port
from station.plc.simulator import SimulatedPlc
from tests.conftest import wait_until
from tests.station.rig import OnDemandCamera, ScriptedCamera, running_rig


@contextmanager
def cell(camera, buffered=False, **settings):
    link = {"url": "modbus-server://127.0.0.1:0", "buffered": buffered}
    with running_rig(camera=camera, plc=link, **settings) as rig:
        listening = rig.station.config.plc.model_copy(update={"url": rig.station.link.status.url})
        with closing(open_port(listening)) as port:
            rig.plc = SimulatedPlc(port, timeout_s=30)
            rig.plc.connect()
            yield rig


def result_of(plc):
    result = plc.wait("ResultValid", lambda s: s.result_valid, trigger=False)
    plc.acknowledge()
    return result


def test_a_real_camera_is_not_online_until_its_recipe_is_released(clean):
    with cell(OnDemandCamera(clean)) as rig:
        shown = rig.plc.wait("the error", lambda s: s.error)
        assert (shown.online, shown.trigger_ready, shown.error_code) == (False, False, 31)
        rig.release_recipe()
        assert not rig.plc.wait("no error", lambda s: not s.error).online
        rig.station.start()
        assert rig.plc.inspect(1).objection is None


def test_simulated_frames_are_never_accepted_and_every_triggered_image_is_kept(clean):
    with cell(OnDemandCamera(clean, simulated=True)) as rig:
        assert [rig.plc.inspect(n).objection for n in (5, 6, 7)] == ["Simulated"] * 3
        wait_until(lambda: len(rig.stored(with_image=True)) == 3)


def test_a_backend_exception_is_a_reject(clean, monkeypatch):
    with cell(OnDemandCamera(clean, simulated=True)) as rig:
        monkeypatch.setattr(Model, "find", lambda *_: 1 / 0)
        assert rig.plc.inspect(1).result.verdict == 3


def test_a_stalled_pipeline_rejects_stops_its_heartbeat_and_recovers(clean, monkeypatch):
    find, resume = Model.find, threading.Event()
    with cell(OnDemandCamera(clean, simulated=True), deadline_ms=700, fps=0) as rig:
        monkeypatch.setattr(Model, "find", lambda *given: resume.wait() and find(*given))
        assert rig.plc.inspect(1).result.verdict == 3
        stalled = rig.plc.wait("the stall", lambda s: not s.online)
        rig.plc.idle(0.5)
        assert (rig.plc.scan().heartbeat, stalled.error_code) == (stalled.heartbeat, 10)
        resume.set()
        assert rig.plc.inspect(2).result.verdict == 1
        wait_until(lambda: len(rig.stored()) == 2)
        assert [stored.verdict for stored in rig.stored()] == [Verdict.NOT_INSPECTED, Verdict.PASS]


def test_a_slow_cameras_frame_is_not_used_for_the_next_part(clean):
    with cell(camera := OnDemandCamera(None, simulated=True), deadline_ms=700) as rig:
        assert rig.plc.inspect(1).result.verdict == 3
        rig.plc.trigger(2)
        camera.scene = clean
        assert result_of(rig.plc).verdict == 1
        wait_until(lambda: len(rig.stored()) == 2)
        assert [(s.row["part"], s.row["frame"]) for s in rig.stored()] == [("1", 1), ("2", 2)]


def test_a_wired_camera_that_ignores_a_pulse_gets_back_in_step(clean):
    with cell(camera := ScriptedCamera(wired=True), deadline_ms=700) as rig:
        verdicts = []
        for part_id in range(1, 5):
            rig.plc.trigger(part_id)
            if part_id != 2:
                camera.script.put(clean + part_id)
            verdicts.append(result_of(rig.plc).verdict)
        assert verdicts == [1, 3, 3, 1]


def test_a_free_running_camera_gives_no_frame_from_before_the_trigger(clean, scratched):
    with cell(camera := ScriptedCamera()) as rig:
        rig.plc.trigger(1)
        for image in (clean, clean + 1, scratched):
            camera.script.put(image)
        assert result_of(rig.plc).verdict == 2


@pytest.mark.parametrize(
    ("shown", "verdicts"),
    [
        ([(1, 1, True), (1, 2, True), (1, 3, True)], [0, 0, 1]),
        ([(1, 1, False), (1, 2, True), (1, 3, True)], [2, 2, 2]),
        ([(1, 1, True), (1, 3, True)], [0, 3]),
        ([(1, 1, True), (1, 2, True), (2, 3, True)], [0, 0, 3]),
        ([(1, 1, True), (1, 2, True), (1, 3, True), (1, 3, True)], [0, 0, 1, 3]),
        ([(1, 1, True), (1, 2, False), (1, 2, True), (1, 3, True)], [0, 2, 3, 2]),
        ([(1, 0, True), (1, 4, True), (2, 1, True), (2, 2, True), (2, 3, True)], [3, 3, 0, 0, 1]),
    ],
)
def test_a_part_passes_only_when_each_view_has(tmp_path, clean, scratched, shown, verdicts):
    (tmp_path / "r.yaml").write_text("views: [{}, {}, {regions: [{box: [0, 0, 400, 300]}]}]")
    with cell(camera := OnDemandCamera(clean, simulated=True), recipe=tmp_path / "r.yaml") as rig:
        results = []
        for part_id, view, good in shown:
            camera.scene = clean if good else scratched
            results.append(rig.plc.inspect(part_id, view).result)
        assert [result.verdict for result in results] == verdicts
        assert [result.pass_ for result in results] == [verdict == 1 for verdict in verdicts]


def test_buffered_results_come_in_order(clean, scratched):
    with cell(camera := OnDemandCamera(clean, simulated=True), buffered=True) as rig:
        for part_id in range(8):
            camera.scene = scratched if part_id % 2 else clean
            rig.plc.trigger(part_id)
            rig.plc.wait("the frame", lambda s: s.acquisition_done, trigger=False)
        results = [result_of(rig.plc) for _ in range(8)]
        assert [(r.part_id, r.verdict) for r in results] == [(n, 1 + n % 2) for n in range(8)]


def test_continuous_running_tells_the_plc_of_every_reject(scratched):
    # A deadline that a busy machine keeps, since a late frame would be a reject too.
    with cell(OnDemandCamera(scratched, simulated=True), deadline_ms=5000, fps=20) as rig:
        counts = rig.plc.run_continuously(1)
        wait_until(lambda: rig.station.snapshot().counts.failed == counts["rejects"] > 0)
        assert rig.plc.inspect(1).result.verdict == 2


def test_a_missed_trigger_is_an_alarm_until_it_is_reset(clean):
    with cell(OnDemandCamera(clean, simulated=True)) as rig:
        rig.station.stop()
        rig.plc.wait("MissedTrigger", lambda s: s.missed_trigger, trigger=True)
        assert rig.standing() == [AlarmKind.MISSED_TRIGGER]
        rig.plc.wait("the reset", lambda s: not s.warning, trigger=False, error_reset=True)
        assert rig.station.summary()["missed_triggers"] == 1


def test_wires_get_one_pulse_for_each_good_part_once_the_recipe_is_released(clean, scratched):
    class WiredCamera(ScriptedCamera):
        pulses, ready = 0, None

        def open(self):
            return replace(super().open(), signals=True, simulated=False)

        def pulse_pass(self):
            self.pulses += 1

        def show_ready(self, ready):
            self.ready = ready

    with running_rig(camera=(camera := WiredCamera(wired=True))) as rig:
        assert rig.show(clean).reason == "the wired Pass output was not pulsed"
        camera.ready = None
        wait_until(lambda: camera.ready is False)
        rig.release_recipe()
        rig.station.start()
        for image in (scratched, clean // 64, clean + 1):
            rig.show(image)
        wait_until(lambda: camera.ready and camera.pulses)
        assert camera.pulses == rig.station.snapshot().counts.passed == 1
