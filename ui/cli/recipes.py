"""`station recipes`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from ui.cli import options
from ui.cli.output import one_line, progress, show
from ui.cli.users import logged_in

if TYPE_CHECKING:
    from station.editing.known_samples import SampleCheck

HELP = "Check a recipe on known good and bad parts, and release it for production."
RecipeFile = Annotated[
    Path | None,
    Argument(metavar="[RECIPE]", help="A recipe file.  [default: --model's own, or the config's]"),
]
Samples = Annotated[
    Path | None,
    Option(metavar="DIR", help="Holds good/ and bad/.  [default: those added at the screen]"),
]


def check(
    recipe: RecipeFile = None,
    samples: Samples = None,
    model: options.Model = None,
    backend: options.Backend = None,
    data: options.Data = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Count misses and false rejects on known samples, with their 95 % confidence bounds."""
    checked = _checked(recipe, samples, model, backend, data, config)
    show(as_json, checked.as_json(), _as_text(checked))


def release(
    user: Annotated[str, Option(metavar="NAME", help="An engineer, whose password is asked for.")],
    recipe: RecipeFile = None,
    samples: Samples = None,
    accept_misses: Annotated[
        bool, Option("--accept-misses", help="Even though bad samples pass.")
    ] = False,
    accept_low_recall: Annotated[
        bool,
        Option("--accept-low-recall", help="Even though the model's validation recall is low."),
    ] = False,
    model: options.Model = None,
    backend: options.Backend = None,
    data: options.Data = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Check a recipe, and release this version of it."""
    from station.editing import known_samples

    database, engineer = logged_in(user, data, config)
    checked = _checked(recipe, samples, model, backend, data, config)
    if not as_json:
        show(False, None, _as_text(checked))
    known_samples.release(checked, database, engineer, accept_misses, accept_low_recall)
    released = {"released": checked.version, **checked.as_json()}
    show(
        as_json,
        released,
        f"Released version {checked.version} in {database.folder}. "
        "A running station must load it again.",
    )


def _checked(
    recipe: Path | None,
    samples: Path | None,
    model: str | None,
    backend: options.Backend,
    data: Path | None,
    config: Path | None,
) -> "SampleCheck":
    from station.config import config_at_hand
    from station.editing.known_samples import check_samples, samples_of
    from station.inspection.recipe import load_product

    settings = config_at_hand(config)
    if recipe is None and model is None:
        model, recipe = settings.model, settings.recipe
    product = load_product(model, recipe)
    folder = samples or samples_of(options.data_folder(data, config), product.recipe.number)
    with progress("Checking") as report:
        return check_samples(product, folder, backend or settings.backend, settings.fps, report)


def _as_text(checked: "SampleCheck") -> str:
    lines = [one_line(f"missed        {result.source}") for result in checked.missed]
    if checked.bad_not_inspected:
        lines.append(
            f"{checked.bad_not_inspected} bad samples were not inspected, and do not count"
        )
    lines += (one_line(f"false reject  {r.source}: {r.reason}") for r in checked.falsely_rejected)
    lines += f"Misses: {checked.misses}", f"False rejects: {checked.false_rejects}"
    return "\n".join([*lines, str(checked.capacity)])


COMMANDS = {
    "check": (check, "station recipes check recipes/steel.yaml --samples known-parts"),
    "release": (release, "station recipes release recipes/steel.yaml --user engineer1"),
}
