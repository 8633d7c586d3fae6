"""`station records coils`."""

import json
import logging
from typing import Annotated

from typer import Option

from ui.cli import options
from ui.cli.output import one_line

EXAMPLE = "station records coils --last 10"
_LISTED_AS_TEXT = 50


def command(
    data: options.Data = None,
    config: options.Config = None,
    last: Annotated[
        int | None, Option(min=1, max=1_000_000, metavar="N", help="Only the newest N.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """List coils with their grades, newest first: 50, or with --json all."""
    from station.records.coils import newest_coils

    database = options.open_database(data, config)
    found = newest_coils(database, last if as_json else last or _LISTED_AS_TEXT)
    line = "{time:.19}  coil {coil}  {length_m:,.1f} m  {marks:,} mark{s}  {outcome}: {reason}"
    for coil in found:
        row, outcome = coil.as_json(), f"grade {coil.grade}" if coil.grade else coil.verdict
        text = line.format(outcome=outcome, s="" if coil.marks == 1 else "s", **row)
        print(json.dumps(row) if as_json else one_line(text))
    if not found:
        logging.getLogger(__name__).info("No coil is on record.")
