"""The `station calibrate` commands that change no calibration."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from calibration.errors import UserError
from ui.cli import options
from ui.cli.calibrating import Defect, box_from, calibrating
from ui.cli.output import one_line, show


def preview(
    source: options.Source = None,
    out: Annotated[Path, Option(metavar="FILE", help="The picture.")] = Path("preview.png"),
    defect: Defect = None,
    block_px: Annotated[int | None, Option(metavar="N", help="[default: the model's]")] = None,
    kernel_px: Annotated[int | None, Option(metavar="N", help="[default: the model's]")] = None,
    model: options.Model = None,
    serial: options.Serial = None,
    recipe: options.Recipe = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Draw raw frame, median, illumination field and result, with a defect's contrast in each."""
    from calibration.image_files import write_image
    from calibration.light.contrast import mark_defect
    from calibration.preprocessing import Preprocessing
    from station.cameras.camera import Subject
    from station.lighting import preview as previews

    if out.suffix.lower() != ".png" or (source and out.resolve() == Path(source).resolve()):
        raise UserError(f"--out {out}: name a .png file other than the source")
    with calibrating(config, source, serial, recipe, None, None, False, model) as work:
        work.bench.present(Subject.STILL_PART)
        frame = work.bench.burst(1)[0].pixels
    own = work.product.model.manifest.preprocessing if work.product else None
    settings = (own or Preprocessing()).with_filters(block_px, kernel_px)
    marked = mark_defect(frame, box_from(defect)) if defect else None
    made = previews.preview(frame, settings, own, marked)
    write_image(out, made.sheet())
    lines = [
        f"{stage:<8}contrast {contrast.grey:5.1f}, to noise {contrast.to_noise:5.1f}"
        for stage, contrast in made.contrasts.items()
    ]
    found = {
        "picture": str(out),
        "contrast": {stage: contrast._asdict() for stage, contrast in made.contrasts.items()},
        "needs_retraining": made.retraining is not None,
    }
    warning = [f"This {made.retraining}"] if made.retraining else []
    show(as_json, found, "\n".join([*lines, *warning, f"Saved {out}"]))


def compare(
    files: Annotated[list[Path], Argument(metavar="FILE...", help="One to four calibrations.")],
    report: Annotated[Path | None, Option(metavar="FILE", help="Also as an HTML page.")] = None,
    as_json: options.Json = False,
) -> None:
    """Show calibrations side by side."""
    from station.lighting.calibration_file import load_calibration
    from station.lighting.report import write_report
    from station.lighting.summary import facts, side_by_side

    if len(files) > 4:
        raise UserError(f"{len(files)} calibrations do not fit side by side; give up to 4")
    calibrations = {str(path): load_calibration(path) for path in files}
    found, lines = {}, []
    for name, each in calibrations.items():
        found[name] = {"facts": facts(each), "light": each.light and each.light.as_json()}
        lines += [name, *(f"  {key}: {text}" for key, text in facts(each).items() if text)]
    if readings := side_by_side(list(calibrations.values())):
        lines += ["", " " * 19 + "".join(f"{Path(name).name:<25} " for name in calibrations)]
    for head, checks in readings.items():
        cells = (f"{c.value}{'  FIX' * c.failed}" if c and c.value else "-" for c in checks)
        lines.append(f"{head.name:<19}" + "".join(f"{cell:<26}" for cell in cells) + head.limit)
    if report:
        lines.append(f"Saved {write_report(calibrations, report)}")
    show(as_json, found, "\n".join(map(one_line, lines)))


def target(
    out: Annotated[Path, Argument(metavar="FILE", help="A PDF.")] = Path("target.pdf"),
    square_mm: Annotated[float, Option(metavar="MM", help="About 1/20 of the view's width.")] = 10,
    paper: Annotated[str, Option(metavar="a4|a3|letter")] = "a4",
    as_json: options.Json = False,
) -> None:
    """Write a ChArUco target to print."""
    from station.lighting.target_sheet import write_target

    if out.exists():
        raise UserError(f"{out} exists; choose another name")
    columns, rows = write_target(out, square_mm, paper)
    found = {"target": str(out), "squares": [columns, rows], "square_mm": square_mm}
    show(as_json, found, f"Saved {out}: {columns} x {rows} squares of {square_mm:g} mm")
