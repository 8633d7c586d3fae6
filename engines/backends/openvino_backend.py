"""The CPU path: preprocessing in OpenCV, the network in OpenVINO."""

import hashlib
import io
from functools import partial
from typing import Any

import numpy as np

from calibration.pixels import Image
from calibration.preprocessing import Preprocessing, network_planes, network_views
from engines.backends.backend import (
    SIZE_MULTIPLE_PX,
    STRIDE_PX,
    BackendError,
    Outputs,
    Scores,
    merged_scores,
    packed_shape,
    view_sizes,
)
from engines.backends.engine_cache import CacheEntry
from engines.backends.int8_weights import limit_weights
from engines.backends.quiet_openvino import openvino
from engines.backends.reference import Reference
from engines.backends.saturation_check import SaturationCheck
from engines.model_folder import INT8_GRAPH, INT8_WEIGHTS, NETWORK, ModelFolder

_SAME_LOG_ODDS = 1e-3
_PIXEL_SHUFFLE = {"block_size": 2, "mode": "depth_first"}


def _options(precision: str, threads: int = 0) -> dict[str, Any]:
    return {
        "INFERENCE_NUM_THREADS": threads,
        "PERFORMANCE_HINT": "LATENCY",
        # Never left to OpenVINO, so that the scores are the same on every CPU.
        "INFERENCE_PRECISION_HINT": "bf16" if precision == "bf16" else "f32",
        "ENABLE_CPU_PINNING": False,  # the camera and the screen share these cores
    }


def cpu_has_bf16() -> bool:
    return "BF16" in openvino.Core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")


class OpenVinoEngine:
    """A compiled network whose input tensor the preprocessing writes into directly."""

    def __init__(self, compiled: Any, preprocessing: Preprocessing) -> None:
        self._request = compiled.create_infer_request()
        self._preprocessing = preprocessing

    def __call__(self, image: Image) -> Outputs:
        settings = self._preprocessing
        for index, view in enumerate(network_views(image, settings)):
            tensor = self._request.get_input_tensor(index)
            tensor.shape = shape = packed_shape(view.shape[0], view.shape[1], settings)
            planes = tensor.data.reshape(
                -1, settings.planes, shape[2] * STRIDE_PX, settings.channels
            )
            network_planes(view, settings, SIZE_MULTIPLE_PX, out=planes)
        self._request.infer(share_outputs=True)
        batches = (tensor.data for tensor in self._request.output_tensors)
        return [_cells_in_rows(batch) if batch.ndim == 5 else batch[0] for batch in batches]


