"""Wired outputs on a real GenApi node map, with a model of what its lines would do."""

import pytest
from genicam import genapi

from calibration.errors import UserError
from station.cameras.genicam.nodes import Nodes
from station.cameras.genicam.outputs import WiredOutputs
from station.cameras.genicam.settings import OutputSettings
from tests.cameras.test_genicam_nodes import DESCRIPTION, enumeration

LINE_SOURCES = "Off UserOutput1 UserOutput2 Timer1Active"
WIRING = OutputSettings(pass_line="Line1", ready_line="Line2", pulse_ms=30)


def selected(name, selector, values):
    """An integer with one value for each entry of a selector."""
    cells = [f"{name}{index}" for index in range(len(values))]
    indexed = "".join(
        f'<pValueIndexed Index="{n}">{it}</pValueIndexed>' for n, it in enumerate(cells)
    )
    return (
        f'<Integer Name="{name}"><pIndex>{selector}</pIndex>{indexed}'
        f"<pValueDefault>{cells[0]}</pValueDefault></Integer>"
    ) + "".join(integer(cell, value) for cell, value in zip(cells, values, strict=True))


def integer(name, value=0):
    return f'<Integer Name="{name}"><Value>{value}</Value></Integer>'


def command(name):
    node = f'<Command Name="{name}"><pValue>{name}Sent</pValue><CommandValue>1</CommandValue>'
    return f"{node}</Command>{integer(f'{name}Sent')}"


def timer(starts, activations="LevelHigh RisingEdge"):
    return [
        enumeration("TimerSelector", "Timer1"),
        enumeration("TimerTriggerSource", f"ExposureStart {starts}"),
        enumeration("TimerTriggerActivation", activations),
        '<Float Name="TimerDuration"><Value>10</Value><Min>10</Min><Max>1e6</Max></Float>',
        '<Float Name="TimerDelay"><Value>500</Value></Float>',
    ]


# As an earlier user may have left them: inverted, and with every user output high.
LINES = [
    enumeration("LineSelector", "Line0 Line1 Line2 Line3", "<pValue>Line</pValue>"),
    enumeration("LineMode", "Input Output", "<pValue>Direction</pValue>").replace(
        "<EnumEntry", "<pIsLocked>Fixed</pIsLocked><EnumEntry", 1
    ),
    enumeration("LineSource", LINE_SOURCES, "<pValue>Source</pValue>"),
    enumeration("UserOutputSelector", "UserOutput1 UserOutput2", "<pValue>Output</pValue>"),
    '<Boolean Name="LineInverter"><pValue>Inverted</pValue></Boolean>',
    '<Boolean Name="UserOutputValue"><pValue>Level</pValue></Boolean>',
    *(integer("Line"), integer("Output"), command("TriggerSoftware")),
    selected("Direction", "Line", [0, 0, 1, 1]),
    selected("Fixed", "Line", [1, 0, 1, 1]),
    selected("Source", "Line", [0, 1, 0, 0]),
    selected("Inverted", "Line", [0, 1, 1, 0]),
    selected("Level", "Output", [1, 1]),
]
BY_USER_OUTPUT = timer("UserOutput1 UserOutput2")
BY_SIGNAL = [
    *timer("Software UserOutput1 SoftwareSignal2"),
    enumeration("SoftwareSignalSelector", "SoftwareSignal1 SoftwareSignal2"),
    command("SoftwareSignalPulse"),
]
LIKE_BAUMER = timer("Off Line0 Software TriggerSkipped")


class Camera(Nodes):
    """Notes the length of each pulse that its timer would give."""

    def __init__(self, features, **written):
        end = "</RegisterDescription>"
        node_map = genapi.NodeMap()
        node_map.load_xml_from_string(DESCRIPTION.replace(end, "".join([*LINES, *features, end])))
        super().__init__(node_map)
        self.pulses_us = []
        for name, text in {"TriggerMode": "Off", **written}.items():
            self.write(name, text)

    def write(self, name, text):
        was_low = name == "UserOutputValue" and not self.read(name)
        super().write(name, text)
        if was_low and self.read(name):
            self._event(self.read("UserOutputSelector"))

    def execute(self, name):
        super().execute(name)
        self._event(
            "Software" if name == "TriggerSoftware" else self.read("SoftwareSignalSelector")
        )

    def source_of(self, line):
        assert (self.read(f"Direction{line}"), self.read(f"Inverted{line}")) == (1, 0)
        return LINE_SOURCES.split()[self.read(f"Source{line}")]

    def level_of(self, line):
        return self.read(f"Level{int(self.source_of(line)[-1]) - 1}")

    def _event(self, source):
        if source == self.read("TimerTriggerSource"):
            self.pulses_us.append(self.read("TimerDuration"))


@pytest.mark.parametrize("features", [BY_USER_OUTPUT, BY_SIGNAL, LIKE_BAUMER])
def test_only_a_pass_gives_a_pulse_and_the_camera_times_it(features):
    camera = Camera(features, TriggerSource="Line0", TriggerMode="On")
    for _connection in range(2):
        camera.pulses_us.clear()
        outputs = WiredOutputs(camera, WIRING)
        levels = [camera.level_of(2)]
        for step in (*[outputs.toggle_ready] * 3, outputs.rest, outputs.toggle_ready):
            step()
            levels.append(camera.level_of(2))
        assert (levels, camera.pulses_us) == ([0, 1, 0, 1, 0, 1], [])
        outputs.pulse_pass()
        outputs.pulse_pass()
        assert (camera.source_of(1), camera.pulses_us) == ("Timer1Active", [30_000, 30_000])
        assert (camera.read("TimerTriggerActivation"), camera.read("TimerDelay")) == (
            "RisingEdge",
            0,
        )
        assert camera.level_of(2) == 1


def test_a_user_output_that_drives_a_lamp_is_left_alone():
    camera = Camera(BY_USER_OUTPUT, LineSelector="Line3", LineSource="UserOutput1")
    outputs = WiredOutputs(camera, OutputSettings(pass_line="Line1"))
    outputs.pulse_pass()
    outputs.toggle_ready()
    assert (camera.level_of(3), camera.pulses_us) == (1, [50_000])


@pytest.mark.parametrize(
    ("features", "written", "wiring", "message"),
    [
        ([], {}, {}, "has no timer, so it cannot time a Pass pulse"),
        (timer("Line0"), {}, {}, "no way for software to start Timer1"),
        (timer("UserOutput1", "LevelHigh"), {}, {}, "on an edge"),
        (LIKE_BAUMER, {"TriggerMode": "On"}, {}, "every part would get a Pass pulse"),
        (LIKE_BAUMER, {"LineSelector": "Line3", "LineSource": "Timer1Active"}, {}, "is free"),
        (LIKE_BAUMER, {"TriggerSource": "Line2", "TriggerMode": "On"}, {}, "Line2 triggers"),
        (
            BY_USER_OUTPUT,
            {"LineSelector": "Line3", "LineSource": "UserOutput1"},
            {},
            "no free user",
        ),
        (LIKE_BAUMER, {}, {"pass_line": "Line0"}, "Line0 is an input"),
        (LIKE_BAUMER, {}, {"pass_line": "Line7"}, "Line0, Line1, Line2, Line3"),
        (LIKE_BAUMER, {}, {"pulse_ms": 2000}, "from 10 to 1000000"),
    ],
)
def test_what_a_camera_cannot_do_safely_is_refused(features, written, wiring, message):
    camera = Camera(features, **written)
    with pytest.raises(UserError, match=message):
        WiredOutputs(camera, WIRING.model_copy(update=wiring))
    assert camera.pulses_us == []
