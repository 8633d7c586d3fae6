"""A report as one HTML file, which needs no network, no script and no other file."""

import base64
import itertools
import re
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import cv2
from jinja2 import Environment, PackageLoader, StrictUndefined

from calibration.errors import UserError
from calibration.image_files import write_atomically
from calibration.pixels import Image, with_channels
from station.reports.figures import duration, percent

_SIGNATURE = b'<meta name="generator" content="vision-station">'


@dataclass(frozen=True)
class Report:
    name: str
    """For its file, such as `heat 4711`."""
    template: str
    totals: dict[str, Any]
    """As `--json` prints them."""
    content: dict[str, Any] = field(default_factory=dict)
    """What else the template needs."""

    def write(self, out: Path) -> Path:
        """To a new file in that folder, or to that file, which only another report may be."""
        if out.is_dir() or not out.suffix:
            encoding = sys.getfilesystemencoding()  # under some locales, ASCII
            name = self.name.encode(encoding, "replace").decode(encoding)
            out = unused_path(out, re.sub(r"[\W_]+", "-", name).strip("-")[:60])
        elif out.suffix.lower() not in (".html", ".htm"):
            raise UserError(f"{out}: end the name in .html, or name a folder")
        elif out.exists() and out.stat().st_size:
            with out.open("rb") as file:
                if _SIGNATURE not in file.read(1000):
                    raise UserError(f"{out} exists and is no report; choose another name")
        write_page(out, self.template, totals=self.totals, **self.content)
        return out


def write_page(path: Path, template: str, **content: Any) -> None:
    """The template extends `base.html`."""
    loader = PackageLoader(__package__)
    pages = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    pages.filters |= {"percent": percent, "number": "{:,}".format, "duration": duration}
    html = pages.get_template(template).render(content)
    write_atomically(path, html.encode(errors="backslashreplace"))


def unused_path(folder: Path, stem: str) -> Path:
    paths = (folder / f"{stem}{f'-{n}' * (n > 1)}.html" for n in itertools.count(1))
    return next(path for path in paths if not path.exists())


def image_address(pixels: Image) -> str:
    """For the `src` of an `img`: the image itself."""
    bgr = cv2.cvtColor(with_channels(pixels, 3), cv2.COLOR_RGB2BGR)
    jpeg = cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, 92])[1]
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg.tobytes()).decode()}"
