"""One ONNX graph from a raw frame to scores, for a GPU, where preprocessing is nearly free.

It renders `calibration.preprocessing` as graph operations. Grey levels are whole numbers below
2048 throughout, which FP16 holds exactly; only the block sums and the interpolation need FP32.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
import onnx
from numpy.typing import ArrayLike, DTypeLike, NDArray
from onnx import TensorProto, helper, numpy_helper

from calibration.pixels import mirrored_indices, round_up
from calibration.preprocessing import MID_GREY, OVERVIEW_FACTOR, Preprocessing
from engines.backends.backend import SIZE_MULTIPLE_PX, packed_shape, view_sizes

FRAME, OUTPUTS = "frame", ("scores", "overview_scores")
_ROWS, _COLUMNS = 2, 3


def frame_to_scores(
    network: onnx.ModelProto, settings: Preprocessing, height: int, width: int
) -> onnx.ModelProto:
    """uint8 height x width x channels in; the network's outputs as float32; FP16 in between."""
    graph = _Graph()
    outputs = graph.inline_as_fp16(network.graph, _network_inputs(graph, settings, height, width))
    return graph.finish(outputs, (height, width, settings.channels), network.opset_import)


def frame_to_planes(settings: Preprocessing, height: int, width: int) -> onnx.ModelProto:
    """The preprocessing alone, to compare with the CPU's."""
    graph = _Graph()
    outputs = _network_inputs(graph, settings, height, width)
    return graph.finish(outputs, (height, width, settings.channels), [helper.make_opsetid("", 18)])


def _network_inputs(graph: "_Graph", settings: Preprocessing, height: int, width: int) -> list[str]:
    frame = graph.add("Cast", FRAME, to=TensorProto.FLOAT16)
    raw = graph.add("Unsqueeze", graph.add("Transpose", frame, perm=(2, 0, 1)), graph.whole([0]))
    views, sizes = (
        [_shrunk(graph, raw, height, width, settings.shrink)],
        view_sizes(height, width, settings),
    )
    if settings.overview:
        views.append(_shrunk(graph, views[0], *sizes[0], OVERVIEW_FACTOR))
    return [_planes(graph, view, settings, *size) for view, size in zip(views, sizes, strict=True)]


def _planes(graph: "_Graph", raw: str, settings: Preprocessing, height: int, width: int) -> str:
    median = _median(graph, raw, settings.median_kernel_px, height, width)
    planes = median
    if settings.block_compensation is not False:
        field = _illumination_field(graph, median, settings, height, width)
        planes = _compensated(graph, raw, median, field)
    planes = _mirrored_out(graph, planes, height, width, SIZE_MULTIPLE_PX)
    by_rows = graph.add("Transpose", planes, perm=(2, 0, 3, 1))
    return graph.add("Reshape", by_rows, graph.whole(packed_shape(height, width, settings)))


def _compensated(graph: "_Graph", raw: str, median: str, field: str) -> str:
    middle, black, white = (graph.constant(level, np.float16) for level in (MID_GREY, 0, 255))

    def difference(first: str, second: str) -> str:
        centred = graph.add("Add", graph.add("Sub", first, second), middle)
        return graph.add("Clip", centred, black, white)

    return graph.add("Concat", difference(median, field), difference(raw, median), field, axis=0)


def _shrunk(graph: "_Graph", image: str, height: int, width: int, factor: int) -> str:
    image = _mirrored_out(graph, image, height, width, factor)
    for _ in range(factor.bit_length() - 1):
        # TensorRT fuses these sums, where pooling one channel costs as much as the network.
        for axis in (_ROWS, _COLUMNS):
            image = graph.add("Add", *(graph.every_other(image, axis, first) for first in (0, 1)))
        mean = graph.add("Mul", image, graph.constant(0.25, np.float16))
        image = graph.add("Floor", graph.add("Add", mean, graph.constant(0.5, np.float16)))
    return image


def _mirrored_out(graph: "_Graph", image: str, height: int, width: int, multiple_px: int) -> str:
    for axis, size in ((_ROWS, height), (_COLUMNS, width)):
        beyond = mirrored_indices(size, round_up(size, multiple_px))[size:]
        if beyond.size:
            mirrored = graph.add("Gather", image, graph.whole(beyond), axis=axis)
            image = graph.add("Concat", image, mirrored, axis=axis)
    return image


