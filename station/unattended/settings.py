"""The `metrics` section of `station.yaml`. Importing this loads no server."""

from pydantic import Field

from calibration.settings_file import Settings


class MetricsSettings(Settings):
    port: int | None = Field(default=None, ge=0, le=65_535)
    """On loopback. None: nothing is served."""
