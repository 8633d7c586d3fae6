"""The station's side of the soak: the real station, with a camera and a clock that can go wrong."""

import sys
import threading
import time
from dataclasses import replace
from enum import IntEnum
from pathlib import Path

import numpy as np
import time_machine

from station.cameras.camera import CameraLostError, Frame, MissingFrames
from station.config import load_config
from station.simulation.optics import Lighting
from station.simulation.steel_cell import SimulatedCamera

MAX_PARTS = 10_000_000
_DEFECTIVE_SHARE = 0.05


class CameraFault(IntEnum):
    NONE = 0
    UNPLUGGED = 1
    SILENT = 2
    LOSING_FRAMES = 3
    FROZEN = 4
    LAMP_OUT = 5
    LAMP_DIM = 6
    DRIVER_BUG = 7


class Line:
    """What is physically so, in a file that both processes map."""

    def __init__(self, folder):
        self._words = np.memmap(Path(folder, "line"), np.int64, "r+")

    @classmethod
    def create(cls, folder):
        with Path(folder, "line").open("wb") as file:
            file.truncate(8 * (3 + MAX_PARTS))
        return cls(folder)

    def _word(place):  # noqa: N805
        return property(lambda s: int(s._words[place]), lambda s, n: s._words.put(place, n))

    part_in_view, camera_fault, clock_offset_s = _word(0), _word(1), _word(2)

    @property
    def seen_sound(self):
        """For each part: whether it has no defect, and the station got a true image of it."""
        return self._words[3:]


class FaultyCamera(SimulatedCamera):
    def __init__(self, line):
        super().__init__()
        self._line, self._last = line, None

    def open(self):
        if self._line.camera_fault == CameraFault.UNPLUGGED:
            raise CameraLostError("unplugged")
        return replace(super().open(), simulated=False)

    def grab(self, timeout_s):
        fault, part = self._line.camera_fault, self._line.part_in_view
        match fault:
            case CameraFault.UNPLUGGED:
                raise CameraLostError("unplugged")
            case CameraFault.DRIVER_BUG:
                raise RuntimeError("the driver has a bug")
            case CameraFault.SILENT:
                return time.sleep(timeout_s)
            case CameraFault.LOSING_FRAMES if part % 3 == 0:
                return MissingFrames("the frame was lost", "sim")
            case CameraFault.FROZEN if self._last is not None:
                return Frame(self._last.copy(), "sim")
        defective = np.random.default_rng(part).random() < _DEFECTIVE_SHARE
        lamp = {CameraFault.LAMP_OUT: 0, CameraFault.LAMP_DIM: 0.8}.get(fault)
        self._last = self._photograph(part, defective, early=False, noisy=lamp is None)
        if lamp is not None:
            self._last = self._exposed(self._last, Lighting(left_lamp=lamp, right_lamp=lamp))
        self._line.seen_sound[part] = not defective and lamp != 0
        return Frame(self._last, "sim")


def follow_the_clock(line):
    """It moves the date and time as a user or a time server would, and no steady clock."""
    with time_machine.travel(time.time()) as clock:
        offset_s = 0
        while True:
            if change_s := line.clock_offset_s - offset_s:
                clock.shift(change_s)
                offset_s += change_s
            time.sleep(0.2)


def main():
    from station.pipeline import Station
    from station.unattended.log_files import log_path, logging_to
    from station.unattended.memory import Memory
    from ui.cli.main import prepare_process
    from ui.cli.running import run_to_end

    prepare_process()
    line, config = Line(sys.argv[1]), load_config(Path(sys.argv[1]))
    threading.Thread(target=follow_the_clock, args=(line,), daemon=True).start()
    with logging_to(log_path(config.data_folder)):
        memory = Memory(config.data_folder, None, None, None)
        station = Station(config, FaultyCamera(line), None, memory)
        run_to_end(station, window=True, frames=None, as_json=True, memory=memory)


if __name__ == "__main__":
    main()
