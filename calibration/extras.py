"""The optional packages, and how a user gets them."""

import json
import re
import shlex
import shutil
import sys
import tomllib
from importlib.util import find_spec
from pathlib import Path

from calibration.errors import UserError

DISTRIBUTION_NAME = "vision-station"
# Written by tools/offline/install.py; absent from every other kind of installation.
OFFLINE_DIRECTORY = Path(sys.prefix, "share", DISTRIBUTION_NAME)
_PROJECT_FILE = Path(__file__).parents[1] / "pyproject.toml"


def install_line(extra: str) -> str:
    """Return the command that installs `extra` into this environment, from any directory.

    It names the extra's requirements and never the project: the project is unpublished, so a
    registry could resolve its name to an unrelated package.
    """
    pip_install = [sys.executable, "-m", "pip", "install"]
    requirements = read_requirements(extra)
    if (manifest_file := OFFLINE_DIRECTORY / "bundle.json").is_file():
        manifest = json.loads(manifest_file.read_text("utf-8"))
        if extra not in manifest["available_extras"]:
            options = " ".join(f"--extra {name}" for name in (*manifest["extras"], extra))
            return (
                "the install script of a new offline bundle. Collect it in a clone on a connected "
                f"PC: uv run tools/offline/collect.py BUNDLE {options}"
            )
        index_options = ["--no-index", "--find-links", str(OFFLINE_DIRECTORY / "wheels")]
        return _format_command(*pip_install, *index_options, *requirements)
    if find_spec("pip"):
        return _format_command(*pip_install, *requirements)
    if uv := shutil.which("uv"):
        return _format_command(uv, "pip", "install", "--python", sys.executable, *requirements)
    bootstrap_command = _format_command(sys.executable, "-m", "ensurepip")
    return f"{bootstrap_command} && {_format_command(*pip_install, *requirements)}"


def require_extra(module: str, extra: str, purpose: str) -> None:
    if not find_spec(module):
        raise UserError(f"{purpose} needs {module}; install it with: {install_line(extra)}")


def read_requirements(extra: str) -> list[str]:
    """Return the requirement specifiers of `extra`.

    A checkout's pyproject.toml takes precedence: its installed metadata may be stale or absent.
    """
    if _PROJECT_FILE.is_file():
        project = tomllib.loads(_PROJECT_FILE.read_text("utf-8")).get("project", {})
        if project.get("name") == DISTRIBUTION_NAME:
            return list(project["optional-dependencies"][extra])
    from importlib.metadata import requires

    extra_marker = re.compile(rf"(;| and) extra == ['\"]{extra}['\"]$")
    specifiers = requires(DISTRIBUTION_NAME) or []
    return [extra_marker.sub("", line) for line in specifiers if extra_marker.search(line)]


def _format_command(*arguments: str) -> str:
    if sys.platform != "win32":
        return shlex.join(arguments)
    # subprocess.list2cmdline leaves < and > unquoted, and cmd.exe reads them as redirections.
    return " ".join(
        text if re.fullmatch(r"[\w.:\\-]+", text) else f'"{text}"' for text in arguments
    )
