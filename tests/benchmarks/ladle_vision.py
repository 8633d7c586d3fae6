"""Accuracy, validity and speed of ladle vision: python -m tests.benchmarks.ladle_vision [MODEL]"""

import io
import sys
import time
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from itertools import pairwise

import cv2
import numpy as np

from calibration.pixels import Image
from engines.backends.quiet_openvino import openvino
from station.inspection.result import Result
from station.simulation.ladle.scene import LadleScene
from tests.ladle.other_renderer import other_ladle
from tests.ladle.seeing import iou, ladle_inspector, unmarked

SEEDS = range(100, 160)
DENSITIES = (0.1, 0.2, 0.3, 0.4, 0.6, 0.8, 1.0)
TOO_LOW = -0.15
Sample = tuple[str, Result, Image, float]
"""The case, what the station said, and the true mask and area."""


def scene_samples(model: str, seed: int) -> Iterator[Sample]:
    rng, plugs = np.random.default_rng(seed), 1 + seed % 2
    scene = LadleScene(seed, plugs)
    marked, alone = (ladle_inspector(view, model) for view in (scene.view, unmarked(scene.view)))
    cases = [("clear", {})] * 4 + [("closed eye", {})]
    cases += [(f"smoke {level}", {"smoke": level}) for level in DENSITIES] * 3
    cases += [(f"glare {level}", {"glare": level}) for level in (0.2, 0.5, 1.0)]
    cases += [("moved camera", {"moved": True}), ("no ladle", {"present": False})]
    for case, faults in [*cases, ("dirty window", {}), ("black", {})]:
        areas_m2 = rng.uniform(0.2, 2.2 / plugs, plugs) * (case != "closed eye")
        frame = scene.render(areas_m2.tolist(), rng.uniform(0, 600), heat=1, **faults)
        pixels = frame.pixels // 64 if case == "black" else frame.pixels
        if case == "dirty window":
            pixels = cv2.GaussianBlur(pixels, (0, 0), 12) // 2 + 30
        yield f"scene, {case}", marked.inspect(pixels), frame.mask, sum(frame.areas_m2)
        if case in ("clear", "closed eye", "no ladle"):
            yield f"scene, {case}, unmarked", alone.inspect(pixels), frame.mask, sum(frame.areas_m2)


def other_samples(model: str, seed: int) -> Iterator[Sample]:
    area_m2 = np.random.default_rng(seed).uniform(0.2, 2.2)
    clear = other_ladle(seed, area_m2)
    marked, alone = (ladle_inspector(view, model) for view in (clear.view, unmarked(clear.view)))
    pictures = {"clear": clear, "closed eye": other_ladle(seed, 0)}
    for case, picture in pictures.items():
        yield (
            f"other, {case}, unmarked",
            alone.inspect(picture.pixels),
            picture.mask,
            picture.area_m2,
        )
    pictures |= {f"smoke {s}": other_ladle(seed, area_m2, smoke=s) for s in (0.2, 0.4, 0.6, 0.95)}
    pictures["glare"] = other_ladle(seed, area_m2, glare=0.7)
    for case, picture in pictures.items():
        yield f"other, {case}", marked.inspect(picture.pixels), picture.mask, picture.area_m2


def print_accuracy(model: str) -> None:
    counts, rows = defaultdict(int), defaultdict(list)
    for seed in SEEDS:
        for case, result, mask, true_m2 in (
            *scene_samples(model, seed),
            *other_samples(model, seed),
        ):
            counts[case] += 1
            if result.eye and true_m2:
                rows[case].append(
                    (iou(result.mask(), mask), sum(result.eye.areas_m2) / true_m2 - 1)
                )
            elif result.eye:
                rows[case].append((np.nan, sum(result.eye.areas_m2)))
    print("Errors are shares of the true area, or m2 where that is zero.")
    print(f"{'case':30}frames trusted  mean IoU  error: median   95 %  over 15 % low  lowest")
    for case, count in sorted(counts.items()):
        line = f"{case:30}{count:6}{len(rows[case]):8}"
        if rows[case]:
            overlaps, errors = np.array(rows[case]).T
            median, worst = np.percentile(np.abs(errors), (50, 95))
            line += (
                f"{overlaps.mean():10.3f}{median:15.3f}{worst:7.3f}{(errors < TOO_LOW).sum():15}"
            )
            line += f"{errors.min():8.2f}"
        print(line)


