"""`station ladle`."""

import sys
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from calibration.errors import UserError
from ui.cli import options
from ui.cli.output import progress, show
from ui.cli.users import logged_in

if TYPE_CHECKING:
    from station.inspection.recipe import Product
    from station.ladle.settings import LadleSettings

HELP = "Try, tune and validate argon control, and read recorded heats."
Plot = Annotated[Path, Option("--plot", "--out", metavar="FILE", help="An HTML file of charts.")]
Heat = Annotated[int | None, Option(min=0, metavar="N", help="A recorded heat's number.")]


def simulate(
    model: options.Model = None,
    recipe: options.Recipe = None,
    heats: Annotated[int, Option(min=1, max=10_000, metavar="N", help="One plant for each.")] = 200,
    rendered: Annotated[
        int, Option(min=0, max=100, metavar="N", help="More, through images and the network.")
    ] = 1,
    seed: Annotated[int, Option(min=0, metavar="N")] = 0,
    heave: Annotated[
        float, Option(min=0, max=2, help="Scales the eye's heaving, 15 to 40 % of its area.")
    ] = 1,
    plot: Plot = Path("ladle-simulation.html"),
    backend: options.Backend = None,
    as_json: options.Json = False,
) -> None:
    """Run seeded heats on widely varied simulated plants, against an operator and a fixed flow."""
    from engines.backends.choice import BackendChoice
    from station.simulation.ladle import report as ladle_report
    from station.simulation.ladle.trials import run_trials

    product, _ = _ladle_product(model, recipe)
    options.check_html_name("--plot", plot)
    with progress("Simulating") as report:
        trials = run_trials(
            product, backend or BackendChoice.AUTO, heats, rendered, seed, heave, report
        )
    ladle_report.write_report(trials, plot)
    text = "\n".join([*ladle_report.in_words(trials), f"Charts: {plot}"])
    show(as_json, trials.figures | {"plot": str(plot)}, text)


def tune(
    log: Annotated[
        Path | None,
        Argument(metavar="[CSV]", help="With columns time (s), flow (NL/min), area (m2)."),
    ] = None,
    heat: Heat = None,
    plug: Annotated[int, Option(min=1, max=2, metavar="N")] = 1,
    recipe: options.Recipe = None,
    plot: Plot = Path("ladle-tuning.html"),
    data: options.Data = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Fit a logged step test, plot the fit, and propose gains."""
    from station.ladle import step_test, tuning

    options.check_html_name("--plot", plot)
    if log is not None and heat is None:
        test = step_test.read_step_test(log, plug)
    elif heat is not None and log is None:
        from station.records import heats

        database = options.open_database(data, config)
        course = heats.course_of(database, heats.find_heat(database, heat))
        test = step_test.step_test_of(course, plug, f"heat {heat}")
    else:
        raise UserError("give either a CSV file or --heat N")
    fit = tuning.fit_step_test(test)
    proposal = tuning.proposal(fit, _ladle_product(None, recipe)[1])
    tuning.write_fit(plot, test, fit, proposal)
    show(
        as_json,
        proposal | {"plot": str(plot)},
        "\n".join([*tuning.in_words(proposal), f"Charts: {plot}"]),
    )


def list_heats(
    heat: Heat = None,
    last: Annotated[int, Option(min=1, metavar="N", help="How many, newest first.")] = 20,
    data: options.Data = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """List recorded heats; with --heat, print that one second by second as CSV."""
    from station.records import heats
    from station.spreadsheet import Sheet

    database = options.open_database(data, config)
    if heat is None:
        line = "heat {heat}  {time:.19}  {seconds} s, {argon_nl} NL, too large for {too_large_s} s"
        for found in islice(heats.newest_heats(database), last):
            summary = heats.summary_of(database, found)
            show(as_json, summary, line.format(**summary))
        return
    course = heats.course_of(database, heats.find_heat(database, heat))
    if as_json:
        show(as_json, course, "")
        return
    sys.stdout.reconfigure(newline="", encoding="utf-8")  # type: ignore[union-attr]
    sheet = Sheet(sys.stdout, course[0])
    for row in course:
        sheet.add(row.values())


def validate(
    recipe: Annotated[Path, Argument(metavar="RECIPE", help="With this site's rim marked.")],
    dataset: options.Dataset,
    user: Annotated[
        str | None, Option(metavar="NAME", help="An engineer, to release it if it holds.")
    ] = None,
    backend: options.Backend = None,
    data: options.Data = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Measure a recipe on this site's labelled frames, and release it for Auto."""
    from engines.backends.choice import BackendChoice
    from engines.datasets.dataset import open_dataset
    from station.ladle import validation

    product, _ = _ladle_product(None, recipe)
    database, engineer = logged_in(user, data, config) if user else (None, None)
    figures = validation.validate(product, open_dataset(dataset), backend or BackendChoice.AUTO)
    text = "Eye IoU {iou:.3f} on the {trusted} of {frames} frames that were trusted.".format(
        **figures
    )
    validation.require_enough(figures)
    if database and engineer:
        figures["released"] = validation.release(product, figures, database, engineer)
        text += f" Released version {figures['released']}; a running station must load it again."
    show(as_json, figures, text)


def _ladle_product(model: str | None, recipe: Path | None) -> "tuple[Product, LadleSettings]":
    from station.inspection.recipe import load_product

    product = load_product(model or (None if recipe else "ladle"), recipe)
    if product.ladle is None:
        raise UserError(f"{product.model.name} is no ladle model; train one with --ladle")
    return product, product.ladle


COMMANDS = {
    "simulate": (simulate, "station ladle simulate --heats 50"),
    "tune": (tune, "station ladle tune step-test.csv"),
    "heats": (list_heats, "station ladle heats --heat 4711 > heat.csv"),
    "validate": (
        validate,
        "station ladle validate recipes/ladle.yaml site-frames --user engineer1",
    ),
}
