"""`station calibrate`."""

import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from calibration.errors import UserError
from ui.cli import options
from ui.cli.calibrate_tools import compare, preview, target
from ui.cli.calibrating import (
    Author,
    Calibrating,
    CalibrationFile,
    Dark,
    Defect,
    Exposure,
    Gain,
    box_from,
    calibrating,
)
from ui.cli.output import one_line, progress, show

if TYPE_CHECKING:
    from station.lighting.record import LightRecord

HELP = "Measure the lighting, and calibrate the flat field, the scale and a model's margin."
_LIVE_PERIOD_S = 0.5


def light(
    source: options.Source = None,
    frames: Annotated[int, Option(min=1, max=64, metavar="N", help="From a camera.")] = 16,
    dark: Dark = None,
    lamp_off: Annotated[
        Path | None, Option(metavar="DIR", help="Frames with the lamps off: the ambient share.")
    ] = None,
    defect: Defect = None,
    speed_mm_s: Annotated[
        float | None, Option(min=0, metavar="N", help="The line's speed: motion blur.")
    ] = None,
    exposure_us: Exposure = None,
    gain: Gain = None,
    find_exposure: Annotated[
        bool, Option("--find-exposure", help="Find the exposure first, and measure with it.")
    ] = False,
    seconds: Annotated[
        float, Option(min=0, metavar="N", help="Go on measuring, with focus against its peak.")
    ] = 0,
    save: Annotated[bool, Option("--save", help="Keep the readings; --out implies it.")] = False,
    out: CalibrationFile = None,
    author: Author = None,
    serial: options.Serial = None,
    recipe: options.Recipe = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Measure level, clipping, uniformity, SNR and flicker, and say what to change."""
    from calibration.light.contrast import mark_defect
    from station.cameras.camera import Subject
    from station.lighting.bench import FileBench

    saves = save or out is not None
    with calibrating(config, source, serial, recipe, out, author, uses_file=saves) as work:
        workbench, bench = work.workbench, work.bench
        bench.present(Subject.STILL_PART if defect else Subject.CARD)
        work.set_camera(exposure_us, gain, find_exposure)
        if dark := dark or work.folder_beside("dark"):
            workbench.take_dark(FileBench(dark))
        if lamp_off := lamp_off or work.folder_beside("lamp-off"):
            workbench.take_lamp_off(FileBench(lamp_off))
        if speed_mm_s is not None and workbench.meter.mm_per_px is None:
            raise UserError("--speed-mm-s needs a scale; name a calibration with one in --out")
        workbench.meter.speed_mm_s = speed_mm_s
        until_s = time.monotonic() + (seconds if bench.info.live else 0)
        while True:
            burst = bench.burst(frames)
            if defect and workbench.meter.defect is None:
                workbench.meter.defect = mark_defect(burst[0].pixels, box_from(defect))
            record = workbench.read_light(burst, bench.info)
            if time.monotonic() >= until_s:
                break
            _show_light(record, as_json, {}, "")
            time.sleep(_LIVE_PERIOD_S)
        if saves:
            workbench.keep_light(record, bench.info, burst[-1].pixels)
        _show_light(record, as_json, *(work.save() if saves else ({}, work.camera_hint)))


def flat(
    source: options.Source = None,
    dark: Dark = None,
    exposure_us: Exposure = None,
    gain: Gain = None,
    out: CalibrationFile = None,
    author: Author = None,
    serial: options.Serial = None,
    recipe: options.Recipe = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Make a flat field from 16 or more frames of a plain card, and verify it on fresh ones."""
    from station.lighting.bench import FileBench
    from station.lighting.summary import flat_in_words

    with calibrating(config, source, serial, recipe, out, author) as work:
        work.set_camera(exposure_us, gain)
        if dark := dark or work.folder_beside("dark"):
            work.workbench.take_dark(FileBench(dark))
        elif work.ask("Cover the lens"):
            work.workbench.take_dark(work.bench)
        work.ask("Fill the frame with a plain card, and hold it still")
        made = work.workbench.take_flat(work.bench)
        found = {"uniformity": made.uniformity_after, "uniformity_raw": made.uniformity_before}
        _finish(work, as_json, found, f"Flat field: {flat_in_words(made)}")


def scale(
    source: options.Source = None,
    square_mm: Annotated[
        float | None, Option(metavar="MM", help="A square's side, on a checkerboard or ChArUco.")
    ] = None,
    length_mm: Annotated[
        float | None, Option(metavar="MM", help="Or a known length, with --length-px.")
    ] = None,
    length_px: Annotated[float | None, Option(metavar="PX", help="It, in the frame.")] = None,
    exposure_us: Exposure = None,
    out: CalibrationFile = None,
    author: Author = None,
    serial: options.Serial = None,
    recipe: options.Recipe = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Measure millimetres a pixel and the lens's distortion, from a target or a known length."""
    from station.lighting.summary import scale_in_words

    if any((length is None) == (square_mm is None) for length in (length_mm, length_px)):
        raise UserError("give --square-mm for a target, or else --length-mm and --length-px")
    with calibrating(config, source, serial, recipe, out, author) as work:
        work.set_camera(exposure_us, None)
        work.camera_hint = ""
        if square_mm is not None:
            work.ask("Lay the target where the part's surface will be")
            made = work.workbench.take_scale(work.bench, square_mm)
        else:
            made = work.workbench.take_length(work.bench, length_mm or 0, length_px or 0)
        found = made.model_dump(exclude={"to_plane"})
        _finish(work, as_json, found, f"Scale: {scale_in_words(made)}")


def margin(
    images: Annotated[
        Path, Argument(metavar="DIR", help="Raw frames of ordinary parts, good and bad.")
    ],
    model: options.Model = None,
    recipe: options.Recipe = None,
    out: CalibrationFile = None,
    author: Author = None,
    backend: options.Backend = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Find how far brightness, gradient, blur and noise may go before verdicts change."""
    from engines.backends.choice import BackendChoice
    from station.lighting.margin_images import read_margin_images
    from station.lighting.summary import margin_in_words

    work = Calibrating.for_recipe(config, model, recipe, out, author)
    assert work.product is not None
    frames, info = read_margin_images(images, work.product.recipe)
    with progress("Sweeping") as report:
        made = work.workbench.take_margin(
            work.product, frames, info, backend or BackendChoice.AUTO, report
        )
    found = {
        **made.model_dump(exclude={"views"}),
        "safe": {sweep.name: sweep.last_safe for sweep in made.sweeps},
    }
    _finish(work, as_json, found, f"Margin: {margin_in_words(made)}")


def _finish(work: Calibrating, as_json: bool, found: dict[str, Any], text: str) -> None:
    files, saved = work.save()
    show(as_json, found | files, f"{text}\n{saved}")


def _show_light(record: "LightRecord", as_json: bool, files: dict[str, object], end: str) -> None:
    from station.lighting.checks import advice_on, check_light

    lines = [
        f"{'FIX' if check.failed else 'ok':<5}{check.name:<19}{check.value:<22}{check.limit}"
        for check in check_light(record)
        if check.value
    ]
    advice = advice_on(record)
    text = "\n".join([*lines, *(f"- {one_line(line)}" for line in advice), end])
    show(as_json, record.as_json() | {"advice": advice} | files, text.rstrip() + "\n" * (not end))


COMMANDS = {
    "light": (light, "station calibrate light --source sim"),
    "flat": (flat, "station calibrate flat --source flats --out calibration.json"),
    "scale": (scale, "station calibrate scale --source sim --square-mm 20"),
    "margin": (margin, "station calibrate margin photos --recipe recipes/steel.yaml"),
    "preview": (preview, "station calibrate preview --source part.png --defect 410,220,60,40"),
    "compare": (compare, "station calibrate compare bars.json dome.json --report lamps.html"),
    "target": (target, "station calibrate target target.pdf --square-mm 10"),
}
