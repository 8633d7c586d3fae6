"""Telling LabelMe files from COCO files, which only their content can do."""

from engines.datasets.coco import OTHER_TASKS, add_coco
from engines.datasets.label_files import Problems, read_json, warn_about
from engines.datasets.labelme import add_labelme
from engines.datasets.layout import Layout
from engines.datasets.reading import Reading


def read_json_labels(layout: Layout, problems: Problems) -> tuple[Reading, Reading]:
    """A file too broken to show its format goes to `problems`."""
    labelme, coco, others = Reading("LabelMe"), Reading("COCO"), []
    for path in layout.files(".json"):
        if path.name.casefold().endswith(".camera.json"):  # written by `station capture`
            continue
        with problems.of(path):
            content = None if path.name.startswith(OTHER_TASKS) else read_json(path)
            keys = content.keys() if isinstance(content, dict) else set()
            if content and keys & {"shapes", "imagePath"}:
                with labelme.problems.of(path):
                    add_labelme(labelme, layout, path, content)
            elif content and len(keys & {"images", "annotations", "categories"}) > 1:
                with coco.problems.of(path):
                    add_coco(coco, layout, path, content)
            else:
                others.append(path)
    warn_about(others, "Not read, as they hold neither LabelMe shapes nor COCO instances")
    return labelme, coco
