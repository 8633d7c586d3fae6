"""The camera on two real producers. Faults that they cannot show are patched into the driver."""

import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from genicam import genapi, gentl
from harvesters.core import Harvester

from calibration.errors import UserError
from station.cameras.camera import CameraLostError, Frame, MissingFrames
from station.cameras.genicam import connection, pacing
from station.cameras.genicam.camera import GenICamCamera
from station.cameras.genicam.discovery import list_cameras
from station.cameras.genicam.nodes import Nodes
from station.cameras.genicam.settings import GenICamSettings
from tests.producers import tlsimu, viky

LONG_S = 20
MONO = "SN_InterfaceA_0"
SMALL = {"Width": 100, "Height": 100}
FAST_VIKY = {**SMALL, "PixelFormat": "Mono8", "AcquisitionFrameRate": 100}


class Bench:
    """One camera, and a way past it to the device for the test's own meddling."""

    camera = acquirer = None

    def make(self, producer, serial, **settings):
        settings = {"serial": serial, "buffers": 5, **settings}
        self.camera = GenICamCamera(producer, GenICamSettings(**settings))
        return self.camera

    def open_viky(self, **settings):
        return self.make(viky(), "0", **{"nodes": FAST_VIKY, **settings}).open()

    def open_tlsimu(self, **settings):
        return self.make(tlsimu(), MONO, **{"nodes": SMALL, **settings}).open()

    def open_hardware_triggered(self):
        # TLSimu has no input line, so the test pulls its only trigger source itself.
        return self.open_tlsimu(trigger="hardware", trigger_line="Software")

    def execute(self, command):
        self.acquirer.remote_device.node_map.get_node(command).execute()

    def expose(self):
        """Trigger behind the camera's back, and wait until the frame is in the driver."""
        stream = self.acquirer.data_streams[0]
        waiting = stream.num_awaiting_delivery
        self.execute("TriggerSoftware")
        wait_until(lambda: stream.num_awaiting_delivery > waiting)

    def next(self, kind=(Frame, MissingFrames)):
        return wait_until(lambda: isinstance(got := self.camera.grab(0.05), kind) and got)

    def grab_until_lost(self):
        with pytest.raises(CameraLostError) as lost:
            wait_until(lambda: self.camera.grab(0.02) and False)
        return str(lost.value)


def wait_until(condition):
    deadline_s = time.monotonic() + LONG_S
    while not (result := condition()):
        assert time.monotonic() < deadline_s
        time.sleep(0.001)
    return result


def raising(error):
    def fail(*_):
        raise error

    return fail


def unplug(patch, error=None):
    for method in ("read", "write"):
        patch.setattr(gentl.Port, method, raising(error or gentl.TimeoutException()))


@pytest.fixture
def bench(monkeypatch):
    bench, create = Bench(), Harvester.create

    def create_and_keep(*args, **kwargs):
        bench.acquirer = create(*args, **kwargs)
        return bench.acquirer

    monkeypatch.setattr(Harvester, "create", create_and_keep)
    yield bench
    monkeypatch.undo()
    if bench.camera:
        bench.camera.close()


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(pacing, "PROBE_INTERVAL_S", 0.02)
    monkeypatch.setattr(pacing, "PATIENCE_S", 0.1)


@pytest.mark.parametrize(
    ("producer", "serial", "shape"),
    [
        (viky, "1", (120, 200, 3)),
        (tlsimu, MONO, (120, 200)),
        (tlsimu, "SN_InterfaceA_1", (120, 200, 3)),
    ],
)
def test_frames_and_read_back_settings_reach_another_thread(bench, producer, serial, shape):
    camera = bench.make(producer(), serial, nodes={"Width": "200", "Height": "0x78"})
    with ThreadPoolExecutor(1) as thread:
        info = thread.submit(camera.open).result()
        frame = thread.submit(bench.next, Frame).result()
        thread.submit(camera.close).result()
    assert (frame.pixels.shape, frame.pixels.dtype, frame.source) == (shape, np.uint8, info.name)
    assert (info.live, info.simulated, info.self_paced) == (True, True, True)
    assert info.settings["DeviceSerialNumber"] == serial
    assert (info.settings["Width"], info.settings["Height"]) == (200, 120)
    assert {type(value) for value in info.settings.values()} <= {bool, int, float, str}


