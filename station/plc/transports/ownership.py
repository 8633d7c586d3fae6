"""Which client of a server may write the PLC block.

The owner is the client that last changed PlcHeartbeat. A remote client is identified by its address
and certificate, so it may use any number of connections. Local processes share one address, so
among them each word belongs to one connection.
"""

import time
from collections.abc import Callable, Collection
from dataclasses import dataclass

from station.plc.handshake import PLC_SILENCE_S
from station.plc.transports.serving import ACTIVE_S, ClientIdentity, Guest, GuestList

HEARTBEAT_WORD = 0
OWNER_TIMEOUT_S = PLC_SILENCE_S + 1.0
"""Above `PLC_SILENCE_S`, so that the handshake registers a link loss before the owner changes."""
REFUSAL_TIMEOUT_S = 10.0


@dataclass(frozen=True, slots=True)
class _Refusal:
    guest: Guest
    holder: Guest
    start_s: float
    latest_s: float

    @property
    def is_concurrent(self) -> bool:
        """Both clients were alive at once, so the refused one is not the holder reconnecting."""
        if self.guest.identity == self.holder.identity:
            return self.holder.confirmed_s > self.start_s
        return self.holder.heartbeat_s > self.start_s


class BlockOwnership:
    """Not thread-safe: the caller serializes each `authorize_write` with the write it permits."""

    def __init__(self, guests: GuestList, clock: Callable[[], float] = time.monotonic) -> None:
        self._guests, self._clock = guests, clock
        self._owner: Guest | None = None
        self._word_writers: dict[int, Guest] = {}
        self._refusals: dict[Guest | ClientIdentity, _Refusal] = {}

    def authorize_write(
        self, guest: Guest, word_indices: Collection[int], changes_heartbeat: bool
    ) -> bool:
        """Return whether `guest` may write `word_indices`, and record the write or the refusal."""
        now_s = self._clock()
        if self._refusals:
            self._refusals = {
                key: refusal
                for key, refusal in self._refusals.items()
                if now_s - refusal.latest_s < REFUSAL_TIMEOUT_S
            }
        is_expired = self._owner is None or now_s - self._owner.heartbeat_s > OWNER_TIMEOUT_S
        key = guest if guest.is_local else guest.identity
        previous = self._refusals.pop(key, None)
        if previous and previous.is_concurrent:
            holder: Guest | None = previous.holder
        elif is_expired and changes_heartbeat:
            holder = None
            self._release_stale_words(guest, now_s)
        else:
            holder = self._find_holder(guest, word_indices, is_expired)
        if holder is not None:
            start_s = previous.start_s if previous else now_s if is_expired else guest.arrived_s
            self._refusals[key] = _Refusal(guest, holder, start_s, now_s)
            self._guests.note_refusal(
                f"A write from {guest.identity.address} was refused: another client, at "
                f"{holder.identity.address}, owns the PLC block. To change the owner, stop both "
                f"clients for {REFUSAL_TIMEOUT_S:g} s, then start only the PLC."
            )
            return False
        if changes_heartbeat:
            self._owner, guest.confirmed_s, guest.heartbeat_s = guest, guest.heartbeat_s, now_s
        elif guest is not self._owner:
            guest.confirmed_s = guest.wrote_s
        self._word_writers.update(dict.fromkeys(word_indices, guest))
        return True

    def _find_holder(
        self, guest: Guest, word_indices: Collection[int], is_expired: bool
    ) -> Guest | None:
        """Return the connection that prevents this write, or None if there is none."""
        owner = self._owner
        if owner is None or guest is owner:
            return None
        if guest.identity != owner.identity:
            return owner
        if not guest.is_local:
            return None
        holders = {self._word_writers.get(index, guest) for index in word_indices} - {guest}
        # After a second client was refused, a new connection may be that client and not the PLC.
        is_contested = not is_expired and any(it.is_concurrent for it in self._refusals.values())
        if owner in holders and (is_contested or not _can_replace(guest, owner)):
            return owner
        return next((holder for holder in holders if not _can_replace(guest, holder)), None)

    def _release_stale_words(self, new_owner: Guest, now_s: float) -> None:
        """Release the words of the expired owner and of connections that may be half-open."""
        if new_owner is not self._owner:
            self._word_writers = {
                index: writer
                for index, writer in self._word_writers.items()
                if writer is new_owner
                or (writer is not self._owner and now_s - writer.served_s < ACTIVE_S)
            }


def _can_replace(guest: Guest, holder: Guest) -> bool:
    """Return whether `guest` can be the client of `holder` after a reconnection."""
    return holder.is_closed and guest.arrived_s >= holder.heartbeat_s
