"""`station synthesize`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from ui.cli import options
from ui.cli.output import progress, show

EXAMPLE = "station synthesize my-data --out generated"


def command(
    dataset: options.Dataset,
    out: Annotated[Path, Option(metavar="DIR", help="A new folder for the generated data set.")],
    count: Annotated[int, Option(min=1, max=99_999, metavar="N", help="Images to make.")] = 200,
    minutes: Annotated[
        float | None,
        Option(min=0.01, max=10_000, metavar="N", help="The whole command's time.  [default: 5]"),
    ] = None,
    seed: Annotated[int, Option(min=0, metavar="N", help="Decides the split and the images.")] = 0,
    as_json: options.Json = False,
) -> None:
    """Learn a data set's defects, and generate new, labelled images of them to train on."""
    from engines.datasets.layout import CONTACT_SHEET
    from station.teaching.synthesis import SynthesisJob, synthesize

    with progress("Generating") as report:
        record = synthesize(SynthesisJob(dataset, out, count, minutes, seed), report)
    sheet = str(out / CONTACT_SHEET)
    text = (
        f"Generated {record.images} images in {out}\nLook at them first: {sheet}\n"
        f'Then: station train "{dataset}" --generated "{out}" --out MODEL'
    )
    data = {"images": record.images, "steps": record.steps, "dataset": str(out)}
    show(as_json, {**data, "contact_sheet": sheet}, text)
