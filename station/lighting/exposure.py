"""A camera's exposure and gain, whichever names it knows them by."""

from calibration.errors import UserError
from station.cameras.camera import AUTOMATICS, EXPOSURE_NODES_US, GAIN_NODES, CameraInfo, Range


def exposure_of(info: CameraInfo) -> float | None:
    return _value(info, EXPOSURE_NODES_US)


def gain_of(info: CameraInfo) -> float | None:
    return _value(info, GAIN_NODES)


def exposure_range(info: CameraInfo) -> Range:
    return info.ranges[_node(info, EXPOSURE_NODES_US, "exposure")]


def gain_range(info: CameraInfo) -> Range:
    return info.ranges[_node(info, GAIN_NODES, "gain")]


def running_automatics(info: CameraInfo) -> list[str]:
    return [name for name in AUTOMATICS if info.settings.get(name, "Off") != "Off"]


def features_for(
    info: CameraInfo, exposure_us: float | None = None, gain: float | None = None
) -> dict[str, str]:
    """To write, in this order. The camera's automatics go off, since they would undo it."""
    features = dict.fromkeys(running_automatics(info), "Off")
    wanted = ((exposure_us, EXPOSURE_NODES_US, "exposure"), (gain, GAIN_NODES, "gain"))
    for value, names, what in wanted:
        if value is not None:
            limits = info.ranges[name := _node(info, names, what)]
            if not limits.lowest <= value <= limits.highest:
                raise UserError(f"{info.name} takes its {what} {limits}, not {value:g}")
            features[name] = f"{limits.nearest(value):.10g}"
    return features


def _node(info: CameraInfo, names: tuple[str, ...], what: str) -> str:
    for name in names:
        if name in info.ranges:
            return name
    raise UserError(f"{info.name} has no {what} that can be set")


def _value(info: CameraInfo, names: tuple[str, ...]) -> float | None:
    values = (info.settings.get(name) for name in names)
    return next((float(value) for value in values if isinstance(value, int | float)), None)
