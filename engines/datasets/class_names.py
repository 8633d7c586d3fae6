"""Class names: the lists that declare them, their spellings, and likely typos."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from pathlib import Path

from calibration.errors import UserError
from engines.datasets.label_files import read_text, warn_about

BACKGROUND = "background"
DEFECT = "defect"
MAX_CLASSES = 64
CLASS_LISTS = (
    "classes.txt",
    "class_names.txt",
    "obj.names",
    "_darknet.labels",
    "labelmap.txt",
    "labels.txt",
)
_IGNORE = "__ignore__"
_SHORTEST_TYPO = 4


def folded(name: str) -> str:
    """What two spellings of one name have in common."""
    plain = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    return BACKGROUND if plain.strip("_") == BACKGROUND or plain == _IGNORE else plain


def checked_name(name: object) -> str:
    if not isinstance(name, str | int) or not (plain := " ".join(str(name).split())):
        raise ValueError("a label has no class name")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in plain):
        raise ValueError(f"the class name {name!r} holds a control character")
    return str(name)


def read_class_list(path: Path) -> tuple[str, ...]:
    lines = [line.strip() for line in read_text(path).splitlines()]
    if path.name.casefold() == "labelmap.txt":  # CVAT writes name:colour:parts:actions
        lines = [line.split(":")[0] for line in lines if not line.startswith("#")]
    if not any(lines):
        raise UserError(f"{path}: empty; expected one class name a line")
    return tuple(checked_name(line) for line in lines if line and line != _IGNORE)


def merge_classes(declared: Sequence[str], used: Mapping[str, list[Path]]) -> tuple[str, ...]:
    """The background, the declared names in order, then the rest sorted.

    `used` gives the files of each spelling; an undeclared class takes its commonest.
    """
    names = {BACKGROUND: BACKGROUND}
    commonest = sorted(used, key=lambda name: (folded(name), -len(used[name]), name))
    for name in (*declared, *commonest):
        if declared and name not in declared and folded(name) not in names:
            warn_about(used[name], f"'{name}' is not in the list of classes and is added to it")
        names.setdefault(folded(name), " ".join(unicodedata.normalize("NFC", name).split()))
    for name, files in used.items():
        if (chosen := names[folded(name)]) != name:
            warn_about(files, f"'{name}' is read as '{chosen}'")
    return tuple(names.values())


def likely_typos(names: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Pairs of places in `names` that differ by one slip of the keyboard."""
    words = [re.findall(r"[^\W\d_]+|\d+", folded(name)) for name in names]
    for (i, first), (j, second) in combinations(enumerate(words), 2):
        differing = [pair for pair in zip(first, second, strict=False) if pair[0] != pair[1]]
        one_word = len(first) == len(second) and len(differing) == 1
        if "".join(first) == "".join(second) or (one_word and _one_slip_apart(*differing[0])):
            yield i, j


def _one_slip_apart(first: str, second: str) -> bool:
    short, long = sorted((first, second), key=len)
    # In a number, a short word or an ideographic name, one character is the whole meaning.
    ideographic = any(unicodedata.east_asian_width(letter) == "W" for letter in long)
    if len(long) < _SHORTEST_TYPO or long.isdigit() or ideographic:
        return False
    at = next((i for i, (a, b) in enumerate(zip(short, long, strict=False)) if a != b), len(short))
    short, long = short[at:], long[at:]
    return long[1:] in (short, short[1:]) or short == long[1::-1] + long[2:]
