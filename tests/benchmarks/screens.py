"""What the window costs at 1920 x 1080: python -m tests.benchmarks.screens [start] [pages] [frames]

Times are the processor time of the window's thread. Redraws of up to 10 ms come ten times a second,
and slower ones less often. A pause is the most that the window did while another thread waited for
the GIL. Linux only; off screen, unless QT_QPA_PLATFORM says otherwise.
"""

import gc
import os
import sys
import threading
import time
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from tempfile import TemporaryDirectory

import cv2
import numpy as np
from PySide6.QtWidgets import QApplication

from engines.defect import Defect
from engines.findings import Findings
from station.config import load_config
from station.inspection.result import Result, Verdict
from station.ladle.runner import TREND_S
from station.ledger import KEPT_REJECTS
from station.pipeline import Station
from station.simulation import demo_cell
from station.snapshot import Judged
from station.tally import TREND_SECONDS
from ui.screens.application import REFRESH_MS
from ui.screens.operator_window import OperatorWindow

REDRAWS, FPS, SPECKS = 10, 12, 5000
TREND = [(s, 0.06 + 0.03 * np.sin(s / 20) + s % 3 / 200) for s in range(TREND_SECONDS, 0, -1)]
STARTS = ("run --source sim --model steel", "demo parts", "demo strip", "demo ladle")
UNTIL_LIVE = """
import os, signal, sys, threading, time

def watch():  # from aside, so that the command imports what it does in its own order
    while not hasattr(module := sys.modules.get("ui.screens.operator_window"), "OperatorWindow"):
        time.sleep(0.02)
    show = module.OperatorWindow.show_snapshot

    def show_and_report(window, snapshot):
        show(window, snapshot)
        if snapshot.latest and snapshot.latest.pixels is not None:
            window.repaint()
            print(time.process_time(), flush=True)
            os.kill(os.getpid(), signal.SIGTERM)

    module.OperatorWindow.show_snapshot = show_and_report

threading.Thread(target=watch, daemon=True).start()
from ui.cli.main import main
main()
"""


def start():
    for command in STARTS:
        with TemporaryDirectory() as data:
            arguments = [sys.executable, "-c", UNTIL_LIVE, *command.split(), "--data", data]
            began_s = time.perf_counter()
            with Popen(arguments, stdout=PIPE, stderr=DEVNULL) as process:
                cpu_s, wall_s = float(process.stdout.readline()), time.perf_counter() - began_s
                process.communicate()
        print(f"station {command:32} live after {wall_s:.2f} s; processor {cpu_s:.2f} s")


@contextmanager
def timed():
    """Gives a list that ends up holding the processor time and the longest pause, in ms."""
    clock, readings, ended, found = time.pthread_getcpuclockid(threading.get_ident()), [], [], []

    def look():
        while not ended:
            readings.append(time.clock_gettime(clock))
            time.sleep(0.0005)

    (other := threading.Thread(target=look)).start()
    yield found
    ended.append(time.thread_time())
    other.join()
    found += [1000 * (ended[0] - readings[0]), 1000 * np.diff([*readings, *ended]).max()]


def draw(window, snapshot):
    """With trends as long as they ever get."""
    if ladle := snapshot.ladle:
        past = ladle.trend or [(0, ladle.status)]
        filled = [(age, past[age % len(past)][1]) for age in range(TREND_S - 1, 0, -1)]
        ladle = replace(ladle, trend=filled)
    window.show_snapshot(replace(snapshot, trend=TREND, ladle=ladle))
    for _ in range(2):  # the layout, then the paint
        QApplication.processEvents()


def settle(window):
    while window.shell.jobs:
        time.sleep(0.005)
        QApplication.processEvents()
    draw(window, window.desk.station.snapshot())


def visit(window, name, touch):
    with timed() as opening:
        touch()
        settle(window)
    with timed() as redrawing:
        for _ in range(REDRAWS):
            time.sleep(REFRESH_MS / 1000)
            draw(window, window.desk.station.snapshot())
    print(
        f"{name:22} opens in {opening[0]:4.0f} ms, pause {opening[1]:3.0f};"
        f"   redraws in {redrawing[0] / REDRAWS:4.1f} ms, pause {redrawing[1]:3.0f}"
    )


