"""Reading and writing a camera's features, with errors that quote the camera's own limits."""

import difflib
import math
import time
from collections.abc import Sequence
from typing import Any

from genicam import genapi

from calibration.errors import UserError
from calibration.settings_file import suggest
from station.cameras.camera import CameraLostError, NodeValue, Range
from station.cameras.genicam.driver_errors import DRIVER_ERRORS, describe
from station.cameras.read_back import TRUE_WORDS

COMMAND_TIMEOUT_S = 5.0
_REFUSALS: tuple[type[Exception], ...] = (ValueError, *DRIVER_ERRORS)
_SUGGESTED_NAMES = 5
_FALSE_WORDS = ("false", "off", "no", "0")
_VALUE_TYPES = (
    genapi.IInteger,
    genapi.IFloat,
    genapi.IBoolean,
    genapi.IEnumeration,
    genapi.IString,
)
# Every camera has these, and keeps at least one of them in a register of its own.
_PROBED_NODES = ("Width", "PixelFormat")


class Nodes:
    """A camera's node map. Touching it after the camera is closed crashes the process."""

    def __init__(self, node_map: Any) -> None:
        self._node_map = node_map

    def read(self, name: str) -> NodeValue | None:
        """Straight from the device, not the cache; None if it has no such value now."""
        node = self._find(name)
        if not isinstance(node, _VALUE_TYPES) or not genapi.is_readable(node):
            return None
        value: NodeValue = node.get_value(False, True)
        return value

    def entries(self, name: str) -> list[str]:
        """The choices that an enumeration offers now; none if there is no such node."""
        node = self._find(name)
        usable = isinstance(node, genapi.IEnumeration) and genapi.is_available(node)
        return list(node.symbolics) if usable else []

    def ranges(self, names: Sequence[str]) -> dict[str, Range]:
        """Of those that are numbers on this camera."""
        found = {}
        for name, node in zip(names, map(self._find, names), strict=True):
            if isinstance(node, genapi.IInteger | genapi.IFloat) and genapi.is_readable(node):
                stepped = node.inc_mode == genapi.EIncMode.fixedIncrement
                found[name] = Range(node.min, node.max, node.inc if stepped else 0)
        return found

    def is_writable(self, name: str) -> bool:
        node = self._find(name)
        return node is not None and bool(genapi.is_writable(node))

    def is_command(self, name: str) -> bool:
        return isinstance(self._find(name), genapi.ICommand)

    def write(self, name: str, text: str) -> None:
        """Set a node from text, or run a command. Raises UserError if the camera refuses."""
        node = self._find(name)
        if node is None:
            raise UserError(f"The camera has no node '{name}'. {self._suggest_name(name)}")
        try:
            self._assign(name, node, text)
        except _REFUSALS as error:
            self.probe()  # A camera that has just gone is no mistake of the user's.
            raise UserError(f"Camera node {name} cannot be '{text}': {describe(error)}") from error

    def ensure(self, name: str, text: str) -> None:
        """Write only what differs: a node with one possible value is often read-only."""
        if str(self.read(name)) != text:
            self.write(name, text)

    def execute(self, name: str) -> None:
        """Start a command without waiting for it."""
        self._find(name).execute()

    def probe(self) -> None:
        """Raise unless the camera answers: producers send no event when it is unplugged."""
        answers = [self.read(name) for name in _PROBED_NODES]
        if all(answer is None for answer in answers):
            raise CameraLostError("The camera does not answer. Check its power and cable.")

    def _find(self, name: str) -> Any:
        try:
            return self._node_map.get_node(name)
        except genapi.LogicalErrorException:
            return None

    def _suggest_name(self, wrong: str) -> str:
        names = {
            node.node.name.casefold(): node.node.name
            for node in self._node_map.nodes
            if isinstance(node, (*_VALUE_TYPES, genapi.ICommand)) and node.node.is_feature()
        }
        nearest = difflib.get_close_matches(wrong.casefold(), names, _SUGGESTED_NAMES, cutoff=0)
        return suggest(wrong, (names[name] for name in nearest)).replace("Valid:", "Nearest:")

    def _assign(self, name: str, node: Any, text: str) -> None:
        if not isinstance(node, (*_VALUE_TYPES, genapi.ICommand)):
            raise ValueError("it is neither a value nor a command.")
        if not genapi.is_writable(node):
            value = self.read(name)
            state = "not available" if value is None else f"read-only (at {value}{_unit(node)})"
            raise ValueError(
                f"it is {state}. If another node unlocks it, as ExposureAuto: Off does "
                "ExposureTime, write that one first."
            )
        if isinstance(node, genapi.ICommand):
            if text.casefold() in ("", "execute") or _boolean(text):
                _run(node)
        elif isinstance(node, genapi.IInteger):
            node.value = _integer(node, text)
        elif isinstance(node, genapi.IFloat):
            node.value = _float(node, text)
        elif isinstance(node, genapi.IBoolean):
            node.value = _boolean(text)
        elif isinstance(node, genapi.IEnumeration) and text not in node.symbolics:
            raise ValueError(f"there is no such entry. {suggest(text, node.symbolics)}")
        else:
            node.value = text


def _run(command: Any) -> None:
    command.execute()
    deadline_s = time.monotonic() + COMMAND_TIMEOUT_S
    while not command.is_done():
        if time.monotonic() > deadline_s:
            raise ValueError(f"the command did not finish in {COMMAND_TIMEOUT_S:g} s.")
        time.sleep(0.01)


def _boolean(text: str) -> bool:
    if text.casefold() not in TRUE_WORDS + _FALSE_WORDS:
        raise ValueError("it takes true or false.")
    return text.casefold() in TRUE_WORDS


def _integer(node: Any, text: str) -> int:
    allowed: Sequence[int]
    if node.inc_mode == genapi.EIncMode.listIncrement:
        allowed = list(node.list_of_valid_values)
        wanted = f"one of {', '.join(map(str, allowed))}{_unit(node)}"
    else:
        allowed = range(node.min, node.max + 1, node.inc)
        steps = f" in steps of {node.inc}" if node.inc > 1 else ""
        wanted = f"a whole number from {node.min} to {node.max}{_unit(node)}{steps}"
    try:
        # Not base 0, which refuses leading zeros. "800.0" comes from callers that hold floats.
        value = int(text.removesuffix(".0"), 16 if "0x" in text.casefold() else 10)
    except ValueError:
        value = None
    if value is None or value not in allowed:
        raise ValueError(f"it takes {wanted}.")
    return value


def _float(node: Any, text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not node.min <= value <= node.max:
        raise ValueError(f"it takes a number from {node.min:.9g} to {node.max:.9g}{_unit(node)}.")
    # Steps such as 0.0359 dB cannot be typed exactly, so only whole steps are insisted on.
    step = node.inc if node.inc_mode == genapi.EIncMode.fixedIncrement else 0.0
    if step and step.is_integer() and node.min.is_integer() and (value - node.min) % step:
        raise ValueError(f"it takes steps of {step:g}{_unit(node)} from {node.min:g}.")
    return value


def _unit(node: Any) -> str:
    unit = getattr(node, "unit", "")
    return f" {unit}" if unit else ""
