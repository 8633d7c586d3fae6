"""Where a model or a data set is made. It gets its name only when whole, and outlives a crash."""

import logging
import shutil
from pathlib import Path

from calibration.durable_files import replace_path
from calibration.errors import UserError

_JOB_FILE = "job.txt"
_log = logging.getLogger(__name__)


class WorkFolder:
    def __init__(self, out: Path) -> None:
        if out.exists() and (out.is_file() or any(out.iterdir())):
            raise UserError(f"--out {out} already exists; choose a new folder, or remove that one")
        self._out = out.resolve()
        self.path = self._out.with_name(f"{self._out.name}.unfinished")
        self.result = self.path / "model" / self._out.name
        if any(self.path.glob("*")) and not (self.path / _JOB_FILE).exists():
            raise UserError(f"{self.path} is in the way; rename it, or choose another --out")

    def begin(self, job_fingerprint: str) -> None:
        """Checkpoints are kept only if they come from the same job."""
        job_file = self.path / _JOB_FILE
        try:
            if job_file.exists() and job_file.read_text() != job_fingerprint:
                _log.info("The data or options changed since the interrupted run; starting again")
                shutil.rmtree(self.path)
            self.path.mkdir(parents=True, exist_ok=True)
            job_file.write_text(job_fingerprint)
            shutil.rmtree(self.result, ignore_errors=True)
            self.result.mkdir(parents=True)
        except OSError as error:
            raise UserError(f"--out {self._out}: cannot be written: {error.strerror}") from error

    def finish(self) -> None:
        try:
            if self._out.exists():
                self._out.rmdir()
            replace_path(self.result, self._out, durable=True)
        except OSError as error:
            problem = f"--out {self._out}: {error.strerror}; the result is in {self.result}"
            raise UserError(problem) from error
        # On Windows, a virus scanner may still hold a checkpoint.
        shutil.rmtree(self.path, ignore_errors=True)
