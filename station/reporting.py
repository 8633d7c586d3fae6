"""Where results and alarms go once the PLC has had its answer: the records, coils, MQTT."""

from collections import deque
from pathlib import Path
from typing import TYPE_CHECKING, Any

from calibration.errors import UserError
from station.alarms import AlarmEvent
from station.cameras.camera import CameraInfo, Frame, MissingFrames
from station.config import CAMERA_RATE_FPS, StationConfig
from station.inspection.recipe import Product
from station.judging import Outcome
from station.pending_passes import PendingPasses
from station.plc.signals import PlcBlock
from station.records.database import now_ms
from station.records.entry import Entry, time_as_text
from station.records.recorder import Recorder
from station.snapshot import Loaded
from station.strip.runner import StripRunner, StripSnapshot
from station.strip.web_view import StripSetup

if TYPE_CHECKING:
    from station.plc.mqtt import MqttReporter


class Reporting:
    """Only `write_ahead` does I/O."""

    def __init__(self, config: StationConfig) -> None:
        self.recorder = Recorder(config.data_folder, config.records)
        self.strip: StripRunner | None = None
        """From the first recipe for strip on."""
        self.pending_passes = PendingPasses(self._publish_result)
        self.withdrawn_entries: deque[Entry] = deque()
        """Revised by `result`, and not yet stored or counted."""
        self._config = config
        self._mqtt: MqttReporter | None = None
        try:
            if config.mqtt.url:
                from station.plc import mqtt

                self._mqtt = mqtt.MqttReporter(config.mqtt, config.data_folder)
        except BaseException:
            self.recorder.close()
            raise

    @property
    def mqtt_problem(self) -> str | None:
        return self._mqtt.problem if self._mqtt else None

    @property
    def strip_snapshot(self) -> StripSnapshot | None:
        return self.strip.snapshot if self.strip and self.strip.setup else None

    def use(self, product: Product, loaded: Loaded) -> None:
        """A recipe is about to be put to work. Raises UserError if it cannot be mapped here."""
        setup, config = StripSetup.of(product, loaded.version, loaded.setup_id), self._config
        if setup and not (setup.settings.speed_m_min or config.plc.url):
            raise UserError(
                f"{product.path}: 'strip' needs the web's position. "
                "Connect a PLC, or set strip.speed_m_min"
            )
        if setup and self.strip is None:
            fps = config.fps or CAMERA_RATE_FPS
            self.strip = StripRunner(self.recorder, bool(config.plc.url), fps)
        if self.strip:
            self.strip.use(setup)

    def hear_plc(self, plc: PlcBlock, time_s: float) -> None:
        if self.strip:
            self.strip.hear_plc(plc, time_s)

    def write_ahead(
        self,
        record_id: int,
        item: Frame | MissingFrames,
        outcome: Outcome,
        loaded: Loaded | None,
        info: CameraInfo,
    ) -> bool:
        """Journal a verdict before it leaves the station. Pass `record_id` to `result` next."""
        entry = self._create_entry(record_id, item, outcome, loaded, info, now_ms())
        return self.recorder.write_ahead(entry)

    def result(
        self,
        item: Frame | MissingFrames,
        outcome: Outcome,
        loaded: Loaded | None,
        info: CameraInfo,
        epoch_s: float,
        latency_ms: float | None,
        heat: int | None,
        record_id: int | None = None,
    ) -> str:
        """One record for each exposure. Returns the part's name."""
        trigger, part = item.trigger, ""
        pixels, frames = (item.pixels, 1) if isinstance(item, Frame) else (None, item.count)
        for _ in range(frames):
            entry_id, record_id = record_id or self.recorder.next_id(), None
            entry = self._create_entry(
                entry_id, item, outcome, loaded, info, round(epoch_s * 1000), latency_ms, heat
            )
            part = entry.part
            triggered = trigger.id is not None if trigger else info.wired
            mapped = self.strip and self.strip.see(item, entry, info)
            self.recorder.add(entry, None if mapped else pixels, triggered)
            self.withdrawn_entries += self.pending_passes.add(entry, loaded.views if loaded else 0)
        return part

    def _create_entry(
        self,
        record_id: int,
        item: Frame | MissingFrames,
        outcome: Outcome,
        loaded: Loaded | None,
        info: CameraInfo,
        time_ms: int,
        latency_ms: float | None = None,
        heat: int | None = None,
    ) -> Entry:
        trigger = item.trigger
        if trigger or heat is not None:
            part = str(trigger.part_id if trigger else heat)
        elif self.strip and self.strip.setup and not self._config.plc.url:
            part = str(self.strip.own_number)
        else:
            part = Path(item.source).stem if info.file_per_frame else str(record_id)
        return Entry(
            record_id,
            time_ms,
            part,
            outcome.result,
            loaded.recipe.name if loaded else "",
            loaded.setup_id if loaded else None,
            outcome.overruled,
            outcome.view,
            trigger.id if trigger else None,
            trigger.position_mm if trigger else None,
            outcome.inspect_ms,
            latency_ms,
        ).without_pixels()

    def _publish_result(self, entry: Entry) -> None:
        if self._mqtt:
            self._mqtt.publish("result", lambda: _message(entry.as_row()))

    def alarm(self, event: AlarmEvent) -> None:
        row = {
            "time_ms": now_ms(),
            "alarm": event.alarm.kind.name.lower(),
            "event": event.what,
            "cause": event.alarm.cause,
            "user": event.user,
        }
        self.recorder.add_alarm(row)
        if self._mqtt:
            self._mqtt.publish("alarm", lambda: _message(row | {"code": int(event.alarm.kind)}))

    def close(self) -> None:
        if self.strip:
            self.strip.finish()
        if self._mqtt:
            self._mqtt.close()
        self.recorder.close()


def _message(row: dict[str, Any]) -> dict[str, Any]:
    others = {key: value for key, value in row.items() if key not in ("time_ms", "setup_id")}
    return {"format": 1, "time": time_as_text(row["time_ms"]), **others}
