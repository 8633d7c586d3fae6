"""One finding of `station doctor`."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Check:
    """A warning limits what the station can do; an error keeps it from working."""

    name: str
    status: Literal["ok", "warning", "error"]
    finding: str
    fix: str = ""
