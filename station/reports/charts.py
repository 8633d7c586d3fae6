"""What the macros in `templates/charts.html` draw."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from station.reports.axes import HALF_PX, Axis, rising_axis, span_axis
from station.reports.page import write_page

_MAX_POINTS = 1200
_PARETO_ROWS = 12
_SHADES = 6


@dataclass(frozen=True)
class Line:
    name: str
    values: ArrayLike
    """It breaks where one is None or NaN."""
    style: Literal["main", "faint", "aim"] = "main"


@dataclass(frozen=True)
class Chart:
    """Lines over time, for the macro `lines`."""

    unit: str
    times_s: ArrayLike
    lines: Sequence[Line]
    spans: Sequence[tuple[float, float, str]] = ()
    """From, to, and what held then."""
    width_px: int = HALF_PX

    def drawn(self) -> dict[str, Any]:
        times_s = np.asarray(self.times_s, float)
        values = [np.asarray(line.values, float) for line in self.lines]
        x = span_axis(0, times_s[-1], self.width_px, "s")
        y = rising_axis(max(own[np.isfinite(own)].max(initial=0) for own in values))
        pieces = (_pieces(x.place(times_s), y.place(own)) for own in values)
        return {
            "x": x,
            "y": y,
            "pieces": list(zip((line.style for line in self.lines), pieces, strict=True)),
            "legend": {line.name: line.style for line in self.lines},
        }


@dataclass(frozen=True)
class HeatMap:
    """Counts in equal cells that fill both axes, for the macro `heat_map`."""

    counts: NDArray[np.int64]
    x: Axis
    y: Axis
    backdrop: str | None = None
    """The address of an image that fills both axes too, to be shown faintly."""

    @property
    def shade_tops(self) -> list[int]:
        """The highest count of each shade."""
        most = max(int(self.counts.max()), 1)
        return sorted({-(-most * n // _SHADES) for n in range(1, _SHADES + 1)})

    @property
    def cells(self) -> list[tuple[int, int, int, int]]:
        """Column, row, count and shade of those that are not empty."""
        rows, columns = np.nonzero(self.counts)
        counts = self.counts[rows, columns]
        shades = np.searchsorted(self.shade_tops, counts)
        return list(zip(*(own.tolist() for own in (columns, rows, counts, shades)), strict=True))


def pareto(counts: Mapping[str, int]) -> list[tuple[str, int, float, float]]:
    """Name, count, share and running share, for the macro `pareto`. The rarest are joined."""
    rows = sorted(((name, n) for name, n in counts.items() if n), key=lambda r: (-r[1], r[0]))
    if len(rows) > _PARETO_ROWS:
        rest = rows[_PARETO_ROWS - 1 :]
        rows[_PARETO_ROWS - 1 :] = [(f"{len(rest)} others", sum(n for _, n in rest))]
    total, running = sum(counts.values()), accumulate(n for _, n in rows)
    return [(name, n, n / total, up / total) for (name, n), up in zip(rows, running, strict=True)]


def write_plots(
    path: Path, title: str, notes: Sequence[str], sections: dict[str, Sequence[Chart]]
) -> None:
    write_page(path, "plots.html", title=title, notes=notes, sections=sections)


def _pieces(x: NDArray[Any], y: NDArray[Any]) -> list[str]:
    """A long line keeps the lowest and the highest of each stretch, so that no peak is lost."""
    known = np.isfinite(y)
    kept = np.flatnonzero(known)
    if len(kept) > _MAX_POINTS:
        stretches, picks = np.array_split(kept, _MAX_POINTS // 2), (np.argmin, np.argmax)
        kept = np.unique([own[pick(y[own])] for own in stretches for pick in picks])
    breaks = np.flatnonzero(np.diff(np.cumsum(~known)[kept])) + 1
    # The last point comes twice, so that a lone one shows as a dot.
    pieces = ([*own, own[-1]] for own in np.split(kept, breaks) if len(own))
    return [" ".join(f"{x[n]:.1f},{y[n]:.1f}" for n in piece) for piece in pieces]
