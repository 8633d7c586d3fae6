import gc
import threading
import time
import weakref
from contextlib import closing

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from calibration.errors import UserError
from engines.model import Model
from station.alarms import AlarmKind
from station.cameras.camera import CameraInfo, CameraLostError, Frame, MissingFrames
from station.config import StationConfig
from station.frame_queue import MAX_FRAMES, FrameQueue
from station.inspection.result import Verdict
from station.pipeline import Station
from station.snapshot import State
from station.tally import Counts
from tests.conftest import wait_until
from tests.station.rig import OnDemandCamera, ScriptedCamera, running_rig


def test_every_exposure_ends_in_exactly_one_verdict(clean, scratched):
    with running_rig(frame_limit=9) as rig:
        assert rig.show(clean).verdict is Verdict.PASS
        assert "frozen" in rig.show(clean.copy()).reason
        assert rig.show(scratched).verdict is Verdict.FAIL
        assert "too dark" in rig.show(clean // 64).reason
        assert rig.show(MissingFrames("lost", "cam", count=50), count=5).reason == "lost"
        rig.wait_for(State.FINISHED)
        assert rig.station.snapshot().counts == Counts(passed=1, failed=1, not_inspected=7)


def test_a_picture_that_freezes_during_a_stop_or_a_change_of_recipe_does_not_pass(clean):
    with running_rig() as rig:
        rig.show(clean + 1)
        rig.station.stop()
        rig.camera.script.put(clean)
        wait_until(rig.camera.script.empty)
        rig.station.load_recipe(rig.station.shelf.first.path)
        rig.wait_for(State.STOPPED)
        rig.station.start()
        assert "frozen" in rig.show(clean).reason


def test_a_change_of_recipe_frees_the_last_model_without_a_garbage_collection(clean):
    with running_rig() as rig:
        rig.show(clean)
        backend = weakref.ref(rig.station._thread._judge._inspector.model.backend)
        rig.station.stop()
        gc.disable()
        try:
            rig.station.load_recipe(rig.station.shelf.first.path)
            rig.wait_for(State.STOPPED)
            assert backend() is None
        finally:
            gc.enable()


def test_a_late_verdict_is_not_a_pass(clean, monkeypatch):
    find = Model.find
    monkeypatch.setattr(Model, "find", lambda *given: time.sleep(0.25) or find(*given))
    with running_rig(deadline_ms=200) as rig:
        assert rig.show(clean).verdict is Verdict.NOT_INSPECTED
        assert rig.station.snapshot().counts.dropped == 1


def test_frames_that_a_stalled_station_cannot_hold_are_counted(clean, monkeypatch):
    find, resume = Model.find, threading.Event()
    monkeypatch.setattr(Model, "find", lambda *given: resume.wait() and find(*given))
    with running_rig(frame_limit=100) as rig:
        for number in range(100):
            rig.camera.script.put(clean + number % 50)
        wait_until(rig.camera.script.empty)
        resume.set()
        rig.wait_for(State.FINISHED)
        snapshot = rig.station.snapshot()
    assert snapshot.counts.frames == 100
    assert snapshot.counts.dropped == snapshot.counts.not_inspected >= 100 - MAX_FRAMES - 2
    assert [alarm.kind for alarm in snapshot.alarms] == [AlarmKind.OVERLOADED]


@pytest.mark.parametrize("fault", [CameraLostError("unplugged"), RuntimeError("driver bug")])
def test_a_lost_camera_alarms_and_recovers_by_itself(clean, scratched, fault):
    with running_rig() as rig:
        rig.show(clean)
        rig.camera.open_error = fault
        rig.camera.script.put(fault)
        wait_until(lambda: rig.station.snapshot().alarms)
        lost = rig.station.snapshot()
        assert lost.stale
        assert (lost.alarms[0].kind, lost.alarms[0].cause) == (AlarmKind.CAMERA_LOST, str(fault))
        rig.camera.open_error = None
        assert rig.show(scratched).verdict is Verdict.FAIL
        assert not rig.station.snapshot().alarms[0].active


def test_a_camera_that_never_appears_ends_the_start():
    camera = ScriptedCamera()
    camera.open_error = CameraLostError("no camera")
    station = Station(StationConfig(model="steel", camera_wait_s=0.5), camera)
    station.open()
    with closing(station), pytest.raises(UserError, match="no camera"):
        station.wait_until_ready()


def test_frames_taken_while_stopped_are_not_judged_later(clean, scratched):
    with running_rig() as rig:
        rig.station.stop()
        for _ in range(2):  # the second is read only once the first has been dealt with
            rig.camera.script.put(scratched)
        rig.camera.script.put(None)
        wait_until(rig.camera.script.empty)
        rig.station.start()
        rig.show(clean)
        assert rig.station.snapshot().counts == Counts(passed=1)


def test_recipes_change_only_when_stopped_and_a_failed_change_leaves_none(tmp_path, scratched):
    (tmp_path / "loose.yaml").write_text(
        "number: 2\nmodel: steel\nlimits: {scratch: {max_count: 5}}"
    )
    (tmp_path / "broken.yaml").write_text("modle: steel")
    with running_rig(recipes=tmp_path) as rig:
        station = rig.station
        _, loose, broken = station.shelf.entries()
        station.load_recipe(loose.path)
        assert rig.show(scratched).verdict is Verdict.FAIL
        station.stop()
        station.load_recipe(broken.path)
        rig.wait_for(State.NOT_READY)
        station.start()
        assert station.snapshot().state is State.NOT_READY
        assert "modle" in station.snapshot().alarms[0].cause
        station.load_recipe(loose.path)
        rig.wait_for(State.STOPPED)
        station.start()
        assert rig.show(scratched + 1).verdict is Verdict.PASS


@given(st.lists(st.tuples(st.sampled_from(["frame", "missing", "get"]), st.integers(1, 40))))
def test_the_queue_is_bounded_and_loses_no_count(steps):
    queue, put, taken = FrameQueue(), 0, []
    for step in (step for step, repeats in steps for _ in range(repeats)):
        if step == "get":
            taken.append(queue.get(0))
        else:
            put += 1
            frame = Frame(np.zeros(1, np.uint8), "", put)
            queue.put(frame if step == "frame" else MissingFrames("lost", "", number=put))
    left = list(iter(lambda: queue.get(0), None))
    items = [item for item in taken + left if item]
    assert len(left) <= 2 * MAX_FRAMES + 1
    assert sum(getattr(item, "count", 1) for item in items) == put
    assert [item.number for item in items] == sorted(item.number for item in items)


def test_a_camera_that_opens_but_cannot_grab_stays_lost(clean, caplog):
    class Broken(OnDemandCamera):
        opened = 0

        def open(self):
            self.opened += 1
            return CameraInfo("cam", live=True, simulated=True, self_paced=False)

    with running_rig(camera=(camera := Broken(clean)), fps=20) as rig:
        wait_until(lambda: rig.station.snapshot().counts.frames)
        camera.scene = RuntimeError("driver bug")
        wait_until(lambda: camera.opened >= 4)
        assert caplog.text.count("the camera failed") == 2
        assert rig.standing() == [AlarmKind.CAMERA_LOST]
        camera.scene, frames = clean, rig.station.snapshot().counts.frames
        wait_until(lambda: rig.station.snapshot().counts.frames > frames and not rig.standing())
