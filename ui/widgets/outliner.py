"""Outlines and their labels over a frame, quickly however many they are."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import chain, product

import cv2
import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QCoreApplication, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QTransform

from engines.defect import Defect
from station.inspection.areas import Outline
from station.inspection.limits import size_in_words
from station.inspection.overlay import class_colour
from station.inspection.result import Result
from ui import theme
from ui.widgets.painting import polygon_of

_MAX_LABELS, _MAX_OUTLINES, _SPECK_PX = 12, 60, 6
_FLAT = Qt.PenCapStyle.FlatCap
_RING = np.array([step for step in product(range(-2, 3), repeat=2) if 4 <= np.dot(step, step) <= 5])
_DOTTED_RING = _RING[(_RING == 0).any(axis=1)]


class Outliner:
    """For one paint. Call `write_labels` last, so that no line runs through one."""

    def __init__(self, painter: QPainter, to_screen: QTransform, room: QRectF) -> None:
        self._painter, self._room = painter, room
        self._scale, self._shift = to_screen.m11(), np.array([to_screen.dx(), to_screen.dy()])
        self._labels: list[tuple[QRectF, str, QColor]] = []
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def draw(self, outline: Outline, pen: QPen, label: str = "", filled: bool = False) -> None:
        corners = cv2.approxPolyDP(outline, 0.8 / self._scale, True)[:, 0]
        points = np.add(corners, 0.5) * self._scale + self._shift
        polygon = polygon_of(points)
        self._painter.setPen(pen)
        self._painter.setBrush(_faint(pen.color()) if filled else Qt.BrushStyle.NoBrush)
        self._painter.drawPolygon(polygon)
        if label and polygon.boundingRect().intersects(self._room):
            self._place_label(label, points, pen.color())

    def draw_result(self, result: Result, classes: Sequence[str], measured: bool) -> None:
        """With `measured`, labels give sizes and scores too."""
        for rim in chain(*result.outlines.regions, *result.outlines.ignored):
            self.draw(rim, QPen(QColor(theme.QUIET_TEXT), 1, Qt.PenStyle.DashLine))
        rejected = set(map(id, result.rejected))
        tolerated = [defect for defect in result.defects if id(defect) not in rejected]
        defects, rejects = [*result.rejected, *tolerated], len(result.rejected)
        middles, labelled, outlined, ringed = self._sort_out(defects)

        @cache
        def pen(name: str, solid: bool, width_px: int = 1) -> QPen:
            style = Qt.PenStyle.SolidLine if solid else Qt.PenStyle.DotLine
            return QPen(QColor(*class_colour(name, classes)), width_px, style, _FLAT)

        alike = defaultdict(list)
        for place in ringed:
            alike[defects[place].class_name, place < rejects].append(place)
        for (name, solid), places in alike.items():
            self._draw_rings(middles[places], pen(name, solid).color(), solid)
        for place in outlined:
            self.draw(defects[place].outline, pen(defects[place].class_name, place < rejects))
        wide_px = max(self._painter.fontMetrics().height() // 11, 2)
        for place in labelled:  # a dark edge, since steel may be as bright as any hue
            edge_px = wide_px + 3 if place < rejects else wide_px
            self.draw(defects[place].outline, QPen(QColor(theme.SHADE), edge_px))
        for place in labelled:
            defect, solid = defects[place], place < rejects
            label = _label_of(defect, solid, measured)
            self.draw(defect.outline, pen(defect.class_name, solid, wide_px + solid), label)

    def write_labels(self) -> None:
        for box, label, colour in self._labels:
            self._painter.fillRect(box, theme.SHADE)
            self._painter.setPen(colour)
            self._painter.drawText(box, Qt.AlignmentFlag.AlignCenter, label)

    def _sort_out(
        self, defects: list[Defect]
    ) -> tuple[NDArray[np.float64], list[int], list[int], list[int]]:
        """Their middles, and of those in view: the first, the largest others, and the rest.

        A wide pen costs a hundred times a thin one, and an outline a hundred times a ring.
        """
        boxes = np.fromiter(chain.from_iterable([defect.box for defect in defects]), float)
        corners, sides = boxes.reshape(-1, 2, 2).swapaxes(0, 1) * self._scale
        middles = corners + sides / 2 + self._shift
        room = np.array([self._room.width(), self._room.height()])
        in_view = np.flatnonzero((abs(2 * middles - room) < room + sides).all(axis=1))
        labelled, others = in_view[:_MAX_LABELS], in_view[_MAX_LABELS:]
        longest_px = sides[others].max(axis=1)
        by_size = others[np.argsort(-longest_px)].tolist()
        large = min(np.count_nonzero(longest_px > _SPECK_PX), _MAX_OUTLINES)
        return middles, labelled.tolist(), by_size[:large], by_size[large:]

    def _draw_rings(self, middles: NDArray[np.float64], colour: QColor, solid: bool) -> None:
        ring, painter = _RING if solid else _DOTTED_RING, self._painter
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(colour)
        painter.drawPointsNp(*((middles[:, axis, None] + ring[:, axis]).ravel() for axis in (0, 1)))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def _place_label(self, label: str, points: NDArray[np.float64], colour: QColor) -> None:
        """Above the outline, or else below it, where it covers no other."""
        box = QRectF(self._painter.fontMetrics().boundingRect(label)).adjusted(0, 0, 14, 2)
        x, y = points.T
        for edge, offset in ((y.min(), -box.height() - 6), (y.max(), 6)):
            left = x[y == edge].clip(0, self._room.width()).mean() - box.width() / 2
            box.moveLeft(min(max(left, 0), self._room.width() - box.width()))
            box.moveTop(min(max(edge + offset, 0), self._room.height() - box.height()))
            if not any(box.intersects(other) for other, _, _ in self._labels):
                self._labels.append((box, label, colour))
                return


def _label_of(defect: Defect, rejects: bool, measured: bool) -> str:
    label = defect.class_name + f" {size_in_words(defect)}, {defect.score:.4f}" * measured
    tolerated = QCoreApplication.translate("Outliner", "{} (tolerated)")
    return label if rejects else tolerated.format(label)


def _faint(colour: QColor) -> QColor:
    colour.setAlpha(50)
    return colour
