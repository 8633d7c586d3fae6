"""From a trained network to the graphs and reference output of a model folder."""

import copy
import logging
import warnings
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import nn

from calibration.pixels import Image
from calibration.preprocessing import Preprocessing, network_views
from engines.backends.backend import (
    SIZE_MULTIPLE_PX,
    STRIDE_PX,
    Outputs,
    Scores,
    merged_scores,
    packed_planes,
)
from engines.backends.int8_weights import limit_weights
from engines.backends.openvino_backend import OpenVinoEngine, compile_uncached, cpu_has_bf16
from engines.backends.quiet_openvino import openvino
from engines.backends.reference import THRESHOLD_RANGE_LOG_ODDS, TOLERANCE, Reference
from engines.box_findings import BoxReader, painted
from engines.cell_boxes import cell_boxes
from engines.model_folder import INT8_GRAPH, NETWORK, REFERENCE, SECOND_STAGE, CpuPrecision
from engines.networks.anomaly import AnomalyNetwork
from engines.networks.swift import Swift
from engines.networks.unet import DoConv
from engines.training.plan import Plan
from engines.training.quantising import quantise

_INPUT_NAMES = ("planes", "overview_planes")
_MIN_OVERLAP, _MAX_PEAK_SHIFT = 0.88, 0.5
_MAX_ANOMALY_SHIFT = 0.2  # its unit is the spread of good parts, which lie close to the defects
_FENCE_LOG_ODDS = 0.2  # cells whose scores differ by less may fall either way
_SLACK_CELLS = 200  # so that a handful of marked cells decides nothing
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Exported:
    precision: CpuPrecision
    """The lowest that keeps the network's answers."""
    parameters: int


def export(
    network: nn.Module, plan: Plan, crops: Sequence[Image], held_out: Iterable[Image], folder: Path
) -> Exported:
    """`crops` set the int8 ranges, and `held_out` tests them. Both are already shrunk."""
    preprocessing = plan.deployed.model_copy(update={"shrink": 1})
    folded = _folded(network.eval())
    parameters = sum(weight.numel() for weight in folded.parameters())
    read_boxes: BoxReader = cell_boxes
    if callable(second_stage := getattr(network, "second_stage", None)):
        read_boxes = stage = second_stage()
        (folder / SECOND_STAGE).write_bytes(stage.to_bytes())
    as_scores = partial(painted, read_boxes) if plan.boxes else merged_scores

    def inputs(image: Image) -> list[Image]:
        return [packed_planes(view, preprocessing) for view in network_views(image, preprocessing)]

    def trained(image: Image) -> Outputs:
        with torch.no_grad():
            outputs = network(*map(torch.from_numpy, inputs(image)))
        return [batch[0].numpy() for batch in (outputs if type(outputs) is tuple else [outputs])]

    def evidence(crop: Image) -> float:
        scores = as_scores(trained(crop)[: None if plan.boxes else 1], len(crop), crop.shape[1])
        return float(((scores.clip(0) ** 2).sum((1, 2)) ** 0.25).sum())

    # The crop in which the most classes show clearly puts the most of an engine to the test.
    telling = max(crops[:50], key=evidence)
    reference = Reference.record(telling, trained, preprocessing)
    (folder / REFERENCE).write_bytes(reference.to_bytes(plan.deployed))
    onnx_network = _as_onnx(folded, inputs(telling), preprocessing)
    (folder / NETWORK).write_bytes(onnx_network)
    exact = compile_uncached(openvino.Core().read_model(onnx_network), preprocessing)
    reference.verify(exact, *reference.frame_size)
    if not (images := list(held_out)):  # nothing could show that a lower precision is faithful
        return Exported("fp32", parameters)
    quantised = quantise(onnx_network, [inputs(crop) for crop in crops])
    limit_weights(quantised, preprocessing.planes)

    def is_faithful(precision: str, graph: "openvino.Model") -> bool:
        quick = compile_uncached(graph, preprocessing, precision)
        deviation = reference.deviation(quick, *reference.frame_size)
        overlap, shift = _agreement(exact, quick, images, as_scores)
        # Good parts' anomaly scores lie round zero by design, so there only the peaks must agree.
        agrees = overlap >= _MIN_OVERLAP and shift <= _MAX_PEAK_SHIFT
        if isinstance(network, AnomalyNetwork):
            agrees = shift <= _MAX_ANOMALY_SHIFT
        # Well inside the tolerance, to leave room for other CPUs.
        faithful = deviation <= 0.6 * TOLERANCE and agrees
        _log.info(
            "%s is %.0f %% off, keeps %.0f %% of the marked pixels and moves peaks by %.2f: %s",
            *(precision, 100 * deviation, 100 * overlap, shift, "used" if faithful else "not used"),
        )
        return faithful

    if is_faithful("int8", quantised):
        openvino.save_model(quantised, folder / INT8_GRAPH, compress_to_fp16=False)
        return Exported("int8", parameters)
    if cpu_has_bf16() and is_faithful("bf16", openvino.Core().read_model(onnx_network)):
        return Exported("bf16", parameters)
    return Exported("fp32", parameters)


def _agreement(
    exact: OpenVinoEngine,
    quick: OpenVinoEngine,
    images: Iterable[Image],
    as_scores: Callable[[Outputs, int, int], Scores],
) -> tuple[float, float]:
    """The overlap of the cells that each marks, and the typical shift of an image's top score."""
    both = either = _SLACK_CELLS
    shifts = []
    for image in images:
        first, second = (
            as_scores(run(image), len(image), image.shape[1]) for run in (exact, quick)
        )
        marked = np.maximum(first, second) > 0
        on_the_fence = np.abs(first - second) < _FENCE_LOG_ODDS
        both += int((marked & (on_the_fence | (np.minimum(first, second) > 0))).sum())
        either += int(marked.sum())
        shifts.append(np.ptp(np.clip([first.max(), second.max()], *THRESHOLD_RANGE_LOG_ODDS)))
    return both / either, float(np.mean(shifts))


def _folded(network: nn.Module) -> nn.Module:
    folded = copy.deepcopy(network)
    for part in list(folded.modules()):
        if isinstance(part, Swift | DoConv):
            part.fold()
    return folded


def _as_onnx(folded: nn.Module, example: Sequence[Image], settings: Preprocessing) -> bytes:
    names = _INPUT_NAMES[: len(example)]
    any_size = [
        {
            1: SIZE_MULTIPLE_PX * settings.planes * torch.export.Dim(f"{name}_rows"),
            2: SIZE_MULTIPLE_PX // STRIDE_PX * torch.export.Dim(f"{name}_columns"),
        }
        for name in names
    ]
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            folded.eval(),
            tuple(torch.from_numpy(planes).float() for planes in example),
            input_names=names,
            output_names=[name.replace("planes", "log_odds") for name in names],
            dynamic_shapes=None if settings.size_px else any_size,
            opset_version=18,
            verbose=False,
        )
    assert program is not None
    model = program.model_proto
    graph = model.graph
    graph.ClearField("value_info")
    # Stack traces in the metadata would carry the training machine's paths.
    for proto in (graph, *graph.node, *graph.input, *graph.output, *graph.initializer):
        proto.ClearField("metadata_props")
    return bytes(model.SerializeToString())
