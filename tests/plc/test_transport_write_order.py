"""A PLC that sees each write word by word, from either end, is never misled."""

from hypothesis import given, settings
from hypothesis import strategies as st

from station.plc.signals import StationBlock
from station.plc.transports.write_order import ordered_writes

small = st.integers(0, 2)
blocks = st.builds(
    StationBlock,
    heartbeat=small,
    online=st.booleans(),
    result_valid=st.booleans(),
    pass_=st.booleans(),
    fail=st.booleans(),
    result_id=small,
    part_id=st.sampled_from([0, 0x10002, 0x20001]),
    defect_position=small,
    plug2_setpoint_valid=st.booleans(),
    plug2_flow_setpoint=small,
)


def result_of(block):
    return block.result_id, block.part_id, block.defect_position


def states(old, new, backwards):
    memory = list(old.to_words())
    for first, words in ordered_writes(old.to_words(), new.to_words()):
        for index, word in list(enumerate(words, first))[:: -1 if backwards else 1]:
            memory[index] = word
            yield StationBlock.from_words(memory)


@settings(max_examples=400)
@given(blocks, blocks, st.booleans())
def test_a_bit_vouches_only_for_the_data_that_came_with_it(old, new, backwards):
    seen = [old, *states(old, new, backwards)]
    assert seen[-1] == new
    for state in seen:
        for bit in ("result_valid", "pass_"):
            if getattr(state, bit):
                assert result_of(state) in [result_of(it) for it in (old, new) if getattr(it, bit)]
        if state.plug2_setpoint_valid:
            offered = [it.plug2_flow_setpoint for it in (old, new) if it.plug2_setpoint_valid]
            assert state.plug2_flow_setpoint in offered
        assert state.fail or not (old.fail and new.fail)


def test_a_heartbeat_is_one_write_and_leaves_the_result_standing():
    old, new = (StationBlock(heartbeat=n, result_valid=True, pass_=True).to_words() for n in (1, 2))
    assert list(ordered_writes(old, new)) == [(0, new)]
    assert list(ordered_writes(new, new)) == []
