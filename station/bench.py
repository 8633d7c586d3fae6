"""Time per stage and end to end, on simulated frames that hold defects."""

import time
from collections import defaultdict
from collections.abc import Callable
from typing import Any

import numpy as np

from calibration.pixels import mirror_out
from calibration.preprocessing import network_views
from engines.backends.backend import packed_planes
from station.inspection.image_check import Glance
from station.inspection.inspector import Inspector
from station.inspection.limits import judge
from station.inspection.range_check import check_operating_ranges
from station.simulation.steel_cell import SteelCell

_DISTINCT_FRAMES = 8


def bench(
    inspector: Inspector, height: int, width: int, frames: int, on_progress: Callable[[float], None]
) -> dict[str, Any]:
    model, recipe = inspector.model, inspector.product.recipe
    manifest = inspector.product.model.manifest
    settings = manifest.preprocessing
    cell = SteelCell()
    parts = (cell.part(number, defective=True) for number in range(_DISTINCT_FRAMES))
    images = [mirror_out(part.pixels, height, width) for part in parts]
    inspector.prepare(height, width)
    times_ms: defaultdict[str, list[float]] = defaultdict(list)

    def timed[ValueT](stage: str, work: Callable[..., ValueT], *arguments: Any) -> ValueT:
        started_s = time.perf_counter()
        value = work(*arguments)
        times_ms[stage].append((time.perf_counter() - started_s) * 1000)
        return value

    def check(image: Any) -> None:
        recipe.image_check.fault(glance := Glance(image))
        recipe.image_check.too_dim_to_pass(glance, manifest.taught_light)
        if manifest.operating_range:
            check_operating_ranges([manifest.operating_range], image, glance)

    def preprocess(image: Any) -> None:
        for view in network_views(image, settings):
            packed_planes(view, settings)

    for number in range(frames):
        image = images[number % len(images)]
        timed("image check", check, image)
        outputs = timed("preprocessing and network", model.run, image)
        if model.backend.name == "openvino" and not manifest.tiled:  # else it cannot be timed apart
            timed("of which preprocessing", preprocess, image)
        findings = timed("findings", model.findings, outputs, (height, width))
        timed("verdict", judge, findings.defects, recipe.limits)
        timed("total", inspector.inspect, image)
        on_progress((number + 1) / frames)
    total_ms = times_ms.pop("total")
    p50, p99, slowest = np.percentile(total_ms, [50, 99, 100]).round(2).tolist()
    return {
        "backend": model.backend.name,
        "precision": model.backend.precision,
        "device": model.backend.device,
        "size": [width, height],
        "frames": frames,
        "stages_ms": {stage: round(float(np.median(ms)), 2) for stage, ms in times_ms.items()},
        "latency_ms": {"p50": p50, "p99": p99, "max": slowest},
        "fps": round(1000 / float(np.mean(total_ms)), 1),
    }
