"""The English that the source holds, found by reading it."""

import ast
import re
from functools import cache
from pathlib import Path
from string import Formatter

ROOT = Path(__file__).parents[2]
HOLE = "\0"


def skeleton(template):
    """Every field becomes a hole."""
    parts = Formatter().parse(template)
    return "".join(literal + HOLE * (field is not None) for literal, field, _, _ in parts)


@cache
def station_strings():
    """The skeletons of each file's strings, without docstrings and log messages."""
    files = (f for top in ("station", "engines", "calibration") for f in (ROOT / top).rglob("*.py"))
    return {
        file.relative_to(ROOT).as_posix(): set(_strings(ast.parse(file.read_text("utf-8"))))
        for file in files
    }


def _strings(node):
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    if isinstance(node, ast.Call) and getattr(getattr(node.func, "value", 0), "id", "") == "_log":
        return
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.JoinedStr):
        yield "".join(part.value if isinstance(part, ast.Constant) else HOLE for part in children)
        children = [part.value for part in children if isinstance(part, ast.FormattedValue)]
    for child in children:
        yield from _strings(child)


def pieces(string):
    """What stands between its holes, as words."""
    return {found for part in string.split(HOLE) if (found := words(part))}


def words(text):
    return " ".join(re.findall(r"[^\W_]+", text))


def is_made_of(text, known):
    text = words(text) + " "
    reached = {0}
    for start in range(len(text)):
        if start in reached:
            reached |= {start + len(p) + 1 for p in known if text.startswith(p + " ", start)}
    return len(text) in reached


def screen_strings():
    """Each `tr()` with its class. Unlike lupdate, this also finds one inside an f-string."""
    found = set()
    for file in (ROOT / "ui").rglob("*.py"):
        for top in ast.parse(file.read_text("utf-8")).body:
            for call in (node for node in ast.walk(top) if isinstance(node, ast.Call)):
                name = ast.unparse(call.func)
                if name == "QCoreApplication.translate":
                    found.add(tuple(map(ast.literal_eval, call.args)))
                elif name.rpartition(".")[2] == "tr":
                    assert name == "self.tr", f"{file}: lupdate finds no context for {name}"
                    found.add((top.name, ast.literal_eval(call.args[0])))
    return found
