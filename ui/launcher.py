"""How to start `station` as another process."""

import sys
from pathlib import Path


def launcher(console: bool = True) -> list[str]:
    """Without `console`, Windows opens no black window beside it."""
    python = Path(sys.executable)
    if not console and (windowless := python.with_name("pythonw.exe")).exists():
        python = windowless
    return [str(python), "-P", "-m", "ui"]  # -P: the current folder is no place to load code from
