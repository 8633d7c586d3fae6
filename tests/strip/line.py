"""A line without pixels or threads: known boxes on a web, a late PLC, and a perfect model."""

import math
from dataclasses import dataclass, field

import numpy as np

from engines.defect import Defect
from station.inspection.recipe import Recipe
from station.strip.coil import Coil
from station.strip.mapper import Mapper
from station.strip.mark import middles_mm
from station.strip.passage import Reading
from station.strip.runner import FRAME_WAIT_S
from station.strip.settings import StripSettings
from station.strip.web_view import Shot, StripSetup

CLASSES = ("background", "inclusion", "patch", "scratch")
SCALE, ALONG_PX, ACROSS_PX = 0.5, 1200, 1920
VIEW_MM, WIDTH_MM = ALONG_PX * SCALE, ACROSS_PX * SCALE
_OUTLINE = np.zeros((1, 2), np.int32)


def strip_setup(recipe=None, version="1", **settings):
    settings = StripSettings(**{"moves": "down", **settings})
    return StripSetup(recipe or Recipe(), settings, SCALE, CLASSES, "test", version, 1)


def boxes(along_mm, across_mm, length_mm=10, width_mm=6, kind=1):
    """Rows of the middle along and across, length, width and class."""
    given = np.broadcast_arrays(along_mm, across_mm, length_mm, width_mm, kind)
    return np.column_stack(given).astype(float)


def random_boxes(rng, count, length_mm, margin_mm=100):
    return boxes(
        rng.uniform(margin_mm, length_mm - margin_mm, count),
        rng.uniform(20, WIDTH_MM - 20, count),
        rng.uniform(3, 40, count),
        rng.uniform(2, 10, count),
        rng.integers(1, 4, count),
    )


def motion(*knots):
    """From pairs of seconds and m/s, the position in mm at any time."""
    times_s = np.linspace(0, knots[-1][0], 200_001)
    speeds = np.interp(times_s, *zip(*knots, strict=True))
    travel_mm = np.append(0, np.cumsum(speeds[1:] + speeds[:-1])) * times_s[1] * 500
    return lambda time_s: np.interp(time_s, times_s, travel_mm)


def steady(length_mm, speed_m_s):
    """From a standstill and to one, at 1 m/s2. Returns the motion and its seconds."""
    speed_m_s = min(speed_m_s, 0.99 * math.sqrt(length_mm / 1000))
    slows_s = 1 + length_mm / 1000 / speed_m_s
    stands_s = slows_s + speed_m_s
    knots = (1 + speed_m_s, speed_m_s), (slows_s, speed_m_s), (stands_s, 0), (stands_s + 1, 0)
    return motion((0, 0), (1, 0), *knots), stands_s + 1


@dataclass
class Line:
    flaws: np.ndarray
    position: object
    seconds: float
    fps: float = 54
    scan_s: float = 0.01
    jitter_s: float = 0.0
    """Each message and each frame is late by up to this much."""
    seed: int = 0
    welds_mm: tuple = ()
    setup: StripSetup = field(default_factory=strip_setup)
    blind: object = lambda time_s: False
    """Whether the frame of that moment is not inspected."""
    tell: object = lambda reading: reading
    """What reaches the station of a reading, if anything."""

    def run(self, finish=True, open_coil=None):
        """The map of each coil. With `finish`, the PLC names another at the end."""
        rng, self.kept, opened = np.random.default_rng(self.seed), [], []
        self.flaws = self.flaws[np.argsort(self.flaws[:, 0])]
        self._along_mm = self.flaws[:, 0].copy()
        self._reach_mm = self.flaws[:, 2].max(initial=0) / 2

        def open_one(passage, setup):
            opened.append(Coil(len(opened) + 1, passage.number, 0, setup))
            return opened[-1]

        self.mapper = mapper = Mapper(open_coil or open_one)
        mapper.use(self.setup)
        readings = self._readings(rng, finish)
        times_s = np.arange(0.2, self.seconds + 0.5 * finish, 1 / self.fps)
        arrivals_s = times_s + rng.uniform(0, self.jitter_s, len(times_s))
        frames = zip(arrivals_s.tolist(), self.position(times_s).tolist(), strict=True)
        for number, (time_s, position_mm) in enumerate(frames, 1):
            while readings and readings[-1].time_s < time_s + FRAME_WAIT_S:
                mapper.hear(readings.pop())
            defects = None if self.blind(time_s) else self._defects(position_mm)
            size = (ALONG_PX, ACROSS_PX)[:: 1 if self.setup.settings.moves in "up down" else -1]
            if mapper.see(Shot(time_s, size, defects, number)) and defects:
                self.kept.append(number)
            if number % 25 == 0:
                mapper.advance(time_s)
        mapper.close()
        self.coils = opened
        return [coil.map(0) for coil in opened]

    def _readings(self, rng, finish):
        """Newest first."""
        times_s = np.arange(0, self.seconds + 1, self.scan_s)
        travel_mm, heads_mm = self.position(times_s), np.array([0, *self.welds_mm])
        coils = np.searchsorted(heads_mm[1:], np.maximum.accumulate(travel_mm), "right")
        positions_mm = np.rint(travel_mm - heads_mm[coils])
        running = (times_s > 0.1) & (times_s < self.seconds)
        if finish:
            coils[times_s >= self.seconds], positions_mm[times_s >= self.seconds] = 99, 0
        late_s = np.maximum.accumulate(times_s + rng.uniform(0, self.jitter_s, len(times_s)))
        columns = (own.tolist() for own in (late_s, coils + 1, positions_mm, running))
        return list(filter(None, map(self.tell, map(Reading, *columns, strict=False))))[::-1]

    def _defects(self, position_mm):
        span_mm = (position_mm - VIEW_MM - self._reach_mm, position_mm + self._reach_mm)
        found, moves = [], self.setup.settings.moves
        near = self.flaws[slice(*np.searchsorted(self._along_mm, span_mm))]
        for along, across, length, width, kind in near.tolist():
            first = max(round((position_mm - along - length / 2) / SCALE), 0)
            after = min(round((position_mm - along + length / 2) / SCALE), ALONG_PX)
            if (extent := after - first) > 0:
                low = first if moves in ("down", "right") else ALONG_PX - after
                left, breadth = round((across - width / 2) / SCALE), math.ceil(width / SCALE)
                upright = moves in ("up", "down")
                box = (left, low, breadth, extent) if upright else (low, left, extent, breadth)
                sizes = (extent * breadth, max(extent, breadth), min(extent, breadth))
                found.append(Defect(CLASSES[int(kind)], _OUTLINE, box, *sizes, 1.0))
        return found


def misplacements_mm(coil, flaws):
    """From each flaw to the nearest mark."""
    along_mm, across_mm = middles_mm(coil.marks)
    return np.array([np.hypot(along_mm - a, across_mm - b).min() for a, b in flaws[:, :2]])
