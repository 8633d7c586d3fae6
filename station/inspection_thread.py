"""The thread that owns the model: it loads recipes, and gives every frame its one outcome."""

import logging
import threading
import time
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from calibration.errors import UserError
from station.acquisition import POLL_S
from station.alarms import AlarmKind
from station.cameras.camera import EndOfFramesError, Frame, MissingFrames
from station.cell import Cell
from station.inspection.inspector import Inspector
from station.inspection.recipe_shelf import RecipeShelf
from station.inspection.result import Verdict
from station.judging import CANNOT_RECORD, Judge, Outcome, refusal
from station.ladle.runner import LadleRunner
from station.ledger import Moment
from station.loading import put_to_work
from station.pending_passes import PART_INCOMPLETE
from station.plc.handshake import RecipeRequest
from station.plc.results import Answer, VerdictCode
from station.records.releases import is_released
from station.records.versions import attach_cell_range, recipe_version
from station.supervision import SIMULATED_SOURCE
from station.unattended.memory import Memory, NotResumedError

_DRAIN_S = 0.5
_LAST_ACKNOWLEDGEMENT_S, _SHUTDOWN_ACKNOWLEDGEMENT_S = 2.0, 0.25
_log = logging.getLogger(__name__)


class InspectionThread(threading.Thread):
    def __init__(self, cell: Cell, shelf: RecipeShelf, memory: Memory | None) -> None:
        super().__init__(name="inspection", daemon=True)
        self._cell, self._shelf, self._memory = cell, shelf, memory
        self._judge: Judge | None = None
        self.settled = threading.Event()
        """Set once the first recipe has loaded, or never will."""
        self.error: Exception | None = None
        self.closing_since_s: float | None = None

    def run(self) -> None:
        cell = self._cell
        try:
            self._load_first()
            self._end_loading()
            self.settled.set()
            while True:
                self._step()
        except EndOfFramesError:
            if cell.link:
                timeout_s = (
                    _SHUTDOWN_ACKNOWLEDGEMENT_S if self.closing_since_s else _LAST_ACKNOWLEDGEMENT_S
                )
                cell.link.wait_for_acknowledgement(timeout_s, cell.supervision.note_alive)
        except Exception as error:
            self.error = error
        finally:
            cell.acquisition.close()
            if cell.link:
                cell.link.withdraw_passes()
            cell.resolve_passes(PART_INCOMPLETE)
            if strip := cell.reporting.strip:
                cut_short = self.closing_since_s or self.error or cell.acquisition.reached_limit
                strip.finish(played_out=not cut_short)
            with cell.lock:
                cell.finished = True
            self.settled.set()
            self._unload()

    def _step(self) -> None:
        cell = self._cell
        item = cell.acquisition.queue.get(POLL_S)
        if cell.supervision.is_progress_overdue():
            cell.health()  # after a freeze of the whole process, no other thread has seen it
        cell.supervision.note_alive()
        if item is not None:
            started_s, outcome = time.perf_counter(), self._outcome(item)
            self._conclude(item, outcome)
            if outcome.inspect_ms is not None:
                cell.acquisition.queue.record_inspection(time.perf_counter() - started_s)
        elif cell.requests:
            self._change_recipe(*cell.requests.popleft())
        cell.resolve_passes(None if item else self._void_interrupted_part())
        cell.supervision.light_drift = self._judge.light_drift if self._judge else None
        if cell.link is None:
            cell.ladle_signals(None)
        cell.health()

    def _void_interrupted_part(self) -> str | None:
        status = self._cell.link.status if self._cell.link else None
        # An accepted trigger carries its own time and interruption count.
        if status is None or status.station.busy or self._judge is None:
            return None
        return self._judge.void_interrupted_part(status.interruption_count, time.perf_counter())

    def _outcome(self, item: Frame | MissingFrames) -> Outcome:
        cell = self._cell
        info, closing_s = cell.acquisition.link.info, self.closing_since_s
        assert info is not None
        if isinstance(item, MissingFrames):
            return refusal(item, item.reason)
        if self._judge is None or (closing_s and time.perf_counter() - closing_s > _DRAIN_S):
            return refusal(item, "the station stopped before this frame's turn")
        if cell.ladle and cell.ladle.take_new_heat():
            self._judge.begin_heat()
        # A source that waits for the station has no deadline to miss.
        paced = (cell.config.fps and not cell.acquisition.has_backpressure) or info.self_paced
        outcome = self._judge.judge(item, info, cell.config.deadline_ms if paced else None)
        is_blocked = cell.supervision.is_source_blocked()
        if is_blocked and self._judge.answer(outcome).verdict is VerdictCode.PASS:
            return outcome.overrule(SIMULATED_SOURCE)
        return outcome

    def _conclude(self, item: Frame | MissingFrames, outcome: Outcome) -> None:
        """The journal first, then the PLC, then the records, then the screen."""
        cell = self._cell
        judge, trigger, info = self._judge, item.trigger, cell.acquisition.link.info
        assert info is not None
        frames = item.count if isinstance(item, MissingFrames) else 1
        # A dropped frame says nothing about the view, and the controller limits a sight's age.
        if (ladle := cell.ladle) and not outcome.dropped:
            ladle.see(
                outcome.result, item.exposed_s if isinstance(item, Frame) else time.perf_counter()
            )
            if cell.link:
                cell.link.refresh()
        record_id = None
        has_output = (cell.link and trigger) or info.signals
        if has_output and not ladle and outcome.result.verdict is not Verdict.NOT_INSPECTED:
            record_id = cell.recorder.next_id()
            is_written = cell.reporting.write_ahead(record_id, item, outcome, cell.loaded, info)
            is_pass = outcome.result.verdict is Verdict.PASS
            if is_pass and not (is_written or cell.config.records.pass_unrecorded):
                outcome = outcome.overrule(CANNOT_RECORD)
        if cell.link and trigger:
            answer = judge.answer(outcome) if judge else Answer(VerdictCode.NOT_INSPECTED)
            taken = cell.link.judged(trigger, answer, frames)
            if not taken and outcome.result.verdict is not Verdict.NOT_INSPECTED:
                outcome = outcome.overrule("the PLC did not get the verdict in time")
        outcome = judge.settle(trigger, outcome) if judge else outcome
        now, pixels, latency_ms = Moment(time.perf_counter(), time.time()), None, None
        if isinstance(item, Frame):
            pixels, latency_ms = item.pixels, (now.steady_s - item.arrived_s) * 1000
            if info.signals and judge and judge.answer(outcome).verdict is VerdictCode.PASS:
                deadline_s = item.arrived_s + cell.config.deadline_ms / 1000
                if not cell.acquisition.signal_pass(deadline_s) and not (cell.link and trigger):
                    outcome = outcome.overrule("the wired Pass output was not pulsed")
        part = cell.reporting.result(
            item,
            outcome,
            cell.loaded,
            info,
            now.epoch_s,
            latency_ms,
            ladle.heat if ladle else None,
            record_id,
        )
        with cell.lock:
            cell.shift.add(outcome.result.verdict, now.epoch_s, frames)
            cell.ledger.record(
                outcome.result, now, pixels, latency_ms, frames, outcome.dropped, part, cell.subject
            )

    def _load_first(self) -> None:
        cell, shelf, memory = self._cell, self._shelf, self._memory
        try:
            self._load(memory.first_recipe(shelf) if memory else shelf.first.path, None)
        except NotResumedError as error:
            with cell.lock:
                cell.ledger.alarms.report(AlarmKind.RECIPE_FAILED, str(error), time.time())

    def _change_recipe(self, wanted: Path | RecipeRequest, user: str | None) -> None:
        cell = self._cell
        cause = None
        cell.resolve_passes(PART_INCOMPLETE)
        if self._memory:
            self._memory.note_recipe(None)
        try:
            self._load(
                wanted if isinstance(wanted, Path) else self._shelf.path_of(wanted.number), user
            )
        except UserError as error:
            cause = str(error)
            self._unload()
        with cell.lock:
            for standing in (None, cause):  # a second failure is an alarm of its own
                cell.ledger.alarms.report(AlarmKind.RECIPE_FAILED, standing, time.time())
            if cause:
                cell.loaded = cell.ladle = None
            self._end_loading()
        if cell.link and isinstance(wanted, RecipeRequest) and not cell.requests:
            cell.link.recipe_finished(loaded=cause is None)

    def _end_loading(self) -> None:
        cell = self._cell
        with cell.lock:
            cell.supervision.note_alive()
            cell.loading = bool(cell.requests)
            cell.route_frames()

    def _load(self, path: Path, user: str | None) -> None:
        cell = self._cell
        if cell.bench:
            cell.bench.give_back()
            cell.bench = None
        self._unload()
        with ExitStack() as unless_it_works:
            product, data_directory = self._shelf.load(path), cell.recorder.database.folder
            product = attach_cell_range(product, data_directory, recipe_version(product))
            inspector = Inspector(product, cell.config.backend)
            unless_it_works.enter_context(inspector)
            if (loaded := put_to_work(inspector, cell.acquisition, cell.recorder)) is None:
                return
            loaded = replace(loaded, released=is_released(cell.recorder.database, loaded.version))
            cell.reporting.use(inspector.product, loaded)
            self._judge = Judge(
                inspector, loaded, self._cannot_record, cell.config.plc.view_timeout_s
            )
            unless_it_works.pop_all()
        if self._memory:
            self._memory.note_recipe(loaded)
        with cell.lock:
            cell.loaded = loaded
            cell.ladle = LadleRunner.for_product(inspector.product, cell.recorder)
        cell.recorder.add_audit(user, "loaded recipe", loaded.recipe.name, version=loaded.version)
        _log.info("Recipe %s is ready", loaded.recipe.name)

    def _cannot_record(self) -> str | None:
        return None if self._cell.config.records.pass_unrecorded else self._cell.recorder.problem

    def _unload(self) -> None:
        judge, self._judge = self._judge, None
        if judge:
            judge.close()
