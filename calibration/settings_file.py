"""YAML files that people edit, checked against a schema, with errors that say what to change."""

import difflib
import os
from collections.abc import Callable, Hashable, Iterable, Iterator
from pathlib import Path
from typing import Annotated, Any, get_args

import yaml
from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    PlainSerializer,
    SerializationInfo,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic_core import ErrorDetails

from calibration.errors import UserError

MAX_FILE_BYTES = 1_000_000
MAX_NESTING = 20
_BACKSLASH_ADVICE = "; put a path with backslashes in single quotes"


class Settings(BaseModel):
    """Base of every schema: immutable, and an unknown key is an error."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True
    )

    @model_validator(mode="before")
    @classmethod
    def _blanks_in_a_file(cls, content: Any, info: ValidationInfo) -> Any:
        """A section may be empty, as when its lines are commented out. A single value may not."""
        if info.context is None or not isinstance(content, dict | None):
            return content
        filled = dict(content or {})
        for key in [key for key in cls.model_fields if filled.get(key, ...) is None]:
            default = cls.model_fields[key].get_default(call_default_factory=True)
            if not isinstance(default, dict | tuple | Settings):
                raise ValueError(f"'{key}' has no value; give it one, or remove it")
            del filled[key]
        return filled


def _known_format(version: int) -> int:
    if version != 1:
        raise ValueError(f"this release reads format 1, not {version}; upgrade vision-station")
    return version


FormatOne = Annotated[int, AfterValidator(_known_format)]


def folder_of_file(info: ValidationInfo) -> Path:
    """In a validator: the folder that the file's relative paths start from."""
    return Path(info.context or "")


def path_from(folder: Path, written: str | Path) -> Path:
    """Resolve a path as written in a file, which may come from Windows."""
    # Path.expanduser raises for a name such as ~old, which is nobody's home.
    return folder / os.path.expanduser(str(written).replace("\\", "/"))  # noqa: PTH111


def _path_in_file(path: Path, info: ValidationInfo) -> Path:
    # Between double quotes, YAML reads the \r of "D:\records" as a carriage return.
    if any(character < " " for character in str(path)):
        raise ValueError(f"{str(path)!r} holds a control character{_BACKSLASH_ADVICE}")
    return path_from(folder_of_file(info), path)


def _path_as_text(path: Path, info: SerializationInfo) -> str:
    """A dump's context, if it has one, is the function that says how to write a path."""
    return str(info.context(path) if info.context else path)


FilePath = Annotated[
    Path,
    AfterValidator(_path_in_file),
    PlainSerializer(_path_as_text, when_used="json"),
]


def load_settings[SettingsT: Settings](path: Path, schema: type[SettingsT]) -> SettingsT:
    """Read a YAML file. Raises UserError, listing every mistake in it."""
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise UserError(f"{path}: larger than the {MAX_FILE_BYTES:,} bytes allowed")
        with path.open("rb") as stream:
            content = yaml.load(stream, _PlainLoader)
    except OSError as error:
        raise UserError(f"{path}: cannot be read: {error.strerror}") from error
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise UserError(f"{path}{line}: {error.problem}{_yaml_advice(error)}") from error
    except yaml.YAMLError as error:
        raise UserError(f"{path}: not readable as text; save it as UTF-8") from error
    if not isinstance(content, dict):
        raise UserError(f"{path}: expected lines of the form `key: value`")
    return check_settings(content, schema, origin=str(path), folder=path.parent)


def check_settings[SettingsT: Settings](
    content: dict[str, Any], schema: type[SettingsT], origin: str, folder: Path | None = None
) -> SettingsT:
    """Build settings from plain values; `origin` says where they came from in an error."""
    try:
        return schema.model_validate(content, context=folder)
    except ValidationError as error:
        problems = (f"{origin}: {_explain(detail, schema)}" for detail in error.errors())
        raise UserError("\n".join(problems)) from error


def save_settings(
    path: Path, settings: Settings, comment: str = "", only_given: bool = False
) -> None:
    header = "".join(f"# {line}\n" for line in comment.splitlines())
    path.write_text(header + settings_text(settings, None, only_given), encoding="utf-8")


