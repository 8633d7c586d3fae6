"""A recipe while it is being edited. Each change gives a new draft, checked as a file would be."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal, Self

from calibration.errors import UserError
from calibration.image_files import read_image
from calibration.pixels import Image, resized
from calibration.settings_file import check_settings
from station.inspection.areas import Area
from station.inspection.limits import Limits, judge
from station.inspection.recipe import Product, Recipe
from station.inspection.reference_view import ReferenceView
from station.inspection.result import Result, Verdict
from station.lighting.correction import in_mm

AreaKind = Literal["regions", "ignore", "part"]
_UNSAVED = Path("not yet saved.png")


def key_in_mm(limit_key: str) -> str:
    return limit_key.replace("area_px", "area_mm2").replace("_px", "_mm")


@dataclass(frozen=True, slots=True)
class Effect:
    """What the draft's limits make of parts that were inspected."""

    parts: int
    failed: int
    newly_failed: int
    newly_passed: int


@dataclass(frozen=True)
class Draft:
    product: Product
    """As it was opened."""
    file_content: bytes
    recipe: Recipe
    new_references: Mapping[int | None, Image] = field(default_factory=dict)
    """By view."""

    @classmethod
    def of(cls, product: Product) -> Self:
        return cls(product, product.path.read_bytes(), product.recipe)

    @property
    def changed(self) -> bool:
        return self.recipe != self.product.recipe or bool(self.new_references)

    def with_values(self, **values: Any) -> Self:
        """For the recipe's own keys, such as `name`."""
        checked = check_settings(values, Recipe, origin="the recipe")
        return self._with({key: getattr(checked, key) for key in values})

    def limit_key(self, class_name: str, key_in_px: str) -> str:
        """In mm where there is a scale, unless that limit is given in pixels."""
        given = getattr(self.recipe.limits.get(class_name, Limits()), key_in_px)
        if self.product.mm_per_px is None or given is not None:
            return key_in_px
        return key_in_mm(key_in_px)

    def with_limit(self, class_name: str, key: str, value: str | float | None) -> Self:
        given = self.recipe.limits.get(class_name, Limits()).model_dump() | {key: value}
        given = {name: limit for name, limit in given.items() if limit is not None}
        limits = check_settings(given, Limits, origin=class_name)
        return self._with({"limits": {**self.recipe.limits, class_name: limits}})

    def with_area(self, view: int | None, kind: AreaKind, area: Area) -> Self:
        now = self.recipe.view(view)
        if kind != "part":
            return self.with_view(view, **{kind: (*getattr(now, kind), area)})
        if now.reference is None:
            raise UserError("make a picture the reference first")
        return self.with_view(view, reference=now.reference.model_copy(update={"part": area}))

    def with_reference(self, view: int | None, pixels: Image) -> Self:
        reference = self.recipe.view(view).reference or ReferenceView(image=_UNSAVED)
        changed = self.with_view(view, reference=reference)
        return replace(changed, new_references={**self.new_references, view: pixels})

    def without_reference(self, view: int | None) -> Self:
        others = {number: image for number, image in self.new_references.items() if number != view}
        return replace(self.with_view(view, reference=None), new_references=others)

    def with_view(self, view: int | None, **changes: Any) -> Self:
        if view is None:
            return self._with(changes)
        views = list(self.recipe.views)
        views[view - 1] = views[view - 1].model_copy(update=changes)
        return self._with({"views": tuple(views)})

    def reference_pixels(self, view: int | None, frame: Image) -> Image | None:
        """At the size of this frame, since the file may be a reduced copy."""
        reference = self.recipe.view(view).reference
        if view in self.new_references or reference is None:
            return self.new_references.get(view)
        return resized(read_image(reference.image), frame.shape[1], len(frame))

    def effect_on(self, results: Iterable[Result]) -> Effect:
        changes = [
            (result.verdict is Verdict.FAIL, bool(self.judge(result).rejected))
            for result in results
        ]
        return Effect(
            len(changes),
            sum(fails for _, fails in changes),
            changes.count((False, True)),
            changes.count((True, False)),
        )

    def judge(self, result: Result) -> Result:
        """Its defects by these limits, and by this scale, which it may have been judged without."""
        findings, calibration = result.findings, self.product.calibration
        if findings is None:
            return result
        if calibration and calibration.scale:
            size = calibration.camera.height, calibration.camera.width
            findings = replace(findings, defects=in_mm(findings.defects, calibration.scale, *size))
        if breach := judge(findings.defects, self.recipe.limits):
            return Result(
                Verdict.FAIL, breach.reason, findings=findings, rejected=(*breach.defects,)
            )
        return Result(Verdict.PASS, "", findings=findings)

    def _with(self, changes: dict[str, Any]) -> Self:
        return replace(self, recipe=self.recipe.model_copy(update=changes))
