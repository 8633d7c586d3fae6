# /// script
# requires-python = "==3.14.*"
# dependencies = ["huggingface-hub", "pip"]
# ///
"""Collect an offline bundle: Python, the wheels, the pretrained weights and an install script.

Run it on a connected PC with the target PC's operating system release and CPU architecture:

    uv run tools/offline/collect.py bundle --extra opcua --extra train
"""

import argparse
import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
import tomllib
from pathlib import Path

SCRIPT_DIRECTORY = Path(__file__).resolve().parent
PROJECT_DIRECTORY = SCRIPT_DIRECTORY.parents[1]
sys.path.insert(0, str(PROJECT_DIRECTORY))

from calibration.errors import UserError  # noqa: E402
from engines.networks import pretrained  # noqa: E402

# These wheels are small and always collected, so a transport can be added without a new bundle.
TRANSPORT_EXTRAS = ("opcua", "s7", "enip", "mqtt")
INSTALL_SCRIPT = "install.cmd" if sys.platform == "win32" else "install.sh"
# Prints the interpreter's prefix and, on Linux, every shared library that it has loaded.
_RUNTIME_PROBE = """
import ctypes, ensurepip, os, sqlite3, ssl, sys
print(os.path.realpath(sys.base_prefix))
if os.path.exists("/proc/self/maps"):
    print(*(line.split(maxsplit=5)[-1] for line in open("/proc/self/maps")), sep="")
"""


def archive_runtime(prefix: Path, archive_file: Path) -> None:
    """Archive the Python installation at `prefix`, without its third-party packages.

    An archive keeps symbolic links and permissions on FAT and exFAT media. Raises UserError if
    the installation does not run from another directory.
    """

    def filter_member(member: tarfile.TarInfo) -> tarfile.TarInfo | None:
        if "site-packages/" in member.name:
            return None
        return member.replace(uid=0, gid=0, uname="", gname="", deep=False)

    if prefix not in (Path("/usr"), Path("/usr/local")):  # shared with other software
        with tarfile.open(archive_file, "w:gz", compresslevel=1) as archive:
            archive.add(prefix, "runtime", filter=filter_member)
        if _is_relocatable(prefix, archive_file):
            return
    raise UserError(
        f"the Python at {prefix} cannot be copied to another PC. "
        "Repeat the command as: uv run --managed-python tools/offline/collect.py ..."
    )


def _is_relocatable(prefix: Path, archive_file: Path) -> bool:
    with tempfile.TemporaryDirectory() as directory:
        shutil.unpack_archive(archive_file, directory, filter="tar")
        executable = "python.exe" if sys.platform == "win32" else "bin/python3"
        command = [str(Path(directory, "runtime", executable)), "-I", "-c", _RUNTIME_PROBE]
        try:
            output = subprocess.check_output(command, text=True)
        except OSError, subprocess.CalledProcessError:
            return False
    return not any(Path(line).is_relative_to(prefix) for line in output.splitlines())


def collect_weights(weights_directory: Path) -> None:
    """Copy the default backbones' weights. Training falls back from DPN-68b to ResNet-18."""
    for backbone in (pretrained.RESNET_BACKBONE, pretrained.DUAL_PATH_BACKBONE):
        repository = f"timm/{backbone}"
        try:
            source_file = pretrained.find_weights(None, repository)
        except UserError as error:
            message = f"cannot download {repository} ({type(error.__cause__).__name__})"
            if backbone == pretrained.RESNET_BACKBONE:
                raise UserError(f"{message}; check the access to huggingface.co") from error
            print(f"Warning: {message}; dual-path-rcnn will use ResNet-18", file=sys.stderr)
            continue
        (weights_directory / repository).mkdir(parents=True)
        shutil.copyfile(source_file, weights_directory / repository / source_file.name)


def collect_bundle(output_directory: Path, extras: list[str]) -> None:
    """Create `output_directory` atomically. Raises UserError if it exists or a download fails."""
    if output_directory.exists():
        raise UserError(f"{output_directory} already exists; name a new directory")
    output_directory.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(".unfinished", dir=output_directory.parent) as staging:
        bundle = Path(staging, "bundle")
        bundle.mkdir()
        print("Archiving Python", file=sys.stderr)
        archive_runtime(Path(sys.base_prefix).resolve(), bundle / "runtime.tar.gz")
        if "train" in extras:
            collect_weights(bundle / "weights")
        available_extras = sorted({*extras, *TRANSPORT_EXTRAS})
        project = f"{PROJECT_DIRECTORY}[{','.join(available_extras)}]"
        pip_wheel = [sys.executable, "-m", "pip", "wheel", "--wheel-dir", str(bundle / "wheels")]
        if exit_status := subprocess.call([*pip_wheel, project]):
            raise UserError(f"pip wheel failed with exit status {exit_status}; see its output")
        manifest = {"extras": extras, "available_extras": available_extras}
        (bundle / "bundle.json").write_text(json.dumps(manifest), "utf-8")
        for name in ("install.py", INSTALL_SCRIPT):
            shutil.copy(SCRIPT_DIRECTORY / name, bundle)
        bundle.rename(output_directory)


def main() -> None:
    project = tomllib.loads((PROJECT_DIRECTORY / "pyproject.toml").read_text("utf-8"))["project"]
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("output_directory", type=Path, help="the bundle; must not exist")
    parser.add_argument(
        "--extra",
        action="append",
        default=[],
        choices=[name for name in project["optional-dependencies"] if name != "dev"],
        help="an extra to install; repeat for several",
    )
    arguments = parser.parse_args()
    try:
        collect_bundle(arguments.output_directory, arguments.extra)
    except (UserError, OSError) as error:
        parser.exit(2, f"Error: {error}\n")
    shell = "" if sys.platform == "win32" else "sh "
    script = Path(arguments.output_directory.name, INSTALL_SCRIPT)
    print(f"Copy {arguments.output_directory} to the PC, and run: {shell}{script} station-env")


if __name__ == "__main__":
    main()
