"""The PLC's end of the link, for a simulated PLC."""

from typing import Protocol

from calibration.errors import UserError
from station.plc.settings import PlcSettings
from station.plc.signals import Words
from station.plc.transports.endpoints import (
    ModbusClientEndpoint,
    ModbusServerEndpoint,
    OpcUaServerEndpoint,
)
from station.plc.transports.selection import require_library
from station.plc.transports.transport import LinkError, sharpen_time_outs

__all__ = ["LinkError", "PlcPort", "open_port"]


class PlcPort(Protocol):
    """Used by one thread."""

    def exchange(self, plc_words: Words | None) -> Words:
        """Write the PLC's block unless it is None, then read the station's as one snapshot.

        Raises LinkError while the link is down. The next call tries again.
        """

    def close(self) -> None: ...


def open_port(settings: PlcSettings) -> PlcPort:
    """Takes the settings that the station has, and plays the other side."""
    sharpen_time_outs()
    endpoint = settings.endpoint
    if isinstance(endpoint, ModbusClientEndpoint):
        from station.plc.ports.modbus import ServingPort

        return ServingPort(endpoint)
    if not isinstance(endpoint, ModbusServerEndpoint | OpcUaServerEndpoint):
        raise UserError(
            f"{endpoint.SCHEME}:// cannot be simulated: its other side is the real PLC, or its "
            "maker's simulator. The handshake is the same over modbus-server://127.0.0.1:1502"
        )
    if endpoint.port == 0:
        raise UserError("port 0 lets the station choose; give the port that it listens on")
    if isinstance(endpoint, ModbusServerEndpoint):
        from station.plc.ports.modbus import ClientPort

        return ClientPort(endpoint)
    require_library(endpoint)
    from station.plc.ports.opcua import OpcUaPort

    return OpcUaPort(endpoint)
