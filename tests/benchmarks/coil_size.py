"""A 10 km coil with 100,000 defects: its map, its report, and the cost to the inspection thread.

QT_QPA_PLATFORM=offscreen python -m tests.benchmarks.coil_size FOLDER
"""

import subprocess
import sys
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np
from PySide6.QtWidgets import QApplication

from station import load_inspector
from station.cameras.camera import CameraInfo, Frame
from station.records.entry import Entry
from station.records.recorder import Recorder
from station.records.settings import RecordSettings
from station.reports.coil import worst_marks
from station.simulation.steel_cell import SteelCell
from station.strip.coil_book import CoilBook
from station.strip.runner import StripRunner
from tests.strip.line import Line, boxes, random_boxes, steady, strip_setup
from ui import theme
from ui.widgets.coil_map_view import CoilMapView

LENGTH_MM, DEFECTS = 10_000_000, 100_000


def timed(name, work, repeats=30):
    times_ms = []
    for _ in range(repeats):
        wall_s, own_s = time.perf_counter(), time.thread_time()
        work()
        times_ms.append([time.perf_counter() - wall_s, time.thread_time() - own_s])
    (wall, own), worst = np.median(times_ms, axis=0) * 1000, np.max(times_ms, axis=0)[0] * 1000
    print(f"{name}: {wall:.3f} ms, at worst {worst:.3f}; {own:.3f} ms of processor")


def record(recorder, pixels, result):
    roll = boxes(3_000_000 + 1885 * np.arange(1000), 700, kind=2)
    flaws = np.vstack([random_boxes(np.random.default_rng(4), DEFECTS, LENGTH_MM), roll])
    line = Line(flaws, *steady(LENGTH_MM, 20), scan_s=0.02, blind=lambda s: 400 < s < 400.3)
    book = CoilBook(recorder)
    line.run(open_coil=book.open)
    [coil] = line.mapper.take_closed()
    drawn = book.write(coil)
    for mark in worst_marks(drawn):
        recorder.add(Entry(mark.result_id, drawn.summary.began_ms, "1", result), pixels, True)
    recorder.flush()
    timed("grading and snapshot, twice a second on the map's thread", lambda: coil.map(0))
    return drawn


def redraw(drawn, folder):
    view = CoilMapView()
    view.setStyleSheet(theme.style_sheet(1))
    view.resize(1720, 400)
    view.show_coil(drawn)
    view.show()
    QApplication.processEvents()
    timed(f"map of {len(drawn.marks):,} marks", view.repaint)
    view.grab().save(str(folder / "map.png"))
    timed("finding the touched mark", lambda: view.shown().nearest(drawn.marks, 800, 100, 40))
    for zoom in (4, 16, 64, 256, 1024):
        view.fit()
        view.zoom_by(zoom)
        timed(f"map, {zoom} times closer", view.repaint)
    view.fit()
    starts_mm = np.arange(0, LENGTH_MM, 700.0)
    view.show_coil(replace(drawn, gaps=np.column_stack([starts_mm, starts_mm + 100])))
    timed(f"map with {len(starts_mm):,} gaps too", view.repaint)


def hand_over(recorder, pixels, result):
    runner = StripRunner(recorder, has_plc=True, fps=54)
    runner.use(strip_setup())
    info, entry = CameraInfo("", True, True, True), Entry(10**9, 0, "1", result)
    frame = Frame(pixels, "", arrived_s=float("inf"))
    timed("on the inspection thread, for each frame", lambda: runner.see(frame, entry, info), 100)


if __name__ == "__main__":
    application, folder = QApplication([]), Path(sys.argv[1])
    pixels = SteelCell().part(1, defective=True).pixels
    with load_inspector("steel") as inspector:
        result = inspector.inspect(pixels)
    with closing(Recorder(folder, RecordSettings())) as recorder:
        redraw(record(recorder, pixels, result), folder)
        hand_over(recorder, pixels, result)
    report = ["records", "report", "--coil", "1", "--data", folder, "--out", folder / "coil.html"]
    began_s = time.perf_counter()
    subprocess.run([sys.executable, "-m", "ui", *report], check=True)
    print(f"report, with the command's start: {time.perf_counter() - began_s:.1f} s")
