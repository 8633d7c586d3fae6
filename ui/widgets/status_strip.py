"""The fixed top strip: state, recipe, part, user, camera, PLC, backend and clock."""

import time

from PySide6.QtWidgets import QHBoxLayout

from station.snapshot import Snapshot, State
from ui.languages.translation import named
from ui.widgets.plain import NOTHING, Panel, Reading


class StatusStrip(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.state, self.recipe = Reading(self.tr("State")), Reading(self.tr("Recipe"))
        self.part, self.camera = Reading(self.tr("Part")), Reading(self.tr("Camera"))
        self.backend, self.clock = Reading(self.tr("Backend")), Reading(self.tr("Time"))
        self.user, self.plc = Reading(self.tr("User")), Reading(self.tr("PLC"))
        row = QHBoxLayout(self)
        row.setContentsMargins(16, 5, 16, 5)
        row.setSpacing(20)
        readings = (
            self.state,
            self.recipe,
            self.part,
            self.user,
            self.camera,
            self.plc,
            self.backend,
            self.clock,
        )
        for reading, share in zip(readings, (5, 10, 4, 4, 6, 4, 8, 0), strict=True):
            row.addWidget(reading, share)
            # An explicit minimum makes the shares hold whatever the text, so nothing jumps.
            reading.setMinimumWidth(1 if share else 0)

    def show_snapshot(self, snapshot: Snapshot, user: str | None) -> None:
        loaded, link, latest = snapshot.loaded, snapshot.camera, snapshot.latest
        hindered = self.tr("NOT ONLINE") if link.connected else self.tr("NO CAMERA")
        states = {
            State.LOADING: self.tr("LOADING"),
            State.NOT_READY: self.tr("NOT READY"),
            State.STOPPED: self.tr("STOPPED"),
            State.RUNNING: self.tr("RUNNING") if snapshot.online else hindered,
            State.TESTING: self.tr("TEST MODE"),
            State.CALIBRATING: self.tr("CALIBRATING"),
            State.FINISHED: self.tr("FINISHED"),
        }
        self.state.value.setText(states[snapshot.state])
        recipe = loaded and f"{loaded.recipe.number}  {loaded.recipe.name}"
        self.recipe.value.setText(recipe or NOTHING)
        unit = self.tr("Coil") if snapshot.strip else self.tr("Part")
        self.part.caption.setText(self.tr("Heat") if snapshot.ladle else unit)
        self.part.value.setText(latest.part if latest else NOTHING)
        self.user.value.setText(user or self.tr("operator"))
        linked = (
            self.tr("linked") if snapshot.plc and snapshot.plc.connected else self.tr("NO LINK")
        )
        self.plc.value.setText(linked if snapshot.plc else NOTHING)
        name = named(link.info.name) if link.info else NOTHING
        self.camera.value.setText(name if link.connected else self.tr("LOST: {}").format(name))
        backend = f"{loaded.backend} {loaded.precision}" if loaded else NOTHING
        if latest and latest.latency_ms and not snapshot.stale:
            backend += self.tr(", {:.0f} ms").format(latest.latency_ms)
        self.backend.value.setText(backend)
        self.clock.value.setText(time.strftime("%H:%M:%S"))
