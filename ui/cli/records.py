"""`station records`."""

import json
import logging
import sys
from collections.abc import Iterable, Iterator
from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from calibration.errors import UserError
from station.inspection.verdict import Verdict
from ui.cli import coils, options, report
from ui.cli.output import get_export_stream, one_line, progress, show
from ui.cli.users import read_password

if TYPE_CHECKING:
    from station.records.database import Database
    from station.records.search import Filter
    from station.records.stored_result import StoredResult

HELP = "Find, export, report on and replay stored results."
_LISTED_AS_TEXT = 50
_log = logging.getLogger(__name__)


class Form(StrEnum):
    CSV = "csv"
    JSON = "json"
    JSONL = "jsonl"
    LABELME = "labelme"


Since = Annotated[str | None, Option(metavar="TIME", help="From 2027-01-31 or 2027-01-31T06:00.")]
Until = Annotated[str | None, Option(metavar="TIME", help="Up to, and without, this moment.")]
Part = Annotated[str | None, Option(metavar="ID", help="One part.")]
WithVerdict = Annotated[Verdict | None, Option("--verdict", case_sensitive=False)]
Class = Annotated[
    str | None, Option("--class", metavar="NAME", help="With a defect of this class.")
]
JudgedBy = Annotated[str | None, Option(metavar="NAME", help="Judged by the recipe of this name.")]
Marked = Annotated[bool, Option("--marked", help="Only those marked on the Review screen.")]
Last = Annotated[int | None, Option(min=1, max=1_000_000, metavar="N", help="Only the newest N.")]


def list_results(
    data: options.Data = None,
    config: options.Config = None,
    since: Since = None,
    until: Until = None,
    part: Part = None,
    verdict: WithVerdict = None,
    class_name: Class = None,
    judged_by: JudgedBy = None,
    marked: Marked = False,
    last: Last = None,
    as_json: options.Json = False,
) -> None:
    """List results, oldest first: the newest 50, or with --json all."""
    from calibration.settings_file import suggest
    from station.records import search
    from station.records.export import export

    database = options.open_database(data, config)
    wanted = _filter(since, until, part, verdict, class_name, judged_by, marked)
    if as_json:
        export(search.oldest_first(database, wanted, last), get_export_stream(), "jsonl")
        return
    found = [
        stored.as_json()
        for stored in search.oldest_first(database, wanted, last or _LISTED_AS_TEXT)
    ]
    for row in found:
        line = "{id:>8}  {time:.19}  {verdict:<13}  part {part}: {reason}"
        print(one_line(line.format(**row)))
    if not found or (last is None and len(found) == _LISTED_AS_TEXT):
        _log.info("These are the newest; --last N gives more." if found else "No result matches.")
    if not found and class_name and class_name not in (known := search.class_names(database)):
        _log.info("No result has the class '%s'. %s", class_name, suggest(class_name, known))