@contextmanager
def demo_window(scene):
    with TemporaryDirectory() as data:
        cell = getattr(demo_cell, scene)(Path(data), True, FPS)
        own = {"plc_url": "modbus-server://127.0.0.1:0", "roles": {"first_user_on_screen": True}}
        config = load_config(None, fps=FPS, data=data, deadline_ms=5000, **own, **cell.options)
        with closing(Station(config, cell.camera)) as station:
            station.open()
            station.wait_until_ready()
            station.begin()
            window = OperatorWindow(station)
            window.resize(1920, 1080)
            gc.freeze()  # as the command does
            with demo_cell.playing_plc(station, cell.program):
                while station.snapshot().counts.frames < FPS:
                    time.sleep(0.1)
                yield window
            window.close()


def pages():
    for scene in ("parts", "strip", "ladle"):
        with demo_window(scene) as window:
            visit(window, scene, window.show)
            if scene == "parts":
                other_pages(window)


def other_pages(window):
    shell, see = window.shell, partial(visit, window)
    see("compensated", window.inspection.compensated_view.click)
    see("menu", window.menu.click)
    menu = shell.front
    for name in ("review", "reports", "link", "alarms"):
        see(name, getattr(menu, name).click)
    for name in ("history", "audit"):
        see(f"alarms: {name}", getattr(shell.front, name).click)
    see("lighting: readings", menu.lighting.click)
    for name in ("filters", "steps", "compare"):
        see(f"lighting: {name}", shell.front.tabs[getattr(shell.front, name)].click)
    see("recipes", menu.recipes.click)
    window.desk.add_first_user("engineer", "correct horse")
    recipes = shell.front
    recipes.choices.setCurrentRow(0)
    settle(window)
    see("editor", recipes.edit.click)
    see("release", recipes.release.click)
    see("keyboard", lambda: shell.ask("Name", print))


def speckled(height, width, count, classes):
    """Of 3 to 12 px, but one in fifty is ten times that."""
    random, defects = np.random.default_rng(0), []
    for place in range(count):
        side = int(random.integers(3, 13)) * (1 if place % 50 else 10)
        x, y = random.integers(0, (width - side, height - side)).tolist()
        outline = cv2.ellipse2Poly((x + side // 2, y + side // 2), (side // 2,) * 2, 0, 0, 360, 20)
        name = classes[1 + place % (len(classes) - 1)]
        defects.append(Defect(name, outline, (x, y, side, side), side**2, side, side, 0.9))
    findings = Findings(tuple(defects), (height, width), 1)
    verdict = Verdict.FAIL if count else Verdict.PASS
    return Result(verdict, "", findings=findings, rejected=findings.defects[::2])


def frames():
    with demo_window("parts") as window:
        snapshot = replace(window.desk.station.snapshot(), stale=False, rejects=())
        window.desk.station.stop()
        window.show()
        settle(window)
        for height, width in ((200, 200), (1200, 1920), (5000, 5000)):
            for kind, channels in (("mono", ()), ("colour", (3,))):
                shape, told = (height, width, *channels), []
                pixels = np.random.default_rng(0).integers(90, 130, shape, np.uint8)
                for count in (0, SPECKS):
                    result, rejects = speckled(height, width, count, snapshot.loaded.classes), ()
                    with timed() as found:
                        for part in range(REDRAWS):
                            latest = Judged(str(part), result, pixels.view(), time.time(), 9.0)
                            rejects = (latest, *rejects)[: KEPT_REJECTS * (count > 0)]
                            draw(window, replace(snapshot, latest=latest, rejects=rejects))
                    each_ms = found[0] / REDRAWS
                    told.append(f"{count} defects {each_ms:4.1f} ms, pause {found[1]:3.0f}")
                print(f"{width:4} x {height:4} {kind:8}", ";   ".join(told))


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    cv2.setNumThreads(1)  # as the command has it
    QApplication([]).setStyle("Fusion")
    for part in sys.argv[1:] or ("start", "pages", "frames"):
        {"start": start, "pages": pages, "frames": frames}[part]()
