"""Finding a backbone's ImageNet weights: the only downloads that this project ever makes."""

import logging
import os
from pathlib import Path

from calibration.errors import UserError
from calibration.extras import OFFLINE_DIRECTORY

RESNET_BACKBONE, DUAL_PATH_BACKBONE = "resnet18.a1_in1k", "dpn68b.ra_in1k"
WEIGHTS_NAME = f"timm/{RESNET_BACKBONE}"
WEIGHTS_CREDIT = f"{WEIGHTS_NAME}, trained on ImageNet-1k; Apache-2.0"
_FILE = "model.safetensors"
_MAX_TIMEOUT_S = 86_400
_log = logging.getLogger(__name__)


def backbone_repository(name: str, needed: bool) -> str:
    """Where the weights of a timm network are published. Only if `needed` must they be."""
    import timm.models

    if not timm.is_model(name):
        raise UserError(f"unknown --backbone '{name}'. Give a timm name, such as {RESNET_BACKBONE}")
    try:
        settings = timm.models.get_pretrained_cfg(name)
    except RuntimeError as error:
        raise UserError(f"--backbone {name}: {error}") from error
    repository = settings.hf_hub_id if settings else None
    if needed and not repository:
        raise UserError(f"--backbone {name}: has no published weights; give --pretrained FILE")
    return repository or name


def find_weights(file: Path | None, repository: str = WEIGHTS_NAME) -> Path:
    """Return `file`, else the offline bundle's copy, else the cached copy, else a download."""
    if file is not None:
        if not file.is_file():
            raise UserError(f"--pretrained {file}: no such file")
        return file
    if (bundled_file := OFFLINE_DIRECTORY / "weights" / repository / _FILE).is_file():
        return bundled_file
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import constants, hf_hub_download, try_to_load_from_cache

    if isinstance(cached := try_to_load_from_cache(repository, _FILE), str):
        return Path(cached)
    _log.info("Downloading %s from Hugging Face, once", repository)
    # Mirrors are often configured with a huge HF_HUB_ETAG_TIMEOUT. Above 2**31 ms, the HTTP
    # client's connect raises OverflowError.
    constants.HF_HUB_ETAG_TIMEOUT = min(constants.HF_HUB_ETAG_TIMEOUT, _MAX_TIMEOUT_S)
    try:
        return Path(hf_hub_download(repository, _FILE))
    except Exception as error:  # each HTTP library underneath has its own errors
        raise UserError(
            f"the ImageNet weights cannot be downloaded ({type(error).__name__}). Fetch {_FILE} "
            f"from huggingface.co/{repository} elsewhere, and give it with --pretrained"
        ) from error
