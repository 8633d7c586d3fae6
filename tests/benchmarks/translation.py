"""Processor time that Chinese adds to a redraw: python -m tests.benchmarks.translation"""

import time
from collections.abc import Callable

from PySide6.QtCore import QCoreApplication

from station.language import Language
from ui.languages.translation import switch_to, worded

ROUNDS = 2000


def microseconds(work: Callable[[int], object], rounds: int = ROUNDS) -> float:
    began_s = time.process_time()
    for number in range(rounds):
        work(number)
    return (time.process_time() - began_s) / rounds * 1e6


def main() -> None:
    _qt = QCoreApplication()
    print(f"loading: {microseconds(lambda _: switch_to(Language.CHINESE), 5) / 1000:.1f} ms")
    new_us = microseconds(lambda number: worded(f"scratch {number} px long, limit 40"))
    seen_us = microseconds(lambda _: worded("scratch 212 px long, limit 40"))
    print(f"a new reason: {new_us:.0f} µs; one seen before: {seen_us:.1f} µs")


if __name__ == "__main__":
    main()
