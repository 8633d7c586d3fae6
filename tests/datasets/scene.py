"""One scene, a rectangular pit and an L-shaped scratch, saved in every label format."""

import base64
import io
import json
from itertools import groupby

import numpy as np
import PIL.Image

from engines.datasets.dataset import open_dataset

HEIGHT, WIDTH = 40, 64
CLASSES = ("background", "pit", "划痕")
PIT = [[4, 6], [20, 6], [20, 16], [4, 16]]
SCRATCH = [[30, 10], [36, 10], [36, 28], [56, 28], [56, 34], [30, 34]]
MASK = np.zeros((HEIGHT, WIDTH), np.uint8)
MASK[6:16, 4:20] = 1
MASK[10:34, 30:36] = MASK[28:34, 30:56] = 2
PHOTO = np.random.default_rng(0).integers(60, 120, MASK.shape, np.uint8) + 60 * MASK


def save(path, pixels=PHOTO, orientation=1, **options):
    picture = pixels if isinstance(pixels, PIL.Image.Image) else PIL.Image.fromarray(pixels)
    exif = PIL.Image.Exif()
    exif[0x0112] = orientation
    path.parent.mkdir(parents=True, exist_ok=True)
    picture.save(path, exif=exif, **options)


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    text = content if isinstance(content, str) else json.dumps(content, ensure_ascii=False)
    path.write_text(text, encoding="utf-8")


def encoded(pixels):
    PIL.Image.fromarray(pixels).save(stream := io.BytesIO(), "PNG")
    return base64.b64encode(stream.getvalue()).decode()


def masks_in(folder):
    dataset = open_dataset(folder)
    return [dataset.load(example).mask for example in dataset.examples]


def labelme(*shapes, **fields):
    shapes = shapes or [("pit", "rectangle", [PIT[1], PIT[3]]), ("划痕", "polygon", SCRATCH)]
    entries = [{"label": name, "shape_type": kind, "points": xy} for name, kind, xy in shapes]
    size = {"imageHeight": HEIGHT, "imageWidth": WIDTH}
    return {"shapes": entries, "imagePath": "a.png", "imageData": None, **size, **fields}


def coco(scratch=None, file_name="a.png"):
    outline = scratch or [np.ravel(SCRATCH).tolist()]
    return {
        "images": [{"id": 7, "file_name": file_name, "height": HEIGHT, "width": WIDTH}],
        "categories": [{"id": 1, "name": "pit"}, {"id": 5, "name": "划痕"}],
        "annotations": [
            {"image_id": 7, "category_id": 1, "segmentation": [], "bbox": [4, 6, 16, 10]},
            {"image_id": 7, "category_id": 5, "segmentation": outline, "bbox": [30, 10, 26, 24]},
        ],
    }


def voc(size=(WIDTH, HEIGHT)):
    boxes = [("pit", 5, 7, 20, 16), ("划痕", 31, 11, 36, 34), ("划痕", 31, 29, 56, 34)]
    objects = "".join(
        "<object><name>{}</name><bndbox><xmin>{}</xmin><ymin>{}</ymin>"
        "<xmax>{}</xmax><ymax>{}</ymax></bndbox></object>\n".format(*box)
        for box in boxes
    )
    return (
        f"<annotation>\n<filename>a</filename>\n<size><width>{size[0]}</width>"
        f"<height>{size[1]}</height></size>\n{objects}</annotation>\n"
    )


def yolo():
    outline = " ".join(f"{x / WIDTH} {y / HEIGHT}" for x, y in SCRATCH)
    return f"0 {12 / WIDTH} {11 / HEIGHT} {16 / WIDTH} {10 / HEIGHT}\n1 {outline}\n"


def _masks(folder):
    save(folder / "masks" / "a.png", MASK)
    write(folder / "classes.txt", "pit\n划痕\n")


def _yolo(folder):
    write(folder / "labels" / "a.txt", yolo())
    write(folder / "data.yaml", "path: /gone\nnames:\n  0: pit\n  1: 划痕\n")


def _coco(scratch):
    return lambda folder: write(folder / "annotations" / "instances_default.json", coco(scratch))


RUNS = [len(list(run)) for _, run in groupby((MASK == 2).ravel("F"))]
PACKED_RUNS = (
    "jU1h0`0000000000b0^O00000000000000000000000000000000000000T9"  # as pycocotools encodes them
)
FORMATS = {
    "masks": _masks,
    "LabelMe": lambda folder: write(folder / "images" / "a.json", labelme()),
    "COCO": _coco(None),
    "COCO, listed runs": _coco({"size": [HEIGHT, WIDTH], "counts": RUNS}),
    "COCO, packed runs": _coco({"size": [HEIGHT, WIDTH], "counts": PACKED_RUNS}),
    "YOLO": _yolo,
    "Pascal VOC": lambda folder: write(folder / "Annotations" / "a.xml", voc()),
}
"""Each writes the label of images/a.png."""
