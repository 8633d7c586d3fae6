"""How much worse the light may get before a recipe's verdicts start to change."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from calibration.errors import UserError
from calibration.light import degradations
from calibration.light.signature import Sample, Signature, Tiles
from calibration.packed_array import PackedArray
from calibration.pixels import Image
from calibration.pose import Pose
from engines.backends.choice import BackendChoice
from station.inspection.areas import WatchedPixels
from station.inspection.inspector import Inspector
from station.inspection.recipe import Product
from station.inspection.result import Verdict
from station.lighting.watch import Bounds, Margin, Sweep, ViewMargin
from station.teaching.faint_defects import with_faint_defect

MIN_IMAGES = 3
_SWEPT_OF_A_VERDICT = 8
_SWEEPS = {
    "dimmer": (1, 0.96, 0.9, 0.85, 0.8, 0.75, 0.7, 0.65, 0.6, 0.55, 0.5, 0.4, 0.3, 0.2),
    "brighter": (1, 1.04, 1.1, 1.15, 1.2, 1.3, 1.4, 1.6, 1.8, 2),
    "gradient": (1, 0.95, 0.85, 0.75, 0.65, 0.55, 0.45, 0.35, 0.25),
    "blur": (0, 0.35, 0.6, 0.8, 1, 1.3, 1.6, 2, 2.5, 3, 4),
    "noise": (0, 0.5, 1.5, 2.5, 4, 6, 8, 11, 15, 20),
}
"""The share of the light; that left at one edge; sigma in pixels; sigma in grey levels."""
_BOUNDED_BY = {"dimmer": [0], "brighter": [0], "gradient": [1, 2], "blur": [3], "noise": [4]}
"""Places in a signature."""
_ENOUGH_CHANGED = 0.3
_NEVER = 1000.0
_FRAME_TO_FRAME = np.array([0.04, 0.08, 0.08, 0.2, 0.2])
"""By which a signature may lie beyond all of the images', and still be of ordinary parts."""
_STRETCHED_BY_SPREAD = np.array([0, 1, 1, 0, 1])
"""Slopes and grain are as much the part's as the light's."""
_DRIFT = np.array([0.1, 0.15, 0.15, 0.25, 0.3])


@dataclass(frozen=True)
class _Shown:
    image: Image
    view: int | None
    verdict: Verdict
    pose: Pose | None


def measure_margin(
    product: Product,
    images: Mapping[int | None, Sequence[Image]],
    backend: BackendChoice,
    on_progress: Callable[[float], None],
) -> Margin:
    """From raw frames of ordinary parts, by view, in the light that is to be the calibrated one."""
    with Inspector(product, backend) as inspector:
        return _Sweeper(inspector, images).run(on_progress)