def export_results(
    out: Annotated[
        Path | None,
        Option(metavar="PATH", help="A new file or folder.  [default: standard output]"),
    ] = None,
    form: Annotated[
        Form | None,
        Option(
            "--format",
            case_sensitive=False,
            help="labelme: the marked images, to train on.  [default: by --out's ending, or csv]",
        ),
    ] = None,
    data: options.Data = None,
    config: options.Config = None,
    since: Since = None,
    until: Until = None,
    part: Part = None,
    verdict: WithVerdict = None,
    class_name: Class = None,
    judged_by: JudgedBy = None,
    marked: Marked = False,
    user: Annotated[
        str | None,
        Option(metavar="NAME", help="An engineer, whose password labelme needs once users exist."),
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Write results as CSV or JSON, or marked images as a data set."""
    from station.records import export, logbook, training_export

    database, ending = options.open_database(data, config), out.suffix[1:].lower() if out else ""
    if ending and not form and ending not in set(Form):
        raise UserError(f"--out {out}: end the name in .csv, .json or .jsonl, or give --format")
    usual = Form.JSONL if as_json and not out else Form.CSV
    form = form or (Form(ending) if ending in set(Form) else usual)
    labelme = form is Form.LABELME
    wanted = _filter(since, until, part, verdict, class_name, judged_by, marked or labelme)
    found = _with_progress("Exporting", database, wanted, None)
    if form is Form.LABELME:
        if out is None:
            raise UserError("--format labelme needs --out FOLDER")
        engineer = _log_in_if_users_exist(database, user)
        counts = training_export.export_for_training(found, out)
        if engineer:
            with database.writing() as connection:
                logbook.audit(connection, engineer, "exported images", str(out.absolute()))
        text = "{labelled} labelled, {good} good, {unlabelled} unlabelled, {without_image} lost"
        show(as_json, {"out": str(out), **counts}, f"Wrote {out}: {text.format(**counts)}")
    elif out:
        written = export.export_to_file(found, out, form.value)
        show(as_json, {"out": str(out), "results": written}, f"Wrote {written} results to {out}")
    elif as_json and form is Form.CSV:
        raise UserError("--json with --format csv needs --out FILE")
    else:
        sys.stdout.reconfigure(newline="", encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
        export.export(found, get_export_stream(), form.value)


def replay(
    model: options.Model = None,
    recipe: options.Recipe = None,
    backend: options.Backend = None,
    data: options.Data = None,
    config: options.Config = None,
    since: Since = None,
    until: Until = None,
    part: Part = None,
    verdict: WithVerdict = None,
    class_name: Class = None,
    judged_by: JudgedBy = None,
    marked: Marked = False,
    last: Last = None,
    as_json: options.Json = False,
) -> None:
    """Judge stored frames again, as before or with a new model or recipe; list what changes."""
    from dataclasses import replace

    from station.records.replay import Replay, summarise, yield_to_station
    from station.records.search import count

    database, trial = options.open_database(data, config), Replay(model, recipe, backend)
    wanted = _filter(since, until, part, verdict, class_name, judged_by, marked)
    yield_to_station()
    found = _with_progress("Replaying", database, replace(wanted, with_image=True), last)
    summary = summarise(trial.run(found))
    with_image = count(database, replace(wanted, with_image=True))
    summary["without_image"] = count(database, wanted) - with_image
    if not summary["replayed"] + len(summary["skipped"]):
        raise UserError("no result that matches has a stored image")
    change = "{id:>8}  part {part}: {was} -> {verdict}: {reason}"
    lines = [one_line(change.format(**row)) for row in summary["changes"]]
    lines += [one_line("{id:>8}  skipped: {reason}".format(**row)) for row in summary["skipped"]]
    total = "{replayed} replayed: {identical} identical, {changed} changed ({newly_passed} to pass)"
    if summary["without_image"]:
        total += ". {without_image} more have no stored image, and might change too"
    show(as_json, summary, "\n".join([*lines, total.format(**summary)]))


def alarms(
    data: options.Data = None,
    config: options.Config = None,
    last: Last = None,
    as_json: options.Json = False,
) -> None:
    """List the alarm history, newest first."""
    from station.records.logbook import alarm_history

    rows = alarm_history(options.open_database(data, config), last)
    _print(rows, as_json, "{time:.19}  {event:<12}  {alarm}: {cause}")


def audit(
    data: options.Data = None,
    config: options.Config = None,
    last: Last = None,
    as_json: options.Json = False,
) -> None:
    """List who changed what, newest first."""
    from station.records.logbook import audit_trail, details_as_text

    rows = audit_trail(options.open_database(data, config), last)
    worded = (
        row if as_json else row | {"details": details_as_text(row["details"])} for row in rows
    )
    _print(worded, as_json, "{time:.19}  {action}: {subject}  {details}")


def salvage(
    data: options.Data = None, config: options.Config = None, as_json: options.Json = False
) -> None:
    """Rebuild a damaged, emptied or deleted database from every row that is still readable."""
    from station.records.salvage import salvage_records

    directory = options.data_folder(data, config)
    with progress("Salvaging") as on_progress:
        summary = salvage_records(directory, on_progress)
    if summary is None:
        show(
            as_json, {"damaged": False}, f"The database in {directory} is intact; nothing changed."
        )
        return
    counts = summary["recovered"]
    recovered = "{results:,} results, {reviews:,} marks, {releases:,} releases and {users:,} users"
    lines = [f"Recovered {recovered.format(**counts)}."]
    if summary["lost_results"]:
        lost = "At least {lost_results:,} results are lost, from {lost_since} to {lost_until}."
        lines.append(lost.format(**summary))
    elif not summary["is_loss_counted"]:
        lines.append("The database was missing or empty: all other results in it are lost.")
    if not counts["users"]:
        lines.append("If there were engineers, add them again: station users add NAME")
    if summary["damaged_files"]:
        lines.append(f"The damaged files are in {summary['damaged_files']}.")
    show(as_json, {"damaged": True, **summary}, "\n".join(lines))


def archive(
    data: options.Data = None, config: options.Config = None, as_json: options.Json = False
) -> None:
    """Archive old results now, and shrink the database file. The station must be stopped."""
    from station.config import config_at_hand
    from station.records.archiver import archive_and_vacuum

    database = options.open_database(data, config)
    database.close()
    age_days = config_at_hand(config).records.archive_after_days
    with progress("Archiving") as on_progress:
        archived_count = archive_and_vacuum(database.folder, age_days, on_progress)
    text = f"Moved {archived_count:,} results into {database.folder / 'archive'}"
    show(as_json, {"archived": archived_count}, text)


def _log_in_if_users_exist(database: "Database", name: str | None) -> str | None:
    from station.roles.users import Users

    users = Users(database)
    if not users.names():
        return None
    if name is None:
        raise UserError("an engineer must log in to export images; give --user NAME")
    return users.verify(name, read_password())


def _print(rows: Iterable[dict[str, Any]], as_json: bool, line: str) -> None:
    for row in rows:
        by = f"  (by {row['user']})" if row["user"] else ""
        print(json.dumps(row) if as_json else one_line(line.format(**row).rstrip() + by))


def _with_progress(
    title: str, database: "Database", wanted: "Filter", last: int | None
) -> "Iterator[StoredResult]":
    from station.records import search

    total = min(search.count(database, wanted), last or sys.maxsize)
    with progress(title) as on_progress:
        for done, stored in enumerate(search.oldest_first(database, wanted, last)):
            if done % (total // 1000 + 1) == 0:
                on_progress(done / max(total, 1))
            yield stored


def _filter(
    since: str | None,
    until: str | None,
    part: str | None,
    verdict: Verdict | None,
    class_name: str | None,
    recipe: str | None,
    marked: bool,
) -> "Filter":
    from station.records.search import Filter, parse_time

    times: list[datetime | None] = [None if t is None else parse_time(t) for t in (since, until)]
    return Filter(times[0], times[1], part, verdict, class_name, recipe, marked)


COMMANDS = {
    "list": (list_results, "station records list --verdict fail --since 2027-01-31T06:00"),
    "export": (export_results, "station records export --out shift.csv"),
    "report": (report.command, report.EXAMPLE),
    "coils": (coils.command, coils.EXAMPLE),
    "replay": (replay, "station records replay --recipe recipes/tighter.yaml"),
    "alarms": (alarms, "station records alarms --last 20"),
    "audit": (audit, "station records audit --json"),
    "archive": (archive, "station records archive --config cell-1"),
    "salvage": (salvage, "station records salvage --config cell-1"),
}
