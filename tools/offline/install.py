"""Install an offline bundle. Its install script runs this file in the target environment."""

import importlib
import json
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distributions
from pathlib import Path

BUNDLE_DIRECTORY = Path(__file__).resolve().parent


def install_wheels(wheel_directory: Path, extras: list[str]) -> None:
    [project_wheel] = wheel_directory.glob("vision_station-*.whl")
    requirement = f"{project_wheel}[{','.join(extras)}]" if extras else str(project_wheel)
    # --force-reinstall: two bundles may hold different builds with the same version number.
    options = ["--no-index", "--find-links", str(wheel_directory), "--force-reinstall"]
    if exit_status := subprocess.call(
        [sys.executable, "-Im", "pip", "install", *options, requirement]
    ):
        sys.exit(f"Error: pip install failed with exit status {exit_status}; see its output")
    importlib.invalidate_caches()


def copy_resources(wheel_directory: Path) -> None:
    """Copy the weights and the uninstalled wheels into the environment, so the bundle can go."""
    from calibration.extras import OFFLINE_DIRECTORY

    retained_directory = OFFLINE_DIRECTORY / "wheels"
    shutil.rmtree(retained_directory, ignore_errors=True)
    retained_directory.mkdir(parents=True)
    installed_names = {_normalize_name(package.name) for package in distributions()}
    for wheel in wheel_directory.glob("*.whl"):
        if _normalize_name(wheel.name.partition("-")[0]) not in installed_names:
            shutil.copyfile(wheel, retained_directory / wheel.name)
    if (weights_directory := BUNDLE_DIRECTORY / "weights").is_dir():
        shutil.copytree(weights_directory, OFFLINE_DIRECTORY / "weights", dirs_exist_ok=True)
    shutil.copyfile(BUNDLE_DIRECTORY / "bundle.json", OFFLINE_DIRECTORY / "bundle.json")


def _normalize_name(name: str) -> str:
    return name.lower().replace("-", "_").replace(".", "_")


def main() -> None:
    manifest = json.loads((BUNDLE_DIRECTORY / "bundle.json").read_text("utf-8"))
    install_wheels(BUNDLE_DIRECTORY / "wheels", manifest["extras"])
    copy_resources(BUNDLE_DIRECTORY / "wheels")
    print(f"Installed. Next, run: {Path(sysconfig.get_path('scripts'), 'station')} doctor")


if __name__ == "__main__":
    main()
