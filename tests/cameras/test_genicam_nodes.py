"""Settings applied to a real GenApi node map with the features that the test producers lack."""

import re
import subprocess
import sys

import pytest
from genicam import genapi

from calibration.errors import UserError
from calibration.settings_file import load_settings
from station.cameras.camera import CameraInfo
from station.cameras.genicam.camera import GenICamCamera
from station.cameras.genicam.configuration import configure, estimate_max_latency_s, frame_period_s
from station.cameras.genicam.nodes import Nodes
from station.cameras.genicam.settings import GenICamSettings
from station.lighting.exposure import features_for


def enumeration(name, entries, value="<Value>0</Value>"):
    listed = "".join(
        f'<EnumEntry Name="{entry}"><Value>{index}</Value></EnumEntry>'
        for index, entry in enumerate(entries.split())
    )
    return f'<Enumeration Name="{name}">{listed}{value}</Enumeration>'


FEATURES = [
    '<Integer Name="Width"><Value>64</Value><Min>16</Min><Max>1920</Max><Inc>16</Inc>'
    "<Unit>px</Unit></Integer>",
    '<Integer Name="BinningHorizontal"><Value>1</Value><ValidValueSet>1;2;4</ValidValueSet>'
    "</Integer>",
    '<Integer Name="SensorWidth"><ImposedAccessMode>RO</ImposedAccessMode><Value>1920</Value>'
    "</Integer>",
    '<Float Name="ExposureTime"><pIsLocked>Auto</pIsLocked><Value>4000</Value><Min>20</Min>'
    "<Max>60000000</Max><Inc>1</Inc><Unit>us</Unit></Float>",
    '<Float Name="Gain"><Value>1</Value><Min>0</Min><Max>24</Max><Unit>dB</Unit></Float>',
    '<Float Name="AcquisitionFrameRate"><Value>10</Value></Float>',
    '<Boolean Name="ReverseX"><Value>0</Value></Boolean>',
    '<String Name="DeviceUserID"><Value>none</Value></String>',
    # Like a stored user set, this turns a trigger on.
    '<Command Name="UserSetLoad"><pValue>LoadedMode</pValue><CommandValue>1</CommandValue>'
    "</Command>",
    enumeration("ExposureAuto", "Off Continuous", "<pValue>Auto</pValue>"),
    '<Command Name="DefaultsLoad"><pValue>LoadedAuto</pValue><CommandValue>1</CommandValue>'
    "</Command>",
    enumeration("GainSelector", "All Red", "<pValue>GainIndex</pValue>"),
    enumeration("GainAuto", "Off Continuous", "<pValue>GainMode</pValue>"),
    enumeration("BalanceWhiteAuto", "Off Continuous", "<Value>1</Value>"),
    '<Integer Name="PayloadSize"><Value>2304000</Value></Integer>',
    '<Integer Name="DeviceLinkThroughputLimit"><Value>0</Value></Integer>',
    enumeration("AcquisitionMode", "SingleFrame Continuous"),
    enumeration("TriggerSelector", "FrameBurstStart FrameStart", "<pValue>Selected</pValue>"),
    enumeration("TriggerMode", "Off On", "<pValue>Mode</pValue>"),
    enumeration("TriggerSource", "Software Line0 Line2"),
]
NAMES = [feature.split('"')[1] for feature in FEATURES]
DESCRIPTION = f"""<?xml version="1.0" encoding="utf-8"?>
<RegisterDescription xmlns="http://www.genicam.org/GenApi/Version_1_1" ModelName="Test"
 VendorName="Test" StandardNameSpace="None" SchemaMajorVersion="1" SchemaMinorVersion="1"
 SchemaSubMinorVersion="0" MajorVersion="1" MinorVersion="0" SubMinorVersion="0"
 ProductGuid="00000000-0000-0000-0000-000000000001"
 VersionGuid="00000000-0000-0000-0000-000000000002">
<Category Name="Root">{"".join(f"<pFeature>{name}</pFeature>" for name in NAMES)}</Category>
{"".join(FEATURES)}
<Integer Name="Auto"><Value>1</Value></Integer>
<Integer Name="LoadedAuto"><ImposedAccessMode>WO</ImposedAccessMode><pValue>Auto</pValue></Integer>
<Integer Name="GainIndex"><Value>0</Value></Integer>
<Integer Name="AllGainMode"><Value>1</Value></Integer>
<Integer Name="RedGainMode"><Value>1</Value></Integer>
<Integer Name="GainMode"><pIndex>GainIndex</pIndex>
<pValueIndexed Index="0">AllGainMode</pValueIndexed><pValueDefault>RedGainMode</pValueDefault>
</Integer>
<Integer Name="Selected"><Value>0</Value></Integer>
<Integer Name="BurstMode"><Value>1</Value></Integer>
<Integer Name="FrameMode"><Value>1</Value></Integer>
<Integer Name="LoadedMode"><ImposedAccessMode>WO</ImposedAccessMode><pValue>BurstMode</pValue>
</Integer>
<Integer Name="Mode"><pIndex>Selected</pIndex><pValueIndexed Index="0">BurstMode</pValueIndexed>
<pValueDefault>FrameMode</pValueDefault></Integer>
</RegisterDescription>"""


