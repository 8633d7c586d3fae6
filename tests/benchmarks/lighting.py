"""The drift watch, the flat field and the live readings, on the simulated cells.

python -m tests.benchmarks.lighting [fade] [failing] [steady] [cost] [live]
"""

import os
import sys
import time
from collections import Counter
from dataclasses import replace
from functools import cache
from tempfile import TemporaryDirectory

import numpy as np

from engines.backends.choice import BackendChoice
from station.cameras.sources import SIMULATED
from station.config import StationConfig
from station.inspection.inspector import Inspector
from station.inspection.recipe import load_product, with_calibration
from station.inspection.result import Verdict
from station.inspection.view import Viewfinder
from station.lighting.bench import open_bench
from station.lighting.correction import Correction
from station.lighting.watch import Drift
from station.lighting.workbench import Workbench
from station.simulation.optics import Lighting

CELLS = {"steel": "sim", "camshaft": "sim:camshaft"}


def camera(model, defective_share, seed=0):
    made = SIMULATED[CELLS[model]](defective_share=defective_share, seed=seed)
    made.open()
    return made


@cache
def calibrated(model):
    workbench, product = Workbench(None, "benchmark"), load_product(model)
    with open_bench(StationConfig(source=CELLS[model]), {}) as bench:
        workbench.take_flat(bench)
        workbench.take_scale(bench, 20)
        parts = camera(model, 0.2)
        images = {None: [parts.grab(1).pixels for _ in range(30)]}
        workbench.take_margin(product, images, bench.info, BackendChoice.AUTO, id)
    return with_calibration(product, workbench.draft)


def fade():
    """The same parts under a steady lamp say what each verdict should be."""
    for model in CELLS:
        product = calibrated(model)
        unwatched = replace(
            product, calibration=product.calibration.model_copy(update={"margin": None})
        )
        fading, steady = camera(model, 0.5), camera(model, 0.5)
        fading.lighting, drift, first = (
            Lighting(ageing=0.001),
            Drift(product.calibration.margin),
            {},
        )
        with Inspector(product) as watching, Inspector(unwatched) as blind:
            for number in range(2500):
                pixels, usual = fading.grab(1).pixels, steady.grab(1).pixels
                result = watching.inspect(pixels)
                if result.light:
                    drift.add(result.light, None)
                refused = result.reason.startswith("lighting")
                verdict = blind.inspect(pixels).verdict if refused else result.verdict
                wrong = verdict not in (Verdict.NOT_INSPECTED, blind.inspect(usual).verdict)
                happened = {
                    "warning": drift.cause,
                    "not inspected": refused,
                    "wrong verdict": wrong,
                }
                for name in (name for name, now in happened.items() if now):
                    first.setdefault(name, (number, round(fading.lighting.left_lamp, 2)))
                if len(first) == len(happened):
                    break
        print(f"{model}: first frame, and the lamp's share then: {first}", flush=True)


def failing(parts=100):
    """With no calibration: one lamp of the two, or both, at this share of their light."""
    for model in CELLS:
        defective = camera(model, 1)
        with Inspector(load_product(model)) as inspector:
            for share in (0, 0.1, 0.2, 0.3, 0.4, 0.5):
                for name, other in (("one lamp", 1), ("both", share)):
                    defective.lighting = Lighting(share, other)
                    frames = (defective.grab(1).pixels for _ in range(parts))
                    verdicts = Counter(inspector.inspect(frame).verdict.value for frame in frames)
                    print(f"{model}, {name} at {share}: {dict(verdicts)}", flush=True)


def steady(frames=100_000):
    """Without the network, which plays no part in it."""
    for model in CELLS:
        product, parts, events = calibrated(model), camera(model, 0.05), Counter()
        correction, drift = Correction(product.calibration), Drift(product.calibration.margin)
        viewfinder = Viewfinder(product.recipe.view(None), product.recipe.image_check)
        for _ in range(frames if model == "steel" else frames // 10):
            pixels = parts.grab(1).pixels
            try:
                pose = viewfinder.aim(pixels)[1] if product.recipe.reference else None
            except Exception:  # the empty fixture
                continue
            seen = correction.see_light(pixels, pose, None)
            drift.add(seen.signature, None)
            events.update(frames=1, warned=bool(drift.cause), not_inspected=bool(seen.fault))
        print(f"{model}: {dict(events)}", flush=True)


def cost():
    for model in CELLS:
        product, parts = calibrated(model), camera(model, 0.05)
        dark = replace(product, calibration=product.calibration.model_copy(update={"dark_grey": 2}))
        kinds = {"none": load_product(model), "calibrated": product, "with a dark level": dark}
        inspectors = {name: Inspector(each) for name, each in kinds.items()}
        times_ms, drift = {name: [] for name in kinds}, Drift(product.calibration.margin)
        for _ in range(300):
            for name, inspector in inspectors.items():
                pixels, began_s = parts.grab(1).pixels, time.perf_counter()
                if light := inspector.inspect(pixels).light:
                    drift.add(light, None)
                times_ms[name].append(1000 * (time.perf_counter() - began_s))
        usual = np.median(times_ms["none"])
        for name, own in times_ms.items():
            print(f"{model}, {name}: {np.median(own):.2f} ms, {np.median(own) / usual - 1:+.1%}")


def live(seconds=10):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication

    from calibration.light.contrast import mark_defect
    from station.cameras.camera import Subject
    from tests.station.rig import running_rig
    from ui.screens.application import REFRESH_MS
    from ui.screens.lighting.page import LightingPage
    from ui.screens.operator_window import OperatorWindow

    application, parts = QApplication([]), camera("steel", 0)
    with TemporaryDirectory() as data, running_rig(camera=parts, data=data) as rig:
        rig.station.stop()
        parts.subject, parts.lighting = Subject.STILL_PART, Lighting(left_lamp=1.8)
        window, shown, ticks = OperatorWindow(rig.station), set(), []
        window.resize(1920, 1080)
        window.show()
        page = window.shell.open(LightingPage)
        page.lighting.workbench.meter.defect = mark_defect(parts.grab(1).pixels, (50, 50, 90, 90))

        def refresh():
            window.show_snapshot(rig.station.snapshot())
            shown.add(page.live.look and page.live.look.taken_s)

        timers = (QTimer(interval=REFRESH_MS), QTimer(interval=2))
        for timer, action in zip(timers, (refresh, lambda: ticks.append(time.time())), strict=True):
            timer.timeout.connect(action)
            timer.start()
        QTimer.singleShot(1000, lambda: (shown.clear(), ticks.clear()))
        QTimer.singleShot(1000 * (seconds + 1), application.quit)
        application.exec()
    rate, pauses_ms = len(shown) / (ticks[-1] - ticks[0]), 1000 * np.diff(ticks)
    print(f"{rate:.1f} new readings a second; the screen's longest pause {pauses_ms.max():.0f} ms")


if __name__ == "__main__":
    trials = {trial.__name__: trial for trial in (fade, failing, steady, cost, live)}
    for part in sys.argv[1:] or trials:
        trials[part]()
