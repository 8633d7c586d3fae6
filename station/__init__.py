"""The running cell, and the Python API: `load_inspector(...).inspect(array)`."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from calibration.errors import UserError
    from calibration.image_files import read_image
    from engines.defect import Defect
    from station.inspection.inspector import Inspector, load_inspector
    from station.inspection.result import Result, Verdict

__all__ = ["Defect", "Inspector", "Result", "UserError", "Verdict", "load_inspector", "read_image"]

_HOMES = {
    "Defect": "engines.defect",
    "Inspector": "station.inspection.inspector",
    "Result": "station.inspection.result",
    "UserError": "calibration.errors",
    "Verdict": "station.inspection.result",
    "load_inspector": "station.inspection.inspector",
    "read_image": "calibration.image_files",
}


def __getattr__(name: str) -> object:
    # On first use, so that importing any other part of the package stays quick.
    if name not in _HOMES:
        raise AttributeError(f"module 'station' has no attribute '{name}'")
    return getattr(import_module(_HOMES[name]), name)
