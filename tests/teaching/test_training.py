import json
import os
import subprocess
import sys

import cv2
import numpy as np
import pytest

from calibration.errors import UserError
from calibration.image_files import write_image
from calibration.pixels import shrunk
from engines.model_folder import INT8_GRAPH, open_model_folder
from engines.training import export, fitting
from station import Verdict, load_inspector
from station.teaching import choosing
from station.teaching.job import TrainingJob
from station.teaching.training import train_model
from tests.conftest import json_lines, station
from tests.teaching.spots import write_spots
from tests.test_isolation import watched


def ignore(_share):
    """No progress is shown."""


def test_a_trained_model_deploys_and_training_swift_sends_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("SECONDS_PER_STEP", "0.13")
    data, out = write_spots(tmp_path / "train", 16, 0, scale=3), tmp_path / "my model"
    options = ("--out", out, "--minutes", 0.75, "--network", "swift", "--json")
    done = watched(tmp_path, "train", data, *options)
    assert done.returncode == 0, done.stderr
    assert sorted(path.name for path in tmp_path.glob("[a-z]*")) == ["my model", "train"]
    assert json.loads(done.stdout)["report"] == str(out / "report.html")
    manifest = open_model_folder(out).manifest
    assert manifest.classes == ("background", "<b>苔藓", "rust")
    assert (manifest.preprocessing.colour, manifest.preprocessing.shrink) == ("rgb", 2)
    assert manifest.taught_light.greys.unpacked().min() > 20
    assert str(tmp_path).encode() not in b"".join(path.read_bytes() for path in out.iterdir())

    moved, fresh = out.rename(tmp_path / "moved"), write_spots(tmp_path / "new", 6, 1, scale=3)
    [scores] = json_lines(station("evaluate", moved, fresh, "--json", cwd=tmp_path))
    assert scores["miou"] > 0.7
    assert (scores["caught"], scores["auroc"]) == (1, 1)
    report = (tmp_path / scores["report"]).read_text(encoding="utf-8")
    assert "&lt;b&gt;苔藓" in report
    assert "6 of 6 defective images" in report
    station("compile", moved, "--backend", "tensorrt", "--size", "570x450")


def test_good_parts_alone_give_an_ordinary_model_and_an_honest_report(tmp_path):
    good, out = write_spots(tmp_path / "train", 20, 0) / "good", tmp_path / "out"
    evaluation = train_model(TrainingJob(good, out, minutes=0.7, good_only=True), ignore)
    assert evaluation.caught is None
    assert "the miss rate is unmeasured" in (out / "report.html").read_text(encoding="utf-8")
    assert open_model_folder(out).manifest.network == "resnet"
    fresh = write_spots(tmp_path / "new", 8, 1)
    [scores] = json_lines(station("evaluate", out, fresh, "--json", cwd=tmp_path))
    assert scores["auroc"] > 0.9
    station("compile", out, "--backend", "tensorrt", "--size", "190x150")


def test_an_interrupted_run_goes_on_and_keeps_fp32_where_int8_disagrees(tmp_path, monkeypatch):
    def offline(_file):
        raise UserError("no network")

    def interrupt(share):
        if share > 0.5:
            raise KeyboardInterrupt

    monkeypatch.setattr(choosing, "find_weights", offline)
    monkeypatch.setattr(fitting, "CHECKPOINT_EVERY_S", 0)
    monkeypatch.setattr(export, "_agreement", lambda *_: (0.5, 0.0))
    job, shares = TrainingJob(write_spots(tmp_path / "data", 8, 0), tmp_path / "out", 0.05), []
    with pytest.raises(KeyboardInterrupt):
        train_model(job, interrupt)
    assert not job.out.exists()
    evaluation = train_model(job, shares.append)
    assert min(shares, default=1) > 0.5
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data", "out"]
    assert (evaluation.precision, (job.out / INT8_GRAPH).exists()) == ("fp32", False)
    assert open_model_folder(job.out).manifest.network == "swift"


@pytest.mark.skipif(sys.platform != "linux", reason="it names the loopback interface")
def test_several_processes_train_one_model(tmp_path):
    # As under torchrun, but meeting through a file: its own meeting point listens everywhere.
    script = (
        "import os, torch.distributed as d; from ui.cli.main import main; "
        f"d.init_process_group('gloo', {(tmp_path / 'meet').as_uri()!r}, "
        "world_size=2, rank=int(os.environ['RANK'])); "
        "main()"
    )
    data, out = write_spots(tmp_path / "data", 8, 0), tmp_path / "out"
    command = [sys.executable, "-c", script, "train", data, "--out", out, "--json"]
    shared = {**os.environ, "WORLD_SIZE": "2", "GLOO_SOCKET_IFNAME": "lo", "OMP_NUM_THREADS": "1"}
    processes = [
        subprocess.Popen(
            [*command, "--minutes", "0.05", "--network", "swift"],
            env={**shared, "RANK": rank, "CUDA_VISIBLE_DEVICES": ""},
            stdout=subprocess.PIPE,
        )
        for rank in "01"
    ]
    first, second = (process.communicate(timeout=240)[0] for process in processes)
    assert [process.returncode for process in processes] == [0, 0]
    assert (json.loads(first)["model"], second) == (str(out), b"")


def test_training_with_steel_extras_gives_a_model_with_an_overview(tmp_path, cell):
    for number in range(4):
        image = shrunk(cell.part(number, defective=False).pixels, 8)
        mask = cv2.circle(np.zeros_like(image), (60, 60), 20, 2, -1)
        write_image(tmp_path / "images" / f"{number}.png", image - 25 * mask)
        write_image(tmp_path / "masks" / f"{number}.png", mask)
    (tmp_path / "classes.txt").write_text("inclusion\npatch\nscratch")
    train_model(TrainingJob(tmp_path, tmp_path / "out", minutes=0.05, steel_extras=True), ignore)
    with load_inspector(tmp_path / "out") as inspector:
        assert inspector.product.model.manifest.preprocessing.overview
        assert inspector.inspect(cell.part(9, False).pixels).verdict is not Verdict.NOT_INSPECTED


def test_every_bad_file_is_listed_at_once_and_nothing_is_left_behind(tmp_path):
    data = write_spots(tmp_path / "data", 4, 0)
    write_image(data / "masks" / "0.png", np.ones((5, 5), np.uint8))
    (data / "images" / "2.png").write_bytes(b"")
    with pytest.raises(UserError, match=r"(?s)0\.png.*5 x 5.*2\.png"):
        train_model(TrainingJob(data, tmp_path / "out"), ignore)
    assert list(tmp_path.iterdir()) == [data]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"out": "masks"}, "already exists"),
        ({"network": "resnt"}, "Did you mean 'resnet'"),
        ({"good_only": True}, "at least 8 defect-free images"),
        ({"pretrained": "none.safetensors"}, "no such file"),
        ({"pretrained": "classes.txt"}, "not ResNet-18 weights"),
    ],
)
def test_a_job_that_cannot_work_is_refused(tmp_path, changes, message):
    paths = {key: tmp_path / changes[key] for key in ("out", "pretrained") if key in changes}
    job = TrainingJob(write_spots(tmp_path, 4, 0), **{"out": tmp_path / "out", **changes, **paths})
    with pytest.raises(UserError, match=message):
        train_model(job, ignore)
