"""What a PLC URL says, checked. Importing this loads no protocol library."""

from ipaddress import IPv4Address, IPv4Network
from pathlib import Path
from typing import Annotated, ClassVar, Self
from urllib.parse import unquote, urlencode, urlsplit

from pydantic import BeforeValidator, Field, model_validator

from calibration.errors import UserError
from calibration.settings_file import FilePath, Settings, check_settings, suggest
from station.plc.signals import Block, PlcBlock, StationBlock

LOOPBACK = "127.0.0.1"
_TAG = r"^[A-Za-z_][\w:.]*$"


def _networks(written: str) -> list[IPv4Network]:
    try:
        return [IPv4Network(part.strip()) for part in written.split(",")]
    except ValueError as error:
        raise ValueError(f"{error}; write it as 192.168.0.10 or 192.168.0.0/24") from error


class Endpoint(Settings):
    """Every field but the host and the port is a query parameter."""

    SCHEME: ClassVar[str]
    DEFAULT_PORT: ClassVar[int]

    host: str
    port: int

    @property
    def is_loopback(self) -> bool:
        address = _ip_address(self.host)
        return address is not None and address.is_loopback

    @property
    def reachable_host(self) -> str:
        return LOOPBACK if self.host == "0.0.0.0" else self.host

    @property
    def place(self) -> str:
        return f"{self.host}:{self.port}"

    @property
    def url(self) -> str:
        given = self.model_dump(mode="json", exclude_unset=True, exclude={"host", "port"})
        texts = {key: ",".join(it) if isinstance(it, list) else it for key, it in given.items()}
        query = urlencode(texts, safe="/:,").replace("+", "%20")
        return f"{self.SCHEME}://{self.place}?{query}".removesuffix("?")


class ServerEndpoint(Endpoint):
    @model_validator(mode="after")
    def _has_an_address(self) -> Self:
        if _ip_address(self.host) is None:
            raise ValueError(f"a server takes an IPv4 address of this PC, not '{self.host}'")
        return self


class ClientEndpoint(Endpoint):
    poll_ms: float = Field(default=10, ge=1, le=250)
    timeout_ms: float = Field(default=500, ge=20, le=5000)

    @model_validator(mode="after")
    def _has_a_port(self) -> Self:
        if self.port == 0:
            raise ValueError(f"only a server can have port 0; a PLC's is often {self.DEFAULT_PORT}")
        return self


class OffsetEndpoint(Endpoint):
    """Both blocks lie in one address space."""

    OFFSETS_PER_WORD: ClassVar[int] = 1

    plc_offset: int = Field(default=0, ge=0, le=65_400)
    station_offset: int = Field(default=100, ge=0, le=65_400)

    def offset_of(self, block: type[Block], word: int = 0) -> int:
        first = self.plc_offset if block is PlcBlock else self.station_offset
        return first + word * self.OFFSETS_PER_WORD

    @model_validator(mode="after")
    def _blocks_lie_apart(self) -> Self:
        plc_size = PlcBlock.WORDS * self.OFFSETS_PER_WORD
        station_size = StationBlock.WORDS * self.OFFSETS_PER_WORD
        if -station_size < self.station_offset - self.plc_offset < plc_size:
            raise ValueError(
                f"the blocks overlap: the PLC's takes {plc_size} from plc_offset="
                f"{self.plc_offset}, the station's {station_size} from station_offset="
                f"{self.station_offset}"
            )
        return self


class ModbusEndpoint(OffsetEndpoint):
    DEFAULT_PORT = 502

    allow: Annotated[tuple[IPv4Network, ...], BeforeValidator(_networks)] = ()
    """Who may connect to whichever side serves."""

    def check_safe_to_serve(self) -> None:
        if not self.is_loopback and not self.allow:
            raise UserError(
                f"Modbus has no passwords, so a server on {self.host} needs a list of who may "
                "connect. Add their addresses or networks, as in ?allow=192.168.0.10"
            )


class ModbusServerEndpoint(ModbusEndpoint, ServerEndpoint):
    SCHEME = "modbus-server"

    @model_validator(mode="after")
    def _is_safe(self) -> Self:
        self.check_safe_to_serve()
        return self


