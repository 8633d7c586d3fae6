"""A part that is shown in several views passes only when each of them has, in turn."""

from station.inspection.result import Result, Verdict

_INTERRUPTED = "part voided: a missed trigger, link loss, PLC restart or stop between its views"


class PartViews:
    """Views are numbered from 1, and view 1 begins a part."""

    def __init__(self, views: int, timeout_s: float) -> None:
        self._views, self._timeout_s = views, timeout_s
        self._part_id: int | None = None
        self._seen = 0
        self._first_reject: tuple[Verdict, str] | None = None
        self._interruption_count, self._triggered_s = 0, 0.0

    def void_if_interrupted(self, interruption_count: int, now_s: float) -> str | None:
        """Void the open part if another may have replaced it. Return the reason, once."""
        if not self._seen or self._first_reject:
            return None
        if interruption_count != self._interruption_count:
            reason = _INTERRUPTED
        elif now_s - self._triggered_s > self._timeout_s:
            reason = (
                f"part voided: no trigger for view {self._seen + 1} within {self._timeout_s:g} s"
            )
        else:
            return None
        self._first_reject = Verdict.NOT_INSPECTED, reason
        return reason

    def objection(self, part_id: int, view: int) -> tuple[Verdict, str] | None:
        """Why the part cannot pass, however good this view is."""
        if view == 1:
            return None
        seen = self._seen if part_id == self._part_id else 0
        if seen != view - 1:
            missing = f"view {seen + 1} is missing" if seen < view else f"view {view} came twice"
            return Verdict.NOT_INSPECTED, missing
        return self._first_reject

    def note(
        self, part_id: int, view: int, result: Result, interruption_count: int, triggered_s: float
    ) -> None:
        """The result as the PLC got it."""
        if view == 1 or part_id != self._part_id:
            self._first_reject = None
        if result.verdict is not Verdict.PASS:
            reject = (result.verdict, f"view {view}: {result.reason}")
            self._first_reject = self._first_reject or reject
        self._part_id, self._seen = part_id, view if view < self._views else 0
        self._interruption_count, self._triggered_s = interruption_count, triggered_s
