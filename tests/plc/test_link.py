"""What the link does with blocks that are no news, for which it takes no whole step."""

from contextlib import closing

import pytest

from station.plc import link
from station.plc.handshake import Health
from station.plc.settings import PlcSettings
from station.plc.signals import PlcBlock, StationBlock


@pytest.mark.parametrize("level_after_the_break", [False, True])
def test_a_repeated_block_is_heard_and_shows_a_command_low_again(
    monkeypatch, level_after_the_break
):
    def write(trigger):
        exchange.write(0, PlcBlock(1, trigger_enable=True, trigger=trigger).to_words())

    monkeypatch.setattr(link, "_TICK_S", 60)
    well, requests, heard = Health(alive=True, online=True), [], []
    with closing(
        link.PlcLink(PlcSettings(), 5, lambda: well, requests.append, print, lambda _: {})
    ) as own:
        exchange, own.on_heard = own._exchange, lambda plc, _: heard.append(plc.trigger)
        write(False)
        exchange.problem = "the cable is out"
        own.refresh()
        write(level_after_the_break)
        exchange.problem = None
        write(True)
        write(True)
        accepted = 0 if level_after_the_break else 1
        assert (
            len(requests) == StationBlock.from_words(exchange.station_words).trigger_id == accepted
        )
        assert heard == [False, level_after_the_break, True, True]
