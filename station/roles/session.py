"""Who is logged in at the screen. Time is an argument."""

from pydantic import Field

from calibration.errors import UserError
from calibration.settings_file import Settings


class RoleSettings(Settings):
    log_out_minutes: float = Field(default=5, gt=0, le=480)
    first_user_on_screen: bool = False
    """Whether anyone at the screen may add the first engineer, as in the demo."""


class Session:
    def __init__(self, settings: RoleSettings) -> None:
        self._idle_s = settings.log_out_minutes * 60
        self._touched_s = 0.0
        self.user: str | None = None

    def begin(self, user: str, now_s: float) -> None:
        self._touched_s, self.user = now_s, user

    def touch(self, now_s: float) -> None:
        if not self.is_over(now_s):
            self._touched_s = now_s

    def is_over(self, now_s: float) -> bool:
        return self.user is not None and now_s - self._touched_s >= self._idle_s

    def engineer(self, now_s: float, to_do: str) -> str:
        if (user := self.user) is None or self.is_over(now_s):
            raise UserError(f"an engineer must log in to {to_do}")
        return user
