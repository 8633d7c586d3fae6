"""Compiles the sample PLC program with matiec, and runs it against the station's handshake.

`iec2c` is found on PATH. Its library is MATIEC_LIBRARY, or else `lib` beside the executable.
"""

import ctypes
import os
import shutil
import subprocess
from collections import deque
from dataclasses import dataclass
from pathlib import Path

import pytest

from station.plc.handshake import Handshake, Health
from station.plc.results import Answer, VerdictCode
from station.plc.signals import PlcBlock, StationBlock
from station.triggers import Trigger

SCAN_MS = 5
SENSOR_PULSE_MS = 20
_TO_TIME = "T#1s * ({0} / 1000) + T#1ms * ({0} MOD 1000)"  # matiec overflows at T#1ms * 2148
# The function block's scalar parameters, with their conversions from and to INT.
INPUTS = {
    "PartAtCamera": "{} <> 0",
    "PartAtGate": "{} <> 0",
    "Reset": "{} <> 0",
    "FirstScan": "{} <> 0",
    "ConveyorRunning": "{} <> 0",
    "MinTravelTime": _TO_TIME,
    "MaxTravelTime": _TO_TIME,
    "MaxAcquisitionTime": _TO_TIME,
}
OUTPUTS = {
    "LetThrough": "BOOL_TO_INT({})",
    "QueueFault": "BOOL_TO_INT({})",
    "LineEmpty": "BOOL_TO_INT({})",
    "FaultCode": "{}",
}
STATION_WORDS = [f"FromStation{index}" for index in range(StationBlock.WORDS)]
PLC_WORDS = [f"ToStation{index}" for index in range(PlcBlock.WORDS)]
ADDRESSES = {
    name: index for index, name in enumerate([*STATION_WORDS, *PLC_WORDS, *INPUTS, *OUTPUTS])
}
_RUNTIME_SOURCE = """
#include "iec_std_lib.h"
TIME __CURRENT_TIME;
BOOL __DEBUG;
INT memory[%d];
#define __LOCATED_VAR(type, name, area, size, index) type *name = &memory[index];
#include "LOCATED_VARIABLES.h"
void config_run__(unsigned long tick);
void run_scan(int time_ms) {
  __CURRENT_TIME.tv_sec = time_ms / 1000;
  __CURRENT_TIME.tv_nsec = time_ms %% 1000 * 1000000;
  config_run__(0);
}
"""


def generate_main_program():
    """Return a configuration that maps the function block's parameters to %MW addresses."""
    arguments = [f"{name} := {conversion.format(name)}" for name, conversion in INPUTS.items()]
    lines = [
        "PROGRAM Main VAR",
        *(f"{name} AT %MW{index} : INT;" for name, index in ADDRESSES.items()),
        "END_VAR VAR Block : VisionStation;",
        f"Received : ARRAY [0..{len(STATION_WORDS) - 1}] OF INT;",
        f"Sent : ARRAY [0..{len(PLC_WORDS) - 1}] OF INT; END_VAR",
        *(f"Received[{index}] := {name};" for index, name in enumerate(STATION_WORDS)),
        f"Block(FromStation := Received, {', '.join(arguments)}, ToStation => Sent);",
        *(f"{name} := Sent[{index}];" for index, name in enumerate(PLC_WORDS)),
        *(f"{name} := {text.format(f'Block.{name}')};" for name, text in OUTPUTS.items()),
        "END_PROGRAM",
        "CONFIGURATION Config RESOURCE Cpu ON PLC",
        f"TASK Cyclic(INTERVAL := T#{SCAN_MS}ms, PRIORITY := 0);",
        "PROGRAM Instance WITH Cyclic : Main; END_RESOURCE END_CONFIGURATION",
    ]
    return "\n".join(lines)


def compile_program(source, directory):
    """Return the program as a shared library. Skips the test if `iec2c` is not installed."""
    compiler = shutil.which("iec2c") or pytest.skip("iec2c (matiec) is not installed")
    library = Path(os.environ.get("MATIEC_LIBRARY", Path(compiler).resolve().parent / "lib"))
    (directory / "main.st").write_text(f"{source}\n{generate_main_program()}\n")
    (directory / "runtime.c").write_text(_RUNTIME_SOURCE % len(ADDRESSES))
    # -l: two ARRAY declarations with equal bounds are the same type, as on PLCs.
    subprocess.run([compiler, "-l", "-I", library, "main.st"], cwd=directory, check=True)
    options = ["-shared", "-fPIC", "-w", "-I", library / "C", "-o", "program.so"]
    subprocess.run(
        ["cc", *options, "runtime.c", "Config.c", "Cpu.c", "-lm"], cwd=directory, check=True
    )
    return ctypes.CDLL(str(directory / "program.so"))


@dataclass
class Part:
    is_good: bool
    camera_ms: int
    gate_ms: int | None
    """None for a part that is removed before the gate."""
    frame_delay_ms: int = 10
    """From the trigger's arrival at the station to the exposure."""
    is_accepted: bool = False


