"""The way to every other page, how the disk stands, and the language."""

from PySide6.QtWidgets import QPushButton, QSizePolicy

from station.language import Language
from station.snapshot import Snapshot
from ui.display import NO_CHINESE_FONT_NOTE
from ui.screens.alarm_page import AlarmPage
from ui.screens.lighting.page import LightingPage
from ui.screens.link_page import LinkPage
from ui.screens.recipe_page import RecipePage
from ui.screens.report_page import ReportPage
from ui.screens.review_page import ReviewPage
from ui.screens.shell import Page, Shell
from ui.widgets.plain import NOTHING, Panel, Reading, button, column, row


class MenuPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.review, self.recipes = (
            button(self.tr("Review results"), "tile"),
            button(self.tr("Recipes"), "tile"),
        )
        self.alarms, self.link = (
            button(self.tr("Alarms and history"), "tile"),
            button(self.tr("PLC link"), "tile"),
        )
        self.reports, self.login = button(self.tr("Reports"), "tile"), button("", "tile")
        self.lighting = button(self.tr("Lighting"), "tile")
        tiles = (
            self.review,
            self.reports,
            self.alarms,
            self.recipes,
            self.lighting,
            self.link,
            self.login,
        )
        for tile in tiles:
            tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.used, self.days = Reading(self.tr("Images")), Reading(self.tr("Room at this rate for"))
        self.skipped, folder = Reading(self.tr("Images skipped")), Reading(self.tr("Data folder"))
        folder.value.setText(str(self.desk.database.folder))
        disk = Panel()
        disk.setLayout(
            row((self.used, 1), (self.days, 1), (self.skipped, 1), (folder, 3), margin_px=16)
        )
        self.languages = {language: self._language_button(language) for language in Language}
        below = row((disk, 6), *((choice, 1) for choice in self.languages.values()))
        self.setLayout(column((row(*tiles[:3]), 1), (row(*tiles[3:]), 1), below))
        self.review.clicked.connect(lambda: shell.open(ReviewPage))
        self.reports.clicked.connect(lambda: shell.open(ReportPage))
        self.recipes.clicked.connect(lambda: shell.open(RecipePage))
        self.alarms.clicked.connect(lambda: shell.open(AlarmPage))
        self.link.clicked.connect(lambda: shell.open(LinkPage))
        self.lighting.clicked.connect(lambda: shell.open(LightingPage))
        shell.on_touch(self.login, self._log_in_or_out)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        use, days = snapshot.images, snapshot.images.days_that_fit
        self.link.setEnabled(snapshot.plc is not None)
        self.lighting.setEnabled(snapshot.ladle is None)
        self.login.setText(self.tr("Log out") if self.desk.user else self.tr("Log in"))
        used = self.tr("{:.1f} of {:.1f} GB").format(use.used_bytes / 1e9, use.capacity_bytes / 1e9)
        self.used.value.setText(used)
        self.skipped.value.setText(f"{use.skipped:,}")
        if days is None:
            self.days.value.setText(NOTHING)
        elif days < 1:
            self.days.value.setText(self.tr("only {:.1f} hours").format(days * 24))
        else:
            self.days.value.setText(self.tr("{:.1f} days").format(days))

    def _language_button(self, language: Language) -> QPushButton:
        family = self.shell.fonts[language]
        name = language.name.title() if family is None else language.own_name
        choice = button(name, "command", checkable=True)
        choice.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        choice.setStyleSheet(f'font-family: "{family}"' if family else "")
        choice.setChecked(language is self.shell.language)
        choice.clicked.connect(lambda: self._choose_language(language))
        return choice

    def _choose_language(self, language: Language) -> None:
        self.languages[language].setChecked(language is self.shell.language)
        if self.shell.fonts[language] is None:
            self.shell.tell(NO_CHINESE_FONT_NOTE)
        elif self.shell.jobs:  # whose outcome needs the page that began it
            self.shell.tell(self.tr("Some work is still running. Try again when it is done."))
        else:
            self.shell.language_chosen.emit(language)

    def _log_in_or_out(self) -> None:
        if self.desk.user:
            self.desk.log_out()
        else:
            self.shell.as_engineer(lambda: None)
