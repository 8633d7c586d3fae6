"""The handshake with the PLC, for every transport. It does no I/O, and time is an argument."""

from collections import deque
from dataclasses import dataclass
from enum import Enum, auto

from station.plc.results import Answer, Results, VerdictCode
from station.plc.signals import IDLE_STATION, MAX_COUNT, PlcBlock, StationBlock, following
from station.triggers import Trigger

HEARTBEAT_S = 0.15
PLC_SILENCE_S = 2.0
BUFFERED_RESULTS = 8
_OVERLOAD_OPEN_TRIGGERS = 2
"""One in inspection and one waiting: full throughput at the minimum latency."""
_FROZEN_S = 0.1
"""After a longer gap between calls, and for this long, what arrives may have waited through it."""
_DONE_SHOWN_S = 1.0
"""For a PLC that dropped RecipeLoad early."""
_MAX_HEARTBEAT_STEP = 2048
"""A PlcHeartbeat that counts milliseconds advances by less between two reads of a live PLC."""
_HEARTBEAT_LOST = "the PLC fell silent before it took the result"
_COMMANDS = ("trigger", "result_ack", "recipe_load", "error_reset")
_NOT_INSPECTED = Answer(VerdictCode.NOT_INSPECTED)


@dataclass(frozen=True, slots=True)
class Health:
    """What the rest of the station says of itself."""

    alive: bool = False
    online: bool = False
    takes_parts: bool = True
    """Not in ladle mode, nor once the frames have ended."""
    simulated: bool = False
    error: bool = False
    warning: bool = False
    error_code: int = 0
    active_recipe: int = 0
    settings_checksum: int = 0
    is_overloaded: bool = False


@dataclass(frozen=True, slots=True)
class RecipeRequest:
    number: int


@dataclass(frozen=True, slots=True)
class MissedTrigger:
    part_id: int


@dataclass(frozen=True, slots=True)
class PassResolution:
    trigger_id: int
    withdrawal_reason: str | None = None
    """None if the PLC acknowledged the Pass."""


type Request = Trigger | RecipeRequest | MissedTrigger


class _Recipe(Enum):
    AT_REST = auto()
    WAITING = auto()
    LOADING = auto()
    DONE = auto()
    FAILED = auto()


