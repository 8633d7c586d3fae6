"""A camera that does what a test tells it, and a station round it."""

import queue
import time
from contextlib import closing, contextmanager

from station.cameras.camera import CameraInfo, Frame
from station.config import StationConfig
from station.inspection.recipe import load_product
from station.pipeline import Station
from station.records.database import Database
from station.records.releases import record_release
from station.records.search import Filter, oldest_first
from station.records.versions import recipe_version
from station.snapshot import State
from tests.conftest import wait_until


class ScriptedCamera:
    def __init__(self, wired=False):
        self.wired = wired
        self.script, self.open_error, self.opened = queue.Queue(), None, 0

    def open(self):
        if self.open_error:
            raise self.open_error
        self.opened += 1
        return CameraInfo(
            "<b>cam</b>", live=True, simulated=True, self_paced=True, wired=self.wired
        )

    def grab(self, timeout_s):
        try:
            item = self.script.get(timeout=timeout_s)
        except queue.Empty:
            return None
        if isinstance(item, Exception):
            raise item
        return Frame(item, "cam") if hasattr(item, "shape") else item

    def close(self):
        """Nothing is held."""


class Rig:
    def __init__(self, station, camera):
        self.station, self.camera = station, camera

    def show(self, item, count=1):
        """Give the camera a frame, and wait for its result."""
        expected = self.station.snapshot().counts.frames + count
        self.camera.script.put(item)
        wait_until(lambda: self.station.snapshot().counts.frames == expected)
        return self.station.snapshot().latest.result

    def release_recipe(self):
        """Record a release of the loaded recipe, and wait until it has loaded again."""
        version = self.station.snapshot().loaded.version
        record_release(self.station.recorder.database, "", version, "engineer", {})
        self.station.note_release(version)
        self.wait_for(State.STOPPED)

    def stored(self, **wanted):
        self.station.recorder.flush()
        return list(oldest_first(self.station.recorder.database, Filter(**wanted)))

    def standing(self):
        return [alarm.kind for alarm in self.station.snapshot().alarms if alarm.active]

    def wait_for(self, state):
        wait_until(lambda: self.station.snapshot().state is state)


@contextmanager
def running_rig(frame_limit=None, camera=None, **settings):
    camera = camera or ScriptedCamera()
    config = StationConfig(
        **{"model": "steel", "deadline_ms": 60_000, "commissioning": True, **settings}
    )
    with closing(Station(config, camera, frame_limit)) as station:
        station.open()
        station.wait_until_ready()
        station.start()
        yield Rig(station, camera)


class OnDemandCamera:
    """Photographs `scene` when asked, with fresh noise. A scene may be an exception, or None."""

    def __init__(self, scene, simulated=False):
        self.scene, self.simulated, self.taken = scene, simulated, 0

    def open(self):
        if isinstance(self.scene, Exception):
            raise self.scene
        return CameraInfo("cam", live=True, simulated=self.simulated, self_paced=False)

    def grab(self, timeout_s):
        scene = self.scene
        if isinstance(scene, Exception):
            raise scene
        if scene is None:
            return time.sleep(timeout_s / 10)
        self.taken += 1
        pixels = scene.copy()
        pixels[0, self.taken % 100] ^= 1
        return Frame(pixels, "cam", self.taken, time.perf_counter())

    def close(self):
        """Nothing is held."""


def release(data, *recipes, model=None):
    """As if an engineer had, for tests of something else."""
    with closing(Database(data, create=True)) as database:
        for recipe in recipes or [None]:
            version = recipe_version(load_product(model, recipe))
            record_release(database, "", version, "engineer", {})
