"""Calibrations in words, alone or side by side."""

from collections.abc import Sequence

from calibration.flat_field import FlatField
from calibration.scale import Scale
from station.lighting.calibration_file import Calibration
from station.lighting.checks import Check, check_light
from station.lighting.watch import Margin

_SMALLEST_DEFECT_PX = 3
_NARROW = 0.1


def flat_in_words(flat: FlatField) -> str:
    before, after = flat.uniformity_before, flat.uniformity_after
    return f"uniformity {before:.2f} raw, {after:.3f} corrected on fresh frames"


def scale_in_words(scale: Scale) -> str:
    smallest_mm = _SMALLEST_DEFECT_PX * scale.mm_per_px
    text = f"{scale.mm_per_px:.5g} mm a pixel, so defects from {smallest_mm:.2g} mm"
    if scale.residual_px is None:
        return f"{text}; from a known length"
    fit = f"{scale.points} corners fit to {scale.residual_px:.2f} px"
    if not scale.fills_frame:
        return f"{text}; {fit}, too close together to show the distortion"
    return f"{text}; distortion {100 * scale.distortion:+.1f} %; {fit}"


def margin_in_words(margin: Margin) -> str:
    safe = {sweep.name: sweep.last_safe for sweep in margin.sweeps}
    text = (
        f"brightness {100 * safe['dimmer']:.0f} to {100 * safe['brighter']:.0f} %, one edge down "
        f"to {100 * safe['gradient']:.0f} %, blur {safe['blur']:g} px, noise {safe['noise']:g}"
    )
    narrow = min(1 - safe["dimmer"], safe["brighter"] - 1) < _NARROW - 1e-6
    return f"{text}. That is narrow: improve the contrast, or the model" if narrow else text


def facts(calibration: Calibration) -> dict[str, str | None]:
    """None for a step that was not taken."""
    camera = calibration.camera
    return {
        "Camera": f"{camera.name}, serial {camera.serial or 'unknown'}",
        "Settings": ", ".join(f"{name} {text}" for name, text in camera.binding.items()),
        "Made": f"{calibration.time:%Y-%m-%d %H:%M} by {calibration.author}",
        "Dark level": f"{calibration.dark_grey:.1f}" if calibration.dark_grey is not None else None,
        "Flat field": flat_in_words(calibration.flat) if calibration.flat else None,
        "Scale": scale_in_words(calibration.scale) if calibration.scale else None,
        "Margin": margin_in_words(calibration.margin) if calibration.margin else None,
    }


def side_by_side(calibrations: Sequence[Calibration]) -> dict[Check, list[Check | None]]:
    """For each reading, as a name and a limit, what each calibration made of it."""
    columns = [check_light(each.light) if each.light else [] for each in calibrations]
    heads = (Check(check.name, check.limit) for check in max(columns, key=len, default=[]))
    return {
        head: [column[place] if column else None for column in columns]
        for place, head in enumerate(heads)
    }