class Line:
    """A conveyor, the compiled program and the real handshake, on a simulated clock.

    A frame shows the part that last reached the camera. Once that part has left the field of view,
    the frame shows the belt, which has no defect.
    """

    def __init__(self, library, *, buffered=False, link_delay_ms=10, **inputs):
        self._library, self._buffered = library, buffered
        self._memory = (ctypes.c_int16 * len(ADDRESSES)).in_dll(library, "memory")
        self.inputs = dict.fromkeys(INPUTS, 0) | {"ConveyorRunning": 1, "MaxAcquisitionTime": 100}
        self.inputs |= {"MinTravelTime": 930, "MaxTravelTime": 1070, **inputs}
        self.parts, self.time_ms, self.conveyor_ms = [], 0, 0
        self.in_view_ms, self.inspection_ms = 120, 20
        self.is_link_up = True
        self._status_words = deque([StationBlock().to_words()] * (link_delay_ms // SCAN_MS + 1))
        self._command_words = deque([PlcBlock().to_words()] * (link_delay_ms // SCAN_MS + 1))
        self._boot_id = 0
        self.restart_station()
        self.restart_plc()

    def get_output(self, name):
        return self._memory[ADDRESSES[name]]

    def restart_station(self):
        self._boot_id += 1
        self.handshake = Handshake(0.5, self._buffered, self._boot_id)
        self._exposures, self._verdicts = deque(), deque()

    def restart_plc(self, is_memory_retained=False):
        if is_memory_retained:
            self.inputs["FirstScan"] = 1
        else:
            self._library.config_init__()

    def press_reset(self):
        for level in (1, 0):
            self.inputs["Reset"] = level
            self.run_for(SCAN_MS)

    def start_production(self):
        self.run_for(self.inputs["MaxTravelTime"] + 100)
        self.press_reset()
        return self

    def feed_parts(self, pattern, pitch_ms=200, travel_ms=1000):
        """Schedule one part for each letter of `pattern`: G is good, and B is bad."""
        parts = []
        for index, letter in enumerate(pattern):
            camera_ms = self.conveyor_ms + 50 + index * pitch_ms
            parts.append(Part(letter == "G", camera_ms, camera_ms + travel_ms))
        self.parts += parts
        return parts

    def run_until_empty(self):
        self.run_for(max(part.gate_ms or 0 for part in self.parts) + 200 - self.conveyor_ms)

    def run_for(self, duration_ms):
        for _ in range(duration_ms // SCAN_MS):
            self.time_ms += SCAN_MS
            self.conveyor_ms += SCAN_MS * self.inputs["ConveyorRunning"]
            self._scan_plc()
            self._step_station()

    def _is_at_sensor(self, arrival_ms):
        return arrival_ms is not None and 0 <= self.conveyor_ms - arrival_ms < SENSOR_PULSE_MS

    def _scan_plc(self):
        parts_at_gate = [part for part in self.parts if self._is_at_sensor(part.gate_ms)]
        self.inputs["PartAtGate"] = bool(parts_at_gate)
        self.inputs["PartAtCamera"] = any(self._is_at_sensor(part.camera_ms) for part in self.parts)
        self._memory[: StationBlock.WORDS] = self._status_words[0]
        for name, value in self.inputs.items():
            self._memory[ADDRESSES[name]] = value
        self._library.run_scan(self.time_ms)
        self.inputs["FirstScan"] = 0
        for part in parts_at_gate:
            part.is_accepted |= bool(self.get_output("LetThrough"))

    def _step_station(self):
        handshake, now_s = self.handshake, self.time_ms / 1000
        handshake.advance(Health(alive=True, online=True, active_recipe=1), now_s)
        if self.is_link_up:
            words = self._memory[StationBlock.WORDS : StationBlock.WORDS + PlcBlock.WORDS]
            self._command_words.append([word & 0xFFFF for word in words])
            self._command_words.popleft()
            handshake.receive(PlcBlock.from_words(self._command_words[0]), True, now_s)
        while handshake.requests:
            if isinstance(trigger := handshake.requests.popleft(), Trigger):
                self._exposures.append(
                    (self.time_ms + self._get_last_part().frame_delay_ms, trigger)
                )
        while self._exposures and self._exposures[0][0] <= self.time_ms:
            trigger = handshake.acquired(self._exposures.popleft()[1], now_s)
            part = self._get_last_part()
            has_defect = not part.is_good and self.conveyor_ms - part.camera_ms <= self.in_view_ms
            answer = Answer(VerdictCode.FAIL if has_defect else VerdictCode.PASS)
            self._verdicts.append((self.time_ms + self.inspection_ms, trigger, answer))
        while self._verdicts and self._verdicts[0][0] <= self.time_ms:
            handshake.judged(*self._verdicts.popleft()[1:], now_s)
        if self.is_link_up:
            self._status_words.append(handshake.output().to_words())
            self._status_words.popleft()

    def _get_last_part(self):
        return next(part for part in reversed(self.parts) if part.camera_ms <= self.conveyor_ms)


def format_outcomes(parts):
    """Return one character for each part: G or B if the gate accepted it, or else a dash."""
    return "".join(("G" if part.is_good else "B") if part.is_accepted else "-" for part in parts)
