"""The faults of the soak. Each lasts as long as its `with` block."""

import sqlite3
from contextlib import closing, contextmanager
from functools import partial

import psutil

from station.records.database import DATABASE_FILE
from tests.benchmarks.soak_cell import CameraFault

_CLOCK_STEPS_S = (-3600, 3600, -30, 86_400, -86_400, 400 * 86_400)


def faults(line, cable, process, data, belt, rng):
    """By name."""

    @contextmanager
    def camera(fault):
        line.camera_fault = fault
        yield
        line.camera_fault = CameraFault.NONE

    @contextmanager
    def link(silently):
        cable.cut(silently)
        yield
        cable.restore()

    @contextmanager
    def disk_refuses():
        """The system then fails every write to a file, the log's included."""
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (0, usual[1]))
        yield
        process.rlimit(psutil.RLIMIT_FSIZE, usual)

    @contextmanager
    def disk_hangs():
        with closing(sqlite3.connect(data / DATABASE_FILE, 30, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            yield

    @contextmanager
    def clock():
        line.clock_offset_s = rng.choice(_CLOCK_STEPS_S)
        yield
        if rng.random() < 0.7:
            line.clock_offset_s = 0

    @contextmanager
    def recipe(unknown):
        belt.wanted_recipe = 99 if unknown else 1 + (belt.wanted_recipe == 1)
        yield
        belt.wanted_recipe = min(belt.wanted_recipe, 2)

    return {
        **{f"camera {f.name.lower()}": partial(camera, f) for f in CameraFault if f},
        "link cut": partial(link, False),
        "link silent": partial(link, True),
        **({"disk refuses": disk_refuses} if hasattr(process, "rlimit") else {}),
        "disk hangs": disk_hangs,
        "clock change": clock,
        "recipe change": partial(recipe, False),
        "unknown recipe": partial(recipe, True),
    }
