"""From a URL to its running transport. Only that protocol's library is loaded."""

from collections.abc import Callable
from functools import partial

from calibration.extras import require_extra
from station.plc.exchange import Exchange
from station.plc.settings import PlcSettings
from station.plc.transports.endpoints import (
    ClientEndpoint,
    Endpoint,
    EnipEndpoint,
    ModbusClientEndpoint,
    ModbusServerEndpoint,
    OpcUaServerEndpoint,
    S7Endpoint,
)
from station.plc.transports.polling import PlcMemory, Poller
from station.plc.transports.transport import Transport, sharpen_time_outs

_EXTRAS: dict[type[Endpoint], tuple[str, str, str]] = {
    OpcUaServerEndpoint: ("asyncua", "opcua", "OPC UA"),
    S7Endpoint: ("snap7", "s7", "the S7 protocol"),
    EnipEndpoint: ("pylogix", "enip", "EtherNet/IP"),
}


def open_transport(settings: PlcSettings, exchange: Exchange) -> Transport:
    """A server is listening on return; a client connects, and reconnects, by itself."""
    sharpen_time_outs()
    require_library(endpoint := settings.endpoint)
    if isinstance(endpoint, ModbusServerEndpoint):
        from station.plc.transports.modbus_server import serve_station

        return serve_station(endpoint, exchange)
    if isinstance(endpoint, OpcUaServerEndpoint):
        from station.plc.transports.opcua.server import OpcUaServer

        return OpcUaServer(endpoint, exchange, settings.word_order)
    assert isinstance(endpoint, ClientEndpoint)
    return Poller(endpoint, exchange, connector(endpoint))


def require_library(endpoint: Endpoint) -> None:
    if extra := _EXTRAS.get(type(endpoint)):
        require_extra(*extra)


def connector(endpoint: ClientEndpoint) -> Callable[[], PlcMemory]:
    if isinstance(endpoint, ModbusClientEndpoint):
        from station.plc.transports.modbus_client import ModbusMemory

        return partial(ModbusMemory, endpoint)
    if isinstance(endpoint, S7Endpoint):
        from station.plc.transports.s7 import S7Memory

        return partial(S7Memory, endpoint)
    assert isinstance(endpoint, EnipEndpoint)
    from station.plc.transports.enip import EnipMemory

    return partial(EnipMemory, endpoint)
