"""Each reading against its limit, with what to do about it in plain words."""

from dataclasses import dataclass

import cv2
import numpy as np

from calibration.light.readings import Levels
from station.lighting.record import LightRecord

LEVELS, AIMED_LEVEL = (0.5, 0.7), 0.6
MAX_CLIPPED, BRIGHTEST_HIGHLIGHT_GREY = 0.001, 243
MIN_UNIFORMITY, _MIN_SNR_DB, _MAX_FLICKER, _MAX_AMBIENT = 0.8, 30, 0.01, 0.05
_MIN_FOCUS, _MIN_CONTRAST_TO_NOISE, _MAX_BLUR_PX = 0.9, 5, 1
_LOPSIDED_SHARE, _ROUGHEST_CARD = 0.12, 0.12
_STEADY_EXPOSURES = "10 ms (50 Hz mains) or 8.33 ms (60 Hz)"


@dataclass(frozen=True, slots=True)
class Check:
    name: str
    limit: str
    value: str | None = None
    """None if it was not measured."""
    advice: str | None = None
    """None if it is within its limit. Without a value, why there is none."""

    @property
    def failed(self) -> bool:
        return bool(self.value and self.advice)


def check_light(light: LightRecord) -> list[Check]:
    checks = (_level, _clipped, _uniformity, _snr, _flicker, _ambient, _focus, _contrast, _blur)
    return [check(light) for check in checks]


def advice_on(light: LightRecord) -> list[str]:
    return [check.advice for check in check_light(light) if check.advice]


def _level(light: LightRecord) -> Check:
    advice, (lowest, highest) = None, LEVELS
    room = BRIGHTEST_HIGHLIGHT_GREY / max(light.highlight_grey, 1)
    factor = min(AIMED_LEVEL / max(light.level, 1e-3), room)
    change = f"multiply the exposure by {factor:.2f}"
    if light.exposure_us:
        change = f"set the exposure to {light.exposure_us * factor:.0f} µs"
    if light.level < 0.02:
        advice = "nearly black: uncover the lens, and switch the lamps on"
    elif light.level < lowest and light.level * room < lowest:
        advice = "too dark, yet more exposure would clip the highlights: diffuse the light"
    elif light.level < lowest:
        advice = f"too dark: {change}, or add light"
    elif light.level > highest:
        advice = "too bright: halve the exposure" if light.level > 0.95 else f"too bright: {change}"
    return Check("Level", "50 to 70 %", f"{100 * light.level:.0f} %", advice)


def _clipped(light: LightRecord) -> Check:
    advice, share = None, f"{100 * light.clipped:.2f} %"
    if light.clipped >= MAX_CLIPPED and light.clipped_bright >= light.clipped_dark:
        advice = f"{share} is clipped, mostly white: shorten the exposure, or tilt the lamp"
    elif light.clipped >= MAX_CLIPPED:
        advice = f"{share} is clipped, mostly black: light the shadows, or raise the black level"
    return Check("Clipped", "under 0.1 %", share, advice)


def _uniformity(light: LightRecord) -> Check:
    uneven = light.uniformity < MIN_UNIFORMITY and light.level >= 0.02
    advice = _where_it_is_dark(light.blocks.unpacked().astype(float)) if uneven else None
    return Check("Uniformity", "0.80 or more", f"{light.uniformity:.2f}", advice)


def _where_it_is_dark(blocks: Levels) -> str:
    bumps = np.abs(blocks - cv2.blur(blocks, (3, 3)))[1:-1, 1:-1] / blocks.mean()
    if bumps.size and np.mean(bumps > _ROUGHEST_CARD) > 0.03:
        return "uniformity is read on a plain card: put one in view"
    across, down = blocks.mean(axis=0), blocks.mean(axis=1)
    facing = {
        "left": (across[0], across[-1]),
        "right": (across[-1], across[0]),
        "top": (down[0], down[-1]),
        "bottom": (down[-1], down[0]),
    }
    losses = {side: 1 - own / max(other, 1e-3) for side, (own, other) in facing.items()}
    side = max(losses, key=lambda side: losses[side])
    if losses[side] > _LOPSIDED_SHARE:
        return f"{side} edge {100 * losses[side]:.0f} % darker: raise the {side} lamp"
    loss = 100 * (1 - blocks.min() / blocks.max())
    row, column = np.unravel_index(blocks.argmin(), blocks.shape)
    if row in (0, len(down) - 1) or column in (0, len(across) - 1):
        return f"rim {loss:.0f} % darker: spread the lamps, stop the lens down, or use a flat field"
    return f"a patch {loss:.0f} % darker: measure on a plain card, and look for a shadow or dirt"


def _snr(light: LightRecord) -> Check:
    name, limit = "SNR", "30 dB or more"
    if light.snr_db is None:
        return Check(name, limit, advice=f"no SNR: {light.why_not}")
    advice = "noisy: use more light and less gain" if light.snr_db < _MIN_SNR_DB else None
    return Check(name, limit, f"{light.snr_db:.1f} dB", advice)


def _flicker(light: LightRecord) -> Check:
    name, limit, advice = "Flicker", "under 1 %", None
    if light.flicker is None:
        return Check(name, limit, advice=f"no flicker reading: {light.why_not}")
    if light.flicker >= _MAX_FLICKER:
        advice = f"flicker: expose for a multiple of {_STEADY_EXPOSURES}, or use DC lamps"
    elif light.in_step_with_mains:
        advice = "the frame rate divides 100 or 120 Hz, which hides flicker: try another rate"
    return Check(name, limit, f"{100 * light.flicker:.2f} %", advice)


def _ambient(light: LightRecord) -> Check:
    name, limit = "Ambient share", "under 5 %"
    if light.ambient is None:
        return Check(name, limit)
    advice = "the room's light gets in: add a shroud, or a band-pass filter"
    value = f"{100 * light.ambient:.1f} %"
    return Check(name, limit, value, advice if light.ambient >= _MAX_AMBIENT else None)


def _focus(light: LightRecord) -> Check:
    name, limit, shares = "Focus", "90 % of its peak", light.focus_of_peak
    if shares is None:
        return Check(name, limit)
    worst, advice = min(shares, key=lambda zone: shares[zone]), None
    if shares.get("centre", 1) < _MIN_FOCUS:
        advice = "less sharp than it was: turn the focus back"
    elif shares[worst] < _MIN_FOCUS:
        advice = f"{worst} is less sharp than it was: square the camera to the part"
    return Check(name, limit, f"{100 * shares[worst]:.0f} %", advice)


def _contrast(light: LightRecord) -> Check:
    name, limit = "Contrast to noise", "5 or more"
    raw, preprocessed = light.contrast_to_noise, light.contrast_to_noise_preprocessed
    if raw is None or preprocessed is None:
        return Check(name, limit)
    faint = max(raw, preprocessed) < _MIN_CONTRAST_TO_NOISE
    advice = "the defect is faint: try a lower lamp angle or another colour, and compare"
    return Check(
        name, limit, f"{raw:.1f} \N{RIGHTWARDS ARROW} {preprocessed:.1f}", advice if faint else None
    )


def _blur(light: LightRecord) -> Check:
    name, limit, blur_px = "Motion blur", "1 px or less", light.motion_blur_px
    if blur_px is None or not light.exposure_us:
        return Check(name, limit)
    advice = None
    if blur_px > _MAX_BLUR_PX:
        advice = f"smeared: shorten the exposure to {light.exposure_us / blur_px:.0f} µs, or strobe"
    return Check(name, limit, f"{blur_px:.2f} px", advice)
