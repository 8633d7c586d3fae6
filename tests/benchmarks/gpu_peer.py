"""TensorRT against YOLO26n-sem on the same card, taking turns. `tests.gpu_checks` calls it."""

import time
from collections import defaultdict

import numpy as np

from engines.backends.tensorrt_compiler import load_tensorrt
from engines.backends.tensorrt_engine import TensorRtEngine
from station import load_inspector
from station.simulation.steel_cell import HEIGHT_PX, WIDTH_PX
from tests.benchmarks.frame_sets import create_frame_sets

ROUNDS = 12


def time_against_yolo(yolo_path):
    from pycuda import driver

    trt, times_ms = load_tensorrt(), defaultdict(list)
    with load_inspector("steel", backend="tensorrt") as inspector:
        context = driver.Device(0).retain_primary_context()
        context.push()
        runtime = trt.api.Runtime(trt.logger)
        plans = (
            trt.compile(yolo_path.read_bytes()),
            trt.build(inspector.product.model, HEIGHT_PX, WIDTH_PX),
        )
        yolo, ours = (TensorRtEngine(trt, driver, runtime, plan) for plan in plans)
        jobs = {
            "YOLO26n-sem, frame to mask": yolo,
            "YOLO26n-sem, pinned frame to mask": lambda _: yolo.run(),
            "steel, frame to mask": lambda frame: inspector.model.find(frame).mask(),
            "steel, frame to scores": ours,
            "steel, pinned frame to scores": lambda _: ours.run(),
            "steel, frame to verdict": inspector.inspect,
        }
        for scene, frames in create_frame_sets(None).items():
            for name, job in list(jobs.items()) * ROUNDS:
                for frame in frames:
                    started_s = time.perf_counter()
                    job(frame)
                    times_ms[scene, name].append((time.perf_counter() - started_s) * 1000)
        jobs = job = yolo = ours = runtime = None  # freed while their context is current
        context.pop()
    for (scene, name), values in times_ms.items():
        print(f"{scene}: {name}: {np.median(values):.3f} ms")
