"""A quiet, neutral look. Red, orange and yellow mean alarms and rejects, and nothing else."""

from PySide6.QtCore import QSize

BACKGROUND, PANEL, RAISED, EDGE = "#1c1f23", "#282c32", "#3a4048", "#59616b"
TEXT, QUIET_TEXT, DARK_TEXT = "#eceff2", "#a3abb5", "#14171a"
DISABLED_TEXT = "#6d757f"
IMAGE_BACKGROUND, SHADE = "#101214", "#d7101214"
"""The shade lies under text on an image."""
RED, ORANGE, YELLOW = "#c9282d", "#f59a23", "#f2cf3a"
NOTICE, BLUE = "#33506e", "#6db3ff"


def unit_for(window: QSize) -> float:
    """1 on a 1920 x 1080 screen. Every size is a multiple of it."""
    return max(min(window.width() / 1920, window.height() / 1080), 0.74)


def touch_px(unit: float) -> int:
    """15 mm for a gloved finger. Small panels have small pixels, so it shrinks less than text."""
    return round(max(80 * unit, 72))


def style_sheet(unit: float, font_family: str = "") -> str:
    def px(size: float) -> str:
        return f"{round(size * unit)}px"

    touch = f"{touch_px(unit)}px"
    family = f'font-family: "{font_family}";' if font_family else ""
    small = px(19 if font_family else 17)  # Chinese characters need more pixels than letters
    return f"""
    QWidget {{ color: {TEXT}; font-size: {px(20)}; {family} }}
    QWidget[role="page"] {{ background: {BACKGROUND}; }}
    QFrame[role="panel"] {{ background: {PANEL}; border-radius: {px(6)}; }}
    QLabel[role="caption"] {{ color: {QUIET_TEXT}; font-size: {small}; }}
    QLabel[role="value"] {{ font-size: {px(22)}; font-weight: 600; }}
    QLabel[role="number"] {{ font-size: {px(34)}; font-weight: 600; }}
    QLabel[role="headline"] {{ font-size: {px(64)}; font-weight: 700; }}
    QLabel[role="notice"] {{ background: {NOTICE}; font-size: {small}; padding: {px(4)} {px(16)};
        border-radius: {px(4)}; }}
    QLabel[role="reason"] {{ font-size: {px(25)}; }}
    QPushButton {{ background: {RAISED}; border: none; border-radius: {px(6)}; outline: none;
        min-height: {touch}; min-width: {touch}; padding: 0 {px(12)}; }}
    QPushButton[role="tool"] {{ font-size: {small}; padding: 0 {px(8)}; }}
    QPushButton[role="command"] {{ font-size: {px(23)}; font-weight: 600; }}
    QPushButton[role="tile"] {{ font-size: {px(34)}; font-weight: 600; }}
    QPushButton:pressed {{ background: {EDGE}; }}
    QPushButton:checked, QPushButton[armed="true"] {{ background: {TEXT}; color: {DARK_TEXT}; }}
    QPushButton:disabled {{ background: {PANEL}; color: {DISABLED_TEXT}; }}
    QListWidget {{ background: transparent; border: none; outline: none; }}
    QListWidget::item {{ min-height: {touch}; }}
    QScrollBar {{ background: {BACKGROUND}; width: {px(22)}; }}
    QScrollBar::handle {{ background: {EDGE}; min-height: {touch}; border-radius: {px(6)};
        margin-left: {px(6)}; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
    QLineEdit {{ background: {IMAGE_BACKGROUND}; border: none; min-height: {touch};
        font-size: {px(30)}; padding: 0 {px(16)}; selection-background-color: {NOTICE}; }}
    QFrame[tone="fail"] {{ background: {RED}; }}
    QFrame[tone="fail"] QLabel {{ color: white; }}
    QFrame[tone="unknown"] {{ background: {ORANGE}; }}
    QFrame[tone="warning"] {{ background: {YELLOW}; }}
    QFrame[tone="pass"] {{ background: #dfe4e9; }}
    QFrame[tone="unknown"] QLabel, QFrame[tone="warning"] QLabel, QFrame[tone="pass"] QLabel
        {{ color: {DARK_TEXT}; }}
    QFrame[tone="quiet"] QLabel {{ color: {QUIET_TEXT}; }}
    """
