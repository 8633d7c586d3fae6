"""Reading label files as text, and collecting what is wrong with them."""

import json
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from calibration.errors import UserError

MAX_FILE_BYTES = 1_000_000_000
_NAMED_IN_A_WARNING = 10
_log = logging.getLogger(__name__)


class Problems(list[str]):
    """One line per fault, each starting with its file, so that all can be shown at once."""

    @contextmanager
    def of(self, place: Path | str) -> Iterator[None]:
        """Note a fault in the block and go on. Parsers raise ValueError, without the file."""
        try:
            yield
        except UserError as error:
            self.append(str(error))
        except OSError as error:
            self.append(f"{place}: cannot be read: {error.strerror}")
        except KeyError as error:
            self.append(f"{place}: {error} is missing")
        except ValueError as error:
            self.append(f"{place}: {error}")
        except (TypeError, AttributeError, OverflowError, RecursionError) as error:
            self.append(f"{place}: not laid out as its format requires ({error})")

    def raise_any(self) -> None:
        if self:
            raise UserError("\n".join(dict.fromkeys(self)))


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise UserError(f"{path}: larger than the {MAX_FILE_BYTES:,} bytes allowed")
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise UserError(f"{path}: cannot be read: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise UserError(f"{path}: not readable as text; save it as UTF-8") from error
    if "\0" in text:
        raise UserError(f"{path}: not readable as text; save it as UTF-8")
    return text


def read_json(path: Path) -> Any:
    try:
        return json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise UserError(f"{path}, line {error.lineno}: not valid JSON: {error.msg}") from error


def warn_about(files: Sequence[Path | str], remark: str) -> None:
    if files:
        more = len(files) - _NAMED_IN_A_WARNING
        named = ", ".join(map(str, files[:_NAMED_IN_A_WARNING]))
        _log.warning("%s: %s%s", remark, named, f" and {more} more" if more > 0 else "")
