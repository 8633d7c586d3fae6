"""Results go to standard output; progress goes to standard error."""

import io
import json
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TextIO, cast, override

from station.unattended.escaping import escape_control_characters, escape_message

_PLAIN_PROGRESS_EVERY_S = 15


def show(as_json: bool, data: Any, text: str) -> None:
    print(json.dumps(data) if as_json else escape_control_characters(text, keep="\n"), flush=True)


def print_error(message: object) -> None:
    print(f"Error: {escape_message(str(message))}", file=sys.stderr)


def get_export_stream() -> TextIO:
    """Return standard output for data: exact in a file or pipe, escaped on a terminal."""
    return cast(TextIO, _EscapingOutput()) if sys.stdout.isatty() else sys.stdout


class _EscapingOutput(io.TextIOBase):
    @override
    def write(self, text: str) -> int:
        sys.stdout.write(escape_control_characters(text.replace("\r\n", "\n"), keep="\n"))
        return len(text)


def one_line(text: str) -> str:
    """So that no name can break a line, or command the terminal."""
    return escape_control_characters(text)


def percent(share: float | None) -> str:
    return "not measured" if share is None else f"{100 * share:.1f} %"


@contextmanager
def progress(title: str) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with the share done: a bar on a terminal, a rare line in a log."""
    if not sys.stderr.isatty():
        shown_s = time.monotonic()

        def report(share: float) -> None:
            nonlocal shown_s
            if time.monotonic() - shown_s >= _PLAIN_PROGRESS_EVERY_S:
                shown_s = time.monotonic()
                print(f"{title}: {share:.0%}", file=sys.stderr, flush=True)

        yield report
        return
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True, soft_wrap=True)
    with Progress(console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        task = bar.add_task(title, total=1)
        yield lambda share: bar.update(task, completed=share)
