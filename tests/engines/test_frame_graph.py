"""The graph that TensorRT gets, run here by OpenVINO and compared with the CPU path."""

import numpy as np
import onnx
import pytest

from calibration.preprocessing import Preprocessing, network_views
from engines.backends.backend import merged_scores, packed_planes
from engines.backends.frame_graph import frame_to_planes, frame_to_scores
from engines.backends.quiet_openvino import openvino
from engines.backends.tensorrt_compiler import load_tensorrt
from engines.findings import find_defects
from engines.model_folder import NETWORK, open_model_folder
from tests.calibration.test_preprocessing import lit_noise


def run_graph(graph, image):
    onnx.checker.check_model(graph, full_check=True)
    core = openvino.Core()
    network = core.read_model(graph.SerializeToString())
    compiled = core.compile_model(network, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    return compiled(image.reshape(*image.shape[:2], -1)).to_tuple()


def steel_graph(height, width):
    folder = open_model_folder("steel")
    network = onnx.load_from_string(folder.read(NETWORK))
    return frame_to_scores(network, folder.manifest.preprocessing, height, width)


@pytest.mark.parametrize(
    ("height", "width", "settings"),
    [
        (1200, 1920, Preprocessing(overview=True)),
        (201, 131, Preprocessing(colour="rgb", overview=True)),
        (203, 131, Preprocessing(shrink=2, overview=True)),
        (203, 131, Preprocessing(colour="rgb", shrink=8)),
        (16, 17, Preprocessing(overview=True)),
        (64, 96, Preprocessing(median_kernel_px=5, block_width_px=18, block_height_px=11)),
        (40, 50, Preprocessing(median_kernel_px=7)),
        (40, 50, Preprocessing(median_kernel_px=1)),
    ],
)
def test_both_renderings_of_the_preprocessing_agree(height, width, settings):
    image = lit_noise(height, width, settings.channels)
    in_graph = run_graph(frame_to_planes(settings, height, width), image)
    for actual, view in zip(in_graph, network_views(image, settings), strict=True):
        expected = packed_planes(view, settings)
        assert np.array_equal(actual[0, 1::3], expected[0, 1::3])  # the median is exact
        assert np.abs(actual - expected).max() <= 1


@pytest.mark.parametrize("colour", ["mono", "rgb"])
def test_without_compensation_both_give_the_frame_as_it_is(colour):
    settings = Preprocessing(colour=colour, block_compensation=False, median_kernel_px=1)
    image = lit_noise(64, 96, settings.channels)
    [in_graph] = run_graph(frame_to_planes(settings, 64, 96), image)
    assert np.array_equal(in_graph, packed_planes(image, settings))
    assert np.array_equal(in_graph.ravel(), image.ravel())


def test_the_whole_graph_finds_what_the_cpu_finds(steel, cell):
    image = cell.part(3, defective=True).pixels
    outputs = [batch[0] for batch in run_graph(steel_graph(*image.shape), image)]
    scores = merged_scores(outputs, *image.shape)
    found = find_defects(scores, image.shape, steel.model.classes).mask()
    expected = steel.inspect(image).mask()
    assert (found == expected)[(found > 0) | (expected > 0)].mean() > 0.9


def test_the_network_is_in_fp16():
    kernels = [tensor for tensor in steel_graph(64, 64).graph.initializer if len(tensor.dims) == 4]
    assert {tensor.data_type for tensor in kernels} == {onnx.TensorProto.FLOAT16}


@pytest.mark.parametrize("size", [(1200, 1920), (448, 448), (201, 131)])
def test_tensorrt_compiles_the_bundled_model(size):
    pytest.importorskip("tensorrt_rtx")
    folder = open_model_folder("steel")
    weights_in_fp16 = len(folder.read(NETWORK)) // 2
    assert len(load_tensorrt().build(folder, *size)) > 0.9 * weights_in_fp16