def settings_text(
    settings: Settings, write_path: Callable[[Path], str] | None, only_given: bool = False
) -> str:
    content = settings.model_dump(
        mode="json", exclude_none=True, exclude_unset=only_given, context=write_path
    )
    return yaml.dump(content, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)


class _Dumper(yaml.SafeDumper):
    """Lists of numbers go on one line, and nothing becomes an alias."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_sequence(self, tag: str, sequence: Any, flow_style: bool | None = None) -> Any:
        flat = not any(isinstance(item, dict | str) for item in sequence)
        return super().represent_sequence(tag, sequence, flat)


def suggest(wrong: str, valid: Iterable[str]) -> str:
    """The sentence that points from a wrong name to the nearest valid one."""
    names = {name.casefold(): name for name in valid}
    if not names:
        return "There is none to choose from."
    if not (nearest := difflib.get_close_matches(wrong.casefold(), names, n=1, cutoff=0.45)):
        return f"Valid: {', '.join(names.values())}."
    return f"Did you mean '{names[nearest[0]]}'? Valid: {', '.join(names.values())}."


class _PlainLoader(yaml.SafeLoader):
    """Leaves scalars as text for the schema to convert, and refuses repeated keys.

    YAML's own guesses would read the serial number 0123 as 83 and a camera's `Off` as false.
    """

    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith(":null")]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }
    _depth = 0

    def compose_node(self, parent: yaml.Node | None, index: Any) -> yaml.Node:
        event = self.peek_event()  # type: ignore[no-untyped-call]
        if isinstance(event, yaml.AliasEvent):
            raise _refusal("aliases (*name) are not supported; write the value out", event)
        if self._depth > MAX_NESTING:
            raise _refusal(f"nested more than {MAX_NESTING} levels deep", event)
        self._depth += 1
        node = super().compose_node(parent, index)
        self._depth -= 1
        return node

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise _refusal(f"'{key.value}' appears twice; keep one", key)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def _refusal(problem: str, place: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=place.start_mark)


def _yaml_advice(error: yaml.MarkedYAMLError) -> str:
    if "'\\t'" in str(error.problem):
        return "; indent with spaces, not tabs"
    if "mapping values" in str(error.problem) or "expected ':'" in str(error.problem):
        return "; check the indentation, and that each colon up to here has a plain space after it"
    if "double-quoted" in str(error.context):
        return _BACKSLASH_ADVICE
    return ""


def _explain(detail: ErrorDetails, schema: type[Settings]) -> str:
    location = detail["loc"]
    key = ".".join(map(str, location))
    if detail["type"] == "extra_forbidden" and detail["input"] is None:
        hint = suggest(str(location[-1]), _keys_at(schema, location[:-1]))
        return f"unknown key '{key}'. A colon needs a space after it, and a number no comma. {hint}"
    if detail["type"] == "extra_forbidden":
        return f"unknown key '{key}'. {suggest(str(location[-1]), _keys_at(schema, location[:-1]))}"
    if detail["type"] == "missing":
        return f"'{key}' is missing"
    if detail["type"] == "value_error":
        problem = detail["msg"].removeprefix("Value error, ")
        return f"'{key}': {problem}" if key else problem
    if detail["type"] in ("model_type", "dict_type"):
        pairs = "`key: value` pairs, each with a plain colon and a space"
        return f"'{key}' is {detail['input']!r:.80}, but should hold {pairs}"
    return f"'{key}' is {detail['input']!r:.80}, but {detail['msg'].removeprefix('Input ')}"


def _keys_at(schema: type[Settings], location: tuple[int | str, ...]) -> list[str]:
    inside_container = False
    for part in location:
        if inside_container or part not in schema.model_fields:
            inside_container = False
            continue
        annotation = schema.model_fields[str(part)].annotation
        schema = next(_schemas_in(annotation), schema)
        inside_container = getattr(annotation, "__origin__", None) in (dict, list, tuple)
    return list(schema.model_fields)


def _schemas_in(annotation: Any) -> Iterator[type[Settings]]:
    if isinstance(annotation, type) and issubclass(annotation, Settings):
        yield annotation
    for argument in get_args(annotation):
        yield from _schemas_in(argument)