def test_the_default_is_enough_buffers_for_a_stall(bench):
    bench.camera = GenICamCamera(tlsimu(), GenICamSettings(serial=MONO))
    bench.camera.open()
    assert bench.acquirer.data_streams[0].num_announced == 24


def test_waiting_happens_in_sleep_and_not_in_the_driver(bench, monkeypatch):
    bench.open_hardware_triggered()
    waits_ms, sleeps_s = [], []
    update, sleep = gentl.EventManagerNewBuffer.update_event_data, time.sleep
    monkeypatch.setattr(
        gentl.EventManagerNewBuffer,
        "update_event_data",
        lambda self, wait_ms: waits_ms.append(wait_ms) or update(self, wait_ms),
    )
    monkeypatch.setattr(time, "sleep", lambda pause_s: sleeps_s.append(pause_s) or sleep(pause_s))
    started_s = time.monotonic()
    assert bench.camera.grab(0.3) is None
    assert 0.3 <= time.monotonic() - started_s < LONG_S
    assert set(waits_ms) == {0}
    assert sleeps_s
    assert bench.camera.grab(0) is None


def test_pixels_survive_the_reuse_of_their_buffer(bench):
    bench.open_tlsimu(trigger="software")
    first = bench.next(Frame).pixels
    before = first.copy()
    later = [bench.next(Frame).pixels for _ in range(12)]
    assert np.array_equal(first, before)
    assert not np.array_equal(first, later[-1])


def test_format_and_padding_come_from_the_buffer_not_the_nodes(bench, monkeypatch):
    # TLSimu accepts the format but goes on sending Mono8: a ramp along each row.
    bench.open_tlsimu(trigger="software", nodes={**SMALL, "PixelFormat": "Mono12"})
    monkeypatch.setattr(gentl.Buffer, "width", 96)
    monkeypatch.setattr(gentl.Buffer, "padding_x", 4)
    pixels = bench.next(Frame).pixels
    assert pixels.shape == (100, 96)
    assert (np.diff(pixels, axis=1) == 1).all()


def test_nodes_stand_in_for_what_a_producer_does_not_report(bench, monkeypatch):
    bench.open_viky()
    for field in ("width", "height", "delivered_image_height", "pixel_format", "frame_id"):
        monkeypatch.setattr(gentl.Buffer, field, property(raising(gentl.NotAvailableException())))
    frame = bench.next()
    assert (frame.pixels.shape, frame.number) == ((100, 100), None)


def test_a_short_buffer_is_a_missing_frame(bench, monkeypatch):
    bench.open_tlsimu(trigger="software")
    monkeypatch.setattr(gentl.Buffer, "size_filled", 50)
    assert "unreadable" in bench.next().reason


def test_an_unsupported_format_is_refused_on_opening(bench):
    with pytest.raises(UserError, match="YUV422Packed is not supported"):
        bench.open_tlsimu(nodes={"PixelFormat": "YUV422Packed"})


def test_a_compressed_stream_is_refused(bench, monkeypatch):
    bench.open_tlsimu()
    monkeypatch.setattr(gentl.Buffer, "payload_type", gentl.PAYLOADTYPE_INFO_IDS.PAYLOAD_TYPE_JPEG)
    with pytest.raises(UserError, match="sends JPEG"):
        bench.next()


def test_a_refused_setting_releases_the_camera(bench):
    with pytest.raises(UserError, match="from 1 to 200 Hz"):
        bench.open_viky(nodes={"AcquisitionFrameRate": 500})
    assert all(camera.available for camera in list_cameras(viky()))


def test_frames_lost_in_a_stall_are_reported_before_the_frame_that_shows_it(bench):
    bench.open_viky(buffers=2)
    expected_id = bench.next(Frame).number + 1
    lost = 0
    while not lost:
        time.sleep(0.2)
        for _ in range(4):
            got = bench.next()
            if isinstance(got, MissingFrames):
                lost += got.count
                expected_id += got.count
                got = bench.next()
            assert got.number == expected_id
            expected_id += 1
        assert expected_id < 100 * LONG_S


