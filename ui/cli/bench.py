"""`station bench`."""

from typing import Annotated

from typer import Option

from ui.cli import options
from ui.cli.output import progress, show

EXAMPLE = "station bench --model steel --size 1920x1200"


def command(
    model: options.Model = "steel",
    size: options.Size = options.CAMERA_SIZE,
    frames: Annotated[int, Option(min=1, metavar="N", help="How many frames to time.")] = 200,
    backend: options.Backend = None,
    as_json: options.Json = False,
) -> None:
    """Time each stage and the whole, on simulated frames with defects."""
    from station.bench import bench
    from station.inspection.inspector import load_inspector

    height, width = options.height_and_width(size)
    with (
        load_inspector(model, backend=backend or "auto") as inspector,
        progress("Timing") as report,
    ):
        timing = bench(inspector, height, width, frames, report)
    rows = {**timing["stages_ms"], "raw frame to verdict": timing["latency_ms"]["p50"]}
    lines = [
        f"{width} x {height}, {timing['backend']} {timing['precision']}, {frames} frames, medians",
        *(f"  {stage:<26}{time_ms:8.2f} ms" for stage, time_ms in rows.items()),
        f"{timing['fps']} frames/s; 99 % within {timing['latency_ms']['p99']} ms",
    ]
    show(as_json, timing, "\n".join(lines))
