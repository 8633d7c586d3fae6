"""A network's graph in int8."""

import io
import logging
from collections.abc import Iterable, Sequence
from contextlib import redirect_stdout

from calibration.pixels import Image
from engines.backends.openvino_backend import take_bytes
from engines.backends.quiet_openvino import openvino


def quantise(onnx_network: bytes, inputs: Sequence[list[Image]]) -> "openvino.Model":
    logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)  # about CUDA
    import nncf  # after quiet_openvino, which turns its reporting off
    from nncf.quantization.range_estimator import RangeEstimatorParametersSet

    logging.getLogger("nncf").setLevel(logging.ERROR)
    graph = take_bytes(openvino.Core().read_model(onnx_network))
    # The scores need their full precision, and so do distances to a bank, which rounding inflates.
    distances = [node for node in graph.get_ops() if node.get_type_name() == "ReduceMin"]
    in_float = _upstream(graph.get_results(), until="Convolution") | _upstream(distances)
    with redirect_stdout(io.StringIO()):  # its progress bars
        return nncf.quantize(
            graph,
            nncf.Dataset(inputs),
            subset_size=len(inputs),
            advanced_parameters=nncf.AdvancedQuantizationParameters(
                # The default clips at the mean of the crops' peaks, even on the input.
                activations_range_estimator_params=RangeEstimatorParametersSet.MINMAX,
                # `limit_weights` prevents overflow with less loss of precision.
                overflow_fix=nncf.OverflowFix.DISABLE,
                # It miscorrects this network's first layer, which is rounded exactly anyway.
                disable_bias_correction=True,
            ),
            ignored_scope=nncf.Scope(names=sorted(in_float)),
        )


def _upstream(nodes: Iterable["openvino.Node"], until: str = "") -> set[str]:
    """The names of these operations and those that feed them, back to any of the type `until`."""
    names, waiting = set(), list(nodes)
    while waiting:
        node = waiting.pop()
        name = node.get_friendly_name()
        if name not in names and node.get_type_name() not in (until, "Constant", "ShapeOf"):
            names.add(name)
            waiting += [source.get_node() for source in node.input_values()]
    return names