class Handshake:
    """After each call, take what has gathered in `requests` and publish `output`."""

    def __init__(self, deadline_s: float, buffered: bool, boot_id: int) -> None:
        self.requests: deque[Request] = deque()
        self.plc, self.plc_alive = PlcBlock(), False
        self.continuous = False
        self.missed_triggers = 0
        self.pass_resolutions: deque[PassResolution] = deque()
        """One for each Pass that answered a trigger. Another thread may pop them."""
        self.interruption_count = 0
        """Increases with any event after which the next trigger may show a different part."""
        self._deadline_s = deadline_s
        self._constants = IDLE_STATION.with_signals({"boot_id": boot_id})
        self._slots = BUFFERED_RESULTS if buffered else 1
        self._health, self._results = Health(), Results()
        self._seen_low: set[str] = set()
        self._heard_s = self._beat_s = self._streamed_s = -float("inf")
        self._advanced_s = self._frozen_s = self._thawed_s = self._loading_s = -float("inf")
        self._heartbeat = self._trigger_id = self._frames_under_way = 0
        self._open: deque[Trigger] = deque()
        self._acquiring: Trigger | None = None
        self._recipe, self._recipe_number = _Recipe.AT_REST, 0
        self._trigger_ack = self._acquisition_done = self._missed = self._overrun = False
        self._is_throttled = False

    def advance(self, health: Health, now_s: float) -> None:
        """Let time pass. Call it often, and before every other method."""
        if (
            self._recipe is _Recipe.FAILED
            and health.active_recipe
            and not self._health.active_recipe
        ):
            self._recipe = _Recipe.AT_REST  # one was loaded at the screen
        self.interruption_count += self._health.online and not health.online
        self._health = health
        self._is_throttled &= health.is_overloaded
        if now_s - self._advanced_s > _FROZEN_S and self._advanced_s > -float("inf"):
            self._frozen_s, self._thawed_s = self._advanced_s, now_s
        self._advanced_s = now_s
        if self._recipe is _Recipe.LOADING:
            self._loading_s = now_s
        elif self._recipe is _Recipe.DONE and not self.plc.recipe_load:
            shown = now_s - self._loading_s > _DONE_SHOWN_S
            self._recipe = _Recipe.AT_REST if shown else _Recipe.DONE
        if health.alive and now_s - self._beat_s >= HEARTBEAT_S:
            self._heartbeat, self._beat_s = following(self._heartbeat), now_s
        if self.plc_alive and now_s - self._heard_s > PLC_SILENCE_S:
            self.plc_alive = False
            self.forget_levels()
            self.withdraw_passes(_HEARTBEAT_LOST)
        while self._open and now_s > self._open[0].deadline_s:
            self._answer(self._open.popleft(), _NOT_INSPECTED, now_s)
        if self.continuous and now_s - self._streamed_s > self._deadline_s:
            self._stream(self._ticket(None, now_s), _NOT_INSPECTED, now_s)
        self._settle(now_s)

    def forget_levels(self) -> None:
        """After a break in the link, a command must be seen low before its edge counts."""
        self._seen_low = set()
        self.interruption_count += 1

    def withdraw_passes(self, reason: str) -> None:
        result_ids = self._results.withdraw_passes()
        self.pass_resolutions.extend(PassResolution(result_id, reason) for result_id in result_ids)

    def note_levels(self) -> None:
        """The commands were read as `plc` has them. A block that is no news needs only this."""
        self._seen_low = {name for name in _COMMANDS if not getattr(self.plc, name)}

    def receive(self, plc: PlcBlock, has_commands: bool, now_s: float) -> None:
        if plc.plc_heartbeat != self.plc.plc_heartbeat:
            self._heard_s, self.plc_alive = now_s, True
            self.interruption_count += _has_restarted(self.plc.plc_heartbeat, plc.plc_heartbeat)
        before, self.plc = self.plc, plc
        risen = {name for name in self._seen_low if getattr(plc, name)}
        if has_commands:
            self.note_levels()
        if "error_reset" in risen:
            self._missed = self._overrun = False
        acknowledged = self._results.acknowledge() if "result_ack" in risen else None
        if acknowledged and acknowledged.verdict is VerdictCode.PASS:
            self.pass_resolutions.append(PassResolution(acknowledged.result_id))
        if self._recipe is _Recipe.DONE and before.recipe_load and not plc.recipe_load:
            self._recipe = _Recipe.AT_REST
        if "recipe_load" in risen:
            self._recipe, self._recipe_number = _Recipe.WAITING, plc.recipe_request
        self._trigger_ack &= plc.trigger
        self._settle(now_s)
        if "trigger" in risen:
            self._trigger(now_s)

    def acquired(self, trigger: Trigger | None, now_s: float) -> Trigger | None:
        """A frame was taken. One without a trigger gets its own, if running is continuous."""
        if trigger is None and self.continuous:
            self._frames_under_way += 1
            return self._ticket(None, now_s)
        if trigger is not None and trigger is self._acquiring:
            self._acquiring, self._acquisition_done = None, True
        return trigger

    def judged(self, trigger: Trigger, answer: Answer, now_s: float, frames: int = 1) -> bool:
        """False if the PLC was told `not inspected` instead."""
        if trigger.id is None:
            self._frames_under_way -= 1
            self._stream(trigger, answer, now_s, frames)
            self._settle(now_s)
            return True
        if not any(waiting is trigger for waiting in self._open):
            return False
        while self._open[0] is not trigger:
            self._answer(self._open.popleft(), _NOT_INSPECTED, now_s)
        taken = self.plc_alive or answer.rejects
        self._answer(self._open.popleft(), answer if taken else _NOT_INSPECTED, now_s)
        self._settle(now_s)
        return taken

    def recipe_finished(self, loaded: bool) -> None:
        if self._recipe is _Recipe.LOADING:  # and not overtaken by a newer request
            self._recipe = _Recipe.DONE if loaded else _Recipe.FAILED

    @property
    def all_acknowledged(self) -> bool:
        return not (self._open or self._results)

    def output(self) -> StationBlock:
        health = self._health
        return self._constants.with_signals(
            {
                "heartbeat": self._heartbeat,
                "plc_heartbeat_echo": self.plc.plc_heartbeat,
                "online": health.online and health.alive,
                "trigger_ready": not self.plc.trigger and self._can_accept(),
                "trigger_ack": self._trigger_ack,
                "acquisition_done": self._acquisition_done,
                "busy": bool(self._open or self._frames_under_way or self.continuous),
                "missed_trigger": self._missed,
                "result_overrun": self._overrun,
                "recipe_busy": self._recipe in (_Recipe.WAITING, _Recipe.LOADING),
                "recipe_done": self._recipe is _Recipe.DONE,
                "recipe_failed": self._recipe is _Recipe.FAILED,
                "warning": health.warning,
                "error": health.error,
                "simulated": health.simulated,
                "error_code": health.error_code,
                "active_recipe": health.active_recipe,
                "settings_checksum": health.settings_checksum,
                "trigger_id": self._trigger_id,
                **self._results.signals(hidden=self.plc.result_ack),
            }
        )

    def _is_fit(self) -> bool:
        recipe_stands = self._recipe in (_Recipe.AT_REST, _Recipe.DONE)
        health = self._health
        return all((health.online, health.alive, health.takes_parts, self.plc_alive, recipe_stands))

    def _is_full(self) -> bool:
        return len(self._open) + len(self._results) >= self._slots

    def _can_accept(self) -> bool:
        plc = self.plc
        streaming = plc.run_continuous or self._frames_under_way or self._results.has_stream
        waits_for_ack = self._is_full() or (plc.result_ack and self._slots == 1)
        is_backlogged = self._is_throttled and len(self._open) >= _OVERLOAD_OPEN_TRIGGERS
        blocked = streaming or waits_for_ack or is_backlogged or self._acquiring is not None
        return self._is_fit() and plc.trigger_enable and not blocked

    def _settle(self, now_s: float) -> None:
        may_stream = self.plc.run_continuous and self._is_fit()
        if not may_stream:
            self.continuous = False
            self._results.end_stream()
        elif not (self.continuous or self._open or self._results.has_queue):
            self.continuous, self._streamed_s = True, now_s
            self.interruption_count += 1
        if self._recipe is _Recipe.WAITING and not (self._open or self._frames_under_way):
            self._recipe = _Recipe.LOADING
            self.requests.append(RecipeRequest(self._recipe_number))

    def _trigger(self, now_s: float) -> None:
        if not self._can_accept():
            self.missed_triggers += 1
            self.interruption_count += 1
            self._missed = True
            self._overrun |= self._slots > 1 and self._is_full()
            self.requests.append(MissedTrigger(self.plc.part_id))
            return
        self._trigger_id = following(self._trigger_id)
        # Set only here, so that TriggerReady never falls just as the PLC raises Trigger.
        self._is_throttled = self._health.is_overloaded
        self._acquiring = self._ticket(self._trigger_id, now_s)
        self._trigger_ack, self._acquisition_done = True, False
        self._open.append(self._acquiring)
        self.requests.append(self._acquiring)

    def _ticket(self, trigger_id: int | None, now_s: float) -> Trigger:
        plc, checksum = self.plc, self._health.settings_checksum
        deadline_s = (
            self._frozen_s if now_s - self._thawed_s < _FROZEN_S else now_s
        ) + self._deadline_s
        is_last_slot = len(self._open) + len(self._results) + 1 >= self._slots
        return Trigger(
            trigger_id,
            plc.part_id,
            plc.view,
            plc.strip_position,
            now_s,
            deadline_s,
            checksum,
            fills_buffer=is_last_slot and len(self._open) >= _OVERLOAD_OPEN_TRIGGERS,
            interruption_count=self.interruption_count,
        )

    def _answer(self, trigger: Trigger, answer: Answer, now_s: float) -> None:
        self.acquired(trigger, now_s)  # or a PLC that waits to move the part would wait for ever
        self._results.queue(self._addressed(answer, trigger, now_s))

    def _stream(self, trigger: Trigger, answer: Answer, now_s: float, frames: int = 1) -> None:
        self._streamed_s = now_s
        for _ in range(frames):
            self._trigger_id = following(self._trigger_id)
            self._results.stream(self._addressed(answer, trigger, now_s))

    def _addressed(self, answer: Answer, trigger: Trigger, now_s: float) -> Answer:
        taken_s = now_s - trigger.deadline_s + self._deadline_s
        return answer._replace(
            result_id=trigger.id or self._trigger_id,
            part_id=trigger.part_id,
            result_recipe=self._health.active_recipe,
            processing_time=min(round(taken_s * 10_000), MAX_COUNT),
            defect_position=trigger.position_mm if answer.rejects else 0,
        )


def _has_restarted(previous_heartbeat: int, heartbeat: int) -> bool:
    """Return whether PlcHeartbeat went back, other than by wrapping or by toggling from 1 to 0."""
    has_wrapped = (heartbeat - previous_heartbeat) % (MAX_COUNT + 1) <= _MAX_HEARTBEAT_STEP
    return previous_heartbeat > max(heartbeat, 1) and not has_wrapped
