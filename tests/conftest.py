import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from hypothesis import settings

from calibration.settings_file import save_settings
from engines.model_folder import BUNDLED, MANIFEST, open_model_folder
from station import load_inspector
from station.simulation.steel_cell import SteelCell

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if "PYTEST_XDIST_WORKER" in os.environ:  # each has one core, where more threads only spin
    os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

pytest_plugins = ["tests.screen"]
STATION = [sys.executable, "-m", "ui"]


@pytest.fixture(scope="session", autouse=True)
def _private_engine_cache(tmp_path_factory):
    os.environ["VISION_STATION_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setenv("VISION_STATION_DATA", str(folder))
    return folder


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("VISION_STATION_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture(scope="session")
def steel():
    with load_inspector("steel", backend="openvino") as inspector:
        yield inspector


@pytest.fixture
def steel_copy(tmp_path):
    return shutil.copytree(BUNDLED / "steel", tmp_path / "my model")


@pytest.fixture(scope="session")
def cell():
    return SteelCell(seed=11)


@pytest.fixture
def clean(cell):
    return cell.part(1, defective=False).pixels[300:620, 600:1080].copy()


@pytest.fixture
def scratched(clean):
    image = clean.copy()
    image[150:153, 100:400] += 60
    return image


@pytest.fixture(scope="session")
def steel_photos():
    folder = Path(__file__).parents[2] / "shared" / "data" / "steel-masks" / "test"
    if not folder.is_dir():
        pytest.skip(f"the NEU-Seg test images are not in {folder}")
    return folder


def station(*arguments, status=0, **options):
    """Run the command as a user would, and check how it ends."""
    command = [*STATION, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=240, **options)
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr
    return done


def update_manifest(model_directory, **changes):
    manifest = open_model_folder(model_directory).manifest
    save_settings(model_directory / MANIFEST, manifest.model_copy(update=changes))


def json_lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def wait_until(condition, timeout_s=30):
    deadline_s = time.monotonic() + timeout_s
    while not condition():
        assert time.monotonic() < deadline_s, "the condition never came true"
        time.sleep(0.01)
