"""`station plc`."""

import json
import logging
import sys
from contextlib import closing
from enum import StrEnum
from statistics import median
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from ui.cli import options
from ui.cli.output import print_error, show

if TYPE_CHECKING:
    from station.plc.simulator import SimulatedPlc

HELP = "Print the signal map, or play the PLC's side."
_USUAL_URL = "modbus-server://127.0.0.1:1502"
_STEP_FAILED = 1
_log = logging.getLogger(__name__)


class MapForm(StrEnum):
    TABLE = "table"
    CSV = "csv"
    JSON = "json"
    MARKDOWN = "markdown"
    ST = "st"
    DB = "db"


_TEMPLATES = {MapForm.MARKDOWN: "map.md", MapForm.ST: "program.st", MapForm.DB: "block.db"}


def print_map(
    form: Annotated[
        MapForm,
        Option("--format", case_sensitive=False, help="st: Structured Text; db: a Siemens source."),
    ] = MapForm.TABLE,
    as_json: options.Json = False,
) -> None:
    """Print every signal with its word, bit and Modbus register."""
    from station.plc import map_export
    from station.spreadsheet import Sheet

    rows = list(map_export.rows())
    if as_json or form is MapForm.JSON:
        print(json.dumps(rows))
    elif form is MapForm.CSV:
        sys.stdout.reconfigure(newline="")  # type: ignore[union-attr]
        sheet = Sheet(sys.stdout, rows[0])
        for row in rows:
            sheet.add(row.values())
    elif form is MapForm.TABLE:
        line = "{writer:<8} {word:>4} {bit:>3}  {name:<21} {type:<5} {register:>8} {number:>6}"
        line += "  {meaning}"
        print(line.format(**{key: key.title() for key in rows[0]}))
        for row in rows:
            print(line.format(**row | {"bit": "" if row["bit"] is None else row["bit"]}))
    else:
        print(map_export.rendered(_TEMPLATES[form]), end="")


def simulate(
    url: Annotated[
        str | None,
        Argument(
            metavar="[URL]",
            help=f"As the station has it.  [default: the config's, or {_USUAL_URL}]",
        ),
    ] = None,
    plc: options.Plc = None,
    config: options.Config = None,
    parts: Annotated[int, Option(min=0, metavar="N", help="How many to trigger.")] = 10,
    views: Annotated[int, Option(min=0, metavar="N", help="Show each in views 1 to N.")] = 0,
    recipe: Annotated[
        int | None, Option(min=1, max=32767, metavar="N", help="Load it first.")
    ] = None,
    continuous: Annotated[
        float, Option(min=0, metavar="S", help="Run continuously for S seconds instead.")
    ] = 0,
    speed_m_min: Annotated[
        float, Option(min=0, max=6000, metavar="V", help="With --continuous: the strip's speed.")
    ] = 0,
    scan_ms: Annotated[float, Option(min=0, max=500, help="The PLC's scan time.")] = 2,
    timeout: Annotated[float, Option(min=0.1, metavar="S", help="For each step.")] = 10,
    as_json: options.Json = False,
) -> None:
    """Play the PLC against a running station, and report each step. Exits with 1 if one fails."""
    from calibration.settings_file import check_settings
    from station.config import config_at_hand
    from station.plc.ports import open_port
    from station.plc.settings import PlcSettings
    from station.plc.simulator import SimulatedPlc, StepFailedError

    settings = config_at_hand(config).plc
    given = {"url": url or plc or settings.url or _USUAL_URL}
    settings = settings.model_copy(update={"url": check_settings(given, PlcSettings, "URL").url})
    with closing(open_port(settings)) as port:
        side = SimulatedPlc(port, settings.word_order, scan_ms / 1000, timeout)
        try:
            seen = side.connect()
            _log.info("Connected to %s: test pattern and heartbeat echo are right", settings.url)
            if seen.simulated:
                _log.info(
                    "Simulated is set, so a real PLC would accept none of these parts. "
                    "Good parts get not_inspected unless the station is in commissioning"
                )
            if recipe:
                side.load_recipe(recipe)
                _log.info("Recipe %d is loaded", recipe)
            if continuous:
                counts = side.run_continuously(continuous, speed_m_min)
                text = "{results} results, {rejects} rejects; Fail rose {fails_seen} times"
                show(as_json, counts, text.format(**counts))
            else:
                _trigger_parts(side, parts, views, as_json)
        except StepFailedError as error:
            print_error(error)
            raise Exit(_STEP_FAILED) from error


def _trigger_parts(side: "SimulatedPlc", parts: int, views: int, as_json: bool) -> None:
    times_ms = []
    for part_id in range(1, parts + 1):
        for view in range(1, views + 1) or [0]:
            cycle = side.inspect(part_id, view).as_json()
            cycle["view"] = view
            times_ms.append(cycle["steps_ms"]["ResultValid"])
            steps = ", ".join(f"{name} {ms:g}" for name, ms in cycle["steps_ms"].items())
            name = f"part {part_id}" + (f" view {view}" if view else "")
            show(as_json, cycle, f"{name}: {cycle['verdict']:<13}  ms after Trigger: {steps}")
    if times_ms:
        _log.info(
            "Trigger to result: median %.1f ms, slowest %.1f", median(times_ms), max(times_ms)
        )


COMMANDS = {
    "map": (print_map, "station plc map --format csv"),
    "simulate": (simulate, f"station plc simulate {_USUAL_URL} --parts 20"),
}
