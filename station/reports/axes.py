"""Where values lie on a chart."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

WIDE_PX, HALF_PX, HIGH_PX = 940, 440, 150
"""The plotted area of a chart that has a row to itself, and of one that shares it."""


@dataclass(frozen=True)
class Axis:
    first: float
    """The value at the left, or at the top."""
    last: float
    length_px: float
    labels: Sequence[tuple[float, str]]

    def place(self, value: Any) -> Any:
        """Of a number, or of an array."""
        return (value - self.first) * self.length_px / (self.last - self.first)

    @property
    def ticks(self) -> list[tuple[float, str]]:
        return [(round(self.place(value), 1), label) for value, label in self.labels]


def span_axis(first: float, last: float, length_px: float, unit: str = "") -> Axis:
    """Exactly that span, with round numbers inside it. The last one carries the unit."""
    last = last if last > first else first + 1
    step = round_step(last - first, max(round(length_px / 70), 3))
    values = [step * n for n in range(math.ceil(first / step), math.floor(last / step + 1e-9) + 1)]
    labels = [(v, f"{_text(v)} {unit}".strip() if v == values[-1] else _text(v)) for v in values]
    return Axis(first, last, length_px, labels)


def rising_axis(highest: float, length_px: float = HIGH_PX, unit: str = "") -> Axis:
    """Upwards from zero, to the round number that reaches `highest`."""
    step = round_step(highest := max(highest, 1e-3), 5)
    values = [step * n for n in range(math.ceil(highest / step - 1e-9) + 1)]
    return Axis(values[-1], 0, length_px, [(v, f"{_text(v)} {unit}".strip()) for v in values])


def round_step(span: float, most_steps: int) -> float:
    decade = 10.0 ** math.floor(math.log10(span / most_steps))
    return next(decade * n for n in (1, 2, 5, 10, 20) if decade * n * most_steps >= span)


def _text(value: float) -> str:
    return f"{round(value, 6):,.10g}"
