"""Changing the station's block in steps, for a reader that may see a write half applied."""

from collections.abc import Iterator
from operator import itemgetter

from station.plc.signals import StationBlock, Words

_SIGNALS = {signal.attribute: signal for signal in StationBlock.signals()}
_FLAG_WORDS = sorted({signal.word for signal in _SIGNALS.values() if signal.bit is not None})
_data_of = itemgetter(*(word for word in range(StationBlock.WORDS) if word not in _FLAG_WORDS))
_RESULT = slice(_SIGNALS["result_id"].word, _SIGNALS["results_queued"].word)
# The bits that tell a PLC to act on other words.
_VOUCHING = StationBlock(
    result_valid=True,
    pass_=True,
    fail=True,
    plug1_eye_valid=True,
    plug1_setpoint_valid=True,
    plug2_eye_valid=True,
    plug2_setpoint_valid=True,
).to_words()
# Not Fail: it is latched in continuous mode, and a reject must never be lost.
_FOR_ONE_RESULT = StationBlock(result_valid=True, pass_=True).to_words()


def ordered_writes(old: Words, new: Words) -> Iterator[tuple[int, Words]]:
    """Each is a first word and the words from there. Bits vouch only for data that is whole."""
    if old == new:
        return
    replaced = old[_RESULT] != new[_RESULT]
    between = list(new)
    for word in _FLAG_WORDS:
        withdrawn = _VOUCHING[word] & ~new[word] | (_FOR_ONE_RESULT[word] if replaced else 0)
        between[word] = old[word] & ~withdrawn
        if between[word] != old[word]:
            yield word, (between[word],)
    if _data_of(old) != _data_of(new):
        yield 0, tuple(between)
    for word in _FLAG_WORDS:
        if between[word] != new[word]:
            yield word, (new[word],)
