import os
import signal

import pytest
from genicam import gentl

from calibration.errors import UserError
from station.cameras.genicam import producers
from station.cameras.genicam.discovery import CameraListing, list_cameras
from tests.producers import tlsimu, viky


def test_the_search_path_comes_before_baumers_folders(tmp_path, monkeypatch):
    expected = [
        tmp_path / "z/first.cti",
        tmp_path / "a/second.cti",
        tmp_path / "programs/Baumer Camera Explorer/bgapi2_gige.cti",
        tmp_path / "opt/baumer-gapi-sdk/lib/libbgapi2_gige.cti.2.15",
    ]
    for path in [*expected, tmp_path / "z/first.cti.txt", tmp_path / "here.cti"]:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    folders = [str(tmp_path / name) for name in ("z", "absent", "a", "z")]
    monkeypatch.setenv(producers.SEARCH_PATH_VARIABLE, os.pathsep.join([*folders, ""]))
    monkeypatch.setenv("PROGRAMFILES", str(tmp_path / "programs"))
    monkeypatch.setattr(producers, "_LINUX_INSTALL_ROOT", tmp_path / "opt")
    monkeypatch.chdir(tmp_path)
    assert producers.find_producers() == expected


def test_listing_gives_plain_values_and_leaves_ctrl_c_alone():
    on_interrupt = signal.getsignal(signal.SIGINT)
    assert list_cameras(viky()) == [
        CameraListing(serial, "Machine Vision Games Ltd.", "Viky", "Custom", available=True)
        for serial in "012"
    ]
    assert "SN_InterfaceA_1" in [camera.serial for camera in list_cameras(tlsimu())]
    assert signal.getsignal(signal.SIGINT) is on_interrupt


def test_a_working_producer_may_see_no_camera(monkeypatch):
    monkeypatch.setattr(gentl.Interface, "device_info_list", ())
    assert list_cameras(viky()) == []


@pytest.mark.parametrize("kind", ["absent", "text", "damaged", "another library"])
def test_a_file_that_is_no_producer_is_not_worth_retrying(tmp_path, kind):
    path = tmp_path / "driver.cti"
    if kind == "another library":
        path = next(tlsimu().parent.glob("*VirtualFG*"))
    elif kind != "absent":
        path.write_bytes(b"GCInitLib" if kind == "damaged" else b"hello")
    with pytest.raises(UserError, match=r"No usable GenTL producer.*Install") as refusal:
        list_cameras(path)
    assert refusal.type is UserError


@pytest.mark.parametrize(
    ("transport", "model", "simulated"),
    [
        *((link, "VCXG-25M", False) for link in ("GEV", "U3V", "CXP", "CL", "CLHS")),
        ("Custom", "Viky", True),
        ("Custom", "TLSimuMono", True),
        ("Custom", "Emulation", True),
        *((link, "VCXG-25M", False) for link in ("Custom", "Mixed", "MIPI", "")),
        ("", "", False),
        ("GEV", "SimulScan 4K", False),
        ("GEV", "Fake", True),
    ],
)
def test_a_camera_is_physical_unless_its_model_is_an_emulator(transport, model, simulated):
    assert CameraListing("1", "Maker", model, transport, available=True).simulated is simulated