class _Sweeper:
    def __init__(self, inspector: Inspector, images: Mapping[int | None, Sequence[Image]]) -> None:
        self._inspector, self._rng = inspector, np.random.default_rng(0)
        calibration = inspector.product.calibration
        self._dark_grey = (calibration.dark_grey if calibration else None) or 0.0
        views = inspector.product.recipe.view_numbers
        self._shown = {view: self._inspected(images.get(view, ()), view) for view in views}
        self._shape = self._shown[views[0]][0].image.shape
        self._unit_noise = self._rng.standard_normal(self._shape, np.float32)

    def run(self, on_progress: Callable[[float], None]) -> Margin:
        every = [one for some in self._shown.values() for one in some]
        good, bad = (
            [one for one in every if one.verdict is v] for v in (Verdict.PASS, Verdict.FAIL)
        )
        painted = list(self._with_faint_defects(_spread(good)))
        tried = _spread(good) + _spread(bad) + painted
        swept = [
            one
            for one in tried
            if not any(self._changes(one, name, steps[1], 0) for name, steps in _SWEEPS.items())
        ]
        if not any(one.verdict is Verdict.FAIL for one in swept):
            raise UserError(
                "the recipe rejects none of the images surely, even with defects painted on, so "
                "nothing shows when it starts to miss them. Add images of bad parts"
            )
        sweeps = []
        for done, name in enumerate(_SWEEPS):
            report = partial(lambda done, share: on_progress((done + share) / len(_SWEEPS)), done)
            sweeps.append(self._sweep(swept, name, report))
        return Margin(
            model=self._inspector.product.model.fingerprint,
            images=len(every),
            bad_images=len(bad),
            painted=len(painted),
            on_the_fence=len(tried) - len(swept),
            sweeps=tuple(sweeps),
            views=tuple(self._view_margin(view, sweeps) for view in self._shown),
        )

    def _inspected(self, images: Sequence[Image], view: int | None) -> list[_Shown]:
        results = [self._inspector.inspect(image, view=view) for image in images]
        shown = [
            _Shown(image, view, result.verdict, result.pose)
            for image, result in zip(images, results, strict=True)
            if result.verdict is not Verdict.NOT_INSPECTED
        ]
        if len(shown) < MIN_IMAGES:
            refused = [r.reason for r in results if r.verdict is Verdict.NOT_INSPECTED]
            raise UserError(
                f"too few usable images{f' of view {view}' if view else ''}: {len(shown)}, at "
                f"least {MIN_IMAGES} needed{f' ({refused[0]})' if refused else ''}"
            )
        return shown

    def _with_faint_defects(self, good: Sequence[_Shown]) -> Iterator[_Shown]:
        """Good parts pass in any light, and gross defects fail in any. Faint ones go first."""
        for place, one in enumerate(good):

            def rejects(image: Image, view: int | None = one.view) -> bool:
                return self._inspector.inspect(image, view=view).verdict is Verdict.FAIL

            spots = self._tiles(one.view).centres(one.pose)
            image = with_faint_defect(one.image, spots, place % 2 == 0, rejects, self._rng)
            if image is not None:
                yield replace(one, image=image, verdict=Verdict.FAIL)

    def _spoilt(self, image: Image, name: str, step: float, turn: int) -> Image:
        """`turn` picks the edge that a gradient darkens."""
        if step == _SWEEPS[name][0]:
            return image
        match name:
            case "gradient":
                return degradations.slanted(image, step, turn % 2, towards_end=turn % 4 < 2)
            case "blur":
                return degradations.blurred(image, step)
            case "noise":
                return degradations.noisier(image, step, self._unit_noise)
        return degradations.dimmed(image, step, self._dark_grey)

    def _changes(self, one: _Shown, name: str, step: float, turn: int) -> bool:
        spoilt = self._spoilt(one.image, name, step, turn)
        return self._inspector.inspect(spoilt, view=one.view).verdict is not one.verdict

    def _sweep(self, swept: list[_Shown], name: str, report: Callable[[float], None]) -> Sweep:
        steps, changed = _SWEEPS[name], [0.0, 0.0]
        turns = range(2 if name == "gradient" else 1)
        while len(changed) < len(steps) and changed[-1] < _ENOUGH_CHANGED:
            step = steps[len(changed)]
            flips = [
                any(self._changes(one, name, step, place + turn) for turn in turns)
                for place, one in enumerate(swept)
            ]
            changed.append(float(np.mean(flips)))
            report(len(changed) / len(steps))
        safe_steps = next((place for place, share in enumerate(changed) if share), len(changed))
        return Sweep(
            name=name,
            steps=steps[: len(changed)],
            changed=tuple(changed),
            last_safe=steps[safe_steps - 1],
        )

    def _tiles(self, view: int | None) -> Tiles:
        areas, (height, width) = self._inspector.product.recipe.view(view), self._shape[:2]
        watched = WatchedPixels(areas.regions, areas.ignore).for_size(height, width)
        return Tiles.over(height, width, watched)

    def _view_margin(self, view: int | None, sweeps: Sequence[Sweep]) -> ViewMargin:
        tiles, shown = self._tiles(view), self._shown[view]
        packed = PackedArray.of(np.median([tiles.sample(o.image, o.pose) for o in shown], axis=0))
        usual = Sample(*packed.unpacked())

        def signatures(name: str, step: float) -> NDArray[np.float64]:
            samples = (
                tiles.sample(self._spoilt(one.image, name, step, turn), one.pose)
                for place, one in enumerate(shown)
                for turn in (range(4) if name == "gradient" and place < 4 else [place])
            )
            return np.array([tiles.signature(each, usual, self._dark_grey) for each in samples])

        ordinary = signatures("dimmer", 1)
        least, most = ordinary.min(axis=0), ordinary.max(axis=0)
        slack = _FRAME_TO_FRAME + ordinary.std(axis=0) * _STRETCHED_BY_SPREAD
        lowest, highest = least - slack, most + slack
        for sweep in sweeps:
            places = _BOUNDED_BY[sweep.name]
            reached = signatures(sweep.name, sweep.last_safe)[:, places]
            lowest[places] = np.minimum(lowest[places], reached.min(axis=0))
            highest[places] = np.maximum(highest[places], reached.max(axis=0))
        # The median of recent parts strays less than single ones, and warns by half the margin.
        middle, stray = np.median(ordinary, axis=0), 1.5 * ordinary.std(axis=0)
        least, most = np.maximum(least, middle - stray), np.minimum(most, middle + stray)
        warn_below = np.maximum(least - _DRIFT, (least + lowest) / 2)
        warn_above = np.minimum(most + _DRIFT, (most + highest) / 2)
        return ViewMargin(
            view=view,
            box=tiles.box,
            tiles=PackedArray.of(tiles.kept),
            usual=packed,
            calibrated=_bounds(warn_below, warn_above),
            safe=_bounds(lowest, highest),
        )


def _bounds(lowest: NDArray[np.float64], highest: NDArray[np.float64]) -> Bounds:
    """A sharper or quieter frame is no fault."""
    low, high = (Signature(*end.round(3).tolist()) for end in (lowest, highest))
    return Bounds(lowest=low._replace(noise=0), highest=high._replace(sharpness=_NEVER))


def _spread(shown: Sequence[_Shown]) -> list[_Shown]:
    places = np.linspace(0, len(shown) - 1, min(len(shown), _SWEPT_OF_A_VERDICT))
    return [shown[round(place)] for place in places]
