"""The install commands in messages and docs. `python -m tests.installs` runs them."""

import json
import re
import shlex
import sys
import tomllib
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from typer.testing import CliRunner

from calibration import extras
from calibration.errors import UserError
from engines.networks import pretrained
from tools.offline import collect
from ui.cli.app import app

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
S7_REQUIREMENTS = PROJECT["optional-dependencies"]["s7"]


def test_version_option_prints_installed_version():
    result = CliRunner().invoke(app, ["--version"])
    expected = f"vision-station {metadata.version('vision-station')}\n"
    assert (result.exit_code, result.stdout) == (0, expected)


@pytest.mark.parametrize("extra", ["opcua", "s7", "enip", "mqtt", "gpu", "train"])
def test_wheel_metadata_gives_same_requirements_as_checkout(monkeypatch, tmp_path, extra):
    expected = set(map(Requirement, extras.read_requirements(extra)))
    monkeypatch.setattr(extras, "_PROJECT_FILE", tmp_path / "pyproject.toml")
    assert set(map(Requirement, extras.read_requirements(extra))) == expected


@pytest.mark.skipif(sys.platform == "win32", reason="parses POSIX shell quoting")
@pytest.mark.parametrize(
    ("has_pip", "uv_path", "expected"),
    [
        (True, "/uv", "'/a b/python' -m pip install"),
        (False, "/uv", "/uv pip install --python '/a b/python'"),
        (False, None, "'/a b/python' -m ensurepip && '/a b/python' -m pip install"),
    ],
)
def test_install_line_uses_available_installer(monkeypatch, has_pip, uv_path, expected):
    monkeypatch.setattr(sys, "executable", "/a b/python")
    monkeypatch.setattr(extras, "find_spec", lambda name: has_pip)
    monkeypatch.setattr(extras.shutil, "which", lambda name: uv_path)
    assert extras.install_line("s7") == f"{expected} {shlex.join(S7_REQUIREMENTS)}"


def test_install_line_quotes_redirection_characters_on_windows(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(sys, "executable", r"C:\station-env\Scripts\python.exe")
        patch.setattr(extras, "find_spec", lambda name: True)
        line = extras.install_line("s7")
    assert line == rf'C:\station-env\Scripts\python.exe -m pip install "{S7_REQUIREMENTS[0]}"'


def test_offline_install_line_uses_retained_wheels_or_requests_new_bundle(monkeypatch, tmp_path):
    monkeypatch.setattr(extras, "OFFLINE_DIRECTORY", tmp_path)
    manifest = {"extras": ["opcua"], "available_extras": ["opcua", "s7"]}
    (tmp_path / "bundle.json").write_text(json.dumps(manifest))
    assert re.search(r"--no-index --find-links .*wheels\W+python-snap7", extras.install_line("s7"))
    assert extras.install_line("train").endswith("collect.py BUNDLE --extra opcua --extra train")


def test_find_weights_prefers_offline_bundle_to_download(monkeypatch, tmp_path):
    monkeypatch.setattr(pretrained, "OFFLINE_DIRECTORY", tmp_path)
    monkeypatch.setitem(sys.modules, "huggingface_hub", None)
    weights_file = tmp_path / "weights" / pretrained.WEIGHTS_NAME / "model.safetensors"
    weights_file.parent.mkdir(parents=True)
    weights_file.touch()
    assert pretrained.find_weights(None) == weights_file


def test_find_weights_limits_timeout_to_what_poll_accepts(monkeypatch):
    constants = pytest.importorskip("huggingface_hub.constants")
    timeouts_s = []

    def record_timeout(repository, filename):
        timeouts_s.append(constants.HF_HUB_ETAG_TIMEOUT)
        return filename

    monkeypatch.setattr(constants, "HF_HUB_ETAG_TIMEOUT", 1_500_000_000)
    monkeypatch.setattr("huggingface_hub.hf_hub_download", record_timeout)
    pretrained.find_weights(None, "example/uncached")
    assert 0 < timeouts_s[0] * 1000 < 2**31


def test_collect_bundle_refuses_existing_directory(tmp_path):
    with pytest.raises(UserError, match="already exists"):
        collect.collect_bundle(tmp_path, [])


def test_collect_bundle_refuses_broken_runtime_and_leaves_no_files(monkeypatch, tmp_path):
    (tmp_path / "python").mkdir()
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path / "python"))
    with pytest.raises(UserError, match="--managed-python"):
        collect.collect_bundle(tmp_path / "bundle", [])
    assert [path.name for path in tmp_path.iterdir()] == ["python"]


def test_no_doc_or_message_installs_project_by_name():
    by_name = re.compile(r"(?:install|uvx|uv add) [^`\n]*?(?<![/\w])vision[-_]station(?!\S* @ )")
    assert by_name.search('pip install --find-links wheels "vision-station[train]"')
    patterns = ("README.md", "docs/**/*.md", "calibration/**/*.py", "engines/**/*.py")
    patterns += ("station/**/*.py", "ui/**/*.py")
    paths = [path for pattern in patterns for path in ROOT.glob(pattern)]
    assert [path for path in paths if by_name.search(path.read_text("utf-8"))] == []
