"""The only way that this project imports OpenVINO: with its usage reporting off."""

import os
import sys

# Without its telemetry package, OpenVINO uses a stub that sends nothing and writes nothing.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
os.environ["NNCF_CI"] = "1"

import openvino  # noqa: E402

__all__ = ["openvino"]
