"""Releasing a ladle recipe: its model must have shown itself on the site's own frames."""

from typing import Any

from calibration.errors import UserError
from engines.backends.choice import BackendChoice
from engines.datasets.dataset import Dataset
from station.inspection.inspector import Inspector
from station.inspection.recipe import Product
from station.records import versions
from station.records.database import Database
from station.records.releases import record_release

MIN_FRAMES, MIN_IOU, MIN_TRUSTED_SHARE = 20, 0.8, 0.8


def validate(product: Product, dataset: Dataset, backend: BackendChoice) -> dict[str, Any]:
    if product.ladle is None:
        raise UserError(f"{product.model.name} is no ladle model; use `station recipes release`")
    if product.ladle.view.rim is None:
        raise UserError(f"{product.path}: mark ladle.view.rim, or a moved camera goes unnoticed")
    shared = either = with_eye = trusted = 0
    with Inspector(product, backend) as inspector:
        for example in map(dataset.load, dataset.examples):
            inspector.begin_heat()
            if (mask := inspector.inspect(example.image).mask()) is not None:
                found, labelled = mask == 1, example.mask == 1
                shared += int((found & labelled).sum())
                either += int((found | labelled).sum())
                trusted, with_eye = trusted + 1, with_eye + bool(labelled.any())
    return {
        "frames": len(dataset.examples),
        "trusted": trusted,
        "with_eye": with_eye,
        "iou": round(shared / max(either, 1), 4),
    }


def require_enough(figures: dict[str, Any]) -> None:
    if figures["trusted"] < MIN_TRUSTED_SHARE * figures["frames"]:
        trusted = f"{figures['trusted']} of {figures['frames']}"
        raise UserError(f"only {trusted} frames were trusted; check the rim, or retrain")
    if figures["with_eye"] < MIN_FRAMES:
        raise UserError(
            f"{figures['with_eye']} trusted frames have a labelled eye; {MIN_FRAMES} are needed"
        )
    if figures["iou"] < MIN_IOU:
        raise UserError(
            f"the eye's IoU is {figures['iou']:.2f}, under {MIN_IOU}; train on this site's frames"
        )


def release(product: Product, figures: dict[str, Any], database: Database, user: str) -> str:
    """Returns the version."""
    require_enough(figures)
    version = versions.keep(product, database.folder)
    record_release(database, product.name, version, user, figures)
    return version