def test_an_incomplete_frame_is_reported_once(bench, monkeypatch):
    bench.open_hardware_triggered()
    monkeypatch.setattr(gentl.Buffer, "is_complete", lambda buffer: buffer.frame_id not in (1, 2))
    for _ in range(4):
        bench.expose()
    first, *missing, last = (bench.next() for _ in range(4))
    assert (first.number, last.number, type(last)) == (0, 3, Frame)
    assert [(each.reason, each.count) for each in missing] == [("incomplete frame", 1)] * 2
    assert bench.camera.grab(0.02) is None


def test_grab_returns_while_only_incomplete_frames_arrive(bench, monkeypatch):
    bench.open_viky()
    monkeypatch.setattr(gentl.Buffer, "is_complete", lambda _: False)
    assert {bench.camera.grab(LONG_S).reason for _ in range(12)} == {"incomplete frame"}


def test_a_software_trigger_returns_its_own_exposure_and_not_a_stale_one(bench):
    assert not bench.open_tlsimu(trigger="software").self_paced
    first = bench.next().number
    bench.expose()
    bench.expose()
    assert bench.next().number == first + 3


def test_a_long_exposure_is_waited_for_and_not_triggered_again(bench, impatient, monkeypatch):
    bench.open_tlsimu(trigger="software")
    fired = []
    monkeypatch.setattr(Nodes, "execute", lambda _, name: fired.append(name))
    monkeypatch.setattr(pacing, "frame_period_s", lambda _: LONG_S)
    assert [bench.camera.grab(0.06) for _ in range(4)] == [None] * 4
    bench.expose()
    assert isinstance(bench.next(), Frame)
    assert fired == ["TriggerSoftware"]


def test_an_unanswered_trigger_is_reported_once_and_its_late_frame_dropped(bench, impatient):
    bench.open_tlsimu(trigger="software")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Nodes, "execute", lambda *_: None)
        assert "trigger not answered" in bench.next().reason
    bench.expose()
    frame = bench.camera.grab(LONG_S)
    assert (type(frame), frame.number) == (Frame, 1)


def test_a_camera_that_answers_no_trigger_is_lost(bench, impatient, monkeypatch):
    bench.open_tlsimu(trigger="software")
    monkeypatch.setattr(Nodes, "execute", lambda *_: None)
    assert [type(bench.next()) for _ in range(3)] == [MissingFrames] * 3
    with pytest.raises(CameraLostError, match="3 triggers in a row"):
        bench.camera.grab(0)


def test_a_camera_without_a_trigger_says_so(bench):
    with pytest.raises(UserError, match="no trigger"):
        bench.open_viky(trigger="software")


def test_a_trigger_left_on_does_not_silence_free_run(bench, monkeypatch):
    create = Harvester.create

    def create_with_trigger_on(*args, **kwargs):
        acquirer = create(*args, **kwargs)
        acquirer.remote_device.node_map.TriggerMode.value = "On"
        return acquirer

    monkeypatch.setattr(Harvester, "create", create_with_trigger_on)
    assert bench.open_tlsimu().settings["TriggerMode"] == "Off"
    assert isinstance(bench.next(), Frame)


def test_silence_in_free_run_is_a_lost_camera(bench, impatient):
    bench.open_viky()
    bench.execute("AcquisitionStop")
    assert "sent no frame" in bench.grab_until_lost()


def test_silence_under_a_hardware_trigger_is_normal(bench, impatient):
    assert bench.open_hardware_triggered().self_paced
    assert [bench.camera.grab(0.06) for _ in range(5)] == [None] * 5
    bench.expose()
    assert isinstance(bench.next(), Frame)


@pytest.mark.parametrize("error", [gentl.TimeoutException, genapi.TimeoutException])
def test_unplugging_is_noticed_past_the_node_cache(bench, impatient, monkeypatch, error):
    bench.open_hardware_triggered()
    unplug(monkeypatch, error())
    assert "stopped answering (TimeoutException)" in bench.grab_until_lost()


def test_unplugging_during_set_up_is_not_blamed_on_a_setting(bench, monkeypatch):
    write = Nodes.write

    def unplug_and_write(nodes, name, text):
        unplug(monkeypatch)
        write(nodes, name, text)

    monkeypatch.setattr(Nodes, "write", unplug_and_write)
    with pytest.raises(CameraLostError, match="could not be started"):
        bench.open_viky()


