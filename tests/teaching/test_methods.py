"""Boxes, generated images and the published methods' options, as a user meets them."""

import shutil
from dataclasses import replace

import cv2
import numpy as np
import pytest

from calibration.errors import UserError
from calibration.image_files import read_image
from engines.datasets.dataset import open_dataset
from engines.datasets.loading import load_examples
from engines.model_folder import open_model_folder
from engines.training import fitting
from engines.training.methods import Design
from station import Verdict, load_inspector
from station.teaching import synthesis, training
from station.teaching.box_threshold import write_box_recipe
from station.teaching.choosing import choose
from station.teaching.evaluation import evaluate, part_to_evaluate
from station.teaching.job import TrainingJob
from station.teaching.material import gather
from tests.step_clock import create_step_clock
from tests.teaching.spots import write_spots


def ignore(_share):
    """No progress is shown."""


def write_boxed_spots(folder, count, seed):
    """Labelled as YOLO boxes, and large enough to be shrunk."""
    write_spots(folder, count, seed, scale=3)
    (folder / "classes.txt").write_text("moss\nrust\n")
    for path in (folder / "masks").iterdir():
        mask = read_image(path)
        x, y, width, height = cv2.boundingRect(mask)
        shares = np.divide([x + width / 2, y + height / 2, width, height], mask.shape[::-1] * 2)
        line = " ".join(map(str, [mask.max() - 1, *shares]))
        (folder / "images" / f"{path.stem}.txt").write_text(line)
    shutil.rmtree(folder / "masks")
    return folder


def test_box_labels_give_a_detector_by_default(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "_SHORTEST_FIT_S", 7)
    monkeypatch.setattr(fitting, "time", create_step_clock(0.07))
    data = write_boxed_spots(tmp_path / "data", 10, 0)
    job = TrainingJob(data, tmp_path / "out", minutes=0.01)
    training.train_model(job, ignore)
    manifest = open_model_folder(job.out).manifest
    assert (manifest.task, manifest.network) == ("detection", "swift")
    assert manifest.preprocessing.shrink == 2
    assert "average precision per class" in (job.out / "report.html").read_text("utf-8")
    fresh = open_dataset(write_boxed_spots(tmp_path / "new", 4, 1))
    with load_inspector(job.out) as inspector:
        scores = evaluate(inspector, load_examples(fresh), fresh.classes).as_json()
        result = inspector.inspect(fresh.load(fresh.examples[0]).image)
    assert scores["map50"] >= max(scores["map70"], 0.6)
    assert result.verdict is Verdict.FAIL
    assert result.reason.startswith("moss")

    defective = (example for example in load_examples(fresh) if example.mask.any())
    assert "on 4 defective images alone" in write_box_recipe(job.out, defective)
    with load_inspector(job.out) as inspector:
        assert evaluate(inspector, load_examples(fresh), fresh.classes).caught == 1

    filled, material = replace(job, network="swift", design=Design(without=("boxes",))), gather(job)
    assert not choose(filled, material.survey, material.training, boxes_only=True).plan.boxes


def test_generated_images_are_a_data_set_that_is_trained_on_and_never_validated(tmp_path, caplog):
    real, out = write_spots(tmp_path / "real", 10, 0), tmp_path / "made"
    record = synthesis.synthesize(synthesis.SynthesisJob(real, out, 4, 0.01, seed=1), ignore)
    caplog.clear()
    made = open_dataset(out)
    assert (len(made.examples), made.classes) == (4, open_dataset(real).classes)
    assert not caplog.records
    for example in map(made.load, made.examples):
        red, green, _ = example.image[example.mask > 0].mean(axis=0)
        assert (red > green) == (example.mask.max() == 2)

    material = gather(TrainingJob(real, tmp_path / "model", seed=7, generated=out))
    assert tuple(e.name for e in material.part(material.validation).examples) == record.held_out
    assert len(material.generated) == 4
    for kind in ("images", "masks"):  # copied in, they keep their mark
        shutil.copytree(out / kind, real / kind, dirs_exist_ok=True)
    material = gather(TrainingJob(real, tmp_path / "model"))
    assert [e.generated for e in material.part(material.generated).examples] == [True] * 4
    assert not any(e.generated for e in material.part(material.validation).examples)
    assert len(part_to_evaluate(open_dataset(real)).examples) == 20
    with pytest.raises(UserError, match="only generated images"):
        gather(TrainingJob(out, tmp_path / "model"))
    with pytest.raises(UserError, match="that `station synthesize` wrote"):
        gather(TrainingJob(real, tmp_path / "model", generated=real))
    write_spots(tmp_path / "moved" / "train", 10, 0)
    with pytest.raises(UserError, match="none of the images that the generator held out"):
        gather(TrainingJob(tmp_path / "moved", tmp_path / "model", generated=out))


@pytest.mark.parametrize(
    ("ladle", "labels", "expected"),
    [(None, "a", True), (None, "a inside_rim", True), (None, "a b", False), (False, "a", False)],
)
def test_separable_unet_is_for_a_ladle_if_its_labels_can_be(tmp_path, ladle, labels, expected):
    job = TrainingJob(tmp_path, tmp_path, network="separable-unet", ladle=ladle)
    assert job.is_for_ladle(("background", *labels.split())) is expected


@pytest.mark.parametrize(
    ("network", "design", "message"),
    [
        (None, Design(width=16), "--width works with --network unet"),
        ("unet", Design(width=10), "multiple of 4"),
        ("unet", Design(without=("cbam",)), "unet has no such part"),
        ("bilateral", Design(without=("gate",)), "Did you mean 'gates'"),
        ("aspp", Design(resize_px=(500, 512)), "multiples of 32"),
        ("aspp", Design(backbone="resnet18"), "dual-path-rcnn only"),
        ("dual-path-rcnn", Design(backbone="no-such-net"), "unknown --backbone"),
    ],
)
def test_a_design_that_cannot_be_built_is_refused(tmp_path, network, design, message):
    data = write_spots(tmp_path / "data", 4, 0)
    with pytest.raises(UserError, match=message):
        training.train_model(TrainingJob(data, tmp_path / "out", 1, network, design=design), ignore)
    assert list(tmp_path.iterdir()) == [data]
