"""The `mqtt:` section of station.yaml. Importing this loads no protocol library."""

import os
from ipaddress import ip_address
from typing import Self
from urllib.parse import urlsplit

from pydantic import ConfigDict, Field, field_validator, model_validator

from calibration.errors import UserError
from calibration.settings_file import FilePath, Settings

PASSWORD_VARIABLE = "VISION_STATION_MQTT_PASSWORD"
DEFAULT_PORTS = {"mqtt": 1883, "mqtts": 8883}


class MqttSettings(Settings):
    # A URL that is refused for holding a password must not be quoted.
    model_config = ConfigDict(hide_input_in_errors=True)

    url: str | None = None
    """None: nothing is reported."""
    topic_prefix: str = Field(default="vision-station", max_length=200)
    username: str | None = None
    password_file: FilePath | None = None
    """Without it, the password comes from the environment."""
    ca_file: FilePath | None = None
    """Who signed the broker's certificate, if the system does not know them."""
    allow_plaintext_password: bool = False
    """Permits sending a password to another host without TLS."""
    client_id: str | None = Field(default=None, pattern=r"^[!-~]{1,128}$")
    """None: derived from the host name, the data directory and `topic_prefix`."""

    @field_validator("url")
    @classmethod
    def _names_a_broker(cls, url: str | None) -> str | None:
        if url is None:
            return None
        if "@" in url:
            raise ValueError(
                f"keep the login out of it; use `username`, and `password_file` or "
                f"the variable {PASSWORD_VARIABLE}"
            )
        parts = urlsplit(url)
        surplus = parts.path.strip("/") or parts.query or parts.fragment
        if parts.scheme not in DEFAULT_PORTS or not parts.hostname or parts.port == 0 or surplus:
            raise ValueError("the form is mqtt://HOST[:PORT], or mqtts://HOST[:PORT] for TLS")
        return url

    @field_validator("topic_prefix")
    @classmethod
    def _is_a_topic(cls, prefix: str) -> str:
        if not prefix.strip("/") or prefix.startswith("$") or set(prefix) & set("+#\0"):
            raise ValueError("it takes a topic such as plant/line1/vision, without +, # or $")
        return prefix.rstrip("/")

    @model_validator(mode="after")
    def _nothing_is_ignored(self) -> Self:
        if self.password_file and not self.username:
            raise ValueError("`password_file` needs a `username`")
        if self.ca_file and self.url and urlsplit(self.url).scheme != "mqtts":
            raise ValueError("`ca_file` needs a URL that starts with mqtts://")
        return self

    @model_validator(mode="after")
    def _refuse_plaintext_password(self) -> Self:
        broker = urlsplit(self.url or "")
        has_password = self.username and (self.password_file or os.environ.get(PASSWORD_VARIABLE))
        is_exposed = broker.scheme == "mqtt" and not _is_loopback(broker.hostname or "")
        if has_password and is_exposed and not self.allow_plaintext_password:
            raise ValueError(
                f"{self.url} would send the password unencrypted; use mqtts://, or set "
                "`allow_plaintext_password: true`"
            )
        return self

    def read_password(self) -> str | None:
        if self.password_file is None:
            return os.environ.get(PASSWORD_VARIABLE)
        key = "mqtt.password_file"  # never its value, which may be the password itself
        try:
            return self.password_file.read_text("utf-8-sig").rstrip("\r\n")
        except OSError as error:
            raise UserError(f"{key}: cannot be read: {error.strerror}") from None
        except UnicodeDecodeError:
            raise UserError(f"{key}: save it as UTF-8") from None


def _is_loopback(host: str) -> bool:
    """Resolves no name, so only `localhost` and loopback literals count."""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
