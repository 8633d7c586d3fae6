"""The language that was last touched at the screen, kept in the data folder."""

import logging

from calibration.errors import UserError
from calibration.image_files import write_atomically
from calibration.settings_file import FormatOne, Settings, load_settings, settings_text
from station.config import StationConfig
from station.language import Language

_FILE = "language.yaml"


class _Choice(Settings):
    format: FormatOne = 1
    chosen: Language
    configured: Language
    """What the config said at the time. Changing that is a newer wish than the touch."""


def remember_language(config: StationConfig, language: Language) -> None:
    choice = _Choice(chosen=language, configured=config.language)
    write_atomically(config.data_folder / _FILE, settings_text(choice, None).encode())


def wanted_language(config: StationConfig) -> Language:
    path = config.data_folder / _FILE
    try:
        choice = load_settings(path, _Choice) if path.exists() else None
    except (UserError, OSError) as error:
        logging.getLogger(__name__).warning("The config's language applies: %s", error)
        choice = None
    return choice.chosen if choice and choice.configured is config.language else config.language
