"""int8 gives the verdicts of fp32 on every x86 CPU, and the start-up check notices overflow."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from engines.backends import openvino_backend
from engines.backends.backend import BackendError
from engines.backends.choice import BackendChoice
from engines.backends.int8_weights import limit_pair_sums, limit_weights
from engines.backends.quiet_openvino import openvino
from engines.backends.saturation_check import SaturationCheck
from engines.model import Model
from engines.model_folder import bundled_names, open_model_folder
from tests.benchmarks.int8_parity import count_differences, run_worker

ROOT = Path(__file__).parents[2]
PHOTOS = ROOT.parent / "shared" / "data" / "steel-masks" / "test"
RELEASED_MODEL = ROOT / "tests/records/format-1/versions/models/f9bd9d3f89e3"
LAYERS = {
    "convolution": ((16, 32, 3, 3), (16, 1, 1, 1)),
    "group_convolution": ((4, 4, 8, 3, 3), (4, 4, 1, 1, 1)),
    "convolution_backprop_data": ((32, 16, 2, 2), (1, 16, 1, 1)),
    "matmul": ((32, 16), (1, 16)),
}
"""Shapes of the weights and of their scales, for 32 input channels."""


def run_without_vnni(function):
    """Call a function of this module in a process whose oneDNN is capped to AVX2."""
    code = f"from {__name__} import *; {function.__name__}()"
    environment = os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}
    subprocess.run([sys.executable, "-c", code], env=environment, cwd=ROOT, check=True)


@given(arrays(np.int8, array_shapes(min_dims=3, max_dims=3, max_side=6)), st.booleans())
def test_limited_weights_cannot_overflow_and_keep_their_values(weights, is_first_layer):
    weights = weights.repeat(3, axis=2) if is_first_layer else weights
    plane_count = 3 if is_first_layer else None
    limited, factors = limit_pair_sums(weights, plane_count)
    for start in range(0, weights.shape[1], 2):
        pair = limited[:, start : start + 2].astype(int)
        assert (255 * pair.clip(0).sum(axis=1)).max() <= np.iinfo(np.int16).max
        assert (255 * pair.clip(None, 0).sum(axis=1)).min() >= np.iinfo(np.int16).min
    errors = limited - weights / factors[:, None, None]
    assert np.abs(errors).max() < 1.001
    if is_first_layer:
        assert np.abs(errors.reshape(len(weights), -1, 3).sum(axis=1)).max() < 0.501
    assert np.array_equal(limit_pair_sums(limited, plane_count)[0], limited)


def create_layer(kind, input_range):
    ops, (shape, scale_shape) = openvino.opset13, LAYERS[kind]
    source = ops.parameter([1, 32, 32, 32], np.float32)
    inputs = ops.fake_quantize(source, *map(ops.constant, np.float32(input_range * 2)), 256)
    integers = ops.constant(np.random.default_rng(0).integers(-127, 128, shape, np.int8))
    weights = ops.multiply(ops.convert(integers, "f32"), np.full(scale_shape, 0.01, np.float32))
    if kind == "matmul":
        return openvino.Model([ops.matmul(inputs, weights, False, False)], [source])
    geometry = {"strides": [1, 1], "pads_begin": [0, 0], "pads_end": [0, 0], "dilations": [1, 1]}
    return openvino.Model([getattr(ops, kind)(inputs, weights, **geometry)], [source])


def check_each_layer_is_exact():
    def infer(graph, inputs, is_int8):
        options = {"INFERENCE_PRECISION_HINT": "f32", "LP_TRANSFORMS_MODE": is_int8}
        return openvino.Core().compile_model(graph, "CPU", options)(inputs)[0]

    for kind in LAYERS:
        for input_range in ([0, 255], [-128, 127]):
            graph = create_layer(kind, input_range)
            inputs = np.random.default_rng(1).choice(np.float32(input_range), (1, 32, 32, 32))
            original = infer(graph, inputs, is_int8=False)
            limit_weights(graph, plane_count=3)
            exact, actual = infer(graph, inputs, False), infer(graph, inputs, True)
            np.testing.assert_allclose(actual, exact, atol=0.05, err_msg=kind)
            assert (exact - original).std() < 0.02 * original.std(), kind


def test_each_kind_of_layer_is_exact_without_vnni():
    run_without_vnni(check_each_layer_is_exact)


def check_stored_weights_are_refused_unless_limited():
    folders = [open_model_folder(name) for name in (*bundled_names(), RELEASED_MODEL)]
    for folder in folders:
        assert Model(folder, BackendChoice.OPENVINO).backend.precision == "int8"
    openvino_backend.limit_weights = lambda graph, plane_count: None
    os.environ["VISION_STATION_CACHE"] += "-unlimited"
    for folder in folders:
        model = Model(folder, BackendChoice.OPENVINO)
        assert model.backend.precision == "fp32", folder.name
        assert "overflows on a saturating input" in model.backend_note


def test_the_startup_check_refuses_weights_that_overflow():
    run_without_vnni(check_stored_weights_are_refused_unless_limited)


def test_the_startup_check_refuses_one_changed_verdict_among_close_scores():
    expected = np.random.default_rng(0).normal(-10, 1, (1, 112, 112)).astype(np.float32)
    check = SaturationCheck([np.zeros((448, 448), np.uint8)], [expected])
    check.verify_engine(lambda frame: [expected + 0.2])
    actual = expected.copy()
    actual[0, 50, 50] = 7
    with pytest.raises(BackendError, match=r"differs in 1 of 196 tiles, .* deviate by 5%"):
        check.verify_engine(lambda frame: [actual])


def test_bundled_models_give_the_verdicts_of_fp32_natively_and_without_vnni():
    samples = 100, PHOTOS if PHOTOS.is_dir() else None
    exact = run_worker("fp32", *samples)
    assert {name.split(",")[0] for name in exact} == set(bundled_names())
    for max_isa in ("ALL", "AVX2"):
        actual = run_worker("int8", *samples, max_isa)
        for name, expected in exact.items():
            assert len({verdict for verdict, _ in expected}) > 1, name
            assert count_differences(actual[name], expected) <= len(expected) / 100, (name, max_isa)
