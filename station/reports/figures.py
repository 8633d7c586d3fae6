"""Shares and durations as text."""

_NBSP = "\N{NO-BREAK SPACE}"


def percent(share: float | None, digits: int = 1) -> str:
    """Only all is 100 %, and only none is 0 %."""
    if share is None:
        return "\N{EN DASH}"
    least = 10**-digits if 0 < share < 1 else 0
    return f"{min(max(100 * share, least), 100 - least):.{digits}f}{_NBSP}%"


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    parts = ((minutes // 60, "h"), (minutes % 60, "min"), (rest if minutes < 60 else 0, "s"))
    return _NBSP.join(f"{n}{_NBSP}{unit}" for n, unit in parts if n) or f"0{_NBSP}s"
