"""Builds TensorRT engines, with the API that TensorRT 10, 11 and TensorRT-RTX share."""

import importlib
from functools import cache
from importlib.util import find_spec
from typing import Any

from calibration.extras import install_line
from engines.backends.backend import BackendError
from engines.backends.engine_cache import CacheEntry
from engines.model_folder import NETWORK, ModelFolder

INSTALL_ADVICE = f"install the CUDA toolkit, then the GPU packages with: {install_line('gpu')}"


class TensorRt:
    """The installed flavour, and its logger: a failed call returns None, and only that says why."""

    def __init__(self) -> None:
        # `tensorrt` first: it is only there if someone chose it, for a card that RTX refuses.
        flavour = next((name for name in ("tensorrt", "tensorrt_rtx") if find_spec(name)), None)
        if flavour is None or not find_spec("onnx"):
            raise BackendError(f"{'onnx' if flavour else 'TensorRT'} is missing; {INSTALL_ADVICE}")
        try:
            self.api: Any = importlib.import_module(flavour)
        except (ImportError, OSError) as error:
            raise BackendError(f"{flavour} does not load: {error}") from error
        self.is_rtx = flavour == "tensorrt_rtx"
        self.version = f"{flavour} {self.api.__version__}"
        self._errors: list[str] = []
        api, errors = self.api, self._errors

        def log(_logger: Any, severity: Any, message: str) -> None:
            if int(severity) <= int(api.ILogger.ERROR):
                errors[:] = [*errors[-2:], message]

        self.logger = type("Logger", (api.ILogger,), {"log": log})()

    def checked(self, result: Any, action: str) -> Any:
        if result is None or result is False:
            causes = "; ".join(self._errors) or "it gave no reason"
            self._errors.clear()
            raise BackendError(f"{self.version} could not {action}: {causes}")
        return result

    def cache_entry(
        self, folder: ModelFolder, gpu: str | None, size: tuple[int, int]
    ) -> CacheEntry:
        return CacheEntry(folder.fingerprint, self.version, gpu, size)

    def build(self, folder: ModelFolder, height: int, width: int) -> bytes:
        """The engine from raw frame to scores. TensorRT-RTX builds it without a GPU."""
        import onnx
        from google.protobuf.message import DecodeError

        from engines.backends.frame_graph import frame_to_scores

        try:
            stored = onnx.load_from_string(folder.read(NETWORK))
            graph = frame_to_scores(stored, folder.manifest.preprocessing, height, width)
        except (DecodeError, IndexError) as error:
            raise folder.damaged(NETWORK, "not an ONNX network") from error
        return self.compile(graph.SerializeToString())

    def compile(self, onnx_graph: bytes) -> bytes:
        try:
            builder = self.api.Builder(self.logger)
        except TypeError:  # how the bindings report a null builder
            builder = None
        self.checked(builder, "start")
        strongly_typed = 1 << int(self.api.NetworkDefinitionCreationFlag.STRONGLY_TYPED)
        network = builder.create_network(strongly_typed)
        parser = self.api.OnnxParser(network, self.logger)
        self.checked(parser.parse(onnx_graph), "read the network")
        plan = builder.build_serialized_network(network, builder.create_builder_config())
        return bytes(self.checked(plan, "build the engine"))


@cache
def load_tensorrt() -> TensorRt:
    """One for the process, because TensorRT keeps the first logger that it is given."""
    return TensorRt()
