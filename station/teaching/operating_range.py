"""A trained model's operating range: how far its held-out defects can be degraded.

`station train` derives it. To derive it again for a model and the dataset that it was trained on:

    python -m station.teaching.operating_range MODEL DATASET
"""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from calibration.light.image_faults import SEVERITIES, FaultSimulator
from calibration.light.operating_range import ImageFault, OperatingRange
from calibration.pixels import Image
from calibration.settings_file import save_settings
from engines.datasets.loading import load_examples
from engines.model_folder import MANIFEST, open_model_folder
from engines.synthesis.surfaces import steel_reflectance
from station.inspection.inspector import Inspector
from station.inspection.recipe import load_product
from station.inspection.result import Result, Verdict
from station.teaching.job import TrainingJob
from station.teaching.material import Material, gather
from station.teaching.range_fitting import RangeSample, fit_operating_range, subsample_evenly

SWEPT_MEGAPIXELS = 8
"""Of held-out defective images. Each is inspected about 30 times."""
_SWEPT_COUNT_RANGE = (3, 80)
_MAX_MISSED_FRACTION, _MAX_PEAK_LOSS = 0.02, 0.2
_MAX_SAMPLE_COUNT = 800
_SHEET_COUNT, _SHEET_PX = 60, 640


def derive_operating_range(
    model_directory: Path, material: Material, has_steel_extras: bool
) -> OperatingRange:
    """The model's recipe must be written already, since its threshold decides what is missed."""
    product = load_product(model_directory)
    manifest = product.model.manifest.model_copy(update={"operating_range": None})
    product = replace(
        product,
        model=replace(product.model, manifest=manifest),
        recipe=product.recipe.model_copy(update={"reference": None, "regions": ()}),
    )
    defective = [i for i in material.validation if material.survey.examples[i].defects]
    megapixels = material.megapixels(defective) / max(len(defective), 1)
    count = int(np.clip(SWEPT_MEGAPIXELS / max(megapixels, 1e-3), *_SWEPT_COUNT_RANGE))
    examples = load_examples(material.part(subsample_evenly(defective, count)))
    with Inspector(product, quiet=True) as inspector:
        severities = find_harmful_severities(inspector, [example.image for example in examples])
    indices = subsample_evenly(
        sorted([*material.training, *material.validation]), _MAX_SAMPLE_COUNT
    )
    samples = _load_samples(material, indices, has_steel_extras)
    return fit_operating_range(samples, len(indices), severities)


def find_harmful_severities(
    inspector: Inspector, defective_images: Sequence[Image]
) -> dict[ImageFault, float]:
    """Return each gradual fault's mildest severity at which recall drops; {} without defects.

    A few images cannot show a miss rate of 2 %, so a loss in their scores counts as a drop too.
    """
    results = map(inspector.inspect, defective_images)
    detected = [
        (image, _get_peak(result))
        for image, result in zip(defective_images, results, strict=True)
        if result.verdict is Verdict.FAIL
    ]
    simulator = FaultSimulator(np.random.default_rng(0))

    def is_harmful(fault: ImageFault, severity: float) -> bool:
        missed_count, losses = 0, []
        for image, peak in detected:
            result = inspector.inspect(simulator.degrade_image(image, fault, severity))
            missed_count += result.verdict is Verdict.PASS
            losses.append(1 - _get_peak(result) / peak if result.findings else 0)
        is_missed = missed_count > _MAX_MISSED_FRACTION * len(detected)
        # Dim light has a limit of its own, `min_light_share`, which only misses may tighten.
        is_dim = fault is ImageFault.UNDEREXPOSURE
        return is_missed or (not is_dim and bool(np.median(losses) > _MAX_PEAK_LOSS))

    return {
        fault: next((step for step in steps[1:-2] if is_harmful(fault, step)), steps[-2])
        for fault, steps in SEVERITIES.items()
        if detected
    }


def _get_peak(result: Result) -> float:
    return result.findings.peak_log_odds if result.findings else 0


def _load_samples(
    material: Material, indices: Sequence[int], has_steel_extras: bool
) -> Iterator[RangeSample]:
    """A model for any flat steel also admits the other rolling direction, and rendered sheets."""
    for index, example in zip(indices, load_examples(material.part(indices)), strict=True):
        image, mask = example.image, example.mask
        if has_steel_extras and index % 2:
            image, mask = np.ascontiguousarray(image.swapaxes(0, 1)), np.ascontiguousarray(mask.T)
        yield RangeSample(image, None, mask if mask.any() else None, material.survey.groups[index])
    rng = np.random.default_rng(0)
    for index in range(_SHEET_COUNT * has_steel_extras):
        sheet = steel_reflectance(rng, _SHEET_PX, _SHEET_PX) * rng.uniform(60, 190)
        sheet = (sheet + rng.normal(0, rng.uniform(1, 2.5), sheet.shape)).clip(0, 255)
        yield RangeSample(np.array(sheet.T if index % 2 else sheet, np.uint8), None, None, ~index)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    model = open_model_folder(sys.argv[1])
    assert model.manifest.training is not None, "the manifest has no training record"
    record, is_anomaly = model.manifest.training, model.manifest.task == "anomaly"
    job = TrainingJob(Path(sys.argv[2]), model.path, good_only=is_anomaly, seed=record.seed)
    derived = derive_operating_range(model.path, gather(job), record.steel_extras)
    updated = model.manifest.model_copy(update={"operating_range": derived})
    save_settings(model.path / MANIFEST, updated)
