"""The image files that a lighting margin is measured on."""

from pathlib import Path

from calibration.errors import UserError
from calibration.image_files import PICTURE_SUFFIXES, files_under, read_image
from calibration.light.still_frames import check_one_size
from calibration.pixels import Image
from station.cameras.camera import CameraInfo
from station.capture import info_of_captures
from station.inspection.recipe import Recipe

_MAX_IMAGES, _MAX_BYTES = 100, 2 * 2**30
_NOT_FRAMES = {"masks", "overlays", "labels"}


def read_margin_images(
    folder: Path, recipe: Recipe
) -> tuple[dict[int | None, list[Image]], CameraInfo]:
    """By view, which a folder such as view-2 names. Of many, an even choice is taken."""
    if not folder.is_dir():
        raise UserError(f"{folder}: no such folder")
    by_view: dict[int | None, list[Path]] = {view: [] for view in recipe.view_numbers}
    for path in files_under(folder, PICTURE_SUFFIXES):
        folders = {name.casefold() for name in path.relative_to(folder).parent.parts}
        for view, paths in by_view.items():
            if not folders & _NOT_FRAMES and (view is None or f"view-{view}" in folders):
                paths.append(path)
    for view, paths in by_view.items():
        if not paths:
            where = f" in a folder view-{view}" if view else ""
            raise UserError(f"{folder}: holds no image{where}")
    frame_bytes = read_image(by_view[recipe.view_numbers[0]][0]).nbytes
    most = max(min(_MAX_IMAGES, _MAX_BYTES // frame_bytes // len(by_view)), 3)
    chosen = {view: paths[:: -(-len(paths) // most)] for view, paths in by_view.items()}
    images = {view: list(map(read_image, paths)) for view, paths in chosen.items()}
    files = [path for paths in chosen.values() for path in paths]
    check_one_size([image for some in images.values() for image in some], list(map(str, files)))
    return images, info_of_captures(files, folder.resolve().name)
