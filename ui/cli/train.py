"""`station train`."""

import logging
import os
from pathlib import Path
from typing import Annotated

from typer import Option

from calibration.errors import UserError
from engines.training.methods import METHODS, Design
from ui.cli import options
from ui.cli.evaluate import describe
from ui.cli.output import progress, show

EXAMPLE = "station train my-data --out my-model"


def command(
    dataset: options.Dataset,
    out: Annotated[Path, Option(metavar="DIR", help="A new folder for the model.")],
    minutes: Annotated[
        float | None,
        Option(
            min=0.01,
            max=10_000,
            metavar="N",
            help="The whole command's time.  [default: 10; 3 with --good-only]",
        ),
    ] = None,
    good_only: Annotated[
        bool, Option("--good-only", help="Learn from defect-free images alone.")
    ] = False,
    ladle: Annotated[
        bool | None,
        Option(
            "--ladle/--no-ladle",
            help="Learn to measure the bare steel in a ladle.  "
            "[default: with separable-unet, if the labels can be a ladle's]",
        ),
    ] = None,
    false_rejects: Annotated[
        float | None,
        Option(
            min=0.01,
            max=50,
            metavar="PERCENT",
            help="The share of good parts that the recipe may reject.  [default: 3 to 8]",
        ),
    ] = None,
    network: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help=f"{', '.join(METHODS)}.  [default: swift or resnet, from the data]",
        ),
    ] = None,
    width: Annotated[
        int | None,
        Option(metavar="N", help="A published network's channels.  [default: narrow, for a CPU]"),
    ] = None,
    without: Annotated[
        list[str] | None,
        Option(metavar="PART", help="Leave out a part of the method, such as cbam. Repeatable."),
    ] = None,
    resize: Annotated[
        str | None,
        Option(metavar="WxH", help="For a published segmenter: resize every frame, as to 512x512."),
    ] = None,
    block_px: Annotated[
        int | None, Option(metavar="N", help="The illumination blocks' side.  [default: 108]")
    ] = None,
    kernel_px: Annotated[
        int | None, Option(metavar="N", help="The median's: 1, 3, 5 or 7.  [default: 3]")
    ] = None,
    backbone: Annotated[
        str | None,
        Option(metavar="NAME", help="A timm network for dual-path-rcnn.  [default: dpn68b]"),
    ] = None,
    pretrained: Annotated[
        Path | None,
        Option(metavar="FILE", help="The backbone's weights, instead of downloading them."),
    ] = None,
    generated: Annotated[
        Path | None,
        Option(metavar="DIR", help="Also train on these images from station synthesize."),
    ] = None,
    seed: Annotated[int, Option(min=0, metavar="N", help="Decides the split and the crops.")] = 0,
    steel_extras: Annotated[
        bool,
        Option(
            "--steel-extras",
            help="For flat steel: add rendered clean sheets, hairline scratches and large stains.",
        ),
    ] = False,
    credit: Annotated[
        str | None, Option(metavar="TEXT", help="Who made the data, for the model's manifest.")
    ] = None,
    rendered: Annotated[
        bool, Option("--rendered", help="Note in the manifest that no image is a real one.")
    ] = False,
    as_json: options.Json = False,
) -> None:
    """Train a model, and write it with its recipe and a report. If interrupted, run it again."""
    from station.teaching.job import TrainingJob
    from station.teaching.report import REPORT
    from station.teaching.training import train_model

    size = None if resize is None else _width_and_height(resize)
    parts = {part.strip().lower() for text in without or () for part in text.split(",")}
    job = TrainingJob(
        dataset,
        out,
        minutes,
        network,
        good_only,
        false_rejects,
        seed,
        pretrained,
        steel_extras,
        credit,
        ladle,
        rendered,
        Design(width, tuple(sorted(parts)), backbone, size, block_px, kernel_px),
        generated,
    )
    if int(os.environ.get("RANK", 0)):  # under torchrun, the first process speaks for all
        logging.disable(logging.WARNING)
        train_model(job, lambda share: None)
        return
    try:
        with progress("Training") as report:
            evaluation = train_model(job, report)
    except KeyboardInterrupt:
        logging.getLogger(__name__).warning("Interrupted. The same command goes on from here.")
        raise
    assert evaluation is not None
    text = (
        f"On the images held out from training:\n{describe(evaluation)}\n"
        f'Report: {out / REPORT}\nTry it: station inspect IMAGES --model "{out}"'
    )
    show(as_json, {**evaluation.as_json(), "model": str(out), "report": str(out / REPORT)}, text)


def _width_and_height(resize: str) -> tuple[int, int]:
    try:
        return options.height_and_width(resize)[::-1]
    except UserError as error:
        raise UserError(f"--resize {resize}: give width x height, 64x64 or more") from error
