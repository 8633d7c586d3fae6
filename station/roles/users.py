"""The engineers of a data folder. There is no default user, and no password is stored."""

import hashlib
import hmac
import math
import os
import unicodedata

from sqlalchemy import delete, insert, select, update

from calibration.errors import UserError
from station.records.database import Database, now_ms
from station.records.logbook import audit
from station.records.schema import users

MIN_PASSWORD_LENGTH, MAX_PASSWORD_LENGTH, MAX_NAME_LENGTH = 8, 1024, 64
FREE_TRIES = 3
_FIRST_DELAY_S, _LONGEST_DELAY_S = 5, 900
_SCRYPT_COSTS = (2**15, 8, 3)
_WRONG = "wrong name or password"


def delay_s(wrong_tries: int) -> float:
    """It doubles with each wrong try beyond the free ones."""
    doublings = min(wrong_tries - FREE_TRIES, 20)
    return min(_FIRST_DELAY_S * 2.0**doublings, _LONGEST_DELAY_S) if doublings >= 0 else 0


class Users:
    def __init__(self, database: Database) -> None:
        self._database = database

    def names(self) -> list[str]:
        with self._database.reading() as connection:
            return list(connection.scalars(select(users.c.name).order_by(users.c.folded_name)))

    def add(self, name: str, password: str, by: str | None) -> None:
        name = name.strip()
        if not 0 < len(name) <= MAX_NAME_LENGTH or not name.isprintable():
            raise UserError(f"a user's name needs 1 to {MAX_NAME_LENGTH} printable characters")
        row = {"folded_name": _folded(name), "name": name, **_fresh_password(password)}
        with self._database.writing() as connection:
            if not connection.execute(insert(users).prefix_with("OR IGNORE"), row).rowcount:
                raise UserError(f"there is already a user named {name}")
            audit(connection, by, "added user", name)

    def set_password(self, name: str, password: str, by: str | None) -> None:
        change = update(users).where(users.c.folded_name == _folded(name))
        change = change.values(_fresh_password(password))
        with self._database.writing() as connection:
            if not connection.execute(change).rowcount:
                raise UserError(f"there is no user named {name}")
            audit(connection, by, "set password", name)

    def remove(self, name: str, by: str | None) -> None:
        with self._database.writing() as connection:
            removal = delete(users).where(users.c.folded_name == _folded(name))
            if not connection.execute(removal).rowcount:
                raise UserError(f"there is no user named {name}")
            audit(connection, by, "removed user", name)

    def verify(self, name: str, password: str) -> str:
        """The name as it was added. Raises UserError, and makes the next try wait."""
        own = users.c.folded_name == _folded(name)
        with self._database.writing() as connection:
            if user := connection.execute(select(users).where(own)).first():
                # A clock set back must not lock anyone out for longer.
                waited_s = abs(now_ms() - user.last_wrong_ms) / 1000
                if (wait_s := delay_s(user.wrong_tries) - waited_s) > 0:
                    raise UserError(f"too many wrong tries; wait {math.ceil(wait_s)} s")
                # Counted first, so that tries made side by side are counted too.
                counted = {"wrong_tries": user.wrong_tries + 1, "last_wrong_ms": now_ms()}
                connection.execute(update(users).where(own).values(counted))
        right = _matches(password, user.password_hash if user else _hashed("")) and user
        with self._database.writing() as connection:
            if right:
                connection.execute(update(users).where(own).values(wrong_tries=0))
                audit(connection, right.name, "logged in", right.name)
                return str(right.name)
            # An unknown name is not kept: it is often a password, typed in the wrong box.
            audit(connection, None, "login refused", user.name if user else "an unknown name")
        raise UserError(_WRONG)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name.strip()).casefold()


def _fresh_password(password: str) -> dict[str, object]:
    if not MIN_PASSWORD_LENGTH <= len(password) <= MAX_PASSWORD_LENGTH:
        raise UserError(
            f"a password needs {MIN_PASSWORD_LENGTH} to {MAX_PASSWORD_LENGTH} characters"
        )
    return {"password_hash": _hashed(password), "wrong_tries": 0, "last_wrong_ms": 0}


def _hashed(
    password: str, salt: bytes | None = None, costs: tuple[int, ...] = _SCRYPT_COSTS
) -> str:
    salt, (n, r, p) = salt or os.urandom(16), costs
    text = unicodedata.normalize("NFKC", password).encode(errors="backslashreplace")
    key = hashlib.scrypt(text, salt=salt, n=n, r=r, p=p, maxmem=256 * n * r, dklen=32)
    return f"scrypt${n}${r}${p}${salt.hex()}${key.hex()}"


def _matches(password: str, stored: str) -> bool:
    _, *costs, salt, _ = stored.split("$")
    return hmac.compare_digest(_hashed(password, bytes.fromhex(salt), (*map(int, costs),)), stored)
