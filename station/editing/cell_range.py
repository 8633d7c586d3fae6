"""The operating range of one cell, from the samples on which a recipe is released."""

from collections.abc import Sequence
from pathlib import Path

from calibration.image_files import read_image
from calibration.light.operating_range import OperatingRange
from station.inspection.inspector import Inspector
from station.inspection.result import Result, Verdict
from station.teaching.range_fitting import RangeSample, fit_operating_range, subsample_evenly

_MAX_SAMPLE_COUNT = 400


def fit_cell_range(
    inspector: Inspector, results: Sequence[Result], views: Sequence[int | None]
) -> OperatingRange:
    """Fit a range on the files of `results`, at least 2 of which were inspected.

    It tolerates the severities that the model was validated in, but around this cell's images.
    """
    pairs = zip(results, views, strict=True)
    usable = [pair for pair in pairs if pair[0].verdict is not Verdict.NOT_INSPECTED]
    inspected = subsample_evenly(usable, _MAX_SAMPLE_COUNT)
    samples = (
        RangeSample(
            *inspector.extract_view(read_image(Path(result.source)), view),
            result.mask() if result.verdict is Verdict.FAIL else None,
            index,
        )
        for index, (result, view) in enumerate(inspected)
    )
    model_range = inspector.product.model.manifest.operating_range
    severities = model_range.severities if model_range else {}
    return fit_operating_range(samples, len(inspected), severities)
