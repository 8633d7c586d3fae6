"""Whether this PC can draw a language."""

from PySide6.QtGui import QFontDatabase

from station.language import Language

_CHINESE_FAMILIES = (
    "Microsoft YaHei UI",
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "PingFang SC",
    "WenQuanYi Micro Hei",
)
"""Qt's own choice may be a Japanese font, whose forms of many characters are wrong in China."""


def font_family(language: Language) -> str | None:
    """Empty if the usual font will do, and None if no font has the language's characters."""
    if language is Language.ENGLISH:
        return ""
    installed = QFontDatabase.families(QFontDatabase.WritingSystem.SimplifiedChinese)
    return next((name for name in (*_CHINESE_FAMILIES, *installed) if name in installed), None)
