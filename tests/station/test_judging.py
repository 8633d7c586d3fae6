from dataclasses import replace
from types import SimpleNamespace

from station import judging
from station.cameras.camera import CameraInfo, Frame
from station.inspection.result import Result, Verdict

FILES = CameraInfo("files", live=False, simulated=True, self_paced=False)


def test_under_overload_frames_are_dropped_early_enough_to_judge_the_others(monkeypatch, clean):
    """Frames come every 10 ms, and take 25."""
    clock = SimpleNamespace(now_s=0.0, perf_counter=lambda: clock.now_s)
    monkeypatch.setattr(judging, "time", clock)

    def inspect(*_):
        clock.now_s += 0.025
        return Result(Verdict.PASS, "")

    loaded = SimpleNamespace(views=0, calibration=None, stale_calibration=lambda _: None)
    judge, outcomes = judging.Judge(SimpleNamespace(inspect=inspect), loaded, lambda: None, 10), []
    for number in range(1000):
        frame = replace(Frame(clean, ""), arrived_s=number / 100)
        clock.now_s = max(clock.now_s, frame.arrived_s)
        outcomes.append(judge.judge(frame, FILES, deadline_ms=200))
    passed = [outcome for outcome in outcomes if outcome.result.verdict is Verdict.PASS]
    assert len(passed) >= 395
    assert sum(outcome.dropped for outcome in outcomes) == 1000 - len(passed)
