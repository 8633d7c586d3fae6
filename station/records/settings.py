"""The `records` section of `station.yaml`, and where the data folder is."""

import os
from pathlib import Path

import platformdirs
from pydantic import Field

from calibration.settings_file import Settings

DATA_VARIABLE = "VISION_STATION_DATA"


class RecordSettings(Settings):
    max_image_days: float = Field(default=90, gt=0)
    max_image_gb: float = Field(default=50, ge=0)
    pass_image_every: int = Field(default=100, ge=0)
    """In continuous running. 0 keeps no image of a pass."""
    archive_after_days: float = Field(default=2, ge=1, le=36_500)
    """A UTC day's results move into a compressed archive this long after the day ends."""
    pass_unrecorded: bool = False
    """Whether parts may still pass while the records cannot be written."""


def default_data_folder(config_file: Path | None) -> Path:
    if config_file is not None:
        return config_file.parent / "records"
    named = os.environ.get(DATA_VARIABLE)
    return Path(named) if named else platformdirs.user_data_path("vision-station", False)
