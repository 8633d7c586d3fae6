"""The backends that a user can ask for. Imports nothing, so that `--help` stays quick."""

from enum import StrEnum


class BackendChoice(StrEnum):
    AUTO = "auto"
    TENSORRT = "tensorrt"
    OPENVINO = "openvino"
