"""Image check, lighting, model and recipe, in that order."""

import logging
from pathlib import Path
from typing import Self

import numpy as np

from calibration.errors import UserError
from calibration.pixels import Image
from calibration.settings_file import suggest
from engines.backends.choice import BackendChoice
from engines.findings import Findings
from engines.model import Model
from station.inspection.image_check import Glance, size_fault
from station.inspection.limits import judge
from station.inspection.range_check import (
    NEAR_MISS_LOG_ODDS,
    check_operating_ranges,
    exclude_defects,
)
from station.inspection.recipe import Product, load_product
from station.inspection.result import Result, Verdict
from station.inspection.view import Viewfinder
from station.ladle.gauge import EyeGauge
from station.ladle.validity import OccludedError
from station.lighting.correction import Correction

_log = logging.getLogger(__name__)


class Inspector:
    """Judges images by one recipe. Created, used and closed by one thread."""

    def __init__(
        self,
        product: Product,
        backend: BackendChoice = BackendChoice.AUTO,
        cpu_threads: int = 0,
        quiet: bool = False,
    ) -> None:
        self.product = product
        recipe = product.recipe
        self._viewfinders = {
            n: Viewfinder(recipe.view(n), recipe.image_check) for n in recipe.view_numbers
        }
        _check_margin(product)
        self._correction = product.calibration and Correction(product.calibration)
        self.model = Model(product.model, backend, cpu_threads)
        if not quiet:
            self.model.announce()
        self._gauge = product.ladle and EyeGauge(self.model, product.ladle.view)
        ranges = product.model.manifest.operating_range, product.cell_range
        self._ranges = [each for each in ranges if each]
        if not (self._ranges or self._gauge or quiet):
            _log.warning(
                "Model %s has no operating range, so a blurred or covered part can pass. Train it "
                "again, or release the recipe, which gives `station run` a range",
                product.model.name,
            )
        self._last_bug = ""

    def inspect(
        self, image: Image, source: str = "", frame: int | None = None, view: int | None = None
    ) -> Result:
        """Judge a mono or RGB image. Whatever goes wrong with it gives `not_inspected`.

        `view`, from 1, is needed by a recipe that has several; the verdict is that view's alone.
        """
        image = _as_image(image)
        try:
            return self._judge(image, source, frame, view)
        except OccludedError as error:
            return Result(Verdict.NOT_INSPECTED, str(error), source, frame, occluded=True)
        except UserError as error:
            reason = str(error)
        except Exception as error:
            reason = f"inspection failed: {type(error).__name__}: {error}"
            if reason != self._last_bug:  # once, not at camera rate
                _log.exception("inspection failed")
            self._last_bug = reason
        return Result(Verdict.NOT_INSPECTED, reason, source, frame)

    def prepare(self, height: int, width: int) -> None:
        """Make ready for frames of this size, or raise UserError if the recipe does not fit it."""
        try:
            for viewfinder in self._viewfinders.values():
                viewfinder.prepare(height, width)
        except UserError as error:
            raise UserError(f"{self.product.path}: {error}") from error
        self.model.backend.prepare(height, width)

    def extract_view(self, image: Image, view: int | None) -> tuple[Image, Image | None]:
        """Return a raw frame as the model gets it, and its watched pixels. Raises UserError."""
        watched = self._viewfinder(view).aim(image)[0].watched
        return self._correction.evened(image) if self._correction else image, watched

    def begin_heat(self) -> None:
        """A new ladle has come: its rim is fitted afresh on the next clear frame."""
        if self._gauge:
            self._gauge.begin_heat()

    def close(self) -> None:
        self.model.close()
        if self._gauge:
            self._gauge.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def _viewfinder(self, view: int | None) -> Viewfinder:
        if found := self._viewfinders.get(None) or self._viewfinders.get(view):
            return found
        given = "none was named" if view is None else f"no view {view}"
        raise UserError(f"the recipe has views 1 to {len(self._viewfinders)}, and {given}")

    def _judge(self, image: Image, source: str, frame: int | None, view: int | None) -> Result:
        recipe = self.product.recipe
        if fault := size_fault(*image.shape[:2]):
            raise UserError(fault)
        if self._gauge:
            eyes, eye = self._gauge.read(image)
            return Result(Verdict.PASS, str(eye), source, frame, eyes, eye=eye)
        if correction := self._correction:
            correction.check_shape(image)
        glance, pose, outlines = self._viewfinder(view).aim(image)
        seen = correction and correction.see_light(image, pose, view if recipe.views else None)
        light = seen.signature if seen else None
        if seen and seen.fault:
            return Result(Verdict.NOT_INSPECTED, seen.fault, source, frame, light=light)
        corrected = correction.evened(image) if correction else image
        findings = self.model.find(corrected, glance.watched)
        findings = correction.measured(findings) if correction else findings
        count = len(findings.defects)
        marks = f"{count} mark{'s' if count > 1 else ''} within the limits"
        verdict, reason = Verdict.PASS, marks if count else "no defect found"
        if breach := judge(findings.defects, recipe.limits):
            verdict, reason = Verdict.FAIL, breach.reason
        elif fault := self._find_image_fault(image, corrected, glance, findings):
            return Result(Verdict.NOT_INSPECTED, fault, source, frame, light=light)
        rejected = (*breach.defects,) if breach else ()
        return Result(
            verdict, reason, source, frame, findings, rejected, pose, outlines, light=light
        )

    def _find_image_fault(
        self, raw: Image, corrected: Image, glance: Glance, findings: Findings
    ) -> str | None:
        """Return why the absence of a rejecting defect proves nothing here, or None."""
        recipe, manifest = self.product.recipe, self.product.model.manifest
        dim = recipe.image_check.too_dim_to_pass(glance, manifest.taught_light)
        if dim or not self._ranges:
            return dim
        glance = glance if corrected is raw else Glance(corrected, glance.watched)
        is_near_miss = bool(findings.defects) and findings.peak_log_odds > NEAR_MISS_LOG_ODDS
        fault = check_operating_ranges(self._ranges, corrected, glance, is_near_miss)
        if fault and any(recipe.limits[d.class_name].counts(d) for d in findings.defects):
            # A defect that the recipe tolerates is no fault of the image.
            unmarked = Glance(glance.grey, exclude_defects(glance.watched, findings.mask()))
            return check_operating_ranges(self._ranges, corrected, unmarked)
        return fault


