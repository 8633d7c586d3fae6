"""A tiny data set that any network learns in seconds."""

import cv2
import numpy as np

from calibration.image_files import write_image


def write_spots(folder, count, seed, scale=1):
    """Colour images with one green or one red spot each, and as many without."""
    rng, size = np.random.default_rng(seed), (190 * scale, 150 * scale)
    for number in range(count):
        good, image = (cv2.resize(rng.integers(90, 150, (20, 24, 3), np.uint8), size) for _ in "ab")
        centre, index = (scale * rng.integers(30, 120, 2)).tolist(), 1 + number % 2
        mask = cv2.circle(np.zeros(size[::-1], np.uint8), centre, 18 * scale, index, -1)
        image[mask > 0] = (40, 200, 40) if index == 1 else (220, 30, 30)
        for kind, pixels in (("good", good), ("images", image), ("masks", mask)):
            write_image(folder / kind / f"{number}.png", pixels)
    (folder / "classes.txt").write_text("background\r\n<b>苔藓\r\nrust\r\n", encoding="utf-8-sig")
    return folder
