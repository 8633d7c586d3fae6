"""The station phones nobody, and runs without what only training or the screen needs."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

from calibration.extras import install_line
from tests.watched_station import watched_environment

ROOT = Path(__file__).parents[1]


def watched(home, *arguments, absent=""):
    command = [sys.executable, "-m", "tests.watched_station", *map(str, arguments)]
    environment = {**watched_environment(home), "ABSENT_MODULES": absent}
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=240)


def test_the_demo_sends_nothing_and_needs_no_training_package(tmp_path):
    done = watched(tmp_path, "demo", "--frames", 3, absent="torch nncf onnx tensorrt_rtx")
    assert done.returncode == 0, done.stderr
    assert not list(tmp_path.glob("[Ii]ntel*"))


def test_the_gpu_path_needs_neither_openvino_nor_qt(tmp_path):
    arguments = ("compile", "steel", "--backend", "tensorrt")
    done = watched(tmp_path, *arguments, absent="openvino PySide6 torch")
    assert done.returncode == 0, done.stderr


def test_a_missing_extra_gives_the_line_that_installs_it(tmp_path):
    done = watched(tmp_path, "train", tmp_path, "--out", tmp_path / "model", absent="torch")
    assert (done.returncode, install_line("train") in done.stderr) == (2, True)


def test_the_hook_does_notice_network_use():
    probe = "import sys, socket, tests.watched_station as w; sys.addaudithook(w._refuse); "
    done = subprocess.run([sys.executable, "-c", probe + "socket.getaddrinfo('127.0.0.1', 1)"])
    assert done.returncode == 99


def test_what_runs_on_a_gpu_machine_needs_no_test_package_and_targets_python_3_12():
    entry_points = "tests.gpu_checks, ui.cli.main, ui.cli.app, station.teaching.training"
    code = f"import sys, {entry_points}; print(*sys.modules)"
    names = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert not {"pytest", "time_machine", "PySide6", "tests.benchmarks.soak"} & set(names)
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["ruff"]
    patterns = []
    for pattern in settings["per-file-target-version"]:
        start, choices, end = re.fullmatch(r"([^{]*)\{(.*)}(.*)", pattern).groups()
        patterns += [start + choice + end for choice in choices.split(",")]
    modules = (Path(*name.split(".")) for name in names)
    files = [path for each in modules for path in (each.with_suffix(".py"), each / "__init__.py")]
    own_files = [path for path in files if (ROOT / path).is_file()]
    assert len(own_files) > 100
    assert [path for path in own_files if not any(map(path.full_match, patterns))] == []
