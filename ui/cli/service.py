"""`station service`."""

import getpass
import os
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from calibration.errors import UserError
from ui.cli import options
from ui.cli.output import show
from ui.launcher import launcher

HELP = "Start the station at boot, and again when it fails."
Config = Annotated[Path, Argument(metavar="[CONFIG]", help="A station.yaml, or its folder.")]
Kiosk = Annotated[bool, Option("--kiosk", help="With the screen, once the user has logged in.")]


def write(
    config: Config = Path(),
    kiosk: Kiosk = False,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Where to.  [default: the config's folder]")
    ] = None,
    name: Annotated[str, Option("--name", metavar="NAME")] = "vision-station",
    user: Annotated[
        str | None, Option(metavar="NAME", help="The account that runs it.  [default: yours]")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Write a systemd unit, or on Windows a scheduled task, and say how to install it."""
    variables = dict(os.environ)  # before OpenCV adds to them
    from station.config import load_config
    from station.plc.transports.endpoints import ServerEndpoint
    from station.unattended import service_files

    writers = {"linux": service_files.write_for_systemd, "win32": service_files.write_for_windows}
    if sys.platform not in writers:
        raise UserError("services are written for Linux and Windows only")
    settings = load_config(file := _file(config))
    kiosk, user = kiosk or settings.kiosk, user or variables.get("SUDO_USER") or getpass.getuser()
    listen_ports = [settings.metrics.port] if settings.metrics.port else []
    if settings.plc.url and isinstance(endpoint := settings.plc.endpoint, ServerEndpoint):
        listen_ports.append(endpoint.port)
    service = service_files.Service(
        name, user, launcher(False), file, settings.data_folder, kiosk, variables, listen_ports
    )
    files, commands = writers[sys.platform](service, out or file.parent)
    who = "as administrator" if sys.platform == "win32" else f"as {user}" if kiosk else "run"
    lines = [f"Wrote {' and '.join(map(str, files))}. To install, {who}:"]
    lines += (f"    {command}" for command in commands)
    if kiosk:
        lines.append(f"It starts when {user} logs in, so let that account log in by itself.")
    show(as_json, {"files": list(map(str, files)), "install": commands}, "\n".join(lines))


def keep(config: Config = Path(), kiosk: Kiosk = False) -> None:
    """Run the station, and again whenever it fails. The Windows task calls this."""
    from station.unattended.keeper import KEEPER_LOG, keep_running
    from station.unattended.log_files import logging_to
    from station.unattended.service_files import run_arguments

    file = _file(config)
    with logging_to(file.with_name(KEEPER_LOG)):
        keep_running([*launcher(), *run_arguments(file, kiosk)])


def _file(config: Path) -> Path:
    from station.config import CONFIG_FILE

    file = (config / CONFIG_FILE if config.is_dir() else config).absolute()
    if not file.is_file():
        raise UserError(f"{file}: there is no such file; write one with `station init DIR`")
    return file


COMMANDS = {
    "write": (write, "station service write cell-1 --kiosk"),
    "keep": (keep, "station service keep cell-1"),
}
