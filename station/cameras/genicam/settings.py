"""What a config file says about a GenICam camera. Importing this loads no camera library."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from calibration.settings_file import Settings

NodeText = Annotated[
    str, BeforeValidator(lambda value: str(value) if isinstance(value, bool) else value)
]
"""A node's value stays text until the camera says which type the node has."""


class OutputSettings(Settings):
    """Which of a camera's lines carry Pass and Ready."""

    pass_line: str
    """The camera's `LineSelector` entry that pulses for each good part."""
    pulse_ms: float = Field(default=50, ge=1, le=2000)
    ready_line: str | None = None
    """The line that toggles while the station is ready."""
    timer: str | None = None
    """The `TimerSelector` entry that times the pulse; by default the camera's first."""

    @model_validator(mode="after")
    def _lines_differ(self) -> Self:
        if self.pass_line == self.ready_line:
            raise ValueError("pass_line and ready_line must be two different lines")
        return self


class GenICamSettings(Settings):
    serial: str | None = None
    """May be left out when there is only one camera."""
    trigger: Literal["free_run", "software", "hardware"] = "free_run"
    trigger_line: str = "Line0"
    """The camera's `TriggerSource` under a hardware trigger."""
    buffers: int = Field(default=24, ge=2, le=1024)
    """How many frames may wait in the driver before one is lost."""
    nodes: dict[str, NodeText] = Field(default_factory=dict)
    """Camera features, written in this order on every connection."""
    outputs: OutputSettings | None = None
