"""A hand in the simulated cell: its lamps, its lens, and what lies in view."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject

from calibration.errors import UserError
from station.cameras.camera import Subject
from station.simulation.optics import Lighting
from station.simulation.part_camera import PartCamera
from station.simulation.props import SQUARE_MM
from station.snapshot import State
from ui.screens.lighting.tab import Tab
from ui.widgets.touch_list import Row


class SimulatedCell(QObject):
    def __init__(self, tab: Tab, camera: PartCamera) -> None:
        super().__init__(tab)
        self._tab, self._camera = tab, camera
        self._subjects = {
            Subject.PARTS: self.tr("Parts going by"),
            Subject.STILL_PART: self.tr("A defective part, standing still"),
            Subject.CARD: self.tr("A plain card"),
            Subject.TARGET: self.tr("A target with squares of {:g} mm").format(SQUARE_MM),
            Subject.COVER: self.tr("The lens cover"),
        }
        self._knobs = {  # with what is shown for 1, and the most that is taken
            "left_lamp": (self.tr("Left lamp, %"), 100, 300),
            "right_lamp": (self.tr("Right lamp, %"), 100, 300),
            "ambient": (self.tr("Room light, %"), 100, 300),
            "vignetting": (self.tr("Vignetting, %"), 100, 95),
            "flicker": (self.tr("Mains flicker, %"), 100, 100),
            "defocus_px": (self.tr("Defocus, px"), 1, 10),
            "ageing": (self.tr("Lamp ageing, % a frame"), 100, 10),
        }

    def choose(self) -> None:
        camera = self._camera
        choices = {"subject": Row(self.tr("In view"), note=self._subjects.get(camera.subject, ""))}
        for name, (caption, unit, _) in self._knobs.items():
            choices[name] = Row(caption, note=f"{getattr(camera.lighting, name) * unit:.4g}")
        choices["reset"] = Row(self.tr("Everything as it was"))
        self._tab.shell.choose(self.tr("The simulated cell"), choices, self._chosen)

    def _chosen(self, name: str) -> None:
        camera = self._camera
        if name == "reset":
            camera.lighting, camera.subject = Lighting(), Subject.PARTS
        elif name == "subject":
            self._tab.shell.choose(self.tr("In view"), self._subjects, self._present)
        else:
            caption, unit, _ = self._knobs[name]
            now = getattr(camera.lighting, name) * unit
            self._tab.ask_number(caption, partial(self._turn, name), now)

    def _present(self, subject: Subject) -> None:
        if self._tab.shell.desk.station.snapshot().state is State.RUNNING:
            raise UserError(self.tr("stop inspection first"))
        self._camera.subject = subject
        self._tab.lighting.workbench.meter.start_afresh()

    def _turn(self, name: str, value: float) -> None:
        caption, unit, most = self._knobs[name]
        if value > most:
            raise UserError(self.tr("{} goes up to {}").format(caption, most))
        self._camera.lighting = replace(self._camera.lighting, **{name: value / unit})
