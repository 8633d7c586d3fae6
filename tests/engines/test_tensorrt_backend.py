"""Our side of the GPU path, against stand-ins for CUDA and the TensorRT runtime.

This checks the order of calls, the cache and the fallback. `tests.gpu_checks` runs the real ones.
"""

import sys
from types import SimpleNamespace

import numpy as np
import pytest

from calibration.errors import UserError
from engines.backends import selection
from engines.backends.choice import BackendChoice
from engines.backends.frame_graph import FRAME, OUTPUTS
from engines.backends.tensorrt_compiler import load_tensorrt
from engines.model import Model
from engines.model_folder import open_model_folder
from tests.engines.test_frame_graph import run_graph, steel_graph

pytest.importorskip("tensorrt_rtx")


class Cuda:
    Error = type("Error", (Exception,), {})

    def __init__(self):
        self.depth, self.memory, self.queued = 0, [], []
        self.built, self.refuses, self.gain = [], False, 1
        self.Context = self
        self.Device = lambda _: SimpleNamespace(
            name=lambda: "Card", retain_primary_context=lambda: self
        )
        self.Stream = lambda: SimpleNamespace(handle=1, synchronize=self._run_queued)
        self.pagelocked_empty = np.zeros

    def init(self):
        assert self.depth == 0

    def push(self):
        self.depth += 1

    def pop(self):
        self.depth -= 1

    def mem_alloc(self, _size):
        assert self.depth == 1
        self.memory.append(None)
        return len(self.memory) - 1

    def memcpy_htod_async(self, address, host, _stream):
        self.queued.append(lambda: self.memory.__setitem__(address, host.copy()))

    def memcpy_dtoh_async(self, host, address, _stream):
        self.queued.append(lambda: np.copyto(host, self.memory[address]))

    def _run_queued(self):
        assert self.depth == 1
        while self.queued:
            self.queued.pop(0)()


class Engine:
    """Serves as its own execution context."""

    num_io_tensors = 3

    def __init__(self, cuda, plan):
        self.cuda, self.addresses = cuda, {}
        size = tuple(map(int, plan.split()))
        self.graph = steel_graph(*size)
        outputs = run_graph(self.graph, np.zeros(size, np.uint8))
        self.shapes = {
            FRAME: (*size, 1),
            **{n: o.shape for n, o in zip(OUTPUTS, outputs, strict=True)},
        }
        self.get_tensor_shape = self.shapes.get
        self.get_tensor_name = list(self.shapes).__getitem__

    def get_tensor_dtype(self, name):
        return load_tensorrt().api.uint8 if name == FRAME else load_tensorrt().api.float32

    def create_runtime_config(self):
        kernels = SimpleNamespace(serialize=lambda: b"kernels", deserialize=bool)
        return SimpleNamespace(create_runtime_cache=lambda: kernels, set_runtime_cache=bool)

    def create_execution_context(self, config):
        assert config.cuda_graph_strategy.name == "WHOLE_GRAPH_CAPTURE"
        return self

    def set_tensor_address(self, name, address):
        self.addresses[name] = address
        return True

    def execute_async_v3(self, _stream):
        def run():
            outputs = run_graph(self.graph, self.cuda.memory[self.addresses[FRAME]])
            for name, output in zip(OUTPUTS, outputs, strict=True):
                self.cuda.memory[self.addresses[name]] = output * self.cuda.gain

        self.cuda.queued.append(run)
        return True


@pytest.fixture
def cuda(monkeypatch, empty_cache):
    cuda, trt = Cuda(), load_tensorrt()

    def build(_folder, height, width):
        cuda.built.append((height, width))
        return b"%d %d" % (height, width)

    def deserialize(plan):
        if cuda.refuses:
            return trt.logger.log(trt.api.ILogger.ERROR, "this card is not supported")
        return Engine(cuda, plan)

    monkeypatch.setitem(sys.modules, "pycuda", SimpleNamespace(driver=cuda))
    monkeypatch.setattr(selection, "find_gpu", lambda: "Card")
    monkeypatch.setattr(trt, "build", build)
    monkeypatch.setattr(
        trt.api, "Runtime", lambda _: SimpleNamespace(deserialize_cuda_engine=deserialize)
    )
    yield cuda
    assert cuda.depth == 0


def test_it_finds_defects_and_builds_each_size_once(cuda, scratched):
    for _ in range(2):
        model = Model(open_model_folder("steel"))
        assert (model.backend.name, model.backend.precision) == ("tensorrt", "fp16")
        assert "scratch" in {defect.class_name for defect in model.find(scratched).defects}
        model.close()
    assert cuda.built == [(448, 448), scratched.shape]


@pytest.mark.parametrize(
    ("fault", "value", "reason"),
    [("refuses", True, "not supported"), ("gain", np.nan, "reference"), ("gain", 0, "reference")],
)
def test_a_gpu_that_cannot_be_used_says_why(cuda, fault, value, reason):
    setattr(cuda, fault, value)
    model = Model(open_model_folder("steel"))
    assert model.backend.name == "openvino"
    assert reason in model.backend_note
    with pytest.raises(UserError, match=reason):
        Model(open_model_folder("steel"), BackendChoice.TENSORRT)
