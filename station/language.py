"""The languages of the screens. Records, logs and the command line are always English."""

from enum import StrEnum


class Language(StrEnum):
    ENGLISH = "en"
    CHINESE = "zh-CN"

    @property
    def own_name(self) -> str:
        return _SPELLINGS[self][0]

    @classmethod
    def _missing_(cls, value: object) -> "Language | None":
        written = str(value).strip().replace("_", "-").casefold()
        for language, others in _SPELLINGS.items():
            if written in (spelling.casefold() for spelling in (language, *others)):
                return language
        return None


_SPELLINGS = {
    Language.ENGLISH: ("English", "en-US", "en-GB"),
    Language.CHINESE: ("简体中文", "中文", "Chinese", "zh", "zh-Hans"),
}
