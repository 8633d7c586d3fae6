"""What every page may ask of the window: another page, an answer, a login, or slow work."""

import logging
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QAbstractButton, QStackedWidget, QWidget

from calibration.errors import UserError
from station.desk import Desk
from station.language import Language
from station.snapshot import Judged, Snapshot
from ui.languages.fonts import font_family
from ui.languages.translation import switch_to, worded
from ui.screens.prompts import ChoicePrompt, TextKind, TextPrompt
from ui.widgets.plain import Text
from ui.widgets.touch_list import Row

_NOTICE_MS = 12_000
_log = logging.getLogger(__name__)


class Page(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell, self.desk = shell, shell.desk

    def enter(self) -> None:
        """It was opened."""

    def leave(self) -> None:
        """Another page is opened."""

    def show_snapshot(self, snapshot: Snapshot) -> None:
        """Called often, while it is in front."""


class Shell(QObject):
    language_chosen = Signal(object)
    recipes_wanted = Signal()
    _finished = Signal(object)

    def __init__(self, desk: Desk, window: QWidget) -> None:
        super().__init__(window)  # or Python might collect it, and its timer, on another thread
        self.desk, self.stack = desk, QStackedWidget()
        self.notice = Text(role="notice")
        self.notice.hide()
        self.jobs = 0
        self.language = Language.ENGLISH
        # Looked up before any frame comes, since going through the fonts holds the GIL.
        self.fonts = {language: font_family(language) for language in Language}
        self.prompt: TextPrompt | ChoicePrompt | None = None
        self._pages: dict[type[Page], Page] = {}
        self._earlier_pages: dict[type[Page], Page] = {}
        self._front: Page | None = None
        self._notice_timer = QTimer(self, singleShot=True, interval=_NOTICE_MS)
        self._notice_timer.timeout.connect(self.notice.hide)
        self._finished.connect(self._finish)

    @property
    def front(self) -> Page:
        assert self._front is not None
        return self._front

    def open[PageT: Page](self, kind: type[PageT]) -> PageT:
        """A page is made when it is first wanted, so that the window starts sooner."""
        if kind not in self._pages:
            self._pages[kind] = kind(self)
            self.stack.addWidget(self._pages[kind])
        if self._front not in (None, self._pages[kind]):
            self.front.leave()
        self._front = page = self._pages[kind]
        assert isinstance(page, kind)
        self._end_prompt()
        self.notice.hide()
        page.enter()
        page.show_snapshot(self.desk.station.snapshot())
        return page

    def speak(self, language: Language) -> None:
        """Every page is made afresh in it. Open one next."""
        switch_to(language)
        self.language = language
        for page in self._pages.values():
            self.stack.removeWidget(page)
            page.deleteLater()
        self._earlier_pages |= self._pages
        self._pages, self._front = {}, None

    def earlier[PageT: Page](self, kind: type[PageT]) -> PageT | None:
        """That page in the language before, for the unsaved work in it. Its widgets are gone."""
        page = self._earlier_pages.pop(kind, None)
        return page if isinstance(page, kind) else None

    def tell(self, text: str) -> None:
        self.notice.setText(" ".join(text.split()))
        self.notice.show()
        self._notice_timer.start()

    def attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except (UserError, OSError) as error:
            self._tell_error(error)

    def on_touch(self, button: QAbstractButton, action: Callable[[], object]) -> None:
        button.clicked.connect(lambda: self.attempt(action))

    def run[ValueT](self, work: Callable[[], ValueT], then: Callable[[ValueT], object]) -> None:
        """On another thread, so that the window goes on showing the station."""

        def job() -> None:
            try:
                outcome: Callable[[], object] = partial(then, work())
            except Exception as error:
                if not isinstance(error, UserError | OSError):
                    _log.exception("work for the screen failed")
                outcome = partial(self._tell_error, error)
            with suppress(RuntimeError):  # the window has closed
                self._finished.emit(outcome)

        self.jobs += 1
        threading.Thread(target=job, name="screen work", daemon=True).start()

    def switch(self, on: bool) -> None:
        station = self.desk.station
        (station.start if on else station.stop)(self.desk.user)

    def capture(self, shown: Judged | None) -> None:
        saved = self.tr("Saved the raw frame as {}")
        self.run(lambda: self.desk.capture(shown), lambda path: self.tell(saved.format(path)))

    def ask(
        self, question: str, then: Callable[[str], object], text: str = "", kind: TextKind = "text"
    ) -> None:
        self._show_prompt(TextPrompt(question, text, kind), then)

    def choose[ValueT](
        self, question: str, choices: Mapping[ValueT, str | Row], then: Callable[[ValueT], object]
    ) -> None:
        rows = [Row(text) if isinstance(text, str) else text for text in choices.values()]
        self._show_prompt(ChoicePrompt(question, rows), lambda place: then(list(choices)[place]))

    def as_engineer(self, then: Callable[[], object]) -> None:
        """After a login, unless there has been one."""
        desk, first = self.desk, not self.desk.user and not self.desk.users.names()
        if desk.user:
            return self.attempt(then)
        if first and not desk.station.config.roles.first_user_on_screen:
            advice = self.tr("That needs an engineer, and there is none. Add one with: {}")
            return self.tell(
                advice.format(f'station users add NAME --data "{desk.database.folder}"')
            )
        enter = desk.add_first_user if first else desk.log_in

        def ask_password(name: str) -> None:
            if not name.strip():
                return self.as_engineer(then)
            question = self.tr("Choose a password for {}") if first else self.tr("Password of {}")

            def verify(password: str) -> None:
                self.run(lambda: enter(name, password), lambda _: then())

            return self.ask(question.format(name), verify, kind="password")

        who = (
            self.tr("There is no engineer yet. Your name:") if first else self.tr("Engineer's name")
        )
        return self.ask(who, ask_password)

    def _show_prompt(
        self, prompt: TextPrompt | ChoicePrompt, then: Callable[[Any], object]
    ) -> None:
        def answered(answer: object) -> None:
            self._end_prompt()
            self.attempt(lambda: then(answer))

        self._end_prompt()
        self.notice.hide()
        self.prompt = prompt
        self.stack.setCurrentIndex(self.stack.addWidget(prompt))
        prompt.setFocus()
        prompt.answered.connect(answered)
        prompt.cancelled.connect(self._end_prompt)

    def _end_prompt(self) -> None:
        if self.prompt:
            self.stack.removeWidget(self.prompt)
            self.prompt.deleteLater()
        self.prompt = None
        self.stack.setCurrentWidget(self.front)

    def _finish(self, outcome: Callable[[], object]) -> None:
        try:
            self.attempt(outcome)
        finally:  # or one bug would leave every page waiting for good
            self.jobs -= 1

    def _tell_error(self, error: Exception) -> None:
        self.tell(self.tr("Not done: {}").format(worded(str(error))))
