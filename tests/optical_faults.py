"""Image faults for checking an operating range, written apart from those that it is fitted on."""

from functools import partial

import cv2
import numpy as np


def add_noise(image, sigma):
    return image + np.random.default_rng(0).standard_normal(image.shape, np.float32) * sigma


def defocus(image, radius_px, sensor_sigma=0):
    disk = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius_px + 1,) * 2)
    return add_noise(cv2.filter2D(image, -1, disk / disk.sum()), sensor_sigma)


def smear(image, width_px, height_px):
    kernel = np.eye(width_px) if width_px == height_px else np.ones((height_px, width_px))
    return cv2.filter2D(image, -1, kernel / kernel.sum())


def add_fog(image, transmission):
    return 150 + (image - 150) * transmission


def clip_highlights(image, fraction):
    return image * 255 / max(np.percentile(image, 100 * (1 - fraction)), 1)


def change_part(image, fraction, axis, change):
    """Apply `change` to the last `fraction` of the rows (axis 0) or columns (axis 1)."""
    result, start = image.copy(), round(image.shape[axis] * (1 - fraction))
    span = (slice(None),) * axis + (slice(start, None),)
    result[span] = change(image[span])
    return result


def cover(image):
    return add_noise(np.full_like(image, image.mean()), 2)


def replace_with_belt(image):
    y, x = np.indices(image.shape[:2], np.float32)
    belt = 100 + 8 * np.cos(0.6 * x) * np.cos(0.45 * y)
    return add_noise(np.broadcast_to(belt.T, image.T.shape).T, 3)


def pixelate(image):
    small = cv2.resize(image, None, fx=1 / 6, fy=1 / 6, interpolation=cv2.INTER_AREA)
    return cv2.resize(small, image.shape[1::-1], interpolation=cv2.INTER_NEAREST)


def add_hot_pixels(image):
    return np.where(np.random.default_rng(0).random(image.shape) < 0.03, 255, image)


SEVERE_FAULTS = {
    "defocus, radius 4 px": partial(defocus, radius_px=4),
    "defocus, radius 16 px": partial(defocus, radius_px=16),
    "defocus, radius 10 px, then sensor noise": partial(defocus, radius_px=10, sensor_sigma=1.5),
    "defocus of half the frame": lambda i: change_part(i, 0.5, 0, partial(defocus, radius_px=10)),
    "motion 25 px across": partial(smear, width_px=25, height_px=1),
    "motion 13 px down": partial(smear, width_px=1, height_px=13),
    "motion 15 px diagonally": partial(smear, width_px=11, height_px=11),
    "fog, 25 % of the contrast": partial(add_fog, transmission=0.25),
    "half clipped": partial(clip_highlights, fraction=0.5),
    "noise 10": partial(add_noise, sigma=10),
    "noise 25": partial(add_noise, sigma=25),
    "hot pixels": add_hot_pixels,
    "pixelated 6 times": pixelate,
    "half covered": partial(change_part, fraction=0.5, axis=1, change=cover),
    "a quarter covered": partial(change_part, fraction=0.25, axis=0, change=cover),
    "40 % black": partial(change_part, fraction=0.4, axis=1, change=lambda part: part * 0 + 4),
    "half the rows repeated": partial(change_part, fraction=0.5, axis=0, change=lambda i: i[:1]),
    "30 % of the light": lambda image: image * 0.3,
    "empty belt": replace_with_belt,
}
MILD_FAULTS = {
    "defocus, radius 2 px": partial(defocus, radius_px=2),
    "motion 5 px across": partial(smear, width_px=5, height_px=1),
    "fog, 80 % of the contrast": partial(add_fog, transmission=0.8),
    "fog, 60 % of the contrast": partial(add_fog, transmission=0.6),
    "fog, 40 % of the contrast": partial(add_fog, transmission=0.4),
    "gamma 0.5": lambda image: 255 * np.sqrt(image / 255),
    "double image": lambda image: (image + np.roll(image, (15, 25), (0, 1))) / 2,
    "flicker bands of 15 %": lambda i: (i.T * (1 + 0.15 * np.sin(np.arange(len(i)) / 4))).T,
    "a tenth clipped": partial(clip_highlights, fraction=0.1),
    "noise 5": partial(add_noise, sigma=5),
    "a tenth covered": partial(change_part, fraction=0.1, axis=1, change=cover),
    "60 % of the light": lambda image: image * 0.6,
}


def apply_fault(fault, image):
    return np.rint(fault(image.astype(np.float32))).clip(0, 255).astype(np.uint8)
