"""What `station inspect --out` writes: `results.csv`, `masks/` and `overlays/`."""

from collections import deque
from collections.abc import Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from calibration.errors import UserError
from calibration.image_files import files_under, write_image
from calibration.pixels import Image
from station.inspection.overlay import draw_overlay
from station.inspection.result import Result
from station.spreadsheet import Sheet, open_for_spreadsheet

IMAGE_FOLDERS = ("masks", "overlays")
_TABLE = "results.csv"
_COLUMNS = ("source", "frame", "verdict", "reason", "defects", "rejecting", "area_px", "classes")
_WRITERS = 2
_CLOCK_SLACK_S = 0.5


class OutputFolder:
    def __init__(self, folder: Path, classes: Sequence[str]) -> None:
        self._folder, self._classes = folder, classes
        try:
            _refuse_foreign_files(folder)
            folder.mkdir(parents=True, exist_ok=True)
            self._file = open_for_spreadsheet(folder / _TABLE)
        except OSError as error:
            raise UserError(f"--out {folder}: cannot be written: {error.strerror}") from error
        self._table = Sheet(self._file, _COLUMNS)
        self._file.flush()
        self._pool = ThreadPoolExecutor(_WRITERS)
        self._writing: deque[Future[None]] = deque()

    def add(self, stem: Path, image: Image | None, result: Result) -> None:
        defects = result.defects
        names = " ".join(sorted({defect.class_name for defect in defects}))
        area_px = sum(defect.area_px for defect in defects)
        row = (result.source, result.frame, result.verdict.value, result.reason)
        counts = (len(defects), len(result.rejected), area_px, names)
        self._table.add(row + counts)
        name = f"{stem}.png" if result.frame is None else f"{stem}/{result.frame:06}.png"
        self._writing.append(self._pool.submit(self._write_images, name, image, result))
        if len(self._writing) > _WRITERS:
            self._writing.popleft().result()

    def close(self) -> None:
        self._pool.shutdown()
        self._file.close()
        (self._folder / _TABLE).touch()  # an image newer than this is someone else's
        for writing in self._writing:
            writing.result()

    def _write_images(self, name: str, image: Image | None, result: Result) -> None:
        mask_path, overlay_path = (self._folder / folder / name for folder in IMAGE_FOLDERS)
        if image is None or (mask := result.mask()) is None:
            # An earlier run's empty mask would read as "no defect".
            mask_path.unlink(missing_ok=True)
            overlay_path.unlink(missing_ok=True)
        else:
            write_image(mask_path, mask)
            write_image(overlay_path, draw_overlay(image, result, self._classes))


def earlier_outputs(files: Iterable[Path]) -> list[Path]:
    """The folders of masks and overlays that belong to any results among these files."""
    tables = (file for file in files if file.name == _TABLE and _is_own(file))
    return [table.parent / name for table in tables for name in IMAGE_FOLDERS]


def _is_own(table: Path) -> bool:
    if not table.is_file():
        return False
    with table.open(encoding="utf-8-sig", errors="replace") as lines:
        return lines.readline().startswith(",".join(_COLUMNS[:4]))


def _refuse_foreign_files(folder: Path) -> None:
    """An earlier run's output may be replaced; a data set's masks, or corrected ones, never."""
    table = folder / _TABLE
    foreign = [path for name in (_TABLE, *IMAGE_FOLDERS) if (path := folder / name).exists()]
    if _is_own(table):
        ended_s = table.stat().st_mtime + _CLOCK_SLACK_S
        images = (image for kept in foreign[1:] for image in files_under(kept))
        foreign = [image for image in images if image.stat().st_mtime > ended_s]
    if foreign:
        raise UserError(
            f"--out {folder} already holds {foreign[0].relative_to(folder)}, which "
            "`station inspect` did not write; choose another folder"
        )
