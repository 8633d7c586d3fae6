"""The language in force. `tr()` serves the screens' own text, and `worded()` the station's."""

from pathlib import Path
from xml.etree import ElementTree

from PySide6.QtCore import QCoreApplication, QTranslator

from station.language import Language
from ui.languages.catalogue import Catalogue

FOLDER = Path(__file__).parent


def linguist_file(subject: str, language: Language) -> Path:
    return FOLDER / f"{subject}_{language.replace('-', '_')}.ts"


def read_linguist_file(path: Path) -> dict[str, dict[str, str]]:
    """For each context, the finished translations by their English."""
    return {
        context.findtext("name", ""): {
            message.findtext("source", ""): message.findtext("translation", "")
            for message in context.iter("message")
            if message.find("translation[@type]") is None
        }
        for context in ElementTree.parse(path).iter("context")
    }


class Translation:
    def __init__(self, language: Language) -> None:
        self.screens = QTranslator()
        self.screens.load(str(linguist_file("screens", language).with_suffix(".qm")))
        # A compiled file cannot list its templates, so this one is read as it is.
        station = read_linguist_file(linguist_file("station", language))
        self.names = station.pop("Built-in names")
        audit = station.pop("Audit trail")
        usual = {english: own for part in station.values() for english, own in part.items()}
        # Kept apart, since a class may well be called "forced crack".
        self.catalogue, self.audit = Catalogue(usual), Catalogue(usual | audit)


_in_force: Translation | None = None


def switch_to(language: Language) -> None:
    """Widgets that exist already keep their text."""
    global _in_force
    if _in_force:
        QCoreApplication.removeTranslator(_in_force.screens)
    _in_force = None if language is Language.ENGLISH else Translation(language)
    if _in_force:
        QCoreApplication.installTranslator(_in_force.screens)


def worded(english: str) -> str:
    """A reason, a cause, advice or an error from the station or its records. Never a name."""
    return _in_force.catalogue.translate(english) if _in_force else english


def audited(english: str) -> str:
    """An action or a detail in the audit trail."""
    return _in_force.audit.translate(english) if _in_force else english


def named(name: str) -> str:
    """A shift, a ladle phase or a camera: translated only while it has its built-in name."""
    return _in_force.names.get(name, name) if _in_force else name
