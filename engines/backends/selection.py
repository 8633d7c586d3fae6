"""Chooses the backend, and says why when it is not the best that the machine has."""

import ctypes
import sys
from pathlib import Path

from calibration.errors import UserError
from engines.backends.backend import Backend, BackendError, Runtime
from engines.backends.choice import BackendChoice
from engines.backends.resizing import ResizingBackend
from engines.backends.tiling import TilingBackend
from engines.model_folder import Manifest, ModelFolder

_NVIDIA_PCI_VENDOR, _DISPLAY_PCI_CLASS = "0x10de", "0x03"
_CUDA_NO_DEVICE = 100


def find_gpu() -> str | None:
    """The NVIDIA GPU's name, or None. Raises BackendError if one is there without a driver."""
    try:
        driver = ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError as error:
        if _nvidia_card_on_bus():
            raise BackendError("its driver is missing; install the NVIDIA driver") from error
        return None
    name = ctypes.create_string_buffer(256)
    status = driver.cuInit(0) or driver.cuDeviceGetName(name, len(name), 0)
    if status and (status == _CUDA_NO_DEVICE or not _nvidia_card_on_bus()):
        return None
    if status:
        raise BackendError(f"its driver gives CUDA error {status}; restart or reinstall it")
    return name.value.decode()


def for_any_frame(runtime: Runtime, manifest: Manifest) -> Backend:
    """A network that has one input size gets each frame resized, or in tiles."""
    if (size_px := manifest.engine_size_px) is None:
        return runtime
    if manifest.tiled:
        return TilingBackend(runtime, *size_px, manifest.preprocessing.shrink)
    return ResizingBackend(runtime, *size_px)


def open_runtime(
    folder: ModelFolder, choice: BackendChoice, cpu_threads: int = 0
) -> tuple[Runtime, str]:
    """The runtime, and a note (often empty) on what could not be used and why."""
    notes = []
    if choice is not BackendChoice.OPENVINO:
        try:
            if find_gpu():
                from engines.backends.tensorrt_backend import TensorRtBackend

                return TensorRtBackend(folder), ""
            if choice is BackendChoice.TENSORRT:
                raise BackendError("no NVIDIA GPU was found")
        except BackendError as error:
            if choice is BackendChoice.TENSORRT:
                advice = "Use --backend openvino to run on the CPU"
                raise BackendError(f"TensorRT cannot be used: {error}. {advice}") from error
            notes.append(f"The GPU is not used: {error}.")
    try:
        from engines.backends.openvino_backend import OpenVinoBackend, cpu_has_bf16
    except ImportError as error:
        notes.append(f"OpenVINO does not load ({error}); install the station again")
        raise UserError(" ".join(notes)) from error
    quick = folder.manifest.cpu_precision
    if quick == "int8" or (quick == "bf16" and cpu_has_bf16()):
        try:
            return OpenVinoBackend(folder, quick, cpu_threads), " ".join(notes)
        except BackendError as error:
            notes.append(f"{quick} is not used: {error}.")
    try:
        return OpenVinoBackend(folder, "fp32", cpu_threads), " ".join(notes)
    except BackendError as error:
        raise BackendError(f"{folder.path}: {error}; copy the whole model folder again") from error


def _nvidia_card_on_bus() -> bool:
    return any(
        (device / "vendor").read_text().startswith(_NVIDIA_PCI_VENDOR)
        and (device / "class").read_text().startswith(_DISPLAY_PCI_CLASS)
        for device in Path("/sys/bus/pci/devices").glob("*")
    )
