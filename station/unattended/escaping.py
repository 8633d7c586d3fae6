"""Escapes control characters, so that a name cannot forge a log line or control a terminal."""

import copy
import logging
import os
import unicodedata
from typing import override


def escape_control_characters(text: str, keep: str = "") -> str:
    """Return `text` with Python escapes for unprintable characters, except spaces and `keep`."""
    if text.isprintable():
        return text
    return "".join(
        character
        if character.isprintable() or character in keep or unicodedata.category(character) == "Zs"
        else repr(character)[1:-1]
        for character in text
    )


def escape_message(text: str) -> str:
    """Escape `text`, and indent its continuation lines so that none looks like a new message."""
    return escape_control_characters(text, keep="\n").replace("\n", "\n    ")


class EscapingFormatter(logging.Formatter):
    """Applies `escape_message`. Line breaks are also escaped in string and path arguments."""

    @override
    def format(self, record: logging.LogRecord) -> str:
        # With the format "%s", the argument is the whole message and may have several lines.
        if isinstance(record.args, tuple) and record.msg != "%s":
            arguments = tuple(map(_escape_argument, record.args))
            record = copy.copy(record)  # Other handlers get the same record.
            record.args = arguments
        return escape_message(super().format(record))


def _escape_argument(value: object) -> object:
    is_name = isinstance(value, str | os.PathLike) and "\n" in str(value)
    return escape_control_characters(str(value)) if is_name else value
