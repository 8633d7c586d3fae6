"""What `station init` writes: a config and a recipe that run as they are."""

from pathlib import Path

from calibration.errors import UserError
from calibration.image_files import write_atomically
from station.config import CONFIG_FILE
from station.inspection.recipe import load_product

_CONFIG = """\
# Run with: station run station.yaml
# Paths start from this file's folder. Every key is in docs/reference/configuration.md.
format: 1

# sim, a folder of images, a video, a camera driver's .cti file,
# or genicam to search the installed drivers.
source: sim
# Frames a second from files, the simulation or a software trigger. 0: as fast as possible.
fps: 54

# For a GenICam source.
camera:
  # trigger: hardware  # by default free_run, or with a PLC software
  # serial: 700001234567
  # trigger_line: Line0
  # nodes:  # any feature of the camera, set in this order
  #   PixelFormat: Mono8
  #   ExposureTime: 800

recipe: recipes/steel.yaml  # the one in use at the start
recipes: recipes            # the folder that the operator chooses from

data: records               # results, images, users and the audit trail

records:
  max_image_days: 90
  max_image_gb: 50

plc:  # see docs/integrator.md
  # url: modbus-server://127.0.0.1:1502
# commissioning: true  # lets sim or files give the PLC a Pass; remove it for production

shifts:  # each lasts until the next one starts; see docs/reference/records.md
  starts:
    Early: "06:00"
    Late: "14:00"
    Night: "22:00"
  # zone: Asia/Shanghai  # by default this PC's own

metrics:  # for Prometheus, on this PC only
  # port: 9464
kiosk: false      # true: full screen, and only an engineer closes it
language: en      # of the screens; zh-CN for Simplified Chinese

backend: auto     # or tensorrt, or openvino
deadline_ms: 500  # a later verdict makes the part not_inspected
reject_run: 10    # this many failed parts in a row raise an alarm
"""

_RECIPE = """\
format: 1
number: 1
name: Steel sheet
model: steel  # a bundled model, or a folder that `station train` wrote

# A class with no max_ limit rejects at any size. Marks that score under min_score are ignored.
# Limits: max_length_px, max_width_px, max_area_px, max_count, max_total_area_px.
limits:
{limits}

# Where to look; the whole frame if left out. Each is a box, a polygon or a mask image.
# regions:
#   - box: [100, 50, 1700, 1100]  # x, y, width, height
# ignore:
#   - polygon: [[0, 0], [300, 0], [0, 300]]
"""


def write_starter_files(folder: Path) -> list[Path]:
    limits = load_product("steel").recipe.limits
    lines = (f"  {name}:\n    min_score: {limit.min_score}" for name, limit in limits.items())
    files = {
        folder / CONFIG_FILE: _CONFIG,
        folder / "recipes" / "steel.yaml": _RECIPE.format(limits="\n".join(lines)),
    }
    for path in files:
        if path.exists():
            raise UserError(f"{path} already exists; choose another folder, or remove it")
    for path, text in files.items():
        write_atomically(path, text.encode())
    return list(files)
