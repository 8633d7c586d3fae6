"""The known-sample check, and the release of a recipe for production."""

from functools import partial
from pathlib import Path

from calibration.image_files import read_image
from calibration.pixels import Image
from station.editing import known_samples
from station.editing.capacity import Capacity
from station.editing.known_samples import SampleCheck
from station.inspection.recipe import Product
from station.inspection.result import Result
from station.rate import Rate
from station.snapshot import Snapshot
from ui.languages.translation import worded
from ui.screens.shell import Page, Shell
from ui.widgets.image_view import ImageView
from ui.widgets.plain import NOTHING, Panel, Reading, Text, button, column, row
from ui.widgets.touch_list import Row, TouchList
from ui.widgets.two_touch_button import TwoTouchButton


class ReleasePage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._product: Product | None = None
        self._check: SampleCheck | None = None
        self._listed: list[tuple[Path, Result | None]] = []
        self._done: float | None = None
        self.image, self.samples, self.hint = ImageView(), TouchList(), Text(wrap=True)
        self.recipe = Reading(self.tr("Recipe to release"))
        self.misses = Reading(self.tr("Misses (95 % bounds)"))
        self.false_rejects = Reading(self.tr("False rejects (95 % bounds)"))
        self.rate = Reading(self.tr("Frames/s on this PC"))
        names = (
            self.tr("Add as\ngood"),
            self.tr("Add as\nbad"),
            self.tr("Remove"),
            self.tr("Check"),
        )
        self.add_good, self.add_bad, self.remove, self.check = (button(n, "command") for n in names)
        self.release, figures = TwoTouchButton(), Panel()
        readings = (self.recipe, self.misses, self.false_rejects, self.rate)
        figures.setLayout(row(*((reading, 1) for reading in readings), margin_px=12))
        commands = (self.add_good, self.add_bad, self.remove, self.check, self.release)
        self.setLayout(
            column(
                figures,
                (row((self.samples, 1), (self.image, 2)), 1),
                row((self.hint, 3), *((command, 1) for command in commands)),
            )
        )
        for widget, action in (
            (self.add_good, partial(self._add, True)),
            (self.add_bad, partial(self._add, False)),
            (self.remove, self._remove_chosen),
            (self.check, self._run_check),
        ):
            shell.on_touch(widget, partial(shell.as_engineer, action))
        self.release.confirmed.connect(
            lambda: shell.attempt(lambda: shell.as_engineer(self._release))
        )
        self.samples.currentRowChanged.connect(self._show_sample)

    def begin(self, product: Product) -> None:
        self._product = product
        self.recipe.value.setText(f"{product.recipe.number}  {product.name}")
        self._list(None)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        check, idle = self._check, not self.shell.jobs
        for widget in (self.add_good, self.add_bad):
            widget.setEnabled(idle)
        self.remove.setEnabled(idle and self.samples.chosen is not None)
        self.check.setEnabled(idle and not snapshot.online)
        offer = self.tr("Release\nwith misses") if check and check.missed else self.tr("Release")
        if check and check.low_recall is not None and not check.missed:
            offer = self.tr("Release with\nlow recall")
        self.release.offer(offer, idle and check is not None and not check.objection)
        if not idle and self._done is not None:
            hint = self.tr("Checking: {:.0%}").format(self._done)
        elif check:
            unseen = self.tr("{} bad samples were not inspected, and do not count.")
            usual = self.tr("More samples narrow the bounds.")
            hint = unseen.format(check.bad_not_inspected) if check.bad_not_inspected else usual
            if not check.capacity.holds_rate:
                hint = self.tr("This PC is too slow for the configured rate.")
            if check.low_recall is not None:
                low_recall = self.tr("The model detected only {:.0%} of its held-out defects.")
                hint = low_recall.format(check.low_recall)
            hint = worded(check.objection or "") or hint
        elif snapshot.online:
            hint = self.tr("Stop inspection to run the check.")
        else:
            hint = self.tr("Put a known part in the fixture and add it. Then Check.")
        self.hint.setText(hint)

    def _views(self) -> list[int | None]:
        assert self._product is not None
        return self._product.recipe.view_numbers

    def _list(self, check: SampleCheck | None) -> None:
        assert self._product is not None
        self._check, self._done = check, None
        self.misses.value.setText(self._rate(check.misses) if check else NOTHING)
        self.false_rejects.value.setText(self._rate(check.false_rejects) if check else NOTHING)
        self.rate.value.setText(self._format_capacity(check.capacity) if check else NOTHING)
        results = {Path(r.source): r for r in (*check.good, *check.bad)} if check else {}
        wrong = (
            {Path(r.source) for r in (*check.missed, *check.falsely_rejected)} if check else set()
        )
        folder = known_samples.samples_of(self.desk.database.folder, self._product.recipe.number)
        files = [
            (file, good, view)
            for good in (False, True)
            for view in self._views()
            for file in known_samples.sample_files(folder, good, view)
        ]
        files.sort(key=lambda sample: sample[0] not in wrong)
        self._listed, rows = [(file, results.get(file)) for file, _, _ in files], []
        for file, good, view in files:
            kind = self.tr("Good part") if good else self.tr("Bad part")
            fault = self.tr("FALSE REJECT") if good else self.tr("MISSED")
            detail = worded(results[file].reason) if file in results else file.name
            note = "" if view is None else self.tr("view {}").format(view)
            rows.append(
                Row(fault, detail, note, "fail") if file in wrong else Row(kind, detail, note)
            )
        self.samples.show_rows(())
        self.samples.show_rows(rows)
        self.samples.setCurrentRow(0)
        self._show_sample(self.samples.currentRow())

    def _rate(self, rate: Rate) -> str:
        text = self.tr("{} of {}  ({:.0%} to {:.0%})")
        return text.format(rate.count, rate.total, *rate.bounds)

    def _format_capacity(self, capacity: Capacity) -> str:
        if not capacity.configured_fps:
            return f"{capacity.max_fps:g}"
        text = self.tr("{:g}, holds {:g}") if capacity.holds_rate else self.tr("{:g}, BELOW {:g}")
        return text.format(capacity.max_fps, capacity.configured_fps)

    def _show_sample(self, place: int) -> None:
        self.image.show_frame(None, None, ())
        self.image.show_message("" if self._listed else self.tr("No samples yet"), not self._listed)
        if self._product and 0 <= place < len(self._listed):
            (file, result), classes = self._listed[place], self._product.model.manifest.classes
            self.shell.attempt(lambda: self.image.show_frame(read_image(file), result, classes))

    def _add(self, good: bool) -> None:
        assert self._product is not None
        path = self._product.path.resolve()

        def added(pixels: Image) -> None:
            self._list(None)
            self.samples.clearSelection()
            self.image.show_frame(pixels, None, ())

        def add(view: int | None) -> None:
            self.shell.run(lambda: self.desk.add_sample(path, good, view), added)

        if self._views() == [None]:
            add(None)
        else:
            self.shell.choose(
                self.tr("Which view is this?"), {v: str(v) for v in self._views()}, add
            )

    def _remove_chosen(self) -> None:
        self.desk.remove_sample(self._listed[self.samples.currentRow()][0])
        self._list(None)

    def _run_check(self) -> None:
        assert self._product is not None
        path = self._product.path.resolve()
        self._list(None)
        self.shell.run(lambda: self.desk.check(path, partial(setattr, self, "_done")), self._list)

    def _release(self) -> None:
        assert self._check is not None
        message, self._done = self.tr("Released version {}.").format(self._check.version), None
        # The button and the hint have named what the second touch accepts.
        work = partial(self.desk.release, self._check, accept_misses=True, accept_low_recall=True)
        self.shell.run(work, lambda _: self.shell.tell(message))
