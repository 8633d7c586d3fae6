"""Pass and Ready on a camera's digital outputs, for cells that have only wires.

An output keeps its level when the PC dies. So the camera's own timer ends each Pass pulse, and
Ready means something only while it toggles.
"""

from collections.abc import Iterable

from calibration.errors import UserError
from station.cameras.genicam.nodes import Nodes
from station.cameras.genicam.settings import OutputSettings

_SOFTWARE_SIGNAL, _USER_OUTPUT, _SOFTWARE = "SoftwareSignal", "UserOutput", "Software"


class WiredOutputs:
    """Made and used by the camera's thread, after configuration and before streaming."""

    def __init__(self, nodes: Nodes, settings: OutputSettings) -> None:
        """Raises UserError if the camera cannot do it safely."""
        self._nodes = nodes
        self._taken = self._signals_in_use((settings.pass_line, settings.ready_line))
        for line in filter(None, (settings.pass_line, settings.ready_line)):
            if line in self._taken:
                raise UserError(f"{line} triggers the camera, so it cannot be an output too.")
        timer = self._prepare_timer(settings)
        self._start = self._prepare_start(timer)
        self._drive(settings.pass_line, f"{timer}Active")
        self._ready_output = self._prepare_ready(settings.ready_line)
        self._ready_level = False

    def pulse_pass(self) -> None:
        if self._start.startswith(_USER_OUTPUT):
            self._set(self._start, True)
            self._set(self._start, False)
        elif self._start == _SOFTWARE:
            self._nodes.execute("TriggerSoftware")
        else:
            self._nodes.execute("SoftwareSignalPulse")

    def toggle_ready(self) -> None:
        self._show_ready(not self._ready_level)

    def rest(self) -> None:
        """Ready falls. A Pass pulse that has begun ends by itself."""
        self._show_ready(False)

    def _show_ready(self, level: bool) -> None:
        if self._ready_output is not None and level != self._ready_level:
            self._set(self._ready_output, level)
            self._ready_level = level

    def _signals_in_use(self, own_lines: tuple[str | None, ...]) -> set[object]:
        """Those that start frames or drive other lines, as for a strobe."""
        taken: set[object] = set()
        if self._nodes.read("TriggerMode") == "On":
            taken.add(self._nodes.read("TriggerSource"))
        if "All" in taken:  # Baumer's name for every source at once.
            taken.add(_SOFTWARE)
        for line in self._nodes.entries("LineSelector"):
            if line not in own_lines:
                self._nodes.ensure("LineSelector", line)
                if self._nodes.read("LineMode") != "Input":
                    taken.add(self._nodes.read("LineSource"))
        return taken

    def _prepare_timer(self, settings: OutputSettings) -> str:
        timers = [settings.timer] if settings.timer else self._nodes.entries("TimerSelector")
        timer = next((it for it in timers if f"{it}Active" not in self._taken), None)
        if timer is None:
            raise _cannot_pulse("no timer that is free" if timers else "no timer")
        self._nodes.ensure("TimerSelector", timer)
        self._nodes.write("TimerDuration", f"{settings.pulse_ms * 1000:.0f}")
        if self._nodes.read("TimerDelay"):
            self._nodes.write("TimerDelay", "0")
        return timer

    def _prepare_start(self, timer: str) -> str:
        sources = self._nodes.entries("TimerTriggerSource")
        candidates = [
            *self._nodes.entries("SoftwareSignalSelector"),
            *self._nodes.entries("UserOutputSelector"),
            *[_SOFTWARE] * self._nodes.is_writable("TriggerSoftware"),
        ]
        start = self._take(name for name in candidates if name in sources)
        if start is None and _SOFTWARE in sources and _SOFTWARE in self._taken:
            raise UserError(
                f"The command that starts this camera's {timer} also triggers its frames, so every "
                "part would get a Pass pulse. Use `trigger: hardware`, or a PLC link."
            )
        if start is None:
            raise _cannot_pulse(f"no way for software to start {timer}")
        if start.startswith(_USER_OUTPUT):
            self._set(start, False)
        elif start.startswith(_SOFTWARE_SIGNAL):
            self._nodes.ensure("SoftwareSignalSelector", start)
        self._nodes.ensure("TimerTriggerSource", start)
        # A level, left high by a PC that died, would start the timer again and again.
        if "RisingEdge" in self._nodes.entries("TimerTriggerActivation"):
            self._nodes.ensure("TimerTriggerActivation", "RisingEdge")
        elif start.startswith(_USER_OUTPUT) and self._nodes.entries("TimerTriggerActivation"):
            raise _cannot_pulse(f"no way to start {timer} on an edge")
        return start

    def _prepare_ready(self, line: str | None) -> str | None:
        if line is None:
            return None
        self._select_output(line)
        sources = self._nodes.entries("LineSource")
        output = self._take(it for it in self._nodes.entries("UserOutputSelector") if it in sources)
        if output is None:
            raise UserError(f"The camera has no free user output for {line}. Remove `ready_line`.")
        self._set(output, False)
        self._drive(line, output)
        return output

    def _take(self, names: Iterable[str]) -> str | None:
        name = next((name for name in names if name not in self._taken), None)
        self._taken.add(name)
        return name

    def _select_output(self, line: str) -> None:
        self._nodes.ensure("LineSelector", line)
        if self._nodes.read("LineMode") not in (None, "Output"):
            if not self._nodes.is_writable("LineMode"):
                raise UserError(f"The camera's {line} is an input. Choose one of its outputs.")
            self._nodes.write("LineMode", "Output")

    def _drive(self, line: str, source: str) -> None:
        self._select_output(line)
        # Inverted, Pass would be high at rest.
        if self._nodes.read("LineInverter"):
            self._nodes.write("LineInverter", "false")
        self._nodes.ensure("LineSource", source)

    def _set(self, output: str, level: bool) -> None:
        self._nodes.ensure("UserOutputSelector", output)
        self._nodes.write("UserOutputValue", str(level))


def _cannot_pulse(lack: str) -> UserError:
    return UserError(
        f"The camera has {lack}, so it cannot time a Pass pulse, and a level would stay high if "
        "this PC died. Remove `outputs`, and use a PLC link or another camera."
    )