def load_inspector(
    model: str | Path | None = None, recipe: str | Path | None = None, backend: str = "auto"
) -> Inspector:
    """Load a model with its own recipe, a recipe with the model that it names, or both."""
    if backend not in list(BackendChoice):
        raise UserError(f"unknown backend '{backend}'. {suggest(backend, BackendChoice)}")
    product = load_product(model, None if recipe is None else Path(recipe))
    return Inspector(product, BackendChoice(backend))


def _check_margin(product: Product) -> None:
    margin = product.calibration.margin if product.calibration else None
    if margin is None:
        return
    other_views = [each.view for each in margin.views] != product.recipe.view_numbers
    if other_views or margin.model != product.model.fingerprint:
        raise UserError(
            f"{product.path}: the lighting margin in {product.recipe.calibration} was measured "
            f"with {'other views' if other_views else 'another model'}; measure it again with "
            "`station calibrate margin`"
        )


def _as_image(array: Image) -> Image:
    if isinstance(array, str | Path):
        raise UserError(f"expected an array, but got a path; give read_image({str(array)!r})")
    array = np.asarray(array)
    if array.ndim == 3 and array.shape[2] in (1, 4):
        array = array[..., 0] if array.shape[2] == 1 else array[..., :3]
    if array.dtype != np.uint8 or array.ndim < 2 or array.shape[2:] not in ((), (3,)):
        raise UserError(
            f"expected a uint8 array, height x width or height x width x 3 (RGB), but got "
            f"{array.dtype} of shape {array.shape}; scale deeper data by its real bit depth"
        )
    return np.ascontiguousarray(array)
