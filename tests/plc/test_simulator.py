import time

from station.plc.signals import StationBlock
from station.plc.simulator import SimulatedPlc


def test_a_result_is_timed_as_it_comes_and_not_when_trigger_ack_falls():
    judged = {"acquisition_done": True, "result_valid": True}
    script = [
        StationBlock(trigger_ready=True),
        StationBlock(trigger_ack=True),
        StationBlock(trigger_ack=True, **judged),
        StationBlock(**judged),
        StationBlock(),
        StationBlock(),
    ]

    class Port:
        def exchange(self, _):
            time.sleep(0.02)
            return script.pop(0).to_words()

    steps_ms = SimulatedPlc(Port(), scan_s=0).inspect(1).steps_ms
    assert list(steps_ms) == ["TriggerAck", "AcquisitionDone", "ResultValid", "Acknowledged"]
    assert steps_ms["Acknowledged"] - steps_ms["ResultValid"] >= 59  # three scans
