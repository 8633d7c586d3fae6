"""The signal map: two blocks of 16-bit words, one writer each. Code, docs and exports read this."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cache, lru_cache
from typing import Any, ClassVar, Literal, Self, cast

MAP_VERSION = 1
TEST_PATTERN = 0x12345678
MAX_COUNT = 32767
FIRST_HOLDING_NUMBER = 40001
"""What Modbus tools call holding register 0."""
type WordOrder = Literal["high_first", "low_first"]
type Words = tuple[int, ...]
"""Each from 0 to 65535."""


@dataclass(frozen=True, slots=True)
class Signal:
    attribute: str
    word: int
    bit: int | None
    words: int
    meaning: str

    @property
    def name(self) -> str:
        return self.attribute.title().replace("_", "")

    @property
    def is_for_ladle(self) -> bool:
        return self.meaning.startswith("Ladle: ")


def following(count: int) -> int:
    """Ids and counters run from 1 to MAX_COUNT, and wrap to 1."""
    return count % MAX_COUNT + 1


def overwritten(words: Words, first_word: int, new: Sequence[int]) -> Words:
    return (*words[:first_word], *new, *words[first_word + len(new) :])


def _bit(word: int, bit: int, meaning: str) -> Any:
    return field(default=False, metadata={"place": (word, bit, 1, meaning)})


def _number(word: int, meaning: str, words: int = 1) -> Any:
    return field(default=0, metadata={"place": (word, None, words, meaning)})


@dataclass(frozen=True)
class Block:
    WORDS: ClassVar[int]

    @classmethod
    @cache
    def signals(cls) -> tuple[Signal, ...]:
        return tuple(Signal(f.name, *f.metadata["place"]) for f in fields(cls))

    @classmethod
    def from_words(cls, words: Sequence[int], order: WordOrder = "high_first") -> Self:
        return cast(Self, cls._decoded(tuple(words), order))

    def to_words(self, order: WordOrder = "high_first") -> Words:
        words, places = [0] * self.WORDS, self._places(order)
        for name, value in vars(self).items():
            if value:
                word, bit, high_word = places[name]
                words[word] |= value << (bit or 0) & 0xFFFF
                if high_word is not None:
                    words[high_word] = value >> 16 & 0xFFFF
        return tuple(words)

    def with_signals(self, values: Mapping[str, int]) -> Self:
        """As `dataclasses.replace`, which takes ten times as long over so many frozen fields."""
        block = object.__new__(type(self))
        vars(block).update(vars(self))
        vars(block).update(values)
        return block

    @classmethod
    @lru_cache(maxsize=8)  # most scans find a block as it was
    def _decoded(cls, words: Words, order: WordOrder) -> Block:
        block = object.__new__(cls)
        values = vars(block)
        for name, (word, bit, high_word) in cls._places(order).items():
            if bit is not None:
                values[name] = bool(words[word] >> bit & 1)
            else:
                values[name] = words[word] | (0 if high_word is None else words[high_word] << 16)
        return block

    @classmethod
    @cache
    def _places(cls, order: WordOrder) -> dict[str, tuple[int, int | None, int | None]]:
        """Each signal's word or low word, its bit, and its high word."""
        low = order == "high_first"
        return {
            it.attribute: (it.word + low, None, it.word + (not low))
            if it.words == 2
            else (it.word, it.bit, None)
            for it in cls.signals()
        }


@dataclass(frozen=True)
class PlcBlock(Block):
    """Written by the PLC."""

    WORDS: ClassVar[int] = 20
    COMMAND_WORD: ClassVar[int] = 1
    LADLE_WORD: ClassVar[int] = 8

    plc_heartbeat: int = _number(0, "A counter; change it at least once a second")
    trigger_enable: bool = _bit(1, 0, "Hold high to allow triggers")
    trigger: bool = _bit(1, 1, "Raise once TriggerReady is seen; drop on TriggerAck")
    result_ack: bool = _bit(1, 2, "Raise once the result is read; drop when ResultValid falls")
    recipe_load: bool = _bit(
        1, 3, "Raise to load RecipeRequest; drop on RecipeDone or RecipeFailed"
    )
    error_reset: bool = _bit(1, 4, "Its rising edge clears MissedTrigger and ResultOverrun")
    run_continuous: bool = _bit(1, 5, "Hold high to inspect every frame without triggers")
    recipe_request: int = _number(2, "A recipe's number")
    view: int = _number(3, "From 1, for a recipe with several views; latched at the trigger")
    part_id: int = _number(4, "Part, coil or heat number; latched at the trigger", words=2)
    strip_position: int = _number(6, "mm; latched with each frame", words=2)
    ladle_present: bool = _bit(8, 0, "Ladle: one is in the stand")
    gas_on: bool = _bit(8, 1, "Ladle: argon is on")
    auto_request: bool = _bit(8, 2, "Ladle: automatic flow is asked for")
    hold: bool = _bit(8, 3, "Ladle: keep the flow as it is")
    bypass_active: bool = _bit(8, 4, "Ladle: the high-pressure bypass is open")
    stir_phase: int = _number(9, "Ladle: the recipe's phase")
    eye_target: int = _number(10, "Ladle: 0.001 m2; 0 for the recipe's")
    plug1_applied_setpoint: int = _number(12, "Ladle: 0.1 NL/min")
    plug1_flow_actual: int = _number(13, "Ladle: 0.1 NL/min")
    plug1_back_pressure: int = _number(14, "Ladle: 0.01 bar")
    plug2_applied_setpoint: int = _number(15, "Ladle: 0.1 NL/min")
    plug2_flow_actual: int = _number(16, "Ladle: 0.1 NL/min")
    plug2_back_pressure: int = _number(17, "Ladle: 0.01 bar")


