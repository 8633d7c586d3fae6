"""`station.yaml`: what the cell consists of."""

from pathlib import Path
from typing import Any

from pydantic import Field, ValidationInfo, field_validator

from calibration.errors import UserError
from calibration.settings_file import (
    FilePath,
    FormatOne,
    Settings,
    check_settings,
    folder_of_file,
    load_settings,
    path_from,
)
from engines.backends.choice import BackendChoice
from engines.model_folder import locate_model
from station.cameras.genicam.settings import GenICamSettings
from station.cameras.sources import ANY_PRODUCER, SIMULATED, is_genicam
from station.inspection.recipe import Recipe
from station.language import Language
from station.plc.mqtt_settings import MqttSettings
from station.plc.settings import PlcSettings
from station.records.settings import RecordSettings, default_data_folder
from station.roles.session import RoleSettings
from station.shifts import ShiftSettings
from station.unattended.settings import MetricsSettings

CONFIG_FILE = "station.yaml"
CAMERA_RATE_FPS = 54.0


class StationConfig(Settings):
    format: FormatOne = 1
    source: str | None = None
    fps: float = Field(default=CAMERA_RATE_FPS, ge=0, le=10_000)
    camera: GenICamSettings = GenICamSettings()
    camera_wait_s: float = Field(default=4, ge=0)
    model: str | None = None
    recipe: FilePath | None = None
    recipes: FilePath | None = None
    backend: BackendChoice = BackendChoice.AUTO
    deadline_ms: float = Field(default=500, gt=0)
    reject_run: int = Field(default=10, ge=2)
    data: FilePath | None = None
    records: RecordSettings = RecordSettings()
    roles: RoleSettings = RoleSettings()
    plc: PlcSettings = PlcSettings()
    commissioning: bool = False
    """Allows a simulated or file source to give the PLC or the wired outputs a Pass."""
    mqtt: MqttSettings = MqttSettings()
    shifts: ShiftSettings = ShiftSettings()
    metrics: MetricsSettings = MetricsSettings()
    kiosk: bool = False
    language: Language = Language.ENGLISH

    @property
    def data_folder(self) -> Path:
        return self.data or default_data_folder(None)

    @field_validator("source")
    @classmethod
    def _source_from_file(cls, source: str, info: ValidationInfo) -> str:
        if source.lower() in (*SIMULATED, ANY_PRODUCER):
            return source.lower()
        return str(path_from(folder_of_file(info), source).absolute()) if info.context else source

    @field_validator("model")
    @classmethod
    def _model_from_file(cls, model: str, info: ValidationInfo) -> str:
        return str(locate_model(model, folder_of_file(info)).absolute()) if info.context else model


def load_config(
    path: Path | None, serial: str | None = None, plc_url: str | None = None, **options: Any
) -> StationConfig:
    """The file's settings, under the command line's options that are not None.

    Without a path or a source, the config in the current folder applies.
    """
    given = {key: value for key, value in options.items() if value is not None}
    if path is None and "source" not in given:
        path = Path(CONFIG_FILE)
        if not path.exists():
            raise UserError(
                f"no {CONFIG_FILE} here. Name one, write one with `station init DIR`, "
                "or give --source and --model"
            )
    config = _from_file(path)
    checked = check_settings(given, StationConfig, origin="the command line")
    changes = {key: getattr(checked, key) for key in given}
    # A recipe given on the command line is never judged by the config's model in place of its own.
    if checked.recipe and load_settings(checked.recipe, Recipe).model:
        changes.setdefault("model", None)
    if serial is not None:
        changes["camera"] = config.camera.model_copy(update={"serial": serial})
    if plc_url is not None:
        url = check_settings({"url": plc_url}, PlcSettings, origin="--plc").url
        changes["plc"] = config.plc.model_copy(update={"url": url})
    config = config.model_copy(update=changes)
    if config.plc.url and "trigger" not in config.camera.model_fields_set:
        camera = config.camera.model_copy(update={"trigger": "software"})
        config = config.model_copy(update={"camera": camera})
    if config.source is None:
        raise UserError(f"{path}: 'source' is missing; add it, or give --source")
    if serial is not None and not is_genicam(config.source):
        raise UserError(f"--serial picks a GenICam camera, but the source is {config.source}")
    return config


def config_at_hand(path: Path | None) -> StationConfig:
    """For commands that start no station: the file named, the one here, or the defaults."""
    return _from_file(path or (Path(CONFIG_FILE) if Path(CONFIG_FILE).exists() else None))


def _from_file(path: Path | None) -> StationConfig:
    if path is None:
        return StationConfig()
    path = path / CONFIG_FILE if path.is_dir() else path
    config = load_settings(path, StationConfig)
    return config.model_copy(update={"data": config.data or default_data_folder(path)})
