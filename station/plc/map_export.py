"""The signal map as tables, and as source for the PLC's side."""

from collections.abc import Iterator
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from station.plc.signals import FIRST_HOLDING_NUMBER, Block, PlcBlock, Signal, StationBlock

_FIRST_REGISTERS: dict[type[Block], int] = {PlcBlock: 0, StationBlock: 100}
_WRITERS: dict[type[Block], str] = {PlcBlock: "plc", StationBlock: "station"}


def rows() -> Iterator[dict[str, Any]]:
    for block, first_register in _FIRST_REGISTERS.items():
        for signal in block.signals():
            yield {
                "writer": _WRITERS[block],
                "name": signal.name,
                "word": signal.word,
                "bit": signal.bit,
                "type": _type(signal),
                "register": first_register + signal.word,
                "number": FIRST_HOLDING_NUMBER + first_register + signal.word,
                "meaning": signal.meaning,
            }


def rendered(template: str) -> str:
    """`map.md`, `program.st` or `block.db`."""
    environment = Environment(
        loader=PackageLoader("station.plc"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return environment.get_template(template).render(
        rows=list(rows()),
        members={writer: list(_s7_members(block)) for block, writer in _WRITERS.items()},
        words={writer: block.WORDS for block, writer in _WRITERS.items()},
    )


def _type(signal: Signal) -> str:
    return "BOOL" if signal.bit is not None else "UDINT" if signal.words == 2 else "UINT"


def _s7_members(block: type[Block]) -> Iterator[tuple[str, str, str]]:
    """Name, type and meaning, with spares, so that each lies where the map has it."""
    at = {(signal.word, signal.bit): signal for signal in block.signals()}
    word = 0
    while word < block.WORDS:
        signal = at.get((word, None))
        if signal:
            yield signal.name, "UDInt" if signal.words == 2 else "UInt", signal.meaning
        elif (word, 0) in at:
            for bit in (*range(8, 16), *range(8)):  # an S7 word has its high byte first
                flag = at.get((word, bit))
                yield (
                    flag.name if flag else f"Spare{word}_{bit}",
                    "Bool",
                    flag.meaning if flag else "",
                )
        else:
            yield f"Spare{word}", "UInt", ""
        word += signal.words if signal else 1
