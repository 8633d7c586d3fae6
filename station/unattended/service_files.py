"""The files that start a station at boot. They are only written: installing them takes an admin."""

import re
import shlex
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from calibration.errors import UserError
from calibration.image_files import write_atomically
from station.cameras.genicam.producers import SEARCH_PATH_VARIABLE
from station.unattended.keeper import RESTART_S
from station.unattended.watchdog import START_TIMEOUT_S, WATCHDOG_TIMEOUT_S

_PASSED_ON = (SEARCH_PATH_VARIABLE, "LD_LIBRARY_PATH", "VISION_STATION_CACHE", "PYTHONPATH")
"""A service gets no login's environment. No password is among these."""
_FIRST_UNPRIVILEGED_PORT = 1024


@dataclass(frozen=True)
class Service:
    name: str
    user: str
    launcher: Sequence[str]
    """What runs `station`."""
    config: PurePath
    data: PurePath
    kiosk: bool
    variables: Mapping[str, str] = field(default_factory=dict)
    listen_ports: Sequence[int] = ()

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[A-Za-z0-9][\w.-]{0,63}", self.name, re.ASCII):
            raise UserError(f"--name {self.name}: use up to 64 letters, digits and hyphens")
        for text in (self.user, str(self.config), str(self.data)):
            if not text.isprintable():
                raise UserError(f"{text!r}: a service file cannot hold that name; change it")


def run_arguments(config: PurePath, kiosk: bool) -> list[str]:
    return ["run", str(config), "--resume", "--kiosk" if kiosk else "--headless"]


def write_for_systemd(service: Service, folder: Path) -> tuple[list[Path], list[str]]:
    """The files, and the commands that install them."""
    if not re.fullmatch(r"[\w.@$-]+", service.user):
        raise UserError(f"--user {service.user}: that is no account's name")
    program, *words = [*service.launcher, *run_arguments(service.config, service.kiosk)]
    unit = _write(
        folder / f"{service.name}.service",
        "unit.service",
        service,
        command=" ".join([_quoted(program), *(_quoted(w).replace("$", "$$") for w in words)]),
        environment={name: value for name in _PASSED_ON if (value := service.variables.get(name))},
        restart_s=RESTART_S,
        start_timeout_s=START_TIMEOUT_S,
        watchdog_timeout_s=WATCHDOG_TIMEOUT_S,
    )
    if not service.kiosk:
        return [unit], [
            f"sudo install -m 644 {shlex.quote(str(unit))} /etc/systemd/system/",
            "sudo systemctl daemon-reload",
            f"sudo systemctl enable --now {service.name}",
        ]
    entry = _write(folder / f"{service.name}.desktop", "autostart.desktop", service)
    return [unit, entry], [
        f"install -D -m 644 -t ~/.config/systemd/user {shlex.quote(str(unit))}",
        f"install -D -m 644 -t ~/.config/autostart {shlex.quote(str(entry))}",
        "systemctl --user daemon-reload",
        *_build_sysctl_commands(service),
    ]


def _build_sysctl_commands(service: Service) -> list[str]:
    """Return the command that lets a user unit, which gets no capabilities, bind `listen_ports`."""
    ports = [port for port in service.listen_ports if 0 < port < _FIRST_UNPRIVILEGED_PORT]
    if not ports:
        return []
    setting = f"net.ipv4.ip_unprivileged_port_start={min(ports)}"
    return [f"echo {setting} | sudo tee /etc/sysctl.d/60-{service.name}.conf | sudo sysctl -p -"]


def write_for_windows(service: Service, folder: Path) -> tuple[list[Path], list[str]]:
    """The file, and the commands that install it."""
    program, *words = service.launcher
    words += ["service", "keep", str(service.config)]
    if re.search("%.+%", str(service.config)):
        raise UserError(f"{service.config}: Windows would take the % signs for a variable")
    task = _write(
        folder / f"{service.name}.xml",
        "task.xml",
        service,
        program=subprocess.list2cmdline([program]),
        arguments=subprocess.list2cmdline(words + ["--kiosk"] * service.kiosk),
    )
    return [task], [
        f'schtasks /Create /TN {service.name} /XML "{task}"',
        f"schtasks /Run /TN {service.name}",
    ]


def _write(path: Path, template: str, service: Service, **content: Any) -> Path:
    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=select_autoescape(),
        undefined=StrictUndefined,
        keep_trailing_newline=True,
    )
    templates.filters["quoted"] = _quoted
    text = templates.get_template(template).render(vars(service), **content)
    encoded = text.encode("utf-16" if path.suffix == ".xml" else "utf-8")
    if path.exists() and path.read_bytes() != encoded:
        raise UserError(f"{path} already exists; choose another --out, or remove it")
    write_atomically(path, encoded)
    return path


def _quoted(word: object) -> str:
    """As systemd reads a word."""
    return '"' + re.sub(r'(["\\])', r"\\\1", str(word)).replace("%", "%%") + '"'
