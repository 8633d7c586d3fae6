"""What a release adds to the check on known samples: a range, a rate and a recall gate."""

import pytest

from calibration.errors import UserError
from calibration.image_files import write_image
from engines.backends.choice import BackendChoice
from engines.model_folder import open_model_folder
from station import Inspector, Verdict
from station.editing.capacity import Capacity
from station.editing.known_samples import check_samples, release
from station.inspection.recipe import load_product
from station.records.database import Database
from station.records.logbook import audit_trail
from station.records.releases import is_released
from station.records.versions import reload
from station.snapshot import State
from tests.conftest import json_lines, station, update_manifest
from tests.optical_faults import apply_fault, defocus
from tests.station.rig import running_rig


@pytest.fixture
def samples(tmp_path, cell):
    for number in range(12):
        image, kind = crop_sheet(cell, number), "bad" if number < 3 else "good"
        if kind == "bad":
            image[150:153, 100:400] += 60
        write_image(tmp_path / "samples" / kind / f"{number}.png", image)
    return tmp_path / "samples"


@pytest.fixture
def database(data_folder):
    database = Database(data_folder, create=True)
    yield database
    database.close()


def crop_sheet(cell, number):
    return cell.part(number, defective=False).pixels[300:620, 600:1080].copy()


def check_model(model, samples):
    return check_samples(load_product(model), samples, BackendChoice.OPENVINO, 54, lambda _: None)


def judge_image(product, image):
    with Inspector(product) as inspector:
        return inspector.inspect(image).verdict


def test_a_release_tightens_the_range_to_the_cells_images(samples, database, cell):
    check = check_model("steel", samples)
    release(check, database, "eng", accept_misses=False)
    released = reload(database.folder, check.version)
    sharp = [crop_sheet(cell, number) for number in range(50, 56)]
    assert {judge_image(released, image) for image in sharp} == {Verdict.PASS}
    dimmed = apply_fault(lambda image: image * 0.6, sharp[0])
    assert judge_image(check.product, dimmed) is Verdict.PASS
    assert judge_image(released, dimmed) is Verdict.NOT_INSPECTED


def test_a_running_station_takes_the_range_of_a_model_that_had_none(
    steel_copy, samples, database, clean
):
    update_manifest(steel_copy, operating_range=None)
    blurred = apply_fault(lambda image: defocus(image, 4), clean)
    check = check_model(steel_copy, samples)
    with running_rig(model=str(steel_copy)) as rig:
        assert rig.show(blurred).verdict is Verdict.PASS
        release(check, database, "eng", accept_misses=False)
        rig.station.note_release(check.version)
        rig.wait_for(State.STOPPED)
        assert rig.station.snapshot().loaded.released
        rig.station.start()
        assert rig.show(clean).verdict is Verdict.PASS
        assert rig.show(blurred).reason.startswith("image out of focus")


def test_a_model_with_low_recall_needs_a_recorded_override(steel_copy, samples, database):
    accuracy = open_model_folder(steel_copy).manifest.validation
    update_manifest(steel_copy, validation=accuracy.model_copy(update={"caught": 0.59}))
    check = check_model(steel_copy, samples)
    with pytest.raises(UserError, match=r"only 59% .* --accept-low-recall"):
        release(check, database, "eng", accept_misses=True)
    assert not is_released(database, check.version)
    release(check, database, "eng", accept_misses=False, accept_low_recall=True)
    [entry] = audit_trail(database)
    assert (entry["user"], entry["details"]["accepted_low_recall"]) == ("eng", 0.59)


@pytest.mark.parametrize(("fps", "holds_rate"), [(0.01, True), (10_000, False)])
def test_the_check_compares_this_pc_with_the_configs_rate(tmp_path, samples, fps, holds_rate):
    (tmp_path / "station.yaml").write_text(f"source: sim\nmodel: steel\nfps: {fps}")
    [check] = json_lines(station("recipes", "check", "--samples", samples, "--json", cwd=tmp_path))
    assert (check["rate"]["configured_fps"], check["rate"]["holds_rate"]) == (fps, holds_rate)


def test_the_rate_statement():
    assert str(Capacity(23.5, 0)) == "This PC inspects up to 23.5 frames/s."
    assert str(Capacity(23.5, 20)).endswith("and holds the configured 20.")
    assert "does NOT hold the configured 54" in str(Capacity(23.5, 54))
