"""The live picture with its readings, their limits and what to do; exposure and gain."""

from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy

from calibration.pixels import FULL_SCALE
from station.lighting.checks import LEVELS, MIN_UNIFORMITY, advice_on, check_light
from station.lighting.exposure import exposure_of, exposure_range, gain_of, gain_range
from station.lighting.lighting_desk import LightingDesk
from station.lighting.live import Look
from station.lighting.pictures import DARKEST_SHOWN, heat_map, with_clipping_shown
from ui.languages.translation import worded
from ui.screens.lighting.tab import Tab
from ui.screens.shell import Shell
from ui.widgets.check_table import CheckTable
from ui.widgets.curve_plot import CurvePlot
from ui.widgets.drawing_view import DrawingView
from ui.widgets.plain import NOTHING, Panel, Text, button, column, exclusive, row
from ui.widgets.value_button import ValueButton

_HEAT_MAP_SHRINK = 4


class LiveTab(Tab):
    def __init__(self, shell: Shell, lighting: LightingDesk) -> None:
        super().__init__(shell, lighting)
        self.image, self.checks, self.advice = DrawingView(), CheckTable(), Text(wrap=True)
        self.histogram = CurvePlot(self.tr("Grey levels"))
        self.across = CurvePlot(self.tr("Brightness across"))
        self.down = CurvePlot(self.tr("Brightness down"))
        self.clipping, self.evenness = (
            button(self.tr("Clipping"), "tool", checkable=True),
            button(self.tr("Heat map"), "tool", checkable=True),
        )
        self.mark = button(self.tr("Mark\ndefect"), "tool", checkable=True)
        self.zoom = button(self.tr("Zoom in"), "tool", checkable=True)
        self.exposure, self.gain = ValueButton(self.tr("Exposure")), ValueButton(self.tr("Gain"))
        self.speed = ValueButton(self.tr("Line speed"))
        self.find_exposure = button(self.tr("Find\nexposure"), "tool")
        self.lamps_off = button(self.tr("Measure\nambient"), "tool")
        self.reset = button(self.tr("Reset\nfocus peak"), "tool")
        controls, advice = QGridLayout(), Panel()
        first = (self.exposure, self.gain, self.speed)
        for place, each in enumerate((*first, self.find_exposure, self.lamps_off, self.reset)):
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            controls.addWidget(each, *divmod(place, 3))
        self.advice.setAlignment(Qt.AlignmentFlag.AlignTop)
        advice.setLayout(column(self.advice, margin_px=10))
        tools = row(*((each, 1) for each in (self.clipping, self.evenness, self.mark, self.zoom)))
        plots = row((self.histogram, 1), (self.across, 1), (self.down, 1))
        left = column((self.image, 7), (plots, 2), tools)
        self.setLayout(row((left, 3), (column((self.checks, 3), (advice, 2), controls), 2)))
        exclusive(self, self.clipping, self.evenness).buttonClicked.connect(self._show_image)
        self.mark.toggled.connect(lambda on: setattr(self.image, "tool", "box" if on else "move"))
        self.zoom.toggled.connect(lambda on: self.image.zoom_by(4) if on else self.image.fit())
        self.image.stroked.connect(lambda stroke: shell.attempt(lambda: self.mark_defect(stroke)))
        shell.on_touch(self.exposure, self._ask_exposure)
        shell.on_touch(self.gain, self._ask_gain)
        shell.on_touch(self.speed, self._ask_speed)
        shell.on_touch(self.find_exposure, lambda: self.do(lighting.find_exposure, self._found))
        shell.on_touch(self.lamps_off, self._ask_for_lamps_off)
        shell.on_touch(self.reset, lambda: lighting.workbench.meter.start_afresh())

    def show_look(self, look: Look) -> None:
        light, speed = look.light, self.lighting.workbench.meter.speed_mm_s
        self._show_image()
        self.checks.show_checks({check: [check] for check in check_light(light)})
        advice = [f"\N{BULLET} {worded(line)}" for line in advice_on(light)]
        self.advice.setText("\n".join(advice) or self.tr("Every reading is within its limit."))
        shares = np.sqrt(light.histogram.unpacked())  # so that a small tail shows
        good = [FULL_SCALE * level for level in LEVELS]
        self.histogram.show_curve(range(len(shares)), shares / shares.max(), ("0", "255"), good)
        blocks = light.blocks.unpacked()
        profiles = (
            (self.across, blocks.mean(axis=0), (self.tr("left"), self.tr("right"))),
            (self.down, blocks.mean(axis=1), (self.tr("top"), self.tr("bottom"))),
        )
        for plot, levels, ends in profiles:
            shown = [MIN_UNIFORMITY, *(levels / levels.max(initial=1e-3))]
            limit, *curve = np.interp(shown, (DARKEST_SHOWN, 1.03), (0, 1)).tolist()
            plot.show_curve(range(len(curve)), curve, ends, good_above=limit)
        exposure_us, gain = exposure_of(look.info), gain_of(look.info)
        self.exposure.show_value(NOTHING if exposure_us is None else f"{exposure_us:.0f} µs")
        self.gain.show_value(NOTHING if gain is None else f"{gain:.4g}")
        self.speed.show_value(NOTHING if speed is None else f"{speed:g} mm/s")

    def _show_image(self) -> None:
        if (look := self.look) is None:
            return
        self.mark.setEnabled(self.clipping.isChecked())
        if self.evenness.isChecked():
            self.mark.setChecked(False)
            shown = heat_map(look.light, len(look.pixels), look.pixels.shape[1], _HEAT_MAP_SHRINK)
        else:
            shown = with_clipping_shown(look.pixels) if look.light.clipped else look.pixels
        self.image.show_frame(shown, None, ())
        self.image.show_figures(self.marked_defect() if self.clipping.isChecked() else ())

    def _ask_exposure(self) -> None:
        if look := self.look:
            question = self.tr("Exposure in µs, {}").format(worded(str(exposure_range(look.info))))
            change = self.lighting.set_camera
            self.ask_number(
                question, lambda us: self.do(lambda: change(us)), exposure_of(look.info)
            )

    def _ask_gain(self) -> None:
        if look := self.look:
            question = self.tr("Gain, {}").format(worded(str(gain_range(look.info))))
            change = self.lighting.set_camera
            self.ask_number(
                question, lambda gain: self.do(lambda: change(None, gain)), gain_of(look.info)
            )

    def _ask_speed(self) -> None:
        meter = self.lighting.workbench.meter
        if meter.mm_per_px is None:
            return self.shell.tell(self.tr("Motion blur needs the scale. Measure it under Steps."))
        question = self.tr("The line's speed in mm/s")
        return self.ask_number(question, partial(setattr, meter, "speed_mm_s"), meter.speed_mm_s)

    def _found(self, exposure_us: float) -> None:
        self.shell.tell(self.tr("The exposure is now {:.0f} µs.").format(exposure_us))

    def _ask_for_lamps_off(self) -> None:
        def measured(_: None) -> None:
            self.shell.tell(self.tr("Switch the lamps on again, and read the ambient share."))

        self.shell.choose(
            self.tr("Switch the station's lamps off, and leave the part in view"),
            {True: self.tr("They are off")},
            lambda _: self.do(self.lighting.take_lamp_off, measured),
        )
