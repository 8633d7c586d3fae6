"""A transport with no handshake behind it."""

from contextlib import contextmanager, suppress

from station.plc.exchange import Exchange
from station.plc.ports import LinkError
from station.plc.settings import PlcSettings
from station.plc.transports.selection import open_transport
from tests.conftest import wait_until

# No two alike, and with top bits set, which a signed type would spoil.
PLC_WORDS = tuple(range(0x8101, 0x8101 + 20))
STATION_WORDS = tuple(range(0xF201, 0xF201 + 40))


class Recorder(Exchange):
    def __init__(self):
        self.writes = []
        super().__init__(lambda words, commands: self.writes.append((words, commands)))
        self.publish(STATION_WORDS)


@contextmanager
def station_on(settings, exchange=None):
    """Takes settings or a URL. The exchange that it yields also holds the transport."""
    settings = PlcSettings(url=settings) if isinstance(settings, str) else settings
    exchange = exchange or Recorder()
    exchange.transport = open_transport(settings, exchange)
    exchange.port = PlcSettings(url=exchange.transport.url).endpoint.port
    try:
        yield exchange
    finally:
        exchange.transport.close()


def wait_for_both_blocks(plc, station, plc_words=PLC_WORDS):
    def crossed():
        with suppress(LinkError):
            seen = plc.exchange(plc_words)
            return (seen, station.plc_words) == (station.station_words, plc_words)

    wait_until(crossed, timeout_s=10)