@pytest.fixture
def nodes():
    node_map = genapi.NodeMap()
    node_map.load_xml_from_string(DESCRIPTION)
    return Nodes(node_map)


@pytest.mark.parametrize(
    ("name", "written", "read"),
    [
        ("Width", "0128", 128),
        ("Width", "0x100", 256),
        ("Width", 32, 32),
        ("Width", 800.0, 800),
        ("BinningHorizontal", "4", 4),
        ("Gain", "1.5e1", 15.0),
        ("Gain", 2, 2.0),
        ("Gain", 2.25, 2.25),
        ("ReverseX", "true", True),
        ("ReverseX", True, True),
        ("ReverseX", "Off", False),
        ("DeviceUserID", "0123", "0123"),
    ],
)
def test_values_take_the_type_of_their_node(nodes, name, written, read):
    value = configure(nodes, GenICamSettings(nodes={name: written}))[name]
    assert (value, type(value)) == (read, type(read))


def test_a_config_file_is_applied_in_its_written_order(nodes, tmp_path):
    path = tmp_path / "camera.yaml"
    path.write_text("serial: 0123\nnodes:\n  ExposureAuto: Off\n  ExposureTime: 2500\n")
    settings = load_settings(path, GenICamSettings)
    read_back = configure(nodes, settings)
    assert settings.serial == "0123"
    assert (read_back["ExposureAuto"], read_back["ExposureTime"]) == ("Off", 2500.0)


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ({"exposuretme": "5"}, "no node 'exposuretme'. Did you mean 'ExposureTime'"),
        ({"Width": "4000"}, "from 16 to 1920 px in steps of 16"),
        ({"Width": "100"}, "in steps of 16"),
        ({"Width": "wide"}, "a whole number"),
        ({"BinningHorizontal": "3"}, "one of 1, 2, 4"),
        ({"Gain": "30"}, "from 0 to 24 dB"),
        ({"Gain": "nan"}, "from 0 to 24 dB"),
        ({"ExposureAuto": "Off", "ExposureTime": "20.5"}, "steps of 1 us"),
        ({"ReverseX": "maybe"}, "true or false"),
        ({"ExposureAuto": "of"}, r"Did you mean 'Off'\? Valid: Off, Continuous"),
        ({"SensorWidth": "5"}, r"read-only \(at 1920\)"),
        ({"ExposureAuto": "Continuous", "ExposureTime": "100"}, "read-only.*write that one first"),
        ({"Root": "1"}, "neither a value nor a command"),
        ({"TriggerMode": "On"}, "contradicts `trigger: free_run`"),
    ],
)
def test_a_refusal_quotes_the_cameras_own_limits(nodes, written, message):
    with pytest.raises(UserError, match=message) as refusal:
        configure(nodes, GenICamSettings(nodes=written))
    assert refusal.type is UserError


def test_a_wrong_name_does_not_list_every_node(nodes):
    with pytest.raises(UserError) as refusal:
        nodes.write("Widht", "1")
    assert 1 <= len(set(NAMES) & set(re.findall(r"\w+", str(refusal.value)))) <= 5


@pytest.mark.parametrize(("text", "mode"), [("execute", 1), ("true", 1), ("false", 0)])
def test_a_command_runs_unless_told_not_to(nodes, text, mode):
    nodes.write("BurstMode", "0")
    nodes.write("UserSetLoad", text)
    assert nodes.read("BurstMode") == mode


