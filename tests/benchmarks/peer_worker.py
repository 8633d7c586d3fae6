"""Runs in the peers' own environment, and times one of them for each line that it is sent."""

import os
import sys
import time
from functools import cache

sys.modules["openvino_telemetry"] = None
os.environ.update(YOLO_OFFLINE="1", YOLO_CONFIG_DIR=os.getcwd(), YOLO_AUTOINSTALL="0")  # noqa: PTH109
replies, sys.stdout = sys.stdout, sys.stderr

import cv2  # noqa: E402
import numpy as np  # noqa: E402
import openvino  # noqa: E402
import torch  # noqa: E402
from torch import nn  # noqa: E402
from ultralytics.nn.tasks import SemanticSegmentationModel  # noqa: E402

CLASSES = 4
FRAME = np.random.default_rng(0).integers(0, 256, (1200, 1920), np.uint8)


def fused_yolo():
    network = SemanticSegmentationModel("yolo26n-sem.yaml", ch=1, nc=CLASSES, verbose=False)
    return network.eval().fuse(verbose=False)


class FrameToMask(nn.Module):
    """YOLO for a GPU: FP16, with the padding, upsampling and argmax in the graph."""

    def __init__(self):
        super().__init__()
        self.network = fused_yolo().half()

    def forward(self, frame):
        padded = nn.functional.pad(frame.half().reshape(1, 1, *FRAME.shape) / 255, (0, 0, 0, 16))
        scores = nn.functional.interpolate(self.network(padded), padded.shape[2:], mode="bilinear")
        return scores[:, :, : len(FRAME)].argmax(1).half().to(torch.uint8)


def yolo_network():
    """The network alone: mono input, fused, in the precision that OpenVINO finds fastest."""
    example = torch.rand(1, 1, 1216, 1920)
    torch.onnx.export(fused_yolo(), (example,), "yolo.onnx", dynamo=False)
    compiled = openvino.Core().compile_model("yolo.onnx", "CPU", {"PERFORMANCE_HINT": "LATENCY"})
    request = compiled.create_infer_request()
    request.set_input_tensor(openvino.Tensor(example.numpy()))
    return lambda: request.infer(share_outputs=True)


class UNet(nn.Module):
    """The camshaft paper's network without its attention, which would only add time."""

    def __init__(self, widths=(64, 128, 256, 512, 1024)):
        super().__init__()

        def block(inputs, outputs):
            return nn.Sequential(
                *(nn.Conv2d(inputs, outputs, 3, padding=1), nn.LeakyReLU(inplace=True)),
                *(nn.Conv2d(outputs, outputs, 3, padding=1), nn.LeakyReLU(inplace=True)),
            )

        self.down = nn.ModuleList(map(block, (1, *widths), widths, strict=False))
        self.up = nn.ModuleList(nn.ConvTranspose2d(2 * w, w, 2, 2) for w in widths[-2::-1])
        self.merge = nn.ModuleList(block(2 * w, w) for w in widths[-2::-1])
        self.head = nn.Conv2d(widths[0], CLASSES, 1)

    def forward(self, features):
        skips = []
        for block in self.down:
            skips.append(block(nn.functional.max_pool2d(skips[-1], 2) if skips else features))
        features = skips.pop()
        for up, merge in zip(self.up, self.merge, strict=True):
            features = merge(torch.cat([skips.pop(), up(features)], 1))
        return self.head(features)


def paper_pipeline():
    network = UNet().eval()

    @torch.inference_mode()
    def run():
        median = cv2.medianBlur(FRAME, 3).astype(np.float32)
        blocks = cv2.resize(median, (18, 12), interpolation=cv2.INTER_AREA) - median.mean()
        even = median - cv2.resize(blocks, (1920, 1200), interpolation=cv2.INTER_CUBIC)
        small = cv2.resize(even, (512, 512), interpolation=cv2.INTER_CUBIC) / 255
        return network(torch.from_numpy(small)[None, None]).argmax(1)

    return run


peers = {"yolo": cache(yolo_network), "paper": cache(paper_pipeline)}
for line in sys.stdin:
    name, argument = line.strip().split(" ", 1)
    if name == "export":
        example = torch.from_numpy(FRAME[..., None])
        torch.onnx.export(FrameToMask().eval(), (example,), argument, dynamo=False)
        print("done", file=replies, flush=True)
        continue
    run, times_ms = peers[name](), []
    for _ in range(int(argument)):
        started_s = time.perf_counter()
        run()
        times_ms.append((time.perf_counter() - started_s) * 1000)
    print(np.median(times_ms), file=replies, flush=True)
