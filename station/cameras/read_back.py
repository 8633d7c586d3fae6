"""Whether a camera has the features that a recipe asks for."""

import math
from collections.abc import Mapping

from station.cameras.camera import NodeValue

TRUE_WORDS = ("true", "on", "yes", "1")
_READ_BACK_TOLERANCE = 0.02
"""Cameras round an exposure or a gain to their own steps."""


def feature_mismatch(features: Mapping[str, str], settings: Mapping[str, NodeValue]) -> str | None:
    """Files and videos have no features, and so cannot differ."""
    for name, wanted in features.items():
        actual = settings.get(name)
        if actual is not None and not _agrees(wanted, actual):
            return f"{name} reads back as {actual}, not {wanted}"
    return None


def _agrees(wanted: str, actual: NodeValue) -> bool:
    if isinstance(actual, bool):
        return actual == (wanted.casefold() in TRUE_WORDS)
    if isinstance(actual, str):
        return actual == wanted
    try:
        number = int(wanted, 16) if "0x" in wanted.casefold() else float(wanted)
    except ValueError:
        return False
    tolerance = _READ_BACK_TOLERANCE if isinstance(actual, float) else 0
    return math.isclose(actual, number, rel_tol=tolerance, abs_tol=tolerance)
