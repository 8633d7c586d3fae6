"""One handshake on every transport, each against software that is not the station's."""

from contextlib import suppress

import pytest

from calibration.errors import UserError
from station.alarms import AlarmKind
from station.cameras.camera import CameraLostError
from station.plc.simulator import SimulatedPlc, StepFailedError
from tests.conftest import wait_until
from tests.plc.peers import TRANSPORTS, plc_side
from tests.station.rig import OnDemandCamera, release, running_rig


@pytest.mark.parametrize("transport", TRANSPORTS)
def test_the_handshake(transport, tmp_path, data_folder, clean, scratched):
    (recipes := tmp_path / "recipes").mkdir()
    (recipes / "loose.yaml").write_text(
        "number: 2\nmodel: steel\nlimits: {scratch: {max_count: 5}}"
    )
    release(data_folder, model="steel")
    release(data_folder, recipes / "loose.yaml")
    camera = OnDemandCamera(clean)
    with plc_side(transport, tmp_path) as side:
        plc = SimulatedPlc(side, timeout_s=30)

        def shown(scene, part_id):
            camera.scene = scene
            cycle = plc.inspect(part_id)
            assert cycle.result.part_id == part_id
            assert (cycle.objection is None) == (cycle.result.verdict == 1) != cycle.result.fail
            return cycle.result

        with running_rig(camera=camera, plc=side.settings, recipes=recipes) as rig:
            first_boot = plc.connect().boot_id
            assert shown(clean, 0x12345).verdict == 1
            result = shown(scratched, 2**32 - 1)
            assert (result.verdict, result.defect_class, result.result_id) == (2, 3, 2)
            assert shown(clean // 64, 3).verdict == 3

            with pytest.raises(UserError, match="RecipeFailed"):
                plc.load_recipe(9)
            assert not plc.scan().trigger_ready
            plc.load_recipe(2)
            assert (shown(scratched, 4).verdict, plc.station.result_recipe) == (1, 2)

            assert shown(CameraLostError("unplugged"), 5).verdict == 3
            plc.wait("the error", lambda s: s.error_code == AlarmKind.CAMERA_LOST and not s.online)
            assert shown(clean, 6).verdict == 1

            plc.trigger(7)
            plc.wait("Pass", lambda s: s.pass_, trigger=False)
            side.cut(silently=True)
            wait_until(lambda: AlarmKind.PLC_LOST in rig.standing())
            with suppress(StepFailedError):
                plc.wait("a scan", bool, 0.01)
            assert plc.objection(7) == "the station's heartbeat stands still"
            side.restore()
            plc.wait("the withdrawal", lambda s: s.verdict == 3 and not s.pass_)
            plc.connect()
            assert shown(clean, 8).verdict == 1

            side.restart()
            plc.connect()
            assert shown(clean, 9).verdict == 1
            assert [int(stored.row["part"]) for stored in rig.stored()][2:] == list(range(3, 10))

        with running_rig(camera=camera, plc=side.settings):
            plc.wait("another start", lambda s: s.boot_id not in (0, first_boot))
            plc.connect()
            assert (shown(scratched, 10).verdict, plc.station.result_id) == (2, 1)
