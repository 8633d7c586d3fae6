"""`station users`. Whoever can write to the data folder administers its users."""

import getpass
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument

from calibration.errors import UserError
from ui.cli import options
from ui.cli.output import show

if TYPE_CHECKING:
    from station.records.database import Database
    from station.roles.users import Users

HELP = "Add and remove the engineers who may change recipes and outputs."
Name = Annotated[str, Argument(metavar="NAME")]


def read_password(twice: bool = False) -> str:
    """Never from the command line, which other users can see."""
    if not sys.stdin.isatty():
        return sys.stdin.buffer.readline().decode("utf-8-sig", "backslashreplace").rstrip("\r\n")
    password = getpass.getpass()
    if twice and getpass.getpass("Again: ") != password:
        raise UserError("the two passwords differ")
    return password


def logged_in(name: str, data: Path | None, config: Path | None) -> "tuple[Database, str]":
    """The data folder's records, and the engineer's name as it was added."""
    from station.records.database import DATABASE_FILE
    from station.roles.users import Users

    folder = options.data_folder(data, config)
    try:
        if not (folder / DATABASE_FILE).exists():
            raise UserError(f"there is no engineer; add one with: station users add {name}")
        database = options.open_database(folder, None)
        return database, Users(database).verify(name, read_password())
    except UserError as error:
        raise UserError(f"{error}. The data folder is {folder}; --config names a cell's") from error


def add(
    name: Name,
    data: options.Data = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Add an engineer. The password is asked for, or read from standard input."""
    from station.roles.users import Users

    database = options.open_database(data, config, create=True)
    Users(database).add(name, read_password(twice=True), _system_user())
    show(as_json, {"added": name}, f"Added {name} in {database.folder}")


def password(
    name: Name,
    data: options.Data = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Give an engineer a new password."""
    _users(data, config).set_password(name, read_password(twice=True), _system_user())
    show(as_json, {"changed": name}, f"Changed the password of {name}")


def remove(
    name: Name,
    data: options.Data = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Remove an engineer. The audit trail keeps the name."""
    _users(data, config).remove(name, _system_user())
    show(as_json, {"removed": name}, f"Removed {name}")


def list_users(
    data: options.Data = None, config: options.Config = None, as_json: options.Json = False
) -> None:
    """List the engineers."""
    names = _users(data, config).names()
    show(
        as_json, {"users": names}, "\n".join(names) or "There is none; use: station users add NAME"
    )


def _users(data: options.Data, config: options.Config) -> "Users":
    from station.roles.users import Users

    return Users(options.open_database(data, config))


def _system_user() -> str:
    try:
        return f"{getpass.getuser()} (system account)"
    except (KeyError, OSError):  # an account without a name, as in a container
        return "a system account"


COMMANDS = {
    "add": (add, "station users add engineer1 --config cell-1"),
    "password": (password, "station users password engineer1"),
    "remove": (remove, "station users remove engineer1"),
    "list": (list_users, "station users list"),
}