class ModbusClientEndpoint(ModbusEndpoint, ClientEndpoint):
    SCHEME = "modbus"

    unit: int = Field(default=1, ge=0, le=255)


class OpcUaServerEndpoint(ServerEndpoint):
    SCHEME = "opcua-server"
    DEFAULT_PORT = 4840

    certificates: FilePath | None = None
    """With this folder, only trusted clients that sign and encrypt are served."""

    @model_validator(mode="after")
    def _is_safe(self) -> Self:
        if not self.is_loopback and self.certificates is None:
            raise ValueError(
                f"an OPC UA server on {self.host} must sign and encrypt. Add ?certificates=FOLDER, "
                "and put the PLC's certificate into FOLDER/trusted"
            )
        return self


class S7Endpoint(OffsetEndpoint, ClientEndpoint):
    SCHEME = "s7"
    DEFAULT_PORT = 102
    OFFSETS_PER_WORD = 2

    rack: int = Field(default=0, ge=0, le=7)
    slot: int = Field(default=1, ge=0, le=31)
    db: int = Field(default=100, ge=1, le=65_535)
    plc_offset: int = Field(default=0, ge=0, le=65_400, multiple_of=2)
    station_offset: int = Field(default=2 * PlcBlock.WORDS, ge=0, le=65_400, multiple_of=2)


class EnipEndpoint(ClientEndpoint):
    SCHEME = "enip"
    DEFAULT_PORT = 44818

    slot: int = Field(default=0, ge=0, le=255)
    micro800: bool = False
    plc_tag: str = Field(default="VisionPlc", pattern=_TAG)
    station_tag: str = Field(default="VisionStation", pattern=_TAG)

    @model_validator(mode="after")
    def _tags_differ(self) -> Self:
        if self.plc_tag.casefold() == self.station_tag.casefold():
            raise ValueError("plc_tag and station_tag must be two different arrays")
        return self


_KINDS: tuple[type[Endpoint], ...] = (
    ModbusServerEndpoint,
    ModbusClientEndpoint,
    OpcUaServerEndpoint,
    S7Endpoint,
    EnipEndpoint,
)
SCHEMES = {kind.SCHEME: kind for kind in _KINDS}


def parse_url(url: str, folder: Path | None = None) -> Endpoint:
    """Raises UserError. Relative paths start from `folder`."""
    scheme, separator, _ = url.partition("://")
    if not separator:
        raise UserError(f"'{url}' must start with one of {'://, '.join(SCHEMES)}://")
    kind = SCHEMES.get(scheme.lower())
    if kind is None:
        raise UserError(f"unknown scheme '{scheme}'. {suggest(scheme, SCHEMES)}")
    form = f"{kind.SCHEME}://HOST:PORT?name=value&name=value"
    try:
        parts = urlsplit(url)
        port = kind.DEFAULT_PORT if parts.port is None else parts.port
    except ValueError as error:
        raise UserError(f"{error}. The form is {form}") from error
    host = parts.hostname or ""
    if parts.path.strip("/") or parts.fragment or "@" in parts.netloc or ":" in host:
        raise UserError(f"the form is {form}, where HOST is a name or an IPv4 address")
    if not host and issubclass(kind, ClientEndpoint):
        raise UserError(f"the PLC's address is missing. The form is {form}")
    place = {"host": LOOPBACK if host in ("", "localhost") else host, "port": port}
    return check_settings({**_parameters(parts.query, kind), **place}, kind, url, folder)


def _parameters(query: str, kind: type[Endpoint]) -> dict[str, str]:
    valid = [name for name in kind.model_fields if name not in Endpoint.model_fields]
    given: dict[str, str] = {}
    # Not parse_qsl, which would turn the plus in a folder's name into a space.
    for name, _, value in (pair.partition("=") for pair in query.split("&") if pair):
        if name not in valid:
            raise UserError(f"{kind.SCHEME} has no parameter '{name}'. {suggest(name, valid)}")
        if name in given or not value:
            raise UserError(f"give '{name}' once, as {name}=VALUE; a list takes commas")
        given[name] = unquote(value)
    return given


def _ip_address(host: str) -> IPv4Address | None:
    try:
        return IPv4Address(host)
    except ValueError:
        return None
