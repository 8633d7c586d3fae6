"""Installs the independent peers, none of them a dependency. `python -m tests.plc.peers_setup`

Those from pip and npm go into a folder of the virtual environment, when first needed.
Debian's packages are installed only by this command, and only as root.
"""

import ctypes.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

HOME = Path(sys.prefix, "share", "vision-station-tests")
DEBIAN_PACKAGES = ("mbpoll", "mosquitto", "mosquitto-clients")
# Set by CI, where a peer that is missing must not pass for a test that succeeded.
REQUIRED = "VISION_STATION_REQUIRE_PEERS"


def program(name):
    found = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], "/usr/sbin"]))
    return found or _missing(f"{name} is not installed; install {' '.join(DEBIAN_PACKAGES)}")


def libmodbus():
    return ctypes.util.find_library("modbus") or _missing("libmodbus is not installed; see mbpoll")


def snap7_with_c_server():
    """The last release that wraps the C library."""
    return _pip("snap7-2.0.2", "python-snap7==2.0.2")


def cpppo():
    """Under the GPL, so it only ever runs as a program of its own."""
    return _pip("cpppo-5.2.5", "cpppo==5.2.5", "greenery==2.1")


def node_opcua():
    npm = shutil.which("npm") or _missing("node-opcua needs Node.js and npm")
    quiet = ["--no-audit", "--no-fund", "--no-package-lock", "--no-update-notifier"]
    command = [npm, "install", *quiet, "--ignore-scripts", "node-opcua-client@2.193.0", "--prefix"]
    return _installed("node-opcua-2.193.0", command) / "node_modules"


def _pip(name, *packages):
    options = ["--quiet", "--no-deps", "--only-binary=python-snap7"]
    return _installed(name, [sys.executable, "-m", "pip", "install", *options, *packages, "-t"])


def _installed(name, command):
    folder, unfinished = HOME / name, HOME / f"{name}.unfinished"
    if not folder.is_dir():
        shutil.rmtree(unfinished, ignore_errors=True)
        unfinished.mkdir(parents=True)
        done = subprocess.run([*command, unfinished], capture_output=True, text=True)
        if done.returncode:
            _missing(f"{name} could not be installed: {done.stderr[-500:]}")
        unfinished.rename(folder)
    return folder


def _missing(reason):
    (pytest.fail if os.environ.get(REQUIRED) else pytest.skip)(reason)


def _install_debian_packages():
    if not shutil.which("dpkg"):
        return
    if subprocess.run(["dpkg", "-s", *DEBIAN_PACKAGES], capture_output=True).returncode == 0:
        return
    if os.geteuid() != 0:
        print(f"For all PLC tests, run: sudo apt-get install {' '.join(DEBIAN_PACKAGES)}")
        return
    options = {"env": {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}, "check": True}
    subprocess.run(["apt-get", "update", "-qq"], **options)
    install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *DEBIAN_PACKAGES]
    subprocess.run(install, stdout=subprocess.DEVNULL, **options)


if __name__ == "__main__":
    _install_debian_packages()
    for peer in (snap7_with_c_server, cpppo, node_opcua):
        try:
            print(peer())
        except pytest.skip.Exception as reason:
            print(reason, file=sys.stderr)
