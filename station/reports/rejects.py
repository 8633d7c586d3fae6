"""The defects that rejected parts in a span of time: their classes, their places and the worst."""

import heapq
import json
from collections import Counter, defaultdict
from itertools import chain, zip_longest
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Text, exists, select, type_coerce

from station.inspection.verdict import Verdict
from station.records.schema import images, results

CELL_PX = 8
WORST_SHOWN = 12
NO_DEFECT = "no defect of its own"
"""As for a view that fails because an earlier one did."""


class Ranked(NamedTuple):
    has_image: bool
    area_px: int
    result_id: int


class Places:
    """Where the middles of defects lay, for one recipe and view."""

    def __init__(self) -> None:
        self.cells = Counter[tuple[int, int]]()
        self.width_px = self.height_px = 0
        """As far as any defect reached."""
        self.result_with_image: int | None = None

    def add(self, x: int, y: int, width: int, height: int) -> None:
        self.cells[(x + width // 2) // CELL_PX, (y + height // 2) // CELL_PX] += 1
        self.width_px = max(self.width_px, x + width)
        self.height_px = max(self.height_px, y + height)


class Rejects:
    """Its memory grows with the frame's size and the number of classes, and not with time."""

    def __init__(self) -> None:
        self.parts = Counter[str]()
        """Each failed result once, by the largest defect that rejects it."""
        self.defects = Counter[str]()
        self.places = defaultdict[tuple[str, int | None], Places](Places)
        self._worst = defaultdict[str, list[Ranked]](list)

    def add_stretch(self, connection: Connection, within: ColumnElement[bool]) -> None:
        has_image = exists().where(images.c.result_id == results.c.id, images.c.whole)
        query = select(
            results.c.id,
            results.c.recipe,
            results.c.view,
            has_image,
            type_coerce(results.c.defects, Text),
        ).where(within, results.c.verdict == Verdict.FAIL)
        for result_id, recipe, view, imaged, stored in connection.execute(query):
            if not (defects := _rejecting(stored)):
                self.parts[NO_DEFECT] += 1
                continue
            places = self.places[recipe, view]
            for name, _, box in defects:
                self.defects[name] += 1
                places.add(*box)
            if imaged:
                places.result_with_image = result_id
            name, area_px, _ = defects[0]
            self.parts[name] += 1
            worst = self._worst[name]
            keep = heapq.heappush if len(worst) < WORST_SHOWN else heapq.heappushpop
            keep(worst, Ranked(imaged, area_px, result_id))

    def worst(self) -> list[Ranked]:
        """The largest of each class in turn, or thin cracks would never show beside stains."""
        classes = (sorted(self._worst.get(name, ()))[::-1] for name, _ in self.parts.most_common())
        in_turn = filter(None, chain.from_iterable(zip_longest(*classes)))
        shown = sorted(in_turn, key=lambda ranked: not ranked.has_image)[:WORST_SHOWN]
        return sorted(shown, reverse=True)


def _rejecting(stored: str) -> list[tuple[str, int, list[int]]]:
    """Class, area and box. Outlines are most of the JSON, so they are cut out unparsed."""
    head, *rest = stored.split('"outline":')
    bare = '"outline":0'.join([head, *(piece[piece.index("}") :] for piece in rest)])
    return [(d["class"], d["area_px"], d["box"]) for d in json.loads(bare) if d["rejects"]]
