"""What differs from one simulated melt shop to the next."""

from dataclasses import dataclass, replace

import numpy as np

from calibration.pixels import Image

_GLOW_LEVELS = (0, 50, 105, 160, 205, 255)
_GLOW_RGB = ((0, 0, 0), (84, 10, 2), (186, 46, 6), (250, 122, 18), (255, 200, 74), (255, 252, 224))


@dataclass(frozen=True)
class Look:
    """The defaults are the demo's. A glow runs from 0, cold, to 1, white heat."""

    tilt_deg: float = 36
    roll_deg: float = 0
    distance_m: float = 7
    diameter_m: float = 2.9
    freeboard_m: float = 0.42
    fill: float = 0.8
    """The share of the frame that the rim spans."""
    aim: tuple[float, float] = (0, -0.03)
    """The rim's middle, from the frame's, as shares of the frame."""
    lip_m: float = 0.2
    shop_grey: float = 30
    lip_grey: float = 46
    slag_grey: float = 40
    tint: tuple[float, float, float] = (1, 0.95, 0.97)
    slag_glow: float = 0.07
    crust: float = 0.9
    """0 is smooth, liquid slag."""
    plate_m: float = 0.22
    crack_glow: float = 0.62
    lining_glow: float = 0.54
    steel_glow: float = 0.82
    halo_m: float = 0.1
    ragged: float = 0.13
    whiteness: float = 0
    """How far the camera's colour balance pales the glow."""
    bloom: float = 0.2
    sparks: int = 14
    flame: float = 0.4
    smoke_grey: float = 135
    noise: float = 2

    def glow_colours(self) -> Image:
        """A look-up table from glow to RGB."""
        levels = np.arange(256)
        ramps = [np.interp(levels, _GLOW_LEVELS, ramp) for ramp in zip(*_GLOW_RGB, strict=True)]
        paled = np.column_stack(ramps) * (1 - self.whiteness) + levels[:, None] * self.whiteness
        return np.asarray(paled, np.uint8)[:, None]


def look_of(seed: int) -> Look:
    if seed == 0:
        return Look()
    rng = np.random.default_rng([seed, 1])
    between = rng.uniform
    steel_glow = between(0.7, 1.05)
    look = Look(
        tilt_deg=between(0, 52),
        roll_deg=rng.normal(0, 4),
        distance_m=between(5, 12),
        diameter_m=between(2.7, 3.3),
        freeboard_m=between(0.2, 0.6),
        fill=between(0.62, 0.9),
        aim=(between(-0.04, 0.04), between(-0.03, 0.03)),
        lip_m=between(0.1, 0.3),
        shop_grey=between(6, 45) if rng.random() < 0.7 else between(60, 170),
        lip_grey=between(25, 110),
        slag_grey=between(12, 75),
        tint=(1, between(0.85, 1.05), between(0.75, 1.15)),
        slag_glow=between(0, 0.33) * steel_glow,
        crust=between(0.4, 1) if rng.random() < 0.7 else between(0, 0.2),
        plate_m=between(0.15, 0.55),
        crack_glow=between(0.2, 0.75) * steel_glow,
        lining_glow=between(0.15, 0.85) * steel_glow,
        steel_glow=steel_glow,
        halo_m=between(0.02, 0.2),
        ragged=between(0.05, 0.22),
        whiteness=between(0, 1) ** 3,
        bloom=between(0, 0.5),
        sparks=int(between(0, 40)),
        flame=between(0, 0.7),
        smoke_grey=between(50, 200),
        noise=between(1, 5),
    )
    return replace(look, slag_grey=look.slag_grey * (1 - look.slag_glow))
