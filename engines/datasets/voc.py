"""Pascal VOC: one XML file of boxes per image."""

from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from engines.datasets.label_files import read_text, warn_about
from engines.datasets.layout import Layout
from engines.datasets.reading import Reading
from engines.datasets.shapes import Drawing, Shape, make_shape, recorded_size


def read_voc(layout: Layout) -> Reading:
    reading, others = Reading("Pascal VOC"), []
    for path in layout.files(".xml"):
        with reading.problems.of(path):
            root = _parse(path)
            if root.tag != "annotation":
                others.append(path)
                continue
            shapes = tuple(map(_shape, root.iter("object")))
            size = recorded_size(_text(root, "size/height"), _text(root, "size/width"))
            reading.add(layout.image_of(path, _text(root, "filename")), Drawing(path, shapes, size))
    warn_about(others, "Not read, as they are not Pascal VOC annotations")
    return reading


def _parse(path: Path) -> Element:
    text = read_text(path)
    # Without declared entities, nothing can expand or be fetched.
    if "<!ENTITY" in text:
        raise ValueError("declares XML entities, which a label file may not")
    try:
        root = ElementTree.fromstring(text.lstrip())
    except ElementTree.ParseError as error:
        raise ValueError(f"not valid XML: {error}") from error
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2].lower()
    return root


def _text(element: Element, tag: str) -> str:
    return (element.findtext(tag) or "").strip()


def _shape(element: Element) -> Shape:
    name = _text(element, "name")
    if (polygon := element.find("polygon")) is not None:  # Roboflow's x1, y1, x2, y2 and so on
        values = [v.text for v in polygon.iter() if v.tag.rstrip("0123456789") in ("x", "y")]
        return make_shape(name, "polygon", values)
    corners = [_text(element, f"bndbox/{tag}") for tag in ("xmin", "ymin", "xmax", "ymax")]
    if not all(corners):
        raise ValueError(f"the object '{name}' needs a bndbox with xmin, ymin, xmax and ymax")
    points = make_shape(name, "box", corners).points
    # VOC counts pixels from 1, and includes both ends.
    return make_shape(name, "box", [points.min(axis=0) - 1, points.max(axis=0).clip(1)])
