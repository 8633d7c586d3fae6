"""The database's tables. A change here needs a new VERSION, and a migration from each older one."""

from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Float,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
)

VERSION = 2
COILS_SINCE = LADLE_FRAMES_SINCE = 2
REVISED = "revised"
"""In a table's info: a row takes the place of the one that has its key."""
APPLICATION_ID = int.from_bytes(b"VSTN")
metadata = MetaData()


class _Text(TypeDecorator[str]):
    """Takes file names that are not valid Unicode too, which SQLite's driver refuses."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Any) -> str | None:
        return value and value.encode(errors="backslashreplace").decode()


def _required(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, nullable=False)


def _key(name: str = "id", kind: Any = Integer) -> Column[Any]:
    return Column(name, kind, primary_key=True)


def _time() -> Column[Any]:
    return _required("time_ms", Integer)  # since the epoch, so that no clock change repeats one


setups = Table(
    "setups",
    metadata,
    _key(),
    _required("recipe_number", Integer),
    _required("recipe_version", _Text),
    _required("model", _Text),
    _required("model_version", _Text),
    Column("calibration_version", _Text),
    _required("backend", _Text),
    _required("precision", _Text),
    _required("camera", _Text),
    _required("camera_settings", JSON),
    _required("simulated", Boolean),
    _required("software", _Text),
)
results = Table(
    "results",
    metadata,
    _key(),
    _time(),
    _required("part", _Text),
    Column("view", Integer),
    Column("trigger_id", Integer),
    Column("position_mm", Integer),
    _required("recipe", _Text),
    Column("setup_id", Integer),
    _required("source", _Text),
    Column("frame", Integer),
    _required("verdict", _Text),
    _required("reason", _Text),
    _required("overruled", Boolean),  # decided by something that is not in the image
    Column("score", Float),
    Column("pose", JSON(none_as_null=True)),
    _required("defects", JSON),
    Column("inspect_ms", Float),
    Column("latency_ms", Float),
    Index("results_by_time", "time_ms"),
    Index("results_by_part", "part", "time_ms"),
    Index("results_by_verdict", "verdict", "time_ms"),
    Index("results_by_recipe", "recipe", "time_ms"),
)
result_classes = Table(
    "result_classes",
    metadata,
    _key("name", _Text),
    _key("time_ms"),
    _key("result_id"),
    sqlite_with_rowid=False,
)
images = Table(
    "images",
    metadata,
    _key("result_id"),
    _time(),
    _required("worth", Integer),
    _required("path", _Text),
    _required("bytes", Integer),
    _required("whole", Boolean),  # false while its file is being written or deleted
    Index("images_by_worth", "worth", "time_ms"),
)
reviews = Table(
    "reviews",
    metadata,
    _key("result_id"),
    _time(),
    Column("user", _Text),
    _required("mark", _Text),
    _required("shapes", JSON),
)
alarms = Table(
    "alarms",
    metadata,
    _key(),
    _time(),
    _required("alarm", _Text),
    _required("event", _Text),
    _required("cause", _Text),
    Column("user", _Text),
)
audit = Table(
    "audit",
    metadata,
    _key(),
    _time(),
    Column("user", _Text),
    _required("action", _Text),
    _required("subject", _Text),
    _required("details", JSON),
)
heat_samples = Table(
    "heat_samples",
    metadata,
    _key("began_ms"),  # tells heats apart, whose numbers come round again
    _key("elapsed_ms"),
    _key("plug"),
    _required("heat", Integer),
    _required("seconds", Float),
    *(_required(name, _Text) for name in ("mode", "why", "phase")),
    _required("target_m2", Float),
    Column("area_m2", Float),
    *(_required(f"{name}_nl_min", Float) for name in ("setpoint", "applied", "flow")),
    _required("pressure_bar", Float),
    _required("too_large", Boolean),
    _required("fault", _Text),
    sqlite_with_rowid=False,
)
ladle_frames = Table(
    "ladle_frames",
    metadata,
    _key("result_id"),
    Column("eye", JSON(none_as_null=True)),
    _required("occluded", Boolean),
)
coils = Table(
    "coils",
    metadata,
    _key(),
    *(_required(name, Integer) for name in ("number", "began_ms", "updated_ms", "setup_id")),
    _required("marks", Integer),
    *(_required(name, _Text) for name in ("recipe", "recipe_version", "verdict", "grading")),
    *(Column(name, _Text) for name in ("grade", "best_grade", "doubt")),
    *(_required(f"{name}_mm", Float) for name in ("length", "width", "not_inspected")),
    _required("classes", JSON),
    _required("repeats", JSON),
    _required("finished", Boolean),
    Index("coils_by_number", "number"),
    info={REVISED: True},
)
coil_marks = Table(
    "coil_marks",
    metadata,
    _key("coil_id"),
    _key("number"),
    _required("class_index", Integer),  # 0 once it is joined to another
    *(_required(name, Integer) for name in ("result_id", "x_px", "y_px", "sightings", "repeat")),
    *(_required(f"{name}_mm", Float) for name in ("start", "end", "left", "right")),
    *(_required(name, Float) for name in ("area_mm2", "length_mm", "score", "shown_mm2")),
    _required("start_cut", Boolean),
    _required("end_cut", Boolean),
    sqlite_with_rowid=False,
    info={REVISED: True},
)
coil_spans = Table(  # the inspected lengths, which may overlap
    "coil_spans",
    metadata,
    _key("coil_id"),
    _key("start_mm", Float),
    _required("end_mm", Float),
    sqlite_with_rowid=False,
    info={REVISED: True},
)
users = Table(
    "users",
    metadata,
    _key("folded_name", _Text),
    _required("name", _Text),
    _required("password_hash", _Text),
    _required("wrong_tries", Integer),
    _required("last_wrong_ms", Integer),
)
releases = Table(
    "releases",
    metadata,
    _key("recipe_version", _Text),
    _time(),
    _required("user", _Text),
    _required("check", JSON),
)
