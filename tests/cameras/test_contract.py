"""What the station relies on, for every kind of camera."""

import cv2
import numpy as np
import pytest

from calibration.image_files import write_image
from station.cameras.camera import EndOfFramesError, Frame, MissingFrames
from station.cameras.genicam.settings import GenICamSettings
from station.cameras.sources import make_camera
from station.cameras.video import frames_of_video
from tests.producers import tlsimu, viky


def write_video(path, images):
    video = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"FFV1"), 25, images[0].shape[::-1])
    for image in images:
        video.write(cv2.cvtColor(image, cv2.COLOR_GRAY2BGR))
    video.release()
    return path


def next_frame(camera):
    return next(item for _ in range(200) if isinstance(item := camera.grab(0.1), Frame))


@pytest.fixture
def sources(tmp_path, clean, scratched):
    for name, image in (("1.png", clean), ("2.png", scratched)):
        write_image(tmp_path / "folder" / name, image)
    return {
        "sim": ("sim", None),
        "camshaft": ("sim:camshaft", None),
        "folder": (tmp_path / "folder", None),
        "video": (write_video(tmp_path / "film.AVI", [clean, scratched]), None),
        "viky": (viky(), "0"),
        "tlsimu": (tlsimu(), "SN_InterfaceA_0"),
    }


@pytest.mark.parametrize("kind", ["sim", "camshaft", "folder", "video", "viky", "tlsimu"])
def test_frames_are_owned_8_bit_arrays_and_the_camera_reopens(sources, kind):
    source, serial = sources[kind]
    camera = make_camera(str(source), GenICamSettings(serial=serial), repeat=True)
    camera.close()
    for _ in range(2):
        info = camera.open()
        first = next_frame(camera).pixels
        kept = first.copy()
        later = [next_frame(camera).pixels for _ in range(3)]
        camera.close()
        assert info.simulated
        assert info.frame_size in (None, first.shape[:2])
        assert first.dtype == np.uint8
        assert np.array_equal(first, kept)
        assert not np.array_equal(first, later[0])


@pytest.mark.parametrize("kind", ["folder", "video"])
def test_files_play_once_unless_repeated(sources, kind):
    camera = make_camera(str(sources[kind][0]), GenICamSettings())
    assert not camera.open().live
    assert [type(camera.grab(0)) for _ in range(2)] == [Frame, Frame]
    with pytest.raises(EndOfFramesError):
        camera.grab(0)


def test_a_video_cut_short_says_so(tmp_path, clean):
    path = write_video(tmp_path / "cut.avi", [clean] * 20)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    *whole, last = frames_of_video(path)
    assert isinstance(last, MissingFrames)
    assert f"{len(whole)} of 20" in last.reason
