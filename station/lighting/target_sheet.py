"""The target to print for measuring the scale."""

import io
from pathlib import Path

import PIL.Image
from PIL import ImageDraw, ImageFont

from calibration.errors import UserError
from calibration.image_files import write_atomically
from calibration.targets import draw_target

PAPERS_MM = {"a4": (297.0, 210.0), "a3": (420.0, 297.0), "letter": (279.4, 215.9)}
_PX_PER_MM = 24
_MARGIN_MM, _FOOT_MM = 10, 14
_SQUARES_MM, _MOST_SQUARES = (2, 40), (40, 28)


def write_target(path: Path, square_mm: float, paper: str = "a4") -> tuple[int, int]:
    """A PDF at true size. Returns the number of squares across and down."""
    if path.suffix.lower() != ".pdf":
        raise UserError(f"{path}: end the name in .pdf, which keeps its size in print")
    if not _SQUARES_MM[0] <= square_mm <= _SQUARES_MM[1]:
        raise UserError(f"a square takes {_SQUARES_MM[0]} to {_SQUARES_MM[1]} mm, not {square_mm}")
    if paper.lower() not in PAPERS_MM:
        raise UserError(f"unknown paper '{paper}'. Valid: {', '.join(PAPERS_MM)}")
    width_mm, height_mm = PAPERS_MM[paper.lower()]
    room_mm = (width_mm - 2 * _MARGIN_MM, height_mm - 2 * _MARGIN_MM - _FOOT_MM)
    columns, rows = map(min, (int(side // square_mm) for side in room_mm), _MOST_SQUARES)
    # The resolution follows the square, so that each is a whole number of dots.
    square_px = round(square_mm * _PX_PER_MM)
    dots = square_px / square_mm
    page = PIL.Image.new("L", (round(width_mm * dots), round(height_mm * dots)), 255)
    board = PIL.Image.fromarray(draw_target(columns, rows, square_px))
    left = (page.width - board.width) // 2
    page.paste(board, (left, round(_MARGIN_MM * dots)))
    text = (
        f"Squares of {square_mm:g} mm. Print at 100 %, then check that the board is "
        f"{columns * square_mm:g} mm wide."
    )
    place = (page.width / 2, _MARGIN_MM * dots + board.height + _FOOT_MM / 2 * dots)
    font = ImageFont.load_default(4 * dots)
    ImageDraw.Draw(page).text(place, text, fill=0, font=font, anchor="mm")
    content = io.BytesIO()
    page.convert("1", dither=PIL.Image.Dither.NONE).save(content, "PDF", resolution=dots * 25.4)
    write_atomically(path, content.getvalue())
    return columns, rows