def test_reconnecting_keeps_the_serial_and_settings_and_restarts_the_ids(bench, monkeypatch):
    listed, present = gentl.Interface.device_info_list, {"1"}
    monkeypatch.setattr(
        gentl.Interface,
        "device_info_list",
        property(lambda self: [d for d in listed.fget(self) if d.serial_number in present]),
    )
    camera = bench.make(viky(), None, nodes=FAST_VIKY)
    first = camera.open()
    wait_until(lambda: bench.next(Frame).number > 3)
    camera.close()

    present = {"0"}
    with pytest.raises(CameraLostError, match=r"No camera with serial 1.*Found: .*serial 0"):
        camera.open()
    present = {"0", "1", "2"}
    assert camera.open() == first
    frame = bench.next()
    assert (frame.number, frame.pixels.shape) == (1, (100, 100))


@pytest.mark.parametrize("producer", ["viky", "tlsimu"])
def test_a_teardown_that_throws_half_way_leaves_nothing_behind(producer):
    # In a process of its own: the failure to fear is a crash, as late as at exit.
    script = f"from {__name__} import *; reopen_after_failed_teardowns(Bench.open_{producer})"
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "Traceback" not in result.stderr


def reopen_after_failed_teardowns(open_camera):
    bench = Bench()
    open_camera(bench)
    for owner, method in [
        (gentl.Port, "write"),
        (gentl.DataStream, "flush_buffer_queue"),
        (gentl.DataStream, "revoke_buffer"),
        (gentl.Device, "close"),
        (gentl.Interface, "close"),
    ]:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(owner, method, raising(gentl.IoException(method)))
            bench.camera.close()
        bench.camera.open()
        assert bench.next(Frame).pixels.any()
    bench.camera.close()


def test_a_closed_camera_is_safe_to_touch(bench):
    camera = bench.make(viky(), "0", nodes=FAST_VIKY)
    camera.close()
    camera.open()
    frame = bench.next(Frame)
    camera.close()
    camera.close()
    with pytest.raises(CameraLostError, match="not open"):
        camera.grab(0)
    assert frame.pixels.any()


def test_opening_on_the_main_thread_leaves_ctrl_c_alone(bench):
    on_interrupt = signal.getsignal(signal.SIGINT)
    bench.open_tlsimu()
    assert signal.getsignal(signal.SIGINT) is on_interrupt


def test_a_second_user_is_told_busy_and_does_not_disturb_the_first(bench):
    bench.open_tlsimu(trigger="software")
    with pytest.raises(CameraLostError, match="busy"):
        GenICamCamera(tlsimu(), GenICamSettings(serial=MONO)).open()
    with pytest.raises(CameraLostError, match="busy"):
        list_cameras(tlsimu())
    assert isinstance(bench.camera.grab(LONG_S), Frame)


def test_a_camera_held_by_another_program_is_busy(bench, monkeypatch):
    monkeypatch.setattr(gentl.Device, "open", raising(gentl.AccessDeniedException()))
    with pytest.raises(CameraLostError, match=r"serial 0\) is busy.*heartbeat"):
        bench.open_viky()


def test_several_cameras_need_a_serial(bench):
    with pytest.raises(UserError, match=r"serial 0.*serial 1.*serial 2") as refusal:
        bench.make(viky(), None).open()
    assert refusal.type is UserError


def test_no_installed_producer_is_not_worth_retrying(bench, monkeypatch):
    monkeypatch.setattr(connection, "find_producers", list)
    with pytest.raises(UserError, match="No GenTL producer is installed") as refusal:
        bench.make(None, None).open()
    assert refusal.type is UserError


def test_the_search_passes_broken_and_unneeded_producers(bench, monkeypatch, tmp_path):
    installed = [tmp_path / "broken.cti", viky(), tlsimu()]
    monkeypatch.setattr(connection, "find_producers", lambda: installed)
    assert bench.make(None, MONO).open().name == f"TLSimuMono {MONO}"
    assert len(list_cameras(viky())) == 3


def test_a_recipes_features_are_set_and_then_undone(bench):
    before = bench.open_tlsimu(nodes={"Width": 100}).settings["Height"]
    bench.camera.features = {"Width": "200", "Height": "120"}
    assert bench.camera.open().frame_size == (120, 200)
    assert bench.next(Frame).pixels.shape == (120, 200)
    bench.camera.features = {}
    assert bench.camera.open().frame_size == (before, 100)
