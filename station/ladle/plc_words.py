"""The ladle's part of the signal map, in the units of its words."""

from typing import Any

from station.ladle.plug_faults import Gas
from station.ladle.state import Stand, Status
from station.plc.signals import MAX_COUNT, PlcBlock

PER_M2, PER_NL_MIN, PER_BAR = 1000, 10, 100


def stand_of(plc: PlcBlock) -> Stand:
    def gas(plug: int) -> Gas:
        names = ("applied_setpoint", "flow_actual", "back_pressure")
        applied, flow, pressure = (_unsigned(getattr(plc, f"plug{plug}_{name}")) for name in names)
        return Gas(applied / PER_NL_MIN, flow / PER_NL_MIN, pressure / PER_BAR)

    bits = (plc.ladle_present, plc.gas_on, plc.auto_request, plc.hold, plc.bypass_active)
    target_m2 = _unsigned(plc.eye_target) / PER_M2
    return Stand(*bits, plc.stir_phase, target_m2, (gas(1), gas(2)), plc.part_id)


def signals_of(status: Status) -> dict[str, Any]:
    signals = {
        "ladle_mode": int(status.mode),
        "measurement_age": _word(status.measurement_age_s * 1000),
    }
    for number, plug in enumerate(status.plugs, 1):
        own = {
            "eye_valid": plug.area_m2 is not None,
            "setpoint_valid": status.mode.sets_the_flow,
            "occluded": status.occluded,
            "at_min": plug.at_min,
            "at_max": plug.at_max,
            "no_response": plug.fault is not None,
            "eye_too_large": plug.too_large,
            "eye_area": _word((plug.area_m2 or 0) * PER_M2),
            "flow_setpoint": _word(plug.setpoint_nl_min * PER_NL_MIN),
        }
        signals |= {f"plug{number}_{name}": value for name, value in own.items()}
    return signals


def _unsigned(word: int) -> int:
    """A meter that reads just below zero arrives as a large number."""
    return word if word <= MAX_COUNT else 0


def _word(value: float) -> int:
    return round(min(value, MAX_COUNT))
