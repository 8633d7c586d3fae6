"""Raw frame, median, illumination field and result, side by side."""

from PySide6.QtWidgets import QGridLayout

from calibration.preprocessing import Preprocessing
from station.lighting.lighting_desk import LightingDesk
from station.lighting.live import Look
from station.lighting.preview import preview
from ui.languages.translation import worded
from ui.screens.lighting.tab import Tab
from ui.screens.shell import Shell
from ui.widgets.drawing_view import DrawingView
from ui.widgets.plain import BESIDE_BUTTON_PX, Text, button, column, row
from ui.widgets.value_button import ValueButton


class FiltersTab(Tab):
    def __init__(self, shell: Shell, lighting: LightingDesk) -> None:
        super().__init__(shell, lighting)
        self._block_px: str | None = None
        self._kernel_px: str | None = None
        self._names = {
            "raw": self.tr("Raw"),
            "median": self.tr("Median"),
            "field": self.tr("Illumination field"),
            "result": self.tr("Result"),
        }
        self.views = {stage: DrawingView() for stage in self._names}
        self.captions = {stage: Text(name) for stage, name in self._names.items()}
        self.block, self.kernel = ValueButton(self.tr("Block")), ValueButton(self.tr("Kernel"))
        self.own = button(self.tr("The model's\nown"), "tool")
        self.close_up = button(self.tr("Close up"), "tool", checkable=True)
        self.note, grid = Text(wrap=True), QGridLayout()
        for place, (stage, view) in enumerate(self.views.items()):
            grid.addLayout(column(self.captions[stage], (view, 1)), *divmod(place, 2))
            self.captions[stage].setMinimumWidth(1)
            view.stroked.connect(lambda stroke: shell.attempt(lambda: self.mark_defect(stroke)))
        for place in range(2):
            grid.setColumnStretch(place, 1)
        self.note.setIndent(BESIDE_BUTTON_PX)
        below = row((self.block, 1), (self.kernel, 1), self.own, self.close_up, (self.note, 4))
        self.setLayout(column((grid, 1), below))
        shell.on_touch(self.block, self._ask_block)
        shell.on_touch(self.kernel, self._ask_kernel)
        shell.on_touch(self.own, lambda: self._tune(None, None))

    def show_look(self, look: Look) -> None:
        own, defect = self._models_own(), self.lighting.workbench.meter.defect
        made = preview(look.pixels, own.with_filters(self._block_px, self._kernel_px), own, defect)
        close = defect if self.close_up.isChecked() else None
        for stage, image in made.stages._asdict().items():
            view, caption = self.views[stage], self._names[stage]
            view.tool = "move" if close else "box"
            view.show_frame(image[close.window] if close else image, None, ())
            view.show_figures(() if close else self.marked_defect())
            if contrast := made.contrasts.get(stage):
                caption = self.tr("{}: contrast {:.0f}, to noise {:.1f}").format(caption, *contrast)
            self.captions[stage].setText(caption)
        self.close_up.setEnabled(defect is not None)
        self.block.show_value(f"{made.settings.block_width_px} px")
        self.kernel.show_value(f"{made.settings.median_kernel_px} px")
        self.own.setEnabled(made.retraining is not None)
        hint = "" if defect else self.tr("Drag a box round a defect to see what each step leaves.")
        warning = made.retraining and self.tr("! This {}").format(worded(made.retraining))
        self.note.setText(warning or hint)

    def _models_own(self) -> Preprocessing:
        return self.lighting.workbench.meter.preprocessing

    def _ask_block(self) -> None:
        question = self.tr("The blocks' side in pixels")
        self.shell.ask(question, lambda px: self._tune(px, self._kernel_px), kind="number")

    def _ask_kernel(self) -> None:
        sizes = {str(px): f"{px} x {px}" for px in (1, 3, 5, 7)}
        question = self.tr("The median's kernel")
        self.shell.choose(question, sizes, lambda px: self._tune(self._block_px, px))

    def _tune(self, block_px: str | None, kernel_px: str | None) -> None:
        self._models_own().with_filters(block_px, kernel_px)  # which refuses a bad value
        self._block_px, self._kernel_px = block_px, kernel_px
        if self.look:
            self.show_look(self.look)
