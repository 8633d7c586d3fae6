"""How a command's time is shared between learning and the work before and after it."""

import logging

from engines.training.methods import METHODS
from engines.training.plan import Plan
from station.teaching.material import Material
from station.teaching.operating_range import SWEPT_MEGAPIXELS

_CHECK_S_PER_MEGAPIXEL = 0.1
_SWEEP_PASSES, _RANGE_S_PER_IMAGE, _MAX_RANGE_S = 30, 0.05, 25
_SQUARE_IMAGES, _SQUARE_MEGAPIXELS = 70, 3.0
"""Without good images, a threshold is set on squares of this many, mirrored out to this each."""
_log = logging.getLogger(__name__)


def learning_s(budget_s: float, other_work_s: float, given: bool) -> float:
    """What is left of a budget that the user has `given`; of a default one, at least half, since
    merely reading a large data set can take all of it.
    """
    left_s = max(budget_s - other_work_s, 0 if given else budget_s / 2)
    if left_s < budget_s / 3:
        _log.warning("The other work leaves only %.0f s to learn: raise --minutes", left_s)
    return left_s


def finishing_s(plan: Plan, material: Material, budget_s: float) -> float:
    """The time that export and the checks after it will take."""
    method = METHODS[plan.network]
    megapixels = material.megapixels(material.validation)
    on_squares = not (material.validates_good or plan.boxes)
    squares = min(len(material.validation), _SQUARE_IMAGES) * on_squares
    swept = _SWEEP_PASSES * min(megapixels / 2, SWEPT_MEGAPIXELS) * (not plan.ladle)
    seen = (4 * megapixels + swept + squares * _SQUARE_MEGAPIXELS) / plan.preprocessing.shrink**2
    wider = (plan.design.width_for(plan.network) / method.width) if method.width else 1
    finer = 1 if plan.design.has("cells") else 2
    running_s = seen * method.run_s_per_megapixel * (wider * finer) ** 2
    return (
        method.export_s * (1 + plan.good_only)
        + min(len(material.training) * _RANGE_S_PER_IMAGE, _MAX_RANGE_S)
        + megapixels * _CHECK_S_PER_MEGAPIXEL
        + min(running_s, budget_s / 3)  # rather late than untrained
    )
