"""Model folders of every network, narrow and with random weights, for checking deployment."""

import tempfile
from pathlib import Path

import numpy as np

from calibration.preprocessing import Preprocessing
from calibration.settings_file import save_settings
from engines.model_folder import MANIFEST
from engines.synthesis.surfaces import smooth_noise
from engines.training.methods import DUAL_PATH_RCNN, METHODS, RESNET, SWIFT, Design
from engines.training.plan import Plan, as_designed

NETWORKS = [name for name in METHODS if name != RESNET]
"""`swift` is here with its boxes. `resnet` needs a download, and is tested where it is trained."""
CLASSES = ("background", "dent", "stain")


def texture(height, width, seed=0):
    rng = np.random.default_rng(seed)
    noise = sum(smooth_noise(rng, height, width, size, size) for size in (3, 25))
    return (128 + 30 * noise).clip(0, 255).astype(np.uint8)


def untrained(name, backbone="resnet10t", **design):
    """The network and its plan."""
    import timm
    import torch
    from safetensors.torch import save_file

    from engines.backends.backend import packed_planes
    from engines.training.building import build_network

    torch.manual_seed(0)
    design = Design(None if name == SWIFT else 8, backbone=backbone, **design)
    plan = as_designed(Plan(name, Preprocessing(), ""), design, boxes_only=True)
    with tempfile.TemporaryDirectory() as scratch:
        weights = Path(scratch, "backbone.safetensors")
        if name == DUAL_PATH_RCNN:
            save_file(timm.create_model(backbone).state_dict(), weights)
        network = build_network(plan, len(CLASSES) - 1, weights)
    with torch.no_grad():
        # Some parts start as nothing, which would hide a fault in them.
        for weight in network.parameters():
            weight += 0.1 * torch.randn_like(weight) * (weight.abs().mean() < 0.01)
        for part in network.modules():
            part.momentum = 1.0  # so that one batch sets each normalisation
        planes = [packed_planes(texture(128, 128, seed), plan.preprocessing) for seed in (1, 2)]
        network.train()(torch.from_numpy(np.concatenate(planes)))
    return network.eval(), plan


def write_untrained(name, folder, **design):
    from engines.training.export import export

    network, plan = untrained(name, **design)
    folder.mkdir(parents=True)
    exported = export(network, plan, [texture(224, 224)], [], folder)
    save_settings(folder / MANIFEST, plan.manifest(CLASSES, exported.precision))
    return network, plan
