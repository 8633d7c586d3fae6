"""`station compile`."""

from dataclasses import asdict

from engines.backends.choice import BackendChoice
from ui.cli import options
from ui.cli.output import show

EXAMPLE = "station compile steel --size 1920x1200"


def command(
    model: options.ModelArgument,
    size: options.Size = options.CAMERA_SIZE,
    backend: options.Backend = None,
    as_json: options.Json = False,
) -> None:
    """Build and cache the model's engine ahead of time."""
    from engines.model_folder import open_model_folder
    from engines.precompile import precompile

    height, width = options.height_and_width(size)
    compiled = precompile(open_model_folder(model), backend or BackendChoice.AUTO, height, width)
    proof = (
        f"It reproduces the model's reference output on {compiled.device}."
        if compiled.verified
        else "It has not been run, because there is no GPU here."
    )
    text = f"Compiled {model} for {width} x {height}: {compiled.backend} {compiled.precision}."
    show(as_json, asdict(compiled), f"{text} {proof}\nCache: {compiled.cache}")
