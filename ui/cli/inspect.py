"""`station inspect`."""

import logging
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from station.inspection.verdict import Verdict
from ui.cli import options
from ui.cli.output import one_line, progress, show

EXAMPLE = "station inspect photos --model steel --out results"
_SOME_NOT_INSPECTED = 1
_log = logging.getLogger(__name__)


def command(
    paths: Annotated[list[Path], Argument(metavar="PATH...", help="Images, folders and videos.")],
    model: options.Model = None,
    recipe: options.Recipe = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Write results.csv, overlays/ and masks/ here.")
    ] = None,
    view: Annotated[
        int | None, Option(min=1, metavar="N", help="For a recipe with several views.")
    ] = None,
    backend: options.Backend = None,
    as_json: options.Json = False,
) -> None:
    """Judge image files, folders and videos. Exits with 1 if any could not be inspected."""
    from station.inspection.batch import gather_inputs, inspect_inputs
    from station.inspection.inspector import load_inspector
    from station.inspection.output_folder import IMAGE_FOLDERS, OutputFolder

    inputs = gather_inputs(paths, outputs=[out / name for name in IMAGE_FOLDERS] if out else [])
    counts, done = Counter[Verdict](), 0
    with ExitStack() as stack:
        inspector = stack.enter_context(load_inspector(model, recipe, backend or "auto"))
        folder = out and stack.enter_context(closing(OutputFolder(out, inspector.model.classes)))
        stack.callback(lambda: _log.info("%s", _totals(counts, done, len(inputs))))
        report = stack.enter_context(progress("Inspecting"))
        for place, image, result in inspect_inputs(inspector, inputs, view, bool(out)):
            if folder:
                folder.add(inputs[place].output_stem, image, result)
            where = result.source + ("" if result.frame is None else f" frame {result.frame}")
            line = f"{result.verdict.value:<13}  {where}: {result.reason}"
            show(as_json, result.as_json() if as_json else None, one_line(line))
            counts[result.verdict] += 1
            report((done := place + 1) / len(inputs))
    if counts[Verdict.NOT_INSPECTED]:
        raise Exit(_SOME_NOT_INSPECTED)


def _totals(counts: Counter[Verdict], done: int, files: int) -> str:
    cut_short = f"Stopped after {done:,} of {files:,} files: " if done < files else ""
    words = {Verdict.PASS: "passed", Verdict.FAIL: "failed", Verdict.NOT_INSPECTED: "not inspected"}
    return cut_short + ", ".join(f"{counts[verdict]:,} {word}" for verdict, word in words.items())
