import numpy as np
import pytest

from station.alarms import AlarmBoard, AlarmKind
from station.inspection.result import Result, Verdict
from station.ledger import Ledger, Moment
from station.tally import Tally

LOST, RUN = AlarmKind.CAMERA_LOST, AlarmKind.REJECT_RUN


def states(board):
    return [(alarm.kind, alarm.active, alarm.acknowledged) for alarm in board.listed()]


def test_acknowledging_never_clears():
    board = AlarmBoard()
    board.report(LOST, "cable", 0)
    board.acknowledge(LOST)
    board.report(LOST, "cable", 1)
    assert states(board) == [(LOST, True, True)]
    board.report(LOST, None, 2)
    assert states(board) == []


def test_an_alarm_that_clears_unseen_stays_behind_the_active_ones():
    board = AlarmBoard()
    board.report(LOST, "cable", 0)
    board.report(LOST, None, 1)
    board.report(RUN, "ten", 2)
    assert states(board) == [(RUN, True, False), (LOST, False, False)]


def test_a_standing_alarm_is_not_hidden_by_one_that_has_cleared():
    board = AlarmBoard()
    board.report(RUN, "ten", 0)
    board.report(RUN, None, 1)
    board.report(LOST, "cable", 2)
    assert states(board)[0] == (LOST, True, False)


def test_a_lost_camera_suppresses_its_follow_on_alarms():
    board = AlarmBoard()
    board.report(LOST, "cable", 0)
    board.report(AlarmKind.NOT_INSPECTING, "no frame", 1)
    assert states(board) == [(LOST, True, False)]


def play(ledger, verdicts, start_s=0):
    for second, verdict in enumerate(verdicts, start_s):
        ledger.record(Result(verdict, "why"), Moment(second, second), np.zeros((2, 2), np.uint8))


def test_one_reject_is_an_event_and_a_run_is_an_alarm():
    ledger = Ledger(reject_run=3)
    play(ledger, [Verdict.FAIL, Verdict.FAIL, Verdict.PASS, Verdict.FAIL, Verdict.FAIL])
    assert states(ledger.alarms) == []
    play(ledger, [Verdict.FAIL, Verdict.PASS], 5)
    assert states(ledger.alarms) == [(RUN, True, False)]
    play(ledger, [Verdict.PASS] * 5, 7)
    assert states(ledger.alarms) == [(RUN, False, False)]


def test_a_dead_lamp_does_not_push_out_the_last_rejects():
    ledger = Ledger(reject_run=3)
    play(ledger, [Verdict.FAIL] + [Verdict.NOT_INSPECTED] * 50)
    assert [kept.result.verdict for kept in ledger.rejects] == [Verdict.NOT_INSPECTED, Verdict.FAIL]
    assert states(ledger.alarms) == [(AlarmKind.NOT_INSPECTING, True, False)]


def test_latency_percentiles_and_frame_rate():
    tally, latencies = Tally(), np.random.default_rng(0).lognormal(2, 0.4, 5000)
    for number, latency_ms in enumerate(latencies):
        if number == 100:
            tally.pause()
        tally.add(Verdict.PASS, number / 54 + 60 * (number >= 100))
        tally.add_latency(latency_ms)
    expected = np.percentile(latencies, [50, 99, 100])
    assert list(tally.latency_ms().values()) == pytest.approx(expected, rel=0.01)
    assert tally.fps == pytest.approx(54)
