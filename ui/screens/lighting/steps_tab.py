"""The steps of a calibration in their order, each with what it found."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from station.lighting.checks import check_light
from station.lighting.lighting_desk import LightingDesk
from station.lighting.live import Look
from station.lighting.summary import facts
from station.lighting.workbench import Workbench
from station.simulation.props import SQUARE_MM
from ui.languages.translation import worded
from ui.screens.lighting.tab import Tab
from ui.screens.shell import Shell
from ui.widgets.curve_plot import CurvePlot
from ui.widgets.drawing_view import DrawingView
from ui.widgets.plain import BESIDE_BUTTON_PX, Text, button, column, row
from ui.widgets.touch_list import Row, TouchList


class StepsTab(Tab):
    def __init__(self, shell: Shell, lighting: LightingDesk) -> None:
        super().__init__(shell, lighting)
        self.steps, self.image, self.hint = TouchList(), DrawingView(), Text(wrap=True)
        self.curves = [CurvePlot() for _ in range(4)]
        self.take = button(self.tr("Take this step"), "command")
        self.save = button(self.tr("Save to the recipe"), "command")
        self.target = button(self.tr("Target\nto print"), "tool")
        self._swept_share: float | None = None
        self._steps: list[tuple[str, str, Callable[[], object]]] = [
            (
                self.tr("1  Dark"),
                self.tr("Set the focus and the exposure first. Then cover the lens."),
                partial(self._take, Workbench.take_dark),
            ),
            (
                self.tr("2  Flat field"),
                self.tr("Fill the view with a plain card, and hold it still."),
                partial(self._take, Workbench.take_flat),
            ),
            (
                self.tr("3  Light readings"),
                self.tr("Leave the card in view. Its readings go into the report."),
                lambda: self.do(lighting.take_light, self._done),
            ),
            (
                self.tr("4  Scale"),
                self.tr("Lay a target, or a thing of known length, where the part's surface is."),
                self._choose_scale,
            ),
            (
                self.tr("5  Lighting margin"),
                self.tr("It sweeps the light on ordinary parts, and turns the drift watch on."),
                self._choose_margin,
            ),
        ]
        curves = row(*((curve, 1) for curve in self.curves))
        left = column((self.steps, 1), row((self.take, 1), (self.save, 1)))
        self._caption = Text(self.tr("Verdicts that change; none in the shaded range"), "caption")
        right = column(
            (self.image, 3), self._caption, (curves, 1), row((self.hint, 1), self.target)
        )
        self.setLayout(row((left, 1), (right, 1)))
        self.hint.setIndent(BESIDE_BUTTON_PX)
        self.steps.currentRowChanged.connect(self._show_hint)
        self.image.stroked.connect(self._ask_length)
        shell.on_touch(self.take, lambda: self._steps[self.steps.currentRow()][2]())
        shell.on_touch(self.save, lambda: self.do(lighting.save, self._saved))
        shell.on_touch(self.target, self._ask_target)

    def enter(self) -> None:
        self._show_steps()

    def show_look(self, look: Look) -> None:
        self.image.show_frame(look.pixels, None, ())
        self._show_steps()
        if self.shell.jobs and self._swept_share is not None:
            self.hint.setText(self.tr("Sweeping: {:.0%}").format(self._swept_share))

    def _show_steps(self) -> None:
        workbench, chosen = self.lighting.workbench, max(self.steps.currentRow(), 0)
        draft, dark_grey = workbench.draft, workbench.dark_grey
        found = {step: worded(text or "") for step, text in facts(draft).items()} if draft else {}
        failed = (
            [worded(c.name) for c in check_light(draft.light) if c.failed]
            if draft and draft.light
            else None
        )
        readings = self.tr("outside its limit: {}").format(", ".join(failed or ()))
        results = (
            None if dark_grey is None else self.tr("grey level {:.1f}").format(dark_grey),
            found.get("Flat field"),
            None if failed is None else readings if failed else self.tr("all within their limits"),
            found.get("Scale"),
            found.get("Margin"),
        )
        stale = draft and self.look and draft.camera.mismatch(self.look.info.settings)
        done = self.tr("camera changed since") if stale else self.tr("done")
        self.steps.show_rows(
            Row(name, result or self.tr("not taken"), done if result else "")
            for (name, _, _), result in zip(self._steps, results, strict=True)
        )
        self.steps.setCurrentRow(chosen)
        self.save.setEnabled(draft is not None)
        curves = draft.margin.curves() if draft and draft.margin else []
        for plot, curve in zip(self.curves, curves, strict=False):
            plot.title, ends = worded(curve.title), (f"{curve.steps[0]:g}", f"{curve.steps[-1]:g}")
            plot.show_curve(curve.steps, np.divide(curve.changed_percent, 100), ends, curve.safe)
        for widget in (self._caption, *self.curves):
            widget.setVisible(bool(curves))

    def _show_hint(self) -> None:
        self.image.tool, self._swept_share = "move", None
        self.hint.setText(self._steps[max(self.steps.currentRow(), 0)][1])

    def _take(self, step: Callable[..., object], *values: float) -> None:
        def work() -> object:
            bench = self.lighting.bench()
            return step(self.lighting.workbench, bench, *values)

        self.do(work, self._done)

    def _done(self, _: object) -> None:
        self._show_steps()
        self.steps.setCurrentRow(min(self.steps.currentRow() + 1, len(self._steps) - 1))
        self._show_hint()
        self._tell_dropped("")

    def _tell_dropped(self, before: str) -> None:
        dropped, text = self.lighting.take_dropped(), before
        if dropped:
            again = self.tr("The camera's settings have changed. Take again: {}.")
            text += " " + again.format(", ".join(map(worded, dropped)))
        if text:
            self.shell.tell(text)

    def _choose_scale(self) -> None:
        def by(target: bool) -> None:
            if target:
                question = self.tr("The side of one square, in mm")
                known = SQUARE_MM if self.shell.desk.station.staged else None
                self.ask_number(question, partial(self._take, Workbench.take_scale), known)
            else:
                self.image.tool = "line"
                self.hint.setText(self.tr("Drag from one end of the known length to the other."))

        choices = {
            True: self.tr("A checkerboard or ChArUco target"),
            False: self.tr("A known length"),
        }
        self.shell.choose(self.tr("Measure the scale from"), choices, by)

    def _ask_length(self, stroke: NDArray[np.int32]) -> None:
        length_px = float(np.hypot(*(stroke[-1] - stroke[0])))
        question = self.tr("How many mm are those {:.0f} px?").format(length_px)
        self.ask_number(question, lambda mm: self._take(Workbench.take_length, mm, length_px))

    def _choose_margin(self) -> None:
        def sweep(from_samples: bool) -> None:
            report = partial(setattr, self, "_swept_share")
            self.do(lambda: self.lighting.take_margin(from_samples, report), self._done)

        choices = {
            True: self.tr("The recipe's known samples, taken in this light"),
            False: self.tr("The parts that are in front of the camera now"),
        }
        self.shell.choose(self.tr("Measure the margin on"), choices, sweep)

    def _ask_target(self) -> None:
        def export(square_mm: float) -> None:
            saved = self.tr("Saved {}. Print it at 100 %.")
            work = partial(self.lighting.export_target, square_mm)
            self.shell.run(work, lambda path: self.shell.tell(saved.format(path)))

        self.ask_number(self.tr("The side of one square, in mm"), export, 10)

    def _saved(self, recipe: Path) -> None:
        saved = self.tr("Saved, and loaded with {}. Check and release that recipe again.")
        self._tell_dropped(saved.format(recipe.name))
