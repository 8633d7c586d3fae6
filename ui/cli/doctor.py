"""`station doctor`."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from calibration.errors import UserError
from station.language import Language
from ui.cli import options
from ui.cli.output import show
from ui.display import (
    CHINESE_FONT_FIX,
    NO_CHINESE_FONT,
    QT_LIBRARIES_FIX,
    chinese_font,
    has_display,
    qt_problem,
)

if TYPE_CHECKING:
    from station.check import Check

EXAMPLE = "station doctor --config cell-1 --bundle support.zip"


def command(
    bundle: Annotated[
        Path | None,
        Option(metavar="FILE", help="Also write a .zip for support, with no password in it."),
    ] = None,
    data: options.Data = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Check cameras, network, PLC link, GPU, Qt, fonts, records and disk. Exits 1 on an error."""
    from station.check import Check
    from station.config import CONFIG_FILE, StationConfig, config_at_hand
    from station.doctor import run_checks
    from station.language_choice import wanted_language
    from station.records.settings import default_data_folder
    from station.unattended.support_bundle import check_bundle_path, write_bundle

    if bundle:
        check_bundle_path(bundle)
    if config and not config.exists():
        raise UserError(f"--config {config}: there is no such file")
    file = config if config and not config.is_dir() else (config or Path()) / CONFIG_FILE
    try:
        settings, checks = config_at_hand(config), []
    except UserError as error:
        settings, checks = None, [Check("config", "error", f"{file} does not load", str(error))]
    data = data or (settings.data_folder if settings else default_data_folder(file))
    in_force = (settings or StationConfig()).model_copy(update={"data": data})
    language = wanted_language(in_force)
    checks += [*run_checks(data, in_force.plc), *_screen(language)]
    lines = [
        f"{check.status:<8} {check.name:<10} {check.finding}"
        + (f"\n{'':<19} Fix: {check.fix}" if check.fix else "")
        for check in checks
    ]
    healthy = all(check.status != "error" for check in checks)
    found = {"ok": healthy, "checks": [asdict(check) for check in checks]}
    if bundle:
        write_bundle(bundle, checks, settings, data, file)
        found["bundle"] = str(bundle)
    last = (
        f"Wrote {bundle}" if bundle else "For support, --bundle FILE.zip packs this with the logs."
    )
    show(as_json, found, "\n".join([*lines, last]))
    if not healthy:
        raise Exit(1)


def _screen(language: Language) -> "Iterator[Check]":
    from station.check import Check

    if problem := qt_problem():
        yield Check("qt", "warning", f"Qt does not start: {problem}", QT_LIBRARIES_FIX)
        return
    if has_display():
        yield Check("qt", "ok", "a window can open")
    else:
        fix = "For the operator's screen, start the station from a desktop session."
        yield Check("qt", "warning", "Qt starts, but there is no display", fix)
    if family := chinese_font():
        yield Check("fonts", "ok", f"Chinese is shown in {family}")
    elif language is Language.CHINESE:
        finding = f"{NO_CHINESE_FONT}, so the screens stay English"
        yield Check("fonts", "warning", finding, CHINESE_FONT_FIX)
    else:
        yield Check("fonts", "ok", f"{NO_CHINESE_FONT}; English needs none", CHINESE_FONT_FIX)
