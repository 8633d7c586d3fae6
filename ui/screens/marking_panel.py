"""One stored result with its image, and saying what it really shows."""

from functools import partial

import cv2
import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from calibration.errors import UserError
from calibration.pixels import Image
from station.editing.strokes import outline_of
from station.inspection.overlay import class_colour
from station.inspection.result import Result, Verdict
from station.records.review import Mark, Review, Shape
from station.records.stored_result import StoredResult
from ui.languages.translation import worded
from ui.screens.shell import Shell
from ui.widgets.drawing_view import DrawingView, Figure
from ui.widgets.plain import Text, button, column, row

_LINE_SCREEN_PX, _MAX_FIGURES = 5, 200


class MarkingPanel(QWidget):
    marked = Signal(object)

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self._desk = shell, shell.desk
        self._stored: StoredResult | None = None
        self._result: Result | None = None
        self._pixels: Image | None = None
        self._classes: tuple[str, ...] = ()
        self._chosen = 0
        self.image, self.reason, self.facts = (
            DrawingView(),
            Text(role="value"),
            Text(role="caption"),
        )
        self.good = button(self.tr("False\nreject"), "tool")
        self.missed = button(self.tr("Missed\ndefect"), "tool")
        self.draw = button(self.tr("Draw a\ndefect"), "tool", checkable=True)
        self.correct = button(self.tr("Correct\nclass"), "tool")
        self.erase = button(self.tr("Erase\noutline"), "tool")
        self.keep = button(self.tr("Keep\nimage"), "tool")
        self.unmark = button(self.tr("Remove\nmark"), "tool")
        self.raw = button(self.tr("Raw"), "tool", checkable=True)
        self._marks = (
            self.good,
            self.correct,
            self.erase,
            self.draw,
            self.missed,
            self.keep,
            self.unmark,
        )
        viewing = row((self.image, 1), column(self.raw, 1, *self.image.zoom_buttons()))
        self.setLayout(column(self.reason, self.facts, (viewing, 1), row(*self._marks)))
        self.raw.toggled.connect(self._show)
        self.draw.toggled.connect(self._show)
        self.image.tapped.connect(self._choose_nearest)
        self.image.stroked.connect(self._add_shape)
        for widget, mark in (
            (self.good, Mark.GOOD),
            (self.missed, Mark.MISSED),
            (self.keep, Mark.KEEP),
        ):
            shell.on_touch(widget, partial(self._mark, Review(mark)))
        shell.on_touch(self.unmark, partial(self._mark, None))
        shell.on_touch(self.correct, self._correct_class)
        shell.on_touch(self.erase, partial(self._replace_chosen, None))
        self.show_nothing("")

    def show_nothing(self, why: str) -> None:
        self._stored = self._result = self._pixels = None
        self.draw.setChecked(False)
        self._show()
        self.image.show_message(why, greyed=True)

    def show_result(self, stored: StoredResult) -> None:
        self.show_nothing("" if stored.image_path else self.tr("No image is stored"))
        self._stored, self._result, self._chosen = stored, (result := stored.result()), 0
        self._show()

        def read() -> tuple[Image | str, tuple[str, ...]]:
            try:
                return stored.pixels(), self._desk.classes_of(stored)
            except UserError as error:
                return str(error), ()

        def show(loaded: tuple[Image | str, tuple[str, ...]]) -> None:
            pixels, classes = loaded
            if self._stored is not stored:
                return
            if isinstance(pixels, str):
                self.image.show_message(self.tr("The image cannot be read"), greyed=True)
                self._shell.tell(worded(pixels))
                return
            self._pixels, self._classes = pixels, classes
            self.image.fit()
            self._show()
            if result.rejected:
                self.image.aim_at(result.rejected[0])

        if stored.image_path:
            self._shell.run(read, show)

    def _shapes(self) -> tuple[Shape, ...]:
        """Marking starts from the defects that rejected the part."""
        if self._stored is None or self._result is None:
            return ()
        review = self._stored.review
        if review and review.mark in (Mark.DEFECTIVE, Mark.GOOD):
            return review.shapes
        return tuple(map(Shape.of, self._result.rejected))

    def _show(self) -> None:
        stored, shapes, usable = self._stored, self._shapes(), self._pixels is not None
        review = stored.review if stored else None
        relabelled = review is not None and review.mark is Mark.DEFECTIVE
        outlined = None if self.raw.isChecked() or relabelled else self._result
        self.image.show_frame(self._pixels, outlined, self._classes)
        self.image.tool = "freehand" if self.draw.isChecked() else "move"
        figures = [
            Figure(
                np.array(points, np.int32),
                class_colour(name, self._classes),
                name if relabelled else "",
                filled=place == self._chosen and len(shapes) > 1,
            )
            for place, (name, points) in enumerate(shapes)
            if place == self._chosen or (relabelled and place < _MAX_FIGURES)
        ]
        self.image.show_figures(() if self.raw.isChecked() else figures)
        if usable:
            self.image.show_message(self._message(review), greyed=False)
        for widget in self._marks:
            widget.setEnabled(usable)
        for widget in (self.correct, self.erase):
            widget.setEnabled(usable and bool(shapes))
        self.keep.setEnabled(usable and review is None)
        self.unmark.setEnabled(review is not None)
        failed = stored is None or stored.verdict is Verdict.FAIL
        self.good.setText(self.tr("False\nreject") if failed else self.tr("Good\npart"))
        self.reason.setText(worded(stored.row["reason"]) if stored else "")
        facts = self.tr(
            "Record {id}   recipe version {recipe_version}   model {model} {model_version}"
        )
        self.facts.setText(facts.format(**stored.row) if stored else "")

    def _message(self, review: Review | None) -> str:
        if self.draw.isChecked():
            return self.tr("Draw round the defect, or along it")
        messages = {
            Mark.KEEP: self.tr("Marked: keep the image"),
            Mark.GOOD: self.tr("Marked: a good part"),
            Mark.DEFECTIVE: self.tr("Marked: these are its defects"),
            Mark.MISSED: self.tr("Marked: has a defect, not outlined"),
        }
        return messages[review.mark] if review else ""

    def _mark(self, review: Review | None) -> None:
        stored = self._stored
        assert stored is not None

        def save_mark() -> None:
            marked = self._desk.mark(stored, review)
            self.marked.emit(marked)
            if self._stored is stored:  # another result may be chosen while the login is verified
                self._stored = marked
                self._show()

        if self._desk.users.names():
            self._shell.as_engineer(save_mark)
        else:
            save_mark()

    def _choose_nearest(self, x: float, y: float) -> None:
        outlines = [np.array(shape.points, np.int32) for shape in self._shapes()]
        if outlines:
            self._chosen = int(np.argmax([cv2.pointPolygonTest(o, (x, y), True) for o in outlines]))
            self._show()

    def _replace_chosen(self, class_name: str | None) -> None:
        shapes, place = self._shapes(), self._chosen
        others = () if class_name is None else (Shape(class_name, shapes[place].points),)
        self._chosen = place if others else 0
        self._mark(Review.outlined((*shapes[:place], *others, *shapes[place + 1 :])))

    def _correct_class(self) -> None:
        self._shell.choose(self.tr("It is really a"), self._class_choices(), self._replace_chosen)

    def _add_shape(self, stroke: NDArray[np.int32]) -> None:
        assert self._pixels is not None
        height, width = self._pixels.shape[:2]
        points = tuple(outline_of(stroke, self.image.frame_px(_LINE_SCREEN_PX), (height, width)))
        self.draw.setChecked(False)

        def add(class_name: str) -> None:
            self._chosen = len(self._shapes())
            self._mark(Review.outlined((*self._shapes(), Shape(class_name, points))))

        self._shell.choose(self.tr("What is it?"), self._class_choices(), add)

    def _class_choices(self) -> dict[str, str]:
        return {name: name for name in self._classes[1:]}
