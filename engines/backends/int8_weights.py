"""Rescales a graph's int8 weights so that no CPU can overflow on them.

Without VNNI, x86 multiplies two adjacent input channels at a time (`vpmaddubsw`) and saturates
their sum to 16 bits. Inputs reach 255, so the sum is exact if the two weights add up to between
-128 and 128. Only the output channels that break that limit lose precision, and less than the
whole bit that NNCF's overflow fix takes from every weight.
"""

from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engines.backends.backend import STRIDE_PX
from engines.backends.quiet_openvino import openvino

MAX_PAIR_SUM = 128
_ROUNDING_MARGIN = 2  # each weight of a pair may be rounded away from zero


def limit_weights(graph: Any, plane_count: int) -> None:
    """Rescale the weights of `graph` in place. `plane_count` is that of its preprocessing.

    The result is the same on every CPU, and a second call changes nothing.
    """
    operations = openvino.opset13
    for node in graph.get_ordered_ops():
        if not ((axes := _get_channel_axes(node)) and (constants := _find_int8_weights(node))):
            continue
        stored, scales = constants
        weights = np.moveaxis(stored, axes, range(len(axes)))
        output_shape = weights.shape[: len(axes) - 1]
        by_channel = weights.reshape(prod(output_shape), weights.shape[len(output_shape)], -1)
        is_first_layer = stored.shape[2:] == (STRIDE_PX * plane_count, 1)
        limited, factors = limit_pair_sums(by_channel, plane_count if is_first_layer else None)
        factor_shape = output_shape + (1,) * (stored.ndim - len(output_shape))
        integers = np.moveaxis(limited.reshape(weights.shape), range(len(axes)), axes).copy()
        scales = scales * np.moveaxis(factors.reshape(factor_shape), range(len(axes)), axes)
        floats = operations.convert(operations.constant(integers), "f32")
        product = operations.multiply(floats, operations.constant(scales.copy()))
        node.input(1).replace_source_output(product.output(0))


def limit_pair_sums(
    weights: NDArray[np.int8], plane_count: int | None
) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Return `weights` (outputs x inputs x taps) within MAX_PAIR_SUM, and each output's factor.

    Rounding preserves the sum over inputs that share a mean, because an error in that sum is
    multiplied by the mean. With `plane_count`, the taps alternate between that many planes, and
    each plane is such a group; without, each input channel's taps are.
    """
    padded = np.pad(weights.astype(np.int64), ((0, 0), (0, weights.shape[1] % 2), (0, 0)))
    pair_sums = np.abs(padded[:, ::2] + padded[:, 1::2]).max(axis=(1, 2), keepdims=True, initial=1)
    limits = np.where(pair_sums > MAX_PAIR_SUM, MAX_PAIR_SUM - _ROUNDING_MARGIN, pair_sums)
    groups, axis = weights, 2
    if plane_count or weights.shape[2] == 1:
        groups, axis = weights.reshape(len(weights), -1, plane_count or 1), 1
    # In integers, so that every CPU rounds alike.
    floors, remainders = np.divmod(groups * limits, pair_sums)
    round_up_counts = (remainders.sum(axis, keepdims=True) + pair_sums // 2) // pair_sums
    ranks = (-remainders).argsort(axis, kind="stable").argsort(axis)
    limited = (floors + (ranks < round_up_counts)).astype(np.int8).reshape(weights.shape)
    return limited, (pair_sums / limits).astype(np.float32).ravel()


def _get_channel_axes(node: Any) -> tuple[int, ...] | None:
    """Return the output channel axes of the node's weights, then their input channel axis."""
    match node.get_type_name():
        case "Convolution":
            return 0, 1
        case "GroupConvolution":
            return 0, 1, 2
        case "ConvolutionBackpropData":
            return 1, 0
        case "MatMul":
            return (-2, -1) if node.get_attributes()["transpose_b"] else (-1, -2)
    return None


def _find_int8_weights(node: Any) -> tuple[NDArray[np.int8], NDArray[np.float32]] | None:
    """Return the node's weights and their scales, as NNCF stores them; None for float weights."""
    product = node.input_value(1).get_node()
    if product.get_type_name() != "Multiply":
        return None
    conversion, scales = (source.get_node() for source in product.input_values())
    if (conversion.get_type_name(), scales.get_type_name()) != ("Convert", "Constant"):
        return None
    stored = conversion.input_value(0).get_node()
    if stored.get_type_name() != "Constant" or stored.get_element_type() != openvino.Type.i8:
        return None
    return stored.data, scales.data
