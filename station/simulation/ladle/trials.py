"""Seeded heats on widely varied plants, and how well each pilot did."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise
from typing import Any

import numpy as np

from engines.backends.choice import BackendChoice
from station.inspection.inspector import Inspector
from station.inspection.recipe import Product
from station.ladle.settings import LadleSettings
from station.ladle.state import Sight, sight_of
from station.simulation.ladle.heat import (
    NO_SPELL,
    PHASE_S,
    STEP_S,
    Automatic,
    Eyes,
    FixedFlow,
    Moment,
    Operator,
    Spell,
    run_heat,
    true_sight,
)
from station.simulation.ladle.plant import Traits, Trouble
from station.simulation.ladle.scene import LadleScene

SETTLE_S, _JUDGED_S, _BAND = 120.0, 60.0, 0.1
FIRST_SCENE = 30_000
"""Above the seeds of every scene that the bundled model has met in training."""
_UNSTABLE_SHARE = 0.5
_PLUG_SPELLS = {
    "Plug blocked, then breaking free": Spell(Trouble.BLOCKED, 60, 180),
    "Leak": Spell(Trouble.LEAK, 60, 240),
    "Crust": Spell(Trouble.CRUST, -60, 200),
}


@dataclass
class Trials:
    figures: dict[str, Any] = field(default_factory=dict)
    errors: list[np.ndarray] = field(default_factory=list)
    """Under the controller, for each plug and phase with a target: the area as a share off it."""
    examples: dict[str, list[Moment]] = field(default_factory=dict)


def run_trials(
    product: Product,
    backend: BackendChoice,
    heats: int,
    rendered: int,
    seed: int,
    heave_scale: float,
    on_progress: Callable[[float], None],
) -> Trials:
    settings = product.ladle
    assert settings is not None
    trials, plugs = Trials(), settings.view.plug_count
    scores: dict[str, list[tuple[float, ...]]] = {
        "controller": [],
        "operator": [],
        "fixed_flow": [],
    }

    def plant(number: int) -> list[Traits]:
        rng = random.Random(f"{seed} {number}")
        return [Traits.drawn(rng, heave_scale) for _ in range(plugs)]

    unstable = settled = 0
    for number in range(heats):
        pilots = Automatic(settings), Operator(settings, random.Random(number)), FixedFlow(settings)
        courses = [run_heat(settings, pilot, plant(number), number) for pilot in pilots]
        for own, course in zip(scores.values(), courses, strict=True):
            own.append(_score(course))
        errors = _errors(courses[0])
        trials.errors += errors
        unstable += any(np.abs(_late(error)).max() > _UNSTABLE_SHARE for error in errors)
        settled += all(map(_settles, errors))
        trials.examples.setdefault("The first plant", courses[0])
        on_progress((number + 1) / (heats + 100 * rendered))
    trials.figures = {
        "simulated": True,
        "heats": heats,
        "unstable": unstable,
        "settled_heats": settled / heats,
        **_settling(trials.errors),
        **{name: _mean_scores(own) for name, own in scores.items()},
        "blind": _blind_trials(settings, plant(0), trials),
    }
    for name, spell in _PLUG_SPELLS.items():
        trials.examples[name] = run_heat(settings, Automatic(settings), plant(0), 0, spell)
    seen = []
    for number in range(rendered):
        scene = LadleScene(FIRST_SCENE + seed + number, plugs)
        smoke = _blind_spell(settings) if number == 0 else NO_SPELL
        with Inspector(marked_for(scene, product), backend) as inspector:
            pilot = Automatic(settings, _through_images(scene, inspector, smoke))
            course = run_heat(settings, pilot, plant(number), number)
        trials.examples.setdefault("Rendered images and the network, with 60 s of smoke", course)
        seen.append(_rendered_figures(course, smoke))
        on_progress((heats + 100 * (number + 1)) / (heats + 100 * rendered))
    trials.figures["rendered"] = seen
    return trials


def marked_for(scene: LadleScene, product: Product) -> Product:
    """With the rim and plugs where this scene has them."""
    assert product.ladle is not None
    ladle = product.ladle.model_copy(update={"view": scene.view})
    return replace(product, recipe=product.recipe.model_copy(update={"ladle": ladle}))


def rise_nl_min(course: Sequence[Moment], spell: Spell) -> float:
    """How far any set-point rose during the spell."""
    steps = (pair for pair in pairwise(course) if spell.covers(pair[1].time_s))
    rises = (np.subtract(b.applied_nl_min, a.applied_nl_min).clip(0).max() for a, b in steps)
    return round(float(sum(rises)), 1)


def _blind_spell(settings: LadleSettings) -> Spell:
    """A minute of the second phase, or of the only one."""
    start_s = PHASE_S * (len(settings.phases) > 1) + 45
    return Spell(None, start_s, start_s + 60)


def _blind_trials(settings: LadleSettings, traits: list[Traits], trials: Trials) -> dict[str, Any]:
    ways: dict[str, Callable[[float], Sight | None]] = {
        "untrusted_frames": lambda time_s: Sight(time_s, doubt="smoke", occluded=True),
        "no_frames": lambda _: None,
    }
    figures, blind = {}, _blind_spell(settings)
    for name, way in ways.items():

        def eyes(areas_m2: Sequence[float], time_s: float, way: Any = way) -> Sight | None:
            return way(time_s) if blind.covers(time_s) else true_sight(areas_m2, time_s)

        course = run_heat(settings, Automatic(settings, eyes), traits, 0)
        trials.examples.setdefault("Blind for 60 s", course)
        figures[name] = {"rise_nl_min": rise_nl_min(course, blind), "modes": _modes(course)}
    return figures


def _through_images(scene: LadleScene, inspector: Inspector, smoke: Spell) -> Eyes:
    def eyes(areas_m2: Sequence[float], time_s: float) -> Sight:
        drawn = scene.render(areas_m2, time_s, smoke=float(smoke.covers(time_s)))
        return sight_of(inspector.inspect(drawn.pixels), time_s)

    return eyes


def _rendered_figures(course: list[Moment], smoke: Spell) -> dict[str, Any]:
    clear = [moment for moment in course if not smoke.covers(moment.time_s)]
    return {
        "area_error": round(
            float(np.mean([np.abs(error).mean() for error in _errors(course)] or 0)), 3
        ),
        "blind_share_when_clear": round(sum(moment.blind for moment in clear) / len(clear), 3),
        "rise_in_smoke_nl_min": rise_nl_min(course, smoke),
        "modes": _modes(course),
    }


def _modes(course: Sequence[Moment]) -> list[str]:
    return [mode.name.lower() for mode, _ in groupby(moment.mode for moment in course)]


def _errors(course: Sequence[Moment]) -> list[np.ndarray]:
    """Of the area without its heaving, which no flow can follow."""
    areas_m2 = np.array([moment.mean_areas_m2 for moment in course])
    steps = round(PHASE_S / STEP_S)
    return [
        area_m2 / course[first].phase.target_m2 - 1
        for first in range(0, len(course), steps)
        if not course[first].phase.soft
        for area_m2 in areas_m2[first : first + steps].T
    ]


def _late(error: np.ndarray) -> np.ndarray:
    return error[round(SETTLE_S / STEP_S) :]


def _settles(error: np.ndarray) -> bool:
    return bool(abs(_late(error)[: round(_JUDGED_S / STEP_S)].mean()) <= _BAND)


def _settling(errors: Sequence[np.ndarray]) -> dict[str, float | None]:
    def share(flags: list[bool]) -> float | None:
        return round(sum(flags) / len(flags), 4) if flags else None

    return {
        "settled": share([_settles(error) for error in errors]),
        "stayed": share([bool(np.abs(_late(error)).max() <= _BAND) for error in errors]),
    }


def _score(course: Sequence[Moment]) -> tuple[float, ...]:
    errors = _errors(course)
    return (
        float(np.abs(errors).mean()) if errors else 0.0,
        float(np.abs(list(map(_late, errors))).mean()) if errors else 0.0,
        sum(sum(moment.flows_nl_min) for moment in course) * STEP_S / 60,
        sum(max(m.mean_areas_m2) > m.phase.too_large_m2 for m in course) * STEP_S,
    )


def _mean_scores(scores: Sequence[tuple[float, ...]]) -> dict[str, float]:
    error, late_error, argon_nl, too_large_s = np.mean(scores, axis=0).tolist()
    return {
        "area_error": round(error, 4),
        "late_area_error": round(late_error, 4),
        "argon_nl": round(argon_nl),
        "too_large_s": round(too_large_s, 1),
    }
