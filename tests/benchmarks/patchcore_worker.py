"""Runs in anomalib's own environment: PatchCore with ResNet-18, otherwise at its defaults."""

import json
import sys
import time

sys.modules["openvino_telemetry"] = None
replies, sys.stdout = sys.stdout, sys.stderr

import torch  # noqa: E402
from anomalib.data.utils import read_image  # noqa: E402
from anomalib.models import Patchcore  # noqa: E402
from anomalib.models.components import KCenterGreedy  # noqa: E402


def same_distances_sooner(self, cluster_center):
    """Choosing the coreset, which is not timed, otherwise takes most of an hour on a CPU."""
    if self.min_distances is None:
        self.squares = self.features.square().sum(dim=1)
        self.min_distances = torch.full((len(self.features), 1), torch.inf)
    products = self.features @ self.features[cluster_center]
    distances = (self.squares - 2 * products + self.squares[cluster_center]).clamp(min=0).sqrt()
    self.min_distances = torch.minimum(self.min_distances, distances[:, None])


KCenterGreedy.update_distances = same_distances_sooner
request = json.loads(sys.stdin.readline())
patchcore = Patchcore(backbone="resnet18")
network, prepare = patchcore.model, patchcore.pre_processor.transform
torch.manual_seed(0)
with torch.no_grad():
    network.train().feature_extractor.eval()
    for path in request["train"]:
        network(prepare(read_image(path, as_tensor=True))[None])
    network.subsample_embedding(patchcore.coreset_sampling_ratio)
    network.eval()
    print("ready", file=replies, flush=True)
    for line in sys.stdin:
        image = read_image(json.loads(line), as_tensor=True)
        started_s = time.perf_counter()
        score = network(prepare(image)[None]).pred_score.item()
        print(score, (time.perf_counter() - started_s) * 1000, file=replies, flush=True)