@pytest.mark.parametrize("written", [{}, {"UserSetLoad": "execute"}])
def test_free_run_turns_off_every_trigger_left_on(nodes, written):
    read_back = configure(nodes, GenICamSettings(nodes=written))
    assert (nodes.read("BurstMode"), nodes.read("FrameMode")) == (0, 0)
    assert read_back["AcquisitionMode"] == "Continuous"


def test_a_hardware_trigger_starts_each_frame_from_its_line(nodes):
    read_back = configure(nodes, GenICamSettings(trigger="hardware", trigger_line="Line2"))
    assert (read_back["TriggerSelector"], read_back["TriggerSource"]) == ("FrameStart", "Line2")
    assert (nodes.read("BurstMode"), nodes.read("FrameMode")) == (0, 1)


def test_a_wrong_trigger_line_lists_the_right_ones(nodes):
    with pytest.raises(UserError, match="Software, Line0, Line2"):
        configure(nodes, GenICamSettings(trigger="hardware", trigger_line="Line7"))


def test_the_frame_period_is_the_longer_of_exposure_and_rate(nodes):
    assert frame_period_s(nodes) == pytest.approx(0.1)
    configure(nodes, GenICamSettings(nodes={"ExposureAuto": "Off", "ExposureTime": "5e6"}))
    assert frame_period_s(nodes) == pytest.approx(5.0)


def test_settings_and_the_producer_search_load_no_camera_library():
    script = (
        "import sys, station.cameras.genicam.settings, station.cameras.genicam.producers\n"
        "print({'genicam', 'harvesters'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


def test_an_exposure_is_set_within_the_cameras_own_range_and_its_automatic_goes_off(nodes):
    settings, ranges = (
        configure(nodes, GenICamSettings()),
        nodes.ranges(["ExposureTime", "Gain", "X"]),
    )
    info = CameraInfo("cam", True, False, True, settings, ranges=ranges)
    with pytest.raises(UserError, match="takes its gain from 0 to 24, not 25"):
        features_for(info, gain=25)
    after = configure(nodes, GenICamSettings(nodes=features_for(info, 1234.6, 3.5)))
    assert (after["ExposureAuto"], after["ExposureTime"], after["Gain"]) == ("Off", 1235, 3.5)


@pytest.mark.parametrize(
    "written",
    [{}, {"ExposureTime": "100"}, {"DefaultsLoad": "execute", "ExposureTime": "100"}],
)
def test_automatic_features_are_switched_off_by_default(nodes, written):
    read_back = configure(nodes, GenICamSettings(nodes=written))
    assert {read_back["ExposureAuto"], read_back["GainAuto"]} == {"Off"}
    assert nodes.read("BalanceWhiteAuto") == "Off"
    assert (nodes.read("RedGainMode"), nodes.read("GainSelector")) == (0, "All")


def test_a_requested_automatic_feature_stays_on_until_the_request_is_removed(nodes):
    written = {"ExposureAuto": "Continuous", "UserSetLoad": "execute"}
    read_back = configure(nodes, GenICamSettings(nodes=written))
    assert (read_back["ExposureAuto"], read_back["GainAuto"]) == ("Continuous", "Off")
    assert configure(nodes, GenICamSettings())["ExposureAuto"] == "Off"


def test_a_recipe_does_not_restore_an_automatic_feature_that_the_camera_started_with(nodes):
    camera = GenICamCamera(None, GenICamSettings())
    for camera.features in ({"ExposureAuto": "Off", "ExposureTime": "100"}, {}):
        read_back = configure(nodes, camera._with_features(nodes))
    assert (read_back["ExposureAuto"], read_back["ExposureTime"]) == ("Off", 4000)


def test_the_latency_bound_covers_exposure_readout_and_transfer(nodes):
    assert estimate_max_latency_s(nodes) == pytest.approx(0.004 + 2 * 0.018432)
    nodes.write("AcquisitionFrameRate", "200")
    assert estimate_max_latency_s(nodes) == pytest.approx(0.004 + 2 * 0.005)
    nodes.write("DeviceLinkThroughputLimit", "62500000")
    assert estimate_max_latency_s(nodes) == pytest.approx(0.004 + 4 * 0.018432)
