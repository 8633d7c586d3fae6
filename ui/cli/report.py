"""`station records report`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from calibration.errors import UserError
from ui.cli import options
from ui.cli.output import percent, progress, show

EXAMPLE = "station records report --shift Night --day 2027-01-31"


def command(
    shift: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help="Its name, current or previous.  [default: the newest that has results]",
        ),
    ] = None,
    day: Annotated[
        str | None,
        Option(metavar="DATE", help="The day it started on. Alone: all that day's shifts."),
    ] = None,
    since: Annotated[str | None, Option(metavar="TIME", help="Any span, not a shift.")] = None,
    until: Annotated[str | None, Option(metavar="TIME", help="Up to, and without, this.")] = None,
    heat: Annotated[
        int | None, Option(min=0, metavar="N", help="The newest such heat before --until.")
    ] = None,
    coil: Annotated[
        int | None, Option(min=0, metavar="N", help="The newest such coil before --until.")
    ] = None,
    out: Annotated[
        Path, Option(metavar="PATH", help="An .html file, or a folder for a new one.")
    ] = Path(),
    data: options.Data = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Write the report on a shift, a coil or a heat, as one HTML file. --json prints its totals."""
    from station.config import config_at_hand
    from station.records.coils import find_coil
    from station.records.heats import find_heat
    from station.records.replay import yield_to_station
    from station.records.search import parse_time
    from station.reports import spans
    from station.reports.coil import coil_report
    from station.reports.heat import heat_report
    from station.reports.shift import shift_report
    from station.shifts import kept_shifts

    subjects = {
        "--shift or --day": (shift, day),
        "--since or --until": (since, until if heat is None and coil is None else None),
        "--heat": (heat,),
        "--coil": (coil,),
    }
    given = [name for name, values in subjects.items() if any(v is not None for v in values)]
    if len(given) > 1:
        raise UserError(f"{given[0]} does not go with {given[1]}; a report has one subject")
    database = options.open_database(data, config)
    by_data_alone = data is not None and config is None
    shifts = kept_shifts(database.folder) if by_data_alone else config_at_hand(config).shifts
    yield_to_station()
    before = None if until is None else parse_time(until)
    if coil is not None:
        report = coil_report(database, find_coil(database, coil, before), shifts)
        text = "Coil {coil}: {length_m:,.1f} m, {marks:,} marks, {verdict}: {reason}."
    elif heat is not None:
        report = heat_report(database, find_heat(database, heat, before), shifts)
        text = "Heat {heat}: {seconds} s, {argon_nl} NL of argon."
    else:
        if since is None and until is None:
            span = spans.find_shift(database, shifts, shift, day)
        else:
            ends = (None if end is None else parse_time(end) for end in (since, until))
            span = spans.span_between(database, *ends)
        with progress("Reading") as on_progress:
            report = shift_report(database, span, shifts, on_progress)
        coils = report.totals["coils"]
        counts = coils or report.totals
        text = "{since:.16} to {until:.16}: " + "coils: " * bool(coils)
        text += "{passed} passed, {failed} failed, {not_inspected} not inspected.".format(**counts)
        text += f" Yield {percent(counts['yield'])}."
    path = report.write(out)
    show(
        as_json, report.totals | {"out": str(path)}, f"{text.format(**report.totals)}\nWrote {path}"
    )
