"""The commands. Each imports what it needs when it runs, so that `--help` is quick."""

from types import ModuleType
from typing import Annotated

import typer

from ui.cli import (
    bench,
    calibrate,
    capture,
    compile,
    demo,
    doctor,
    evaluate,
    init,
    inspect,
    ladle,
    plc,
    recipes,
    records,
    run,
    service,
    synthesize,
    train,
    users,
)

app = typer.Typer(
    help="An industrial machine-vision station: camera in, verdict out.",
    epilog="Example: station demo",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def _print_version(is_requested: bool) -> None:
    if is_requested:
        from importlib.metadata import version

        print(f"vision-station {version('vision-station')}")
        raise typer.Exit


@app.callback()
def _declare_global_options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Show the version and exit."
        ),
    ] = False,
) -> None:
    pass


def _name(module: ModuleType) -> str:
    return module.__name__.rpartition(".")[2]


def _epilog(example: str) -> str:
    return f"\b\nExample:\n  {example}"


_EVERYDAY = (demo, init, run, capture, inspect)
for module in (*_EVERYDAY, train, synthesize, evaluate, compile, bench, doctor):
    app.command(_name(module), epilog=_epilog(module.EXAMPLE))(module.command)
for module in (calibrate, records, recipes, users, plc, ladle, service):
    group = typer.Typer(no_args_is_help=True, rich_markup_mode=None)
    for name, (command, example) in module.COMMANDS.items():
        group.command(name, epilog=_epilog(example))(command)
    first_example = next(iter(module.COMMANDS.values()))[1]
    app.add_typer(group, name=_name(module), help=module.HELP, epilog=_epilog(first_example))