def plain_unet() -> openvino.Model:
    """The original's widths, 31 M parameters. Its weights are random, which costs the same time."""
    import torch
    from torch import nn

    def twice(inputs: int, outputs: int) -> nn.Module:
        first, second = (nn.Conv2d(count, outputs, 3, padding=1) for count in (inputs, outputs))
        return nn.Sequential(first, nn.ReLU(), second, nn.ReLU())

    class UNet(nn.Module):
        def __init__(self) -> None:
            super().__init__()
            widths = (64, 128, 256, 512, 1024)
            self.down = nn.ModuleList(twice(*pair) for pair in pairwise((3, *widths)))
            upward = list(pairwise(widths[::-1]))
            self.widen = nn.ModuleList(nn.ConvTranspose2d(*pair, 2, 2) for pair in upward)
            self.up = nn.ModuleList(twice(*pair) for pair in upward)
            self.head = nn.Conv2d(widths[0], 1, 1)

        def forward(self, image: torch.Tensor) -> torch.Tensor:
            skips = [self.down[0](image)]
            for stage in self.down[1:]:
                skips.append(stage(nn.functional.max_pool2d(skips[-1], 2)))
            features = skips.pop()
            for widen, stage in zip(self.widen, self.up, strict=True):
                features = stage(torch.cat([skips.pop(), widen(features)], dim=1))
            return self.head(features)

    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(UNet().eval(), (torch.rand(1, 3, 224, 224),), verbose=False)
    return openvino.Core().read_model(program.model_proto.SerializeToString())


def median_ms(run: Callable[[Image], object], frames: list[Image], rounds: int) -> float:
    times_s = []
    for frame in frames * rounds:
        started_s = time.perf_counter()
        run(frame)
        times_s.append(time.perf_counter() - started_s)
    return 1000 * float(np.median(times_s))


def print_speed(model: str) -> None:
    import nncf

    inputs, graph = [np.random.default_rng(0).random((1, 3, 224, 224), np.float32)], plain_unet()
    with redirect_stdout(io.StringIO()):
        quantised = nncf.quantize(graph, nncf.Dataset(inputs), subset_size=1)
    unet_ms = {}
    for name, network, hint in (
        ("fp32", graph, "f32"),
        ("bf16", graph, "bf16"),
        ("int8", quantised, "f32"),
    ):
        options = {"PERFORMANCE_HINT": "LATENCY", "INFERENCE_PRECISION_HINT": hint}
        request = openvino.Core().compile_model(network, "CPU", options).create_infer_request()
        unet_ms[name] = median_ms(request.infer, inputs, 15)
        print(f"plain U-Net, {name}, the network alone: {unet_ms[name]:.1f} ms")
    for size, colour in (((480, 640), True), ((1200, 1920), False), ((1200, 1920), True)):
        scene = LadleScene(0, 2, colour, size)
        frames = [scene.render([0.8, 0.6], time_s).pixels for time_s in range(20)]
        for name, view in (("marked", scene.view), ("unmarked", unmarked(scene.view))):
            inspector = ladle_inspector(view, model)
            assert all(inspector.inspect(frame).eye for frame in frames)
            ms = median_ms(inspector.inspect, frames, 20)
            ratio = min(unet_ms.values()) / ms
            print(
                f"frame to area, {frames[0].shape}, rim {name}: {ms:.2f} ms, {ratio:.0f} x faster"
            )


if __name__ == "__main__":
    chosen = sys.argv[1] if len(sys.argv) > 1 else "ladle"
    print_accuracy(chosen)
    print_speed(chosen)
