"""`station evaluate`."""

import logging
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from calibration.errors import UserError
from ui.cli import options
from ui.cli.output import percent, progress, show

if TYPE_CHECKING:
    from station.teaching.evaluation import Evaluation

EXAMPLE = "station evaluate steel my-data/test"


def command(
    model: options.ModelArgument,
    dataset: options.Dataset,
    recipe: options.Recipe = None,
    report: Annotated[
        Path | None,
        Option(metavar="FILE", help="The HTML report.  [default: a new MODEL-report.html here]"),
    ] = None,
    backend: options.Backend = None,
    as_json: options.Json = False,
) -> None:
    """Measure accuracy on labelled images, through the deployed backend, and write a report."""
    from engines.datasets.dataset import open_dataset
    from engines.datasets.loading import load_examples
    from station.inspection.inspector import load_inspector
    from station.reports.page import unused_path
    from station.teaching.evaluation import evaluate, part_to_evaluate
    from station.teaching.report import write_report

    options.check_html_name("--report", report)
    data = part_to_evaluate(open_dataset(dataset))
    with load_inspector(model, recipe, backend or "auto") as inspector:
        with progress("Evaluating") as on_progress:
            evaluation = evaluate(inspector, load_examples(data, on_progress), data.classes)
        path = report or unused_path(Path(), f"{inspector.product.model.name}-report")
        written: str | None = str(path)
        try:
            write_report(path, inspector, data, evaluation)
        except UserError as error:
            if report:
                raise
            logging.getLogger(__name__).warning("No report: %s. Give --report FILE", error)
            written = None
    text = describe(evaluation) + (f"\nReport: {written}" if written else "")
    show(as_json, {**evaluation.as_json(), "report": written}, text)


def describe(evaluation: "Evaluation") -> str:
    defective, good = evaluation.defective_images, evaluation.good_images
    outlines = {
        "mIoU": percent(evaluation.miou),
        **{f"  {name}": percent(iou) for name, iou in evaluation.iou.items()},
    }
    if evaluation.ap50 is not None:
        outlines = {
            "mAP at IoU 0.5": percent(evaluation.map50),
            **{f"  {name}": percent(ap) for name, ap in evaluation.ap50.items()},
            "mAP at IoU 0.7": percent(evaluation.map70),
        }
    verdicts = {
        "Caught": f"{percent(evaluation.caught)} ({defective} defective images)",
        "False rejects": f"{percent(evaluation.false_rejects)} ({good} good images)",
    }
    rows = {
        **(outlines if defective else {}),
        **(verdicts if evaluation.judges else {}),
        **({} if evaluation.auroc is None else {"AUROC": f"{evaluation.auroc:.3f}"}),
        "Not inspected": str(evaluation.not_inspected),
        "Backend": f"{evaluation.backend} {evaluation.precision}",
    }
    width = max(map(len, rows))
    return "\n".join(f"{label:<{width}}  {value}" for label, value in rows.items())
