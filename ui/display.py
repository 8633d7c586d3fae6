"""Whether a window can open, found out without importing Qt, which aborts when it cannot."""

import os
import subprocess
import sys

QT_PACKAGES = (
    "libegl1 libgl1 libfontconfig1 libdbus-1-3 libglib2.0-bin libxkbcommon-x11-0 libxcb-cursor0 "
    "libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 fonts-dejavu-core"
)
QT_LIBRARIES_FIX = f"On Debian or Ubuntu: sudo apt-get install {QT_PACKAGES}"

NO_CHINESE_FONT = "no font with Chinese characters is installed"
CHINESE_FONT_FIX = (
    "Add the optional feature Chinese (Simplified) Supplemental Fonts, and restart the station."
    if sys.platform == "win32"
    else "Run sudo apt-get install fonts-noto-cjk, and restart the station."
)
NO_CHINESE_FONT_NOTE = f"English, since {NO_CHINESE_FONT}. {CHINESE_FONT_FIX}"


def has_display() -> bool:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform != "linux" or any(os.environ.get(name) for name in names)


def qt_problem() -> str | None:
    """What Qt says when it cannot start, from a process of its own."""
    outcome = _under_qt("")
    if outcome.returncode == 0:
        return None
    lines = outcome.stderr.strip().splitlines() or ["it ended without a message"]
    return lines[-1] if lines[0].startswith("Traceback") else lines[0]


def chinese_font() -> str | None:
    """The family that the Chinese screens would use."""
    found = _under_qt(
        "from ui.languages.fonts import *; print(font_family(Language.CHINESE) or '')"
    )
    return found.stdout.strip() or None


def _under_qt(code: str) -> subprocess.CompletedProcess[str]:
    platform = "[]" if has_display() else "['', '-platform', 'offscreen']"
    probe = f"from PySide6.QtWidgets import QApplication; qt = QApplication({platform}); {code}"
    command = [sys.executable, "-P", "-X", "utf8", "-c", probe]
    return subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
