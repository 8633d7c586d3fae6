"""Which alarms stand. Acknowledging silences and never clears; one that clears unseen stays."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import IntEnum, unique
from typing import Literal

_log = logging.getLogger(__name__)


@unique
class AlarmKind(IntEnum):
    """Most urgent first. These numbers are the PLC's ErrorCode, and the names are stored."""

    STALLED = 10
    CAMERA_LOST = 20
    RECIPE_FAILED = 30
    NOT_RELEASED = 31
    CALIBRATION_STALE = 32
    PLC_LOST = 40
    RECORDS_FAILED = 50
    NOT_INSPECTING = 60
    FALLBACK = 70
    PLUG_FAULT = 71
    OVERLOADED = 110
    MISSED_TRIGGER = 120
    REJECT_RUN = 130
    WEB_MISSED = 140
    MARKS_REPEAT = 141
    LIGHT_DRIFT = 145
    UNRECORDED = 150
    IMAGES_SKIPPED = 151
    MQTT_LOST = 160
    BLIND = 170
    EYE_TOO_LARGE = 171
    UNKNOWN_PHASE = 172

    @property
    def stops_inspection(self) -> bool:
        return self < _FIRST_WARNING

    @property
    def title(self) -> str:
        return _WORDING[self][0]

    @property
    def action(self) -> str:
        return _WORDING[self][1]


_FIRST_WARNING = 100
_RECORDS_ACTION = "If this stays, call an engineer."
_WORDING = {
    AlarmKind.STALLED: ("Inspection has stalled", "If this stays, restart the station."),
    AlarmKind.CAMERA_LOST: ("Camera lost", "Check its cable and power; it reconnects by itself."),
    AlarmKind.RECIPE_FAILED: ("Recipe not loaded", "Choose another recipe, or call an engineer."),
    AlarmKind.NOT_RELEASED: ("Recipe not released", "Choose another, or have it released."),
    AlarmKind.CALIBRATION_STALE: (
        "Calibration does not fit",
        "Set the camera back, or have it calibrated again.",
    ),
    AlarmKind.PLC_LOST: ("PLC link lost", "It reconnects by itself."),
    AlarmKind.RECORDS_FAILED: ("No records, so no part passes", _RECORDS_ACTION),
    AlarmKind.NOT_INSPECTING: (
        "Parts are not being inspected",
        "Check part, lamp, lens and camera.",
    ),
    AlarmKind.OVERLOADED: ("The station cannot keep up", "Slow the line, or close other programs."),
    AlarmKind.MISSED_TRIGGER: ("Trigger missed", "Sort out that part, then reset at the PLC."),
    AlarmKind.REJECT_RUN: ("Run of rejects", "Check the material and the line upstream."),
    AlarmKind.LIGHT_DRIFT: (
        "Lighting has drifted",
        "Clean the lens and lamps, or call an engineer.",
    ),
    AlarmKind.WEB_MISSED: (
        "Lengths go by uninspected",
        "Start inspection, slow the line, or check the camera.",
    ),
    AlarmKind.MARKS_REPEAT: ("Marks repeat", "Check the rolls of that circumference."),
    AlarmKind.UNRECORDED: ("Running without records", _RECORDS_ACTION),
    AlarmKind.IMAGES_SKIPPED: ("Images are not all stored", "Check the disk's space and speed."),
    AlarmKind.MQTT_LOST: ("MQTT broker lost", "It reconnects by itself."),
    AlarmKind.FALLBACK: ("Argon in Fallback", "Clear the view, then ask for Auto again."),
    AlarmKind.PLUG_FAULT: ("Argon does not stir", "Check the plug, its coupling and the slag."),
    AlarmKind.BLIND: ("The eye cannot be seen", "Check the fume hood and the camera's window."),
    AlarmKind.EYE_TOO_LARGE: ("Eye too large", "Lower the flow, unless Auto is doing so."),
    AlarmKind.UNKNOWN_PHASE: (
        "Phase not in the recipe",
        "Change the phase, then ask for Auto again.",
    ),
}
_FOLLOW_ONS = {
    AlarmKind.NOT_INSPECTING: (
        AlarmKind.CAMERA_LOST,
        AlarmKind.CALIBRATION_STALE,
        AlarmKind.RECORDS_FAILED,
        AlarmKind.STALLED,
    ),
    AlarmKind.OVERLOADED: (AlarmKind.CAMERA_LOST, AlarmKind.STALLED),
    AlarmKind.IMAGES_SKIPPED: (AlarmKind.RECORDS_FAILED, AlarmKind.UNRECORDED),
    AlarmKind.WEB_MISSED: (AlarmKind.CAMERA_LOST, AlarmKind.NOT_INSPECTING, AlarmKind.STALLED),
    AlarmKind.BLIND: (AlarmKind.CAMERA_LOST, AlarmKind.STALLED),
}
"""Each is not raised while one of its causes stands."""


@dataclass(frozen=True, slots=True)
class Alarm:
    kind: AlarmKind
    cause: str
    since_s: float
    """Seconds since the epoch."""
    active: bool = True
    acknowledged: bool = False


@dataclass(frozen=True, slots=True)
class AlarmEvent:
    alarm: Alarm
    what: Literal["raised", "cleared", "acknowledged"]
    user: str | None = None


class AlarmBoard:
    def __init__(self, on_event: Callable[[AlarmEvent], None] = lambda _: None) -> None:
        self._alarms: dict[AlarmKind, Alarm] = {}
        self._on_event = on_event

    def report(self, kind: AlarmKind, cause: str | None, now_s: float) -> None:
        """State a condition: its cause while it holds, None while it does not."""
        known = self._alarms.get(kind)
        if cause is None:
            if known and known.active:
                _log.info("Cleared: %s", kind.title)
                self._keep(AlarmEvent(replace(known, active=False), "cleared"))
        elif known and known.active:
            self._alarms[kind] = replace(known, cause=cause)
        elif set(_FOLLOW_ONS.get(kind, ())).isdisjoint(self.standing()):
            self._keep(AlarmEvent(Alarm(kind, cause, now_s), "raised"))
            _log.warning("Alarm: %s: %s. %s", kind.title, cause.rstrip("."), kind.action)

    def acknowledge(self, kind: AlarmKind, user: str | None = None) -> None:
        if (alarm := self._alarms.get(kind)) and not alarm.acknowledged:
            _log.info("Acknowledged: %s", kind.title)
            self._keep(AlarmEvent(replace(alarm, acknowledged=True), "acknowledged", user))

    def standing(self) -> list[AlarmKind]:
        return [kind for kind, alarm in self._alarms.items() if alarm.active]

    def listed(self) -> tuple[Alarm, ...]:
        """Most in need of attention first: an unseen alarm comes before one already known."""

        def rank(alarm: Alarm) -> tuple[bool, bool, AlarmKind]:
            return alarm.acknowledged, not alarm.active, alarm.kind

        return tuple(sorted(self._alarms.values(), key=rank))

    def _keep(self, event: AlarmEvent) -> None:
        self._on_event(event)
        alarm = self._alarms[event.alarm.kind] = event.alarm
        if alarm.acknowledged and not alarm.active:
            del self._alarms[alarm.kind]