@dataclass(frozen=True)
class StationBlock(Block):
    """Written by the station. All zeros passes no part and offers no set-point."""

    WORDS: ClassVar[int] = 40
    STATUS_WORD: ClassVar[int] = 3

    heartbeat: int = _number(0, "Counts every 0.15 s while the processing loop is alive")
    plc_heartbeat_echo: int = _number(1, "PlcHeartbeat as last seen")
    boot_id: int = _number(2, "Changes at every start of the station")
    online: bool = _bit(3, 0, "Started, with its camera and a recipe that may be used")
    trigger_ready: bool = _bit(3, 1, "A trigger would be accepted")
    trigger_ack: bool = _bit(3, 2, "The trigger was accepted; falls with Trigger")
    acquisition_done: bool = _bit(3, 3, "The frame is taken, and the part may move")
    busy: bool = _bit(3, 4, "A part is being inspected")
    result_valid: bool = _bit(3, 5, "Words 8 to 17 hold a result that is not yet acknowledged")
    pass_: bool = _bit(3, 6, "The part is good")
    fail: bool = _bit(3, 7, "The part is bad, or was not inspected")
    missed_trigger: bool = _bit(3, 8, "Latched: a trigger came while TriggerReady was low")
    result_overrun: bool = _bit(3, 9, "Latched: a trigger came while every result slot was taken")
    recipe_busy: bool = _bit(3, 10, "A recipe is loading")
    recipe_done: bool = _bit(3, 11, "It is loaded and warmed up; falls with RecipeLoad")
    recipe_failed: bool = _bit(
        3, 12, "It could not be loaded; the station is not ready until one is"
    )
    warning: bool = _bit(3, 13, "An alarm stands that lets parts pass")
    error: bool = _bit(3, 14, "An alarm stands that keeps parts from passing")
    simulated: bool = _bit(3, 15, "The frames are not from a real camera")
    error_code: int = _number(4, "The most urgent alarm that stands; 0 for none")
    active_recipe: int = _number(5, "The loaded recipe's number; 0 for none")
    settings_checksum: int = _number(6, "Changes with the recipe's content and its model")
    trigger_id: int = _number(7, "Counts accepted triggers")
    result_id: int = _number(8, "The TriggerId of the judged part")
    verdict: int = _number(9, "0 none, 1 pass, 2 fail, 3 not inspected")
    part_id: int = _number(10, "The PartId of the judged part", words=2)
    result_recipe: int = _number(12, "The number of the recipe that judged it")
    defect_class: int = _number(13, "The mask index of the worst defect's class; 0 for none")
    defect_count: int = _number(14, "Defects that break a limit")
    processing_time: int = _number(15, "0.1 ms, from trigger to result")
    defect_position: int = _number(16, "mm: StripPosition at the rejected frame", words=2)
    results_queued: int = _number(18, "Results that wait behind the one shown")
    reject_count: int = _number(19, "Counts results with Verdict 2 or 3")
    ladle_mode: int = _number(20, "Ladle: 0 Off, 1 Advisory, 2 Auto, 3 Hold, 4 Fallback")
    measurement_age: int = _number(21, "Ladle: ms, saturating")
    plug1_eye_valid: bool = _bit(22, 0, "Ladle: the area can be trusted")
    plug1_setpoint_valid: bool = _bit(22, 1, "Ladle: the set-point may be applied")
    plug1_occluded: bool = _bit(22, 2, "Ladle: the eye is hidden")
    plug1_at_min: bool = _bit(22, 3, "Ladle: the set-point is at its lower limit")
    plug1_at_max: bool = _bit(22, 4, "Ladle: the set-point is at its upper limit")
    plug1_no_response: bool = _bit(22, 5, "Ladle: the eye does not follow the flow")
    plug1_eye_too_large: bool = _bit(22, 6, "Ladle: the area is over its limit")
    plug1_eye_area: int = _number(23, "Ladle: 0.001 m2")
    plug1_flow_setpoint: int = _number(24, "Ladle: 0.1 NL/min")
    plug2_eye_valid: bool = _bit(25, 0, "Ladle: as for plug 1")
    plug2_setpoint_valid: bool = _bit(25, 1, "Ladle: as for plug 1")
    plug2_occluded: bool = _bit(25, 2, "Ladle: as for plug 1")
    plug2_at_min: bool = _bit(25, 3, "Ladle: as for plug 1")
    plug2_at_max: bool = _bit(25, 4, "Ladle: as for plug 1")
    plug2_no_response: bool = _bit(25, 5, "Ladle: as for plug 1")
    plug2_eye_too_large: bool = _bit(25, 6, "Ladle: as for plug 1")
    plug2_eye_area: int = _number(26, "Ladle: 0.001 m2")
    plug2_flow_setpoint: int = _number(27, "Ladle: 0.1 NL/min")
    map_version: int = _number(36, f"{MAP_VERSION}")
    test_pattern: int = _number(37, "0x12345678; shows a wrong offset or word order", words=2)


IDLE_STATION = StationBlock(map_version=MAP_VERSION, test_pattern=TEST_PATTERN)
"""What a PLC sees of a station that has closed."""
