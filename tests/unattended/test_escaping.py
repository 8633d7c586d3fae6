"""Control characters in names are escaped in logs and terminal output."""

import csv
import logging
import sys
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from station.unattended.escaping import escape_control_characters
from station.unattended.log_files import logging_to
from tests.conftest import station
from ui.cli.output import get_export_stream, show

NAME = "a\x1b[2J\r\n\x9b\u202e划\u3000b"
ESCAPED_NAME = "a\\x1b[2J\\r\\n\\x9b\\u202e划\u3000b"


@given(st.text())
def test_escaping_removes_every_control_character_and_is_idempotent(text):
    escaped = escape_control_characters(text)
    assert not {"Cc", "Cf", "Zl", "Zp"} & set(map(unicodedata.category, escaped))
    assert escape_control_characters(escaped) == escaped


def test_log_file_escapes_arguments_and_tracebacks(tmp_path):
    logger = logging.getLogger("station.test")
    with logging_to(tmp_path / "log"):
        logger.warning("Read %s and %s", NAME, Path(NAME))
        logger.warning("Failed", exc_info=ValueError(NAME))
    lines = (tmp_path / "log").read_bytes().decode().splitlines()
    assert any(line.endswith(f"Read {ESCAPED_NAME} and {ESCAPED_NAME}") for line in lines)
    assert "    ValueError: a\\x1b[2J\\r" in lines
    assert all(line[0].isdigit() or line.startswith("    ") for line in lines)


def test_show_escapes_text_and_keeps_its_lines(capsys):
    show(False, None, "first\x1b[2J\nsecond\x07")
    assert capsys.readouterr().out == "first\\x1b[2J\nsecond\\x07\n"


@pytest.mark.parametrize(("is_terminal", "expected"), [(True, "\\x1b\n"), (False, "\x1b\r\n")])
def test_export_is_escaped_only_on_terminal(capsys, monkeypatch, is_terminal, expected):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: is_terminal)
    csv.writer(get_export_stream()).writerow(["\x1b"])
    assert capsys.readouterr().out == expected


@pytest.mark.skipif(sys.platform == "win32", reason="Windows forbids these file names")
def test_commands_escape_file_names(tmp_path):
    (tmp_path / f"{NAME}.png").write_text("not an image")
    inspected = station("inspect", tmp_path, "--model", "steel", status=1)
    assert f"{ESCAPED_NAME}.png: " in inspected.stdout
    assert len(inspected.stdout.splitlines()) == 1
    refused = station("service", "write", tmp_path / NAME, status=2)
    assert "a\\x1b[2J\\r\n    \\x9b" in refused.stderr
