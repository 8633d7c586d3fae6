"""A TensorRT engine with its buffers. Every call needs the CUDA context to be current."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from calibration.pixels import Image, with_channels
from engines.backends.tensorrt_compiler import TensorRt


class TensorRtEngine:
    """For a graph whose one input is a raw frame of one size."""

    def __init__(
        self, trt: TensorRt, cuda: Any, runtime: Any, plan: bytes, kernels: bytes | None = None
    ) -> None:
        self._trt, self._cuda = trt, cuda
        self._engine = trt.checked(runtime.deserialize_cuda_engine(plan), "load the engine")
        self.kernel_cache: Any = None
        if trt.is_rtx:
            self._config = self._engine.create_runtime_config()
            self._config.cuda_graph_strategy = trt.api.CudaGraphStrategy.WHOLE_GRAPH_CAPTURE
            self.kernel_cache = self._config.create_runtime_cache()
            if kernels:
                self.kernel_cache.deserialize(kernels)  # a stale one is ignored
            self._config.set_runtime_cache(self.kernel_cache)
            context = self._engine.create_execution_context(self._config)
        else:
            context = self._engine.create_execution_context()
        self._context = trt.checked(context, "start the engine")
        self._stream = cuda.Stream()
        names = map(self._engine.get_tensor_name, range(self._engine.num_io_tensors))
        (self.frame, self._frame_on_gpu), *self._outputs = map(self._bind, names)

    def __call__(self, image: Image) -> list[NDArray[Any]]:
        self.frame[...] = with_channels(image, self.frame.shape[2]).reshape(self.frame.shape)
        return self.run()

    def run(self) -> list[NDArray[Any]]:
        """On what the pinned `frame` holds. The results are valid until the next run."""
        self._cuda.memcpy_htod_async(self._frame_on_gpu, self.frame, self._stream)
        self._trt.checked(self._context.execute_async_v3(self._stream.handle), "run the engine")
        for pinned, on_gpu in self._outputs:
            self._cuda.memcpy_dtoh_async(pinned, on_gpu, self._stream)
        self._stream.synchronize()
        return [pinned[0] for pinned, _ in self._outputs]

    def _bind(self, name: str) -> tuple[Any, Any]:
        is_bytes = self._engine.get_tensor_dtype(name) == self._trt.api.uint8
        shape = tuple(self._engine.get_tensor_shape(name))
        pinned = self._cuda.pagelocked_empty(shape, np.uint8 if is_bytes else np.float32)
        on_gpu = self._cuda.mem_alloc(pinned.nbytes)
        self._trt.checked(self._context.set_tensor_address(name, int(on_gpu)), f"bind {name}")
        return pinned, on_gpu
