from types import SimpleNamespace

import cv2
import numpy as np
import psutil
import pytest

from calibration.image_files import read_image
from station.inspection.result import Verdict
from station.records import cpu_idle, image_shelf, search
from station.records.compressed_tiff import encode_compressed_tiff
from station.records.cpu_idle import CpuIdleMonitor
from station.records.database import Database
from station.records.image_choice import Worth
from station.records.image_shelf import ImageShelf, Picture
from tests.conftest import wait_until
from tests.records.fixtures import create_entry, open_recorder


def create_noise(shape, levels=16):
    return np.random.default_rng(0).integers(levels, size=shape, dtype=np.uint8)


@pytest.mark.parametrize("shape", [(1, 1), (17, 33), (17, 33, 3), (300, 401, 3)])
def test_pillow_and_opencv_decode_the_same_pixels(tmp_path, shape):
    pixels, path = create_noise(shape, 256)[:, ::-1], tmp_path / "a.tif"
    path.write_bytes(encode_compressed_tiff(pixels))
    flags = cv2.IMREAD_COLOR_RGB if len(shape) == 3 else cv2.IMREAD_UNCHANGED
    assert np.array_equal(cv2.imread(path, flags), pixels)
    assert np.array_equal(read_image(path), pixels)


def test_each_image_is_compressed_once_and_an_unreadable_one_is_skipped(tmp_path, monkeypatch):
    database, pixels = Database(tmp_path, create=True), create_noise((100, 100))
    shelf = ImageShelf(database, 1e9)
    shelf.store([Picture(number, 0, Worth.PASS, pixels) for number in (1, 2, 3)])
    broken, *paths = sorted(tmp_path.rglob("*.tif"))
    broken.write_bytes(b"broken")
    while shelf.compress_next():
        pass
    assert all(np.array_equal(read_image(path), pixels) for path in paths)
    compressed_bytes = sum(path.stat().st_size for path in paths)
    assert compressed_bytes < 1.5 * pixels.nbytes
    assert shelf.used_bytes == compressed_bytes + Picture(1, 0, Worth.PASS, pixels).file_bytes
    monkeypatch.delattr(image_shelf, "encode_compressed_tiff")
    restarted = ImageShelf(database, 1e9)
    broken.unlink()
    while restarted.compress_next():
        pass
    assert restarted.used_bytes == shelf.used_bytes


def test_a_station_compresses_only_while_the_cpu_is_idle(data_folder, monkeypatch):
    cpu = SimpleNamespace(is_idle=False, query_count=0)

    def is_idle(_):
        cpu.query_count += 1
        return cpu.is_idle

    monkeypatch.setattr(CpuIdleMonitor, "is_idle", is_idle)
    pixels = create_noise((100, 100))
    with open_recorder(data_folder) as recorder:
        recorder.add(create_entry(1, Verdict.FAIL), pixels, True)
        recorder.flush()
        wait_until(lambda: cpu.query_count > 1 and search.by_id(recorder.database, 1).image_path)
        stored = search.by_id(recorder.database, 1)
        assert stored.image_path.stat().st_size > pixels.nbytes
        cpu.is_idle = True
        wait_until(lambda: stored.image_path.stat().st_size < pixels.nbytes)
        assert np.array_equal(stored.pixels(), pixels)


def test_the_cpu_is_idle_when_half_of_its_time_is(monkeypatch):
    clock = SimpleNamespace(now_s=0.0, idle=0.0)
    monkeypatch.setattr(cpu_idle, "time", SimpleNamespace(monotonic=lambda: clock.now_s))
    monkeypatch.setattr(psutil, "cpu_times", lambda: clock)
    monkeypatch.setattr(psutil, "cpu_count", lambda: 4)
    monitor = CpuIdleMonitor()
    for idle_s, expected in ((1.9, False), (2.1, True), (0, False)):
        clock.now_s, clock.idle = clock.now_s + 1, clock.idle + idle_s
        assert monitor.is_idle() is expected