class OpenVinoBackend:
    name = "openvino"

    def __init__(self, folder: ModelFolder, precision: str, threads: int = 0) -> None:
        """With `threads` 0 it takes every core."""
        self.precision, self._options = precision, _options(precision, threads)
        self._folder = folder
        self._reference = Reference.load(folder)
        self._core = openvino.Core()
        self.device = str(self._core.get_property("CPU", "FULL_DEVICE_NAME")).strip()
        self._any_size = self._load(None)
        if precision == "int8":
            self._load_saturation_check().verify_engine(self._any_size)
        self._prepared: dict[tuple[int, int], OpenVinoEngine] = {}
        """For one size. A cached method would keep a closed backend's memory in a cycle."""
        self._last_size, self._repeats = (0, 0), 0

    def prepare(self, height: int, width: int) -> None:
        size = (height, width)
        if size not in self._prepared and self._reference.fits(*size):  # smaller ones gain little
            self._prepared = {size: self._fastest_alike(size)}

    def scores(self, image: Image) -> Scores:
        height, width = image.shape[:2]
        return merged_scores(self.outputs(image), height, width, self._reference.settings.shrink)

    def outputs(self, image: Image) -> Outputs:
        size = (image.shape[0], image.shape[1])
        self._repeats = self._repeats + 1 if size == self._last_size else 0
        self._last_size = size
        # An engine for one size is a quarter faster, but building it costs ten frames' time.
        if self._repeats == 3:
            self.prepare(*size)
        return self._prepared.get(size, self._any_size)(image)

    def close(self) -> None:
        self._prepared = {}

    def _fastest_alike(self, size: tuple[int, int]) -> OpenVinoEngine:
        """Some int8 graphs round otherwise at a fixed size, and a frame must have one verdict."""
        fixed = self._load(size)
        answers = (self._reference.answer(engine, *size) for engine in (fixed, self._any_size))
        alike = all(np.allclose(a, b, atol=_SAME_LOG_ODDS) for a, b in zip(*answers, strict=True))
        return fixed if alike else self._any_size

    def _load(self, size: tuple[int, int] | None) -> OpenVinoEngine:
        settings = self._folder.manifest.preprocessing

        def load(blob: bytes) -> OpenVinoEngine:
            try:
                compiled = self._core.import_model(io.BytesIO(blob), "CPU", self._options)
            except RuntimeError as error:
                raise BackendError("OpenVINO cannot load the engine") from error
            engine = OpenVinoEngine(compiled, settings)
            self._reference.verify(engine, *(size or self._reference.frame_size))
            return engine

        def build() -> bytes:
            graph = self._read_graph()
            _end_before_shuffle(graph)
            if size:
                shapes = (packed_shape(*s, settings) for s in view_sizes(*size, settings))
                graph.reshape(dict(enumerate(map(openvino.PartialShape, shapes))))
            blob = io.BytesIO()
            self._core.compile_model(graph, "CPU", self._options).export_model(blob)
            return blob.getvalue()

        abilities = self._core.get_property("CPU", "OPTIMIZATION_CAPABILITIES")
        runtime = (self.name, openvino.__version__, self.device, abilities, self._options)
        entry = CacheEntry(self._folder.fingerprint, runtime, self.precision, size)
        return entry.load_or_build(load, build)

    def _load_saturation_check(self) -> SaturationCheck:
        def build() -> bytes:
            in_float = self._options | {"LP_TRANSFORMS_MODE": False}
            compiled = self._core.compile_model(self._read_graph(), "CPU", in_float)
            engine = OpenVinoEngine(compiled, self._reference.settings)
            return SaturationCheck.from_engine(self._reference, engine).to_bytes()

        reference_digest = hashlib.sha256(self._reference.image.tobytes()).hexdigest()
        entry = CacheEntry(self._folder.fingerprint, reference_digest, "saturation check")
        return entry.load_or_build(partial(SaturationCheck.from_bytes, self._reference), build)

    def _read_graph(self) -> Any:
        files = (INT8_GRAPH, INT8_WEIGHTS) if self.precision == "int8" else (NETWORK,)
        try:
            graph = self._core.read_model(*map(self._folder.read, files))
        except RuntimeError as error:
            raise self._folder.damaged(files[-1], "OpenVINO cannot read it") from error
        # Here, and on every CPU, so that models stored with full-range weights give one verdict.
        limit_weights(graph, self._reference.settings.planes)
        return take_bytes(graph)


def take_bytes(graph: Any) -> Any:
    """Let the graph take the 8-bit planes as they are."""
    steps = openvino.preprocess.PrePostProcessor(graph)
    for index in range(len(graph.inputs)):
        steps.input(index).tensor().set_element_type(openvino.Type.u8)
    return steps.build()


def _end_before_shuffle(graph: Any) -> None:
    """OpenVINO takes three times as long over a last pixel shuffle as `_cells_in_rows` does."""
    for result in graph.get_results():
        last = result.input_value(0).get_node()
        if last.get_type_name() == "DepthToSpace" and last.get_attributes() == _PIXEL_SHUFFLE:
            as_stored = openvino.opset13.transpose(last.input_value(0), [0, 2, 3, 1])
            squares = openvino.opset13.reshape(as_stored, [0, 0, 0, -1, 4], special_zero=True)
            result.input(0).replace_source_output(squares.output(0))
    graph.validate_nodes_and_infer_types()


def _cells_in_rows(squares: Scores) -> Scores:
    """From 1 x rows x columns x classes x the four cells of a square."""
    pairs = squares[0].view(np.uint64)  # cells that lie side by side move as one
    planes = np.ascontiguousarray(pairs.transpose(2, 0, 3, 1)).view(np.float32)
    return planes.reshape(len(planes), 2 * len(pairs), -1)


def compile_uncached(
    graph: Any, preprocessing: Preprocessing, precision: str = "fp32"
) -> OpenVinoEngine:
    compiled = openvino.Core().compile_model(take_bytes(graph.clone()), "CPU", _options(precision))
    return OpenVinoEngine(compiled, preprocessing)
