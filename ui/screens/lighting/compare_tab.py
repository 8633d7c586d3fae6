"""Two lighting set-ups, side by side."""

from functools import partial

from station.lighting.calibration_file import Calibration
from station.lighting.lighting_desk import SETUPS, LightingDesk
from station.lighting.summary import side_by_side
from ui.screens.lighting.tab import Tab
from ui.screens.shell import Shell
from ui.widgets.check_table import CheckTable
from ui.widgets.image_view import ImageView
from ui.widgets.plain import Text, button, column, row


class CompareTab(Tab):
    def __init__(self, shell: Shell, lighting: LightingDesk) -> None:
        super().__init__(shell, lighting)
        self.images = {name: ImageView() for name in SETUPS}
        self.captions = {name: Text(name) for name in SETUPS}
        self.keep = {
            n: button(self.tr("Keep the light now as {}").format(n), "tool") for n in SETUPS
        }
        self.checks, self.export = CheckTable(), button(self.tr("Export"), "tool")
        sides = [column(self.captions[n], (self.images[n], 1), self.keep[n]) for n in SETUPS]
        for name in SETUPS:
            self.captions[name].setMinimumWidth(1)
            work = partial(lighting.keep_setup, name)
            shell.on_touch(self.keep[name], partial(self.do, work, lambda _: self.enter()))
        below = row((self.checks, 1), column(1, self.export))
        self.setLayout(column((row(*((side, 1) for side in sides)), 5), (below, 4)))
        shell.on_touch(self.export, self._export)

    def enter(self) -> None:
        self.shell.run(self.lighting.setups, self._show)

    def _show(self, setups: dict[str, Calibration]) -> None:
        self.export.setEnabled(bool(setups))
        self.checks.show_checks(side_by_side(list(setups.values())), list(setups))
        for name, image in self.images.items():
            setup = setups.get(name)
            light = setup.light if setup else None
            image.show_frame(light.picture() if light else None, None, ())
            image.show_message("" if light else self.tr("Nothing kept yet"), greyed=not light)
            if setup and light:
                exposure = f"{light.exposure_us:.0f} µs, " if light.exposure_us else ""
                made = f"{setup.time:%Y-%m-%d %H:%M}, {setup.author}"
                self.captions[name].setText(f"{name}: {exposure}{made}")

    def _export(self) -> None:
        saved = self.tr("Saved {}")
        self.shell.run(
            self.lighting.export_comparison, lambda path: self.shell.tell(saved.format(path))
        )
