"""Frames whose true light is known, made without the simulated camera."""

import cv2
import numpy as np

from calibration.image_files import write_image

HEIGHT, WIDTH = 432, 648


def vignetted(level=150.0, loss=0.4, height=HEIGHT, width=WIDTH):
    y, x = np.mgrid[:height, :width]
    radius = np.hypot(x - width / 2, y - height / 2) / np.hypot(width / 2, height / 2)
    return level * (1 - loss * radius**2)


def photographed(scene, count=16, noise=2.0, dark=0.0, gains=None, seed=0):
    rng = np.random.default_rng(seed)
    exposures = (scene * gain + dark for gain in (np.ones(count) if gains is None else gains))
    return [
        np.rint(light + rng.normal(0, noise, scene.shape)).clip(0, 255).astype(np.uint8)
        for light in exposures
    ]


def saved(folder, frames):
    for number, frame in enumerate(frames):
        write_image(folder / f"{number}.png", frame)
    return folder


def checkerboard(columns, rows, square_px=60):
    squares = np.indices((rows, columns)).sum(axis=0) % 2
    return np.kron(squares * 255, np.ones((square_px, square_px))).astype(np.uint8)


def through_lens(board, square_px, seen_square_px, turn_deg, distortion, size=(1200, 800)):
    """The board in the frame's middle. With `distortion`, a pixel shows what lies further out."""
    width, height = size
    y, x = np.mgrid[: 2 * height, : 2 * width]
    points = (x + 0.5) / 2 - width / 2 + 1j * ((y + 0.5) / 2 - height / 2)
    points *= 1 + distortion * np.abs(points) ** 2 * 4 / (width**2 + height**2)
    points *= np.exp(1j * np.radians(turn_deg)) * square_px / seen_square_px
    points += (board.shape[1] - 1) / 2 + 1j * (len(board) - 1) / 2
    maps = points.real.astype(np.float32), points.imag.astype(np.float32)
    fine = cv2.remap(board, *maps, cv2.INTER_LINEAR, borderValue=255)
    seen = cv2.GaussianBlur(cv2.resize(fine, size, interpolation=cv2.INTER_AREA), (0, 0), 0.8)
    return photographed(25 + seen * 0.7, 1)[0]
