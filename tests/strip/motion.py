"""A line whose frames are cut from an image of a web, mapped by the real Mapper."""

import cv2
import numpy as np

from station.strip.coil import Coil
from station.strip.mapper import Mapper
from station.strip.motion_check import SAMPLE_INTERVAL, SAMPLE_LENGTH
from station.strip.passage import Reading
from station.strip.web_view import Shot
from tests.strip.line import SCALE, strip_setup

QUARTER_TURNS = {"left": 0, "down": 1, "right": 2, "up": 3}


def create_grain(shape, seed=0, sigma_px=2, contrast=12):
    grain = cv2.GaussianBlur(np.random.default_rng(seed).normal(size=shape), (0, 0), sigma_px)
    return (128 + contrast * grain / grain.std()).astype(np.float32)


def create_fixed_pattern(shape, dust_count=40, seed=0):
    """Gain per pixel: vignetting, the ripple of an LED bar, pixel gain errors and dust."""
    rng, (y, x) = np.random.default_rng(seed), np.indices(shape)
    dust = np.zeros(shape, np.float32)
    for _ in range(dust_count):
        center = (int(rng.integers(shape[1])), int(rng.integers(shape[0])))
        cv2.circle(dust, center, int(rng.integers(1, 2 + shape[1] // 100)), 0.5, -1)
    vignetting = 1 - (x / shape[1] - 0.5) ** 2 - (y / shape[0] - 0.5) ** 2
    ripple = 1 + 0.03 * np.sin(x * 60 / shape[1])
    gain = vignetting * ripple * rng.normal(1, 0.01, shape) * (1 - cv2.blur(dust, (3, 3)))
    return gain.astype(np.float32)


def map_line(
    web,
    view_px,
    true_px,
    reported_px,
    *,
    has_encoder=True,
    moves="left",
    fps=54,
    jitter_s=0.0,
    noise=2.0,
    distort=lambda frame, index: frame,
):
    """Return the coil's map, or None if none was opened.

    `true_px` and `reported_px` give the travel at each frame. The web is repeated as needed.
    """
    rng, coils = np.random.default_rng(0), []
    mapper = Mapper(lambda passage, setup: coils.append(Coil(1, 1, 0, setup)) or coils[-1])
    times_s = 1 + np.arange(len(true_px)) / fps
    speed_m_min = None if has_encoder else (reported_px[1] - reported_px[0]) * SCALE * fps * 0.06
    mapper.use(strip_setup(moves=moves, speed_m_min=speed_m_min))
    for time_s in np.arange(0.5, times_s[-1] + 0.01, 0.01).tolist():
        lead_in_px = min(time_s - 1, 0) * fps * (reported_px[1] - reported_px[0])
        position_mm = round((np.interp(time_s, times_s, reported_px) + lead_in_px) * SCALE)
        mapper.hear(Reading(time_s, 1, position_mm, running=time_s > 0.98))
    for step in range(20):
        mapper.hear(Reading(time_s + 0.01 * (step + 1), 2, 0, running=False))
    sensor_noise = noise * rng.standard_normal((web.shape[0] + 64, view_px + 64), np.float32)
    size = (len(web), view_px)[:: 1 if moves in ("left", "right") else -1]
    for index, time_s in enumerate(times_s.tolist()):
        pixels, sample_index = None, index % SAMPLE_INTERVAL
        if sample_index < SAMPLE_LENGTH:
            frame = web.take(round(true_px[index]) + np.arange(view_px), axis=1, mode="wrap")
            # Noise that is cut from one array must not overlap at a plausible shift.
            frame_noise = sensor_noise[rng.permutation(len(sensor_noise))[: len(frame)]]
            frame = distort(frame, index) + np.roll(frame_noise, rng.integers(999), 1)[:, :view_px]
            pixels = np.rot90(frame.clip(0, 255).astype(np.uint8), QUARTER_TURNS[moves]).copy()
        delay_s = rng.uniform(-jitter_s, 0)
        mapper.see(Shot(time_s + delay_s, size, [], index, None, pixels, sample_index))
    mapper.close()
    return coils[0].map(0) if coils else None
