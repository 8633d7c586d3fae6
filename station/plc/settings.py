"""The `plc:` section of station.yaml. Importing this loads no protocol library."""

from pydantic import Field, ValidationInfo, field_validator

from calibration.errors import UserError
from calibration.settings_file import Settings, folder_of_file
from station.plc.signals import WordOrder
from station.plc.transports.endpoints import Endpoint, parse_url


class PlcSettings(Settings):
    url: str | None = None
    """The protocol and all that its transport needs. None: there is no PLC."""
    word_order: WordOrder = "high_first"
    buffered: bool = False
    """Results queue up behind one that is not yet acknowledged."""
    view_timeout_s: float = Field(default=10, gt=0)
    """The longest time between the triggers of one part's consecutive views."""

    @field_validator("url")
    @classmethod
    def _checked(cls, url: str | None, info: ValidationInfo) -> str | None:
        try:
            return None if url is None else parse_url(url, folder_of_file(info).absolute()).url
        except UserError as error:
            raise ValueError(error) from error

    @property
    def endpoint(self) -> Endpoint:
        if self.url is None:
            raise UserError("no PLC is configured; give --plc URL, or `url` under `plc:`")
        return parse_url(self.url)