def _median(graph: "_Graph", image: str, kernel_px: int, height: int, width: int) -> str:
    reach = kernel_px // 2
    padded = graph.add("Pad", image, graph.whole([0, 0, reach, reach] * 2), mode="edge")
    offsets = range(kernel_px)
    wires = [graph.crop(padded, y, x, height, width) for y in offsets for x in offsets]
    for low, high in _sorting_network(len(wires)):
        pair = wires[low], wires[high]
        wires[low], wires[high] = graph.add("Min", *pair), graph.add("Max", *pair)
    return wires[len(wires) // 2]


def _sorting_network(count: int) -> Iterator[tuple[int, int]]:
    """The compare-and-swap pairs of Batcher's odd-even merge sort."""
    run = 1
    while run < count:
        gap = run
        while gap:
            for start in range(gap % run, count - gap, 2 * gap):
                for low in range(start, min(start + gap, count - gap)):
                    if low // (2 * run) == (low + gap) // (2 * run):
                        yield low, low + gap
            gap //= 2
        run *= 2


def _illumination_field(
    graph: "_Graph", image: str, settings: Preprocessing, height: int, width: int
) -> str:
    # As matrix products, which treat partial blocks exactly at any frame size.
    pool_rows, spread_rows = _block_matrices(height, settings.block_height_px)
    pool_columns, spread_columns = _block_matrices(width, settings.block_width_px)

    def rounded_product(left: NDArray[Any], middle: str, right: NDArray[Any]) -> str:
        product = graph.add("MatMul", graph.constant(left, np.float32), middle)
        return graph.add("Round", graph.add("MatMul", product, graph.constant(right, np.float32)))

    image = graph.add("Cast", image, to=TensorProto.FLOAT)
    means = rounded_product(pool_rows, image, pool_columns.T)
    field = rounded_product(spread_rows, means, spread_columns.T)
    return graph.add("Cast", field, to=TensorProto.FLOAT16)


def _block_matrices(size_px: int, block_px: int) -> tuple[NDArray[Any], NDArray[Any]]:
    """Along one axis: pixels to block means, and block means back to pixels."""
    pixels, blocks = np.arange(size_px), np.arange(round_up(size_px, block_px) // block_px)
    member = pixels // block_px == blocks[:, None]
    position = ((pixels + 0.5) / block_px - 0.5).clip(0, blocks[-1])
    nearness = (1 - np.abs(position[:, None] - blocks)).clip(0)
    return member / member.sum(axis=1, keepdims=True), nearness


class _Graph:
    """Collects nodes; each call returns the name of its result."""

    def __init__(self) -> None:
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []

    def add(self, operation: str, *inputs: str, **attributes: Any) -> str:
        name = f"frame_{operation}_{len(self._nodes)}"
        self._nodes.append(helper.make_node(operation, inputs, [name], name, **attributes))
        return name

    def constant(self, values: ArrayLike, dtype: DTypeLike) -> str:
        name = f"frame_constant_{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.asarray(values, dtype), name))
        return name

    def whole(self, values: ArrayLike) -> str:
        return self.constant(values, np.int64)

    def crop(self, image: str, top: int, left: int, height: int, width: int) -> str:
        bounds = [top, left], [top + height, left + width], [_ROWS, _COLUMNS]
        return self.add("Slice", image, *map(self.whole, bounds))

    def every_other(self, image: str, axis: int, first: int) -> str:
        return self.add("Slice", image, *map(self.whole, ([first], [2**31 - 1], [axis], [2])))

    def inline_as_fp16(self, network: onnx.GraphProto, inputs: list[str]) -> list[str]:
        scales = {name for n in network.node if n.op_type == "Resize" for name in n.input[1:]}
        for stored in network.initializer:
            values = numpy_helper.to_array(stored)
            if values.dtype == np.float32 and stored.name not in scales:
                values = values.astype(np.float16)
            self._constants.append(numpy_helper.from_array(values, stored.name))
        for planes, port in zip(inputs, network.input, strict=True):
            self._nodes.append(helper.make_node("Identity", [planes], [port.name]))
        self._nodes.extend(network.node)
        return [port.name for port in network.output]

    def finish(
        self, results: list[str], frame_shape: tuple[int, ...], opsets: Any
    ) -> onnx.ModelProto:
        names = [OUTPUTS[n] if n < len(OUTPUTS) else f"output_{n}" for n in range(len(results))]
        for result, name in zip(results, names, strict=True):
            self._nodes.append(helper.make_node("Cast", [result], [name], to=TensorProto.FLOAT))
        needed, nodes = set(names), []
        for node in reversed(self._nodes):  # a median needs only part of the sorting network
            if needed.intersection(node.output):
                needed.update(node.input)
                nodes.append(node)
        inputs = [helper.make_tensor_value_info(FRAME, TensorProto.UINT8, frame_shape)]
        outputs = [helper.make_tensor_value_info(n, TensorProto.FLOAT, [None] * 4) for n in names]
        constants = [constant for constant in self._constants if constant.name in needed]
        graph = helper.make_graph(nodes[::-1], "frame", inputs, outputs, constants)
        return helper.make_model(graph, opset_imports=opsets, ir_version=9)
