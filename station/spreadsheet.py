"""CSV files that spreadsheets read rightly, with users' text kept as text."""

import csv
from collections.abc import Iterable
from pathlib import Path
from typing import TextIO

_FORMULA_STARTS = tuple("=+-@\t\r")


def open_for_spreadsheet(path: Path) -> TextIO:
    # With a byte-order mark, or spreadsheets misread names in other scripts.
    return path.open("w", newline="", encoding="utf-8-sig", errors="backslashreplace")


class Sheet:
    def __init__(self, file: TextIO, columns: Iterable[str]) -> None:
        """`columns` are the product's own identifiers, which need no quotes."""
        csv.writer(file).writerow(columns)
        # Quoted always: where the list separator is ";", `x;=3+3` would split into a formula.
        self._table = csv.writer(file, quoting=csv.QUOTE_STRINGS)

    def add(self, cells: Iterable[object]) -> None:
        self._table.writerow(
            [f"'{c}" if isinstance(c, str) and c.startswith(_FORMULA_STARTS) else c for c in cells]
        )
