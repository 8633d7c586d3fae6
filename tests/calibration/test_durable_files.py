import os
import sys
import time
from pathlib import Path

import pytest

from calibration.errors import UserError
from calibration.image_files import write_atomically


@pytest.mark.skipif(sys.platform == "win32", reason="directories cannot be synced")
def test_a_durable_write_syncs_new_directories_the_content_and_then_the_rename(
    tmp_path, monkeypatch
):
    path, syncs = tmp_path / "new" / "file", []
    monkeypatch.setattr(os, "fsync", lambda fd: syncs.append((os.fstat(fd).st_ino, path.exists())))
    write_atomically(path, b"content", durable=True)
    expected = ((tmp_path, False), (path, False), (path.parent, True))
    assert syncs == [(synced.stat().st_ino, is_renamed) for synced, is_renamed in expected]


@pytest.mark.parametrize(
    ("winerror", "failure_count", "expected"), [(32, 3, b"new"), (32, 99, b"old"), (3, 1, b"old")]
)
def test_a_rename_is_retried_on_sharing_violations_only(
    tmp_path, monkeypatch, winerror, failure_count, expected
):
    (path := tmp_path / "file").write_bytes(b"old")
    errors, replace = [PermissionError(13, "in use")] * failure_count, Path.replace

    def fail_then_replace(source, target):
        if errors:
            errors[-1].winerror = winerror
            raise errors.pop()
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", fail_then_replace)
    monkeypatch.setattr(time, "sleep", lambda _: None)
    if expected == b"new":
        write_atomically(path, b"new")
    else:
        with pytest.raises(UserError, match="in use"):
            write_atomically(path, b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [expected]
