"""The GPU path: the raw frame goes up, scores come down, and TensorRT does all in between."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from calibration.pixels import Image
from engines.backends.backend import BackendError, Outputs, Scores, merged_scores
from engines.backends.engine_cache import CacheEntry
from engines.backends.reference import Reference
from engines.backends.tensorrt_compiler import INSTALL_ADVICE, load_tensorrt
from engines.backends.tensorrt_engine import TensorRtEngine
from engines.model_folder import ModelFolder


class TensorRtBackend:
    name = "tensorrt"
    precision = "fp16"

    def __init__(self, folder: ModelFolder) -> None:
        self._folder = folder
        self._reference = Reference.load(folder)
        self._trt = load_tensorrt()
        try:
            from pycuda import driver
        except ImportError as error:
            raise BackendError(f"PyCUDA does not load ({error}); {INSTALL_ADVICE}") from error
        self._cuda = driver
        try:
            driver.init()
            gpu = driver.Device(0)
            self._context = gpu.retain_primary_context()
        except driver.Error as error:
            raise BackendError(f"CUDA does not start: {error}") from error
        self.device = str(gpu.name())
        self._engine = lru_cache(maxsize=4)(self._load)
        with self._current():
            self._runtime = self._trt.api.Runtime(self._trt.logger)
        self.prepare(*self._reference.frame_size)

    def prepare(self, height: int, width: int) -> None:
        with self._current():
            self._engine(height, width)

    def scores(self, image: Image) -> Scores:
        height, width = image.shape[:2]
        return merged_scores(self.outputs(image), height, width, self._reference.settings.shrink)

    def outputs(self, image: Image) -> Outputs:
        with self._current():
            return self._engine(*image.shape[:2])(image)

    def close(self) -> None:
        with self._current():
            self._engine.cache_clear()
            self._runtime = None

    @contextmanager
    def _current(self) -> Iterator[None]:
        try:
            self._context.push()
            try:
                yield
            finally:
                self._cuda.Context.pop()
        except self._cuda.Error as error:
            raise BackendError(f"CUDA failed: {error}") from error

    def _load(self, height: int, width: int) -> TensorRtEngine:
        entry = self._trt.cache_entry(self._folder, self.device, (height, width))
        kernels = CacheEntry(entry.path.name, "kernels")
        stored_kernels = [kernels.read()]

        def load(plan: bytes) -> TensorRtEngine:
            # Only the first attempt uses the stored kernels, in case they are the fault.
            known = stored_kernels.pop() if stored_kernels else None
            engine = TensorRtEngine(self._trt, self._cuda, self._runtime, plan, known)
            if self._reference.fits(height, width):
                self._reference.verify(engine, height, width)
            if engine.kernel_cache is not None and known is None:
                kernels.write(bytes(engine.kernel_cache.serialize()))
            return engine

        return entry.load_or_build(load, lambda: self._trt.build(self._folder, height, width))
