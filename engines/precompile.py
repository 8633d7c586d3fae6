"""Building a model's engine ahead of time."""

from dataclasses import dataclass

from engines.backends.choice import BackendChoice
from engines.backends.engine_cache import cache_folder
from engines.backends.selection import find_gpu
from engines.backends.tensorrt_compiler import load_tensorrt
from engines.model import Model
from engines.model_folder import ModelFolder


@dataclass(frozen=True)
class Compiled:
    backend: str
    precision: str
    device: str | None
    verified: bool
    """Whether it has run and reproduced the model's reference output."""
    cache: str


def precompile(folder: ModelFolder, choice: BackendChoice, height: int, width: int) -> Compiled:
    if choice is BackendChoice.TENSORRT and find_gpu() is None:
        trt = load_tensorrt()
        width, height = folder.manifest.engine_size_px or (width, height)
        entry = trt.cache_entry(folder, None, (height, width))
        entry.load_or_build(bytes, lambda: trt.build(folder, height, width))
        return Compiled("tensorrt", "fp16", None, verified=False, cache=str(cache_folder()))
    model = Model(folder, choice)
    model.announce()
    try:
        backend = model.backend
        backend.prepare(height, width)
        return Compiled(backend.name, backend.precision, backend.device, True, str(cache_folder()))
    finally:
        model.close()
