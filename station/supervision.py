"""The station's health: alarms from the state of its parts, and whether it may be Online."""

import time

from station.acquisition import Acquisition
from station.alarms import AlarmKind
from station.config import StationConfig
from station.ladle.runner import LADLE_ALARMS, LadleRunner
from station.ledger import Ledger
from station.plc.handshake import Health
from station.plc.link import LinkStatus
from station.reporting import Reporting
from station.snapshot import Loaded, State

SIMULATED_SOURCE = "the source is simulated or a file; set commissioning: true to allow it"
_SKIPPING_CALM_S = 30.0
_SHORTEST_STALL_S, _LONGEST_LOAD_S = 1.0, 120.0


class Supervision:
    """It needs nothing of the inspection thread, and so notices when that has stalled."""

    def __init__(
        self, config: StationConfig, ledger: Ledger, acquisition: Acquisition, reporting: Reporting
    ) -> None:
        self._config, self._ledger = config, ledger
        self._acquisition, self._reporting = acquisition, reporting
        self._skipped, self._skipped_s = 0, -_SKIPPING_CALM_S
        self._alive_s = time.perf_counter()
        self.light_drift: str | None = None
        # Twice the deadline, so that one late verdict is only that.
        self.stall_timeout_s = max(_SHORTEST_STALL_S, 2 * config.deadline_ms / 1000)

    def note_alive(self) -> None:
        self._alive_s = time.perf_counter()

    def is_progress_overdue(self) -> bool:
        """Takes no lock."""
        return time.perf_counter() - self._alive_s > self.stall_timeout_s

    def is_source_blocked(self) -> bool:
        """A simulated or file source gives a Pass or a set-point only under `commissioning`."""
        info = self._acquisition.link.info
        has_outputs = info and info.simulated and (self._config.plc.url or info.signals)
        return bool(has_outputs) and not self._config.commissioning

    def is_barred(self, loaded: Loaded | None) -> bool:
        """A real camera moves the plant only by a recipe that is released."""
        info = self._acquisition.link.info
        moves_plant = info and not info.simulated and (self._config.plc.url or info.signals)
        return bool(loaded and not loaded.released and moves_plant)

    def health(
        self, state: State, loaded: Loaded | None, plc: LinkStatus | None, ladle: LadleRunner | None
    ) -> Health:
        camera, barred = self._acquisition.link, self.is_barred(loaded)
        in_force = None if state in (State.LOADING, State.CALIBRATING) else loaded
        stale = in_force.stale_calibration(camera.info) if in_force else None
        stalled_s, strip = self._stalled_s(state), self._reporting.strip
        causes = {
            AlarmKind.STALLED: f"no progress for {stalled_s:.0f} s" if stalled_s else None,
            AlarmKind.CAMERA_LOST: camera.problem,
            AlarmKind.NOT_RELEASED: f"{loaded.recipe.name}, as it is now"
            if loaded and barred
            else None,
            AlarmKind.CALIBRATION_STALE: stale,
            AlarmKind.LIGHT_DRIFT: self.light_drift if in_force else None,
            AlarmKind.WEB_MISSED: strip.alarm_cause() if strip else None,
            AlarmKind.MARKS_REPEAT: strip.repeating if strip else None,
            **self._link_causes(plc),
            **self._record_causes(runs_on=self._config.records.pass_unrecorded or bool(ladle)),
            **(ladle.alarm_causes() if ladle else dict.fromkeys(LADLE_ALARMS)),
        }
        for kind, cause in causes.items():
            self._ledger.alarms.report(kind, cause, time.time())
        standing = self._ledger.alarms.standing()
        # That alarm lingers so as not to chatter, while good parts already pass again.
        over = () if self._ledger.tally.not_inspected_in_a_row else (AlarmKind.NOT_INSPECTING,)
        errors = [kind for kind in standing if kind.stops_inspection and kind not in over]
        return Health(
            alive=not stalled_s and state is not State.FINISHED,
            online=state is State.RUNNING
            and camera.connected
            and not (barred or stale or stalled_s),
            takes_parts=ladle is None and not self._acquisition.ended,
            simulated=camera.info is None or camera.info.simulated,
            error=bool(errors),
            warning=len(standing) > len(errors),
            error_code=min(errors or standing, default=0),
            active_recipe=(loaded and state is not State.LOADING and loaded.recipe.number) or 0,
            settings_checksum=loaded.checksum if loaded else 0,
            is_overloaded=self._acquisition.queue.is_overloaded,
        )

    def _stalled_s(self, state: State) -> float:
        timeout_s = _LONGEST_LOAD_S if state is State.LOADING else self.stall_timeout_s
        idle_s = 0 if state is State.FINISHED else time.perf_counter() - self._alive_s
        return idle_s if idle_s > timeout_s else 0

    def _link_causes(self, plc: LinkStatus | None) -> dict[AlarmKind, str | None]:
        missed = (
            plc.missed_triggers if plc and plc.station.missed_trigger and plc.forced is None else 0
        )
        return {
            AlarmKind.PLC_LOST: plc.problem if plc else None,
            AlarmKind.MISSED_TRIGGER: f"{missed} in this run" if missed else None,
            AlarmKind.MQTT_LOST: self._reporting.mqtt_problem,
        }

    def _record_causes(self, runs_on: bool) -> dict[AlarmKind, str | None]:
        recorder, now_s = self._reporting.recorder, time.perf_counter()
        if (skipped := recorder.images.skipped) != self._skipped:
            self._skipped, self._skipped_s = skipped, now_s
        skipping = now_s - self._skipped_s < _SKIPPING_CALM_S
        return {
            AlarmKind.RECORDS_FAILED: None if runs_on else recorder.problem,
            AlarmKind.UNRECORDED: recorder.problem if runs_on else None,
            AlarmKind.IMAGES_SKIPPED: f"{skipped} in this run" if skipping else None,
        }
