"""What on this PC may stand between the station and a GigE camera or a PLC. It only looks."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from station.check import Check

_JUMBO_MTU, _GIGABIT = 9000, 1000
_RECEIVE_BUFFER_BYTES = 32 * 2**20
_RECEIVE_BUFFER_SETTING = Path("/proc/sys/net/core/rmem_max")
_UFW_SETTINGS = Path("/etc/ufw/ufw.conf")
_ANSWER_S = 30
# Names and enumerations, not netsh's sentences, which are in the language of that Windows.
_WINDOWS_QUESTION = """
$ErrorActionPreference = 'SilentlyContinue'
[Console]::OutputEncoding = [Text.Encoding]::UTF8
$rules = Get-NetFirewallApplicationFilter -Program '{program}' | Get-NetFirewallRule |
    Where-Object {{ $_.Enabled -eq 'True' -and $_.Direction -eq 'Inbound' }}
@{{
    profiles = @(Get-NetFirewallProfile -PolicyStore ActiveStore | ForEach-Object {{
        @{{ name = $_.Name; on = $_.Enabled -eq 'True' }} }})
    rules = @($rules | ForEach-Object {{
        @{{ action = [string]$_.Action; profile = [string]$_.Profile }} }})
    filters = @(Get-NetAdapterBinding | Where-Object DisplayName -like '*Baumer*' |
        ForEach-Object {{ @{{ adapter = $_.Name; on = $_.Enabled }} }})
}} | ConvertTo-Json -Depth 3 -Compress
"""


def network_checks(has_baumer: bool) -> Iterator[Check]:
    yield from _links()
    if sys.platform == "win32":
        program = psutil.Process().exe()  # a virtual environment's python.exe only starts this one
        question = _WINDOWS_QUESTION.format(program=program.replace("'", "''"))
        answer = _output_of("powershell", "-NoProfile", "-NonInteractive", "-Command", question)
        yield from windows_checks(answer, program, has_baumer)
    else:
        yield from _receive_buffer()
        yield _linux_firewall()
        yield Check("network", "ok", "Baumer's filter driver is looked for on Windows only")


def windows_checks(answer: str | None, program: str, has_baumer: bool) -> Iterator[Check]:
    try:
        found = json.loads((answer or "").lstrip("\N{BYTE ORDER MARK}"))
        profiles, rules, filters = (found[key] for key in ("profiles", "rules", "filters"))
    except ValueError, KeyError, TypeError:
        profiles = None
    if not profiles:
        fix = "Look at Windows Defender Firewall and at the camera adapter's properties by hand."
        finding = "PowerShell does not say how the firewall and Baumer's filter driver stand"
        yield Check("network", "warning", finding, fix)
        return
    yield _windows_firewall(profiles, rules, program)
    if bound := ", ".join(own["adapter"] for own in filters if own["on"]):
        yield Check("network", "ok", f"Baumer's filter driver is on for {bound}")
    elif filters:
        fix = "Tick it in the properties of the camera's adapter."
        yield Check("network", "warning", "Baumer's filter driver is on for no adapter", fix)
    elif has_baumer:
        fix = "Install it from Baumer's package; a GigE stream then costs less processor time."
        yield Check("network", "warning", "Baumer's filter driver is not installed", fix)
    else:
        yield Check("network", "ok", "neither Baumer's producer nor its filter driver is installed")


def _windows_firewall(profiles: list[Any], rules: list[Any], program: str) -> Check:
    def lets_in(profile: str) -> bool:
        actions = {r["action"] for r in rules if r["profile"] == "Any" or profile in r["profile"]}
        return actions == {"Allow"}

    if not (shut := [own["name"] for own in profiles if own["on"] and not lets_in(own["name"])]):
        return Check("network", "ok", f"the firewall is off, or lets {program} receive")
    finding = f"the firewall has no rule that lets {program} receive, or one that blocks it: "
    fix = (
        "For a GigE camera or a PLC that connects, remove any rule that blocks it. Then, as "
        f"administrator: New-NetFirewallRule -DisplayName vision-station -Program '{program}' "
        "-Direction Inbound -Action Allow -InterfaceAlias ADAPTER"
    )
    return Check("network", "warning", finding + ", ".join(shut), fix)


def _linux_firewall() -> Check:
    fixes = {}
    with suppress(OSError):
        if re.search(r"^ENABLED=yes", _UFW_SETTINGS.read_text(errors="replace"), re.MULTILINE):
            fixes["ufw"] = "sudo ufw allow in on NAME"
    if _output_of("systemctl", "is-active", "firewalld") is not None:
        fixes["firewalld"] = "sudo firewall-cmd --permanent --zone=trusted --add-interface=NAME"
    rules = [_output_of("nft", "list", "chains"), _output_of("iptables", "-S", "INPUT")]
    if not fixes and re.search("hook input .*policy drop|DROP|REJECT", f"{rules}"):
        fixes["its own rules"] = "accept what comes in on that link"
    if fixes:
        name, fix = next(iter(fixes.items()))
        advice = f"If a GigE camera is not found or sends nothing, on its link: {fix}"
        return Check("network", "warning", f"a firewall is on ({name})", advice)
    unseen = "; other firewall rules could not be read" if rules == [None, None] else ""
    return Check("network", "ok", f"no ufw or firewalld firewall is on{unseen}")


def _links() -> Iterator[Check]:
    links = {
        name: link
        for name, link in psutil.net_if_stats().items()
        if link.isup and "loopback" not in f"{name} {link.flags}".lower()
    }
    listed = ", ".join(f"{name} {link.mtu}" for name, link in links.items()) or "no link is up"
    if any(link.mtu >= _JUMBO_MTU for link in links.values()):
        yield Check("network", "ok", f"a link has jumbo frames (MTU: {listed})")
    else:
        how = (
            "set Jumbo Packet in the adapter's properties"
            if sys.platform == "win32"
            else f"sudo ip link set NAME mtu {_JUMBO_MTU}"
        )
        fix = f"For a GigE camera, on its link: {how}"
        yield Check("network", "warning", f"no link has jumbo frames (MTU: {listed})", fix)
    if links and all(0 < link.speed < _GIGABIT for link in links.values()):
        fix = "A GigE camera needs a gigabit link; check the cable and the switch."
        yield Check("network", "warning", "no link runs at a gigabit", fix)


def _receive_buffer() -> Iterator[Check]:
    if _RECEIVE_BUFFER_SETTING.exists():
        size = int(_RECEIVE_BUFFER_SETTING.read_text())
        finding = f"the receive buffer may grow to {size / 2**20:.1f} MiB"
        if size >= _RECEIVE_BUFFER_BYTES:
            yield Check("network", "ok", finding)
        else:
            fix = f"For a GigE camera: sudo sysctl -w net.core.rmem_max={_RECEIVE_BUFFER_BYTES}"
            yield Check("network", "warning", finding, fix)


def _output_of(*command: str) -> str | None:
    """None if it is absent, refuses or fails."""
    try:
        done = subprocess.run(command, capture_output=True, timeout=_ANSWER_S, check=True)
    except OSError, subprocess.SubprocessError:
        return None
    return done.stdout.decode(errors="replace")
