"""The full frames on which the CPU and GPU benchmarks time the station and its peers."""

from calibration.image_files import files_under, read_image
from calibration.pixels import mirror_out, with_channels
from station.simulation.steel_cell import HEIGHT_PX, WIDTH_PX, SteelCell


def create_frame_sets(photos):
    cell = SteelCell(seed=7)
    sets = {
        "simulated, clean": [cell.part(n, defective=False).pixels for n in range(30)],
        "simulated, 1 to 3 defects": [cell.part(n, defective=True).pixels for n in range(30)],
    }
    if photos:
        files = files_under(photos)
        images = (with_channels(read_image(path), 1) for path in files[:: len(files) // 30 or 1])
        sets["photographs mirrored out"] = [mirror_out(i, HEIGHT_PX, WIDTH_PX) for i in images]
    return sets
