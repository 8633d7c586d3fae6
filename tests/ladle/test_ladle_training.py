"""A plant's own model, from frames labelled with bare steel alone."""

from itertools import count
from types import SimpleNamespace

import pytest

from calibration.errors import UserError
from calibration.image_files import write_image
from engines.training import fitting
from station import load_inspector
from station.simulation.ladle.scene import LadleScene
from station.teaching import training
from station.teaching.job import TrainingJob
from station.teaching.ladle_lesson import ladle_classes


def test_infrared_frames_give_a_model_and_a_recipe_that_measure_dark_steel(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "_SHORTEST_FIT_S", 7)
    # A clock that ticks when read, so that a busy machine takes as many steps.
    monkeypatch.setattr(fitting, "time", SimpleNamespace(monotonic=count(0, 0.025).__next__))
    scene, data = LadleScene(0, colour=False, size=(240, 320)), tmp_path / "frames"
    for kind in ("images", "masks"):
        (data / kind).mkdir(parents=True)
    for number in range(20):
        frame = scene.render([0.4 + 0.08 * number], 5 * number, heat=number // 4)
        write_image(data / "images" / f"{number}.png", ~frame.pixels)
        write_image(data / "masks" / f"{number}.png", frame.mask)
    job = TrainingJob(data, tmp_path / "model", minutes=0.01, ladle=True)
    evaluation = training.train_model(job, lambda share: None)
    assert list(evaluation.iou) == ["background", "bare_steel"]
    assert evaluation.caught is None
    assert "Defective parts caught" not in (job.out / "report.html").read_text("utf-8")
    with load_inspector(job.out) as inspector:
        assert inspector.product.ladle.view.polarity == "steel_darker"
        assert not inspector.product.model.manifest.training.rendered_only
        frame = scene.render([1], 500)
        found = inspector.model.find(frame.pixels).mask() == 1
    assert (found & frame.mask).sum() / (found | frame.mask).sum() > 0.7


@pytest.mark.parametrize("labels", [("steel", "slag"), ("inside_rim",), ("inside_rim", "steel")])
def test_labels_that_mean_something_else_are_refused(labels):
    with pytest.raises(UserError, match="bare steel as the first class"):
        ladle_classes(("background", *labels))


@pytest.mark.parametrize("option", [{"network": "swift"}, {"good_only": True}])
def test_options_for_parts_are_refused(tmp_path, option):
    with pytest.raises(UserError, match="ladle"):
        TrainingJob(tmp_path, tmp_path, ladle=True, **option).check()
