import json
import re
import subprocess
import threading
import urllib.request
from contextlib import closing, contextmanager

import pytest
from prometheus_client.parser import text_string_to_metric_families

from calibration.errors import UserError
from calibration.image_files import write_image
from station.alarms import AlarmKind
from station.config import load_config
from station.pipeline import Station
from station.plc.ports import open_port
from station.plc.settings import PlcSettings
from station.plc.simulator import SimulatedPlc
from station.records.database import Database
from station.records.search import Filter, count
from station.snapshot import State
from station.unattended import memory
from station.unattended.memory import MEMORY_FILE, Memory
from tests.conftest import STATION, json_lines, station, wait_until
from tests.station.rig import Rig, ScriptedCamera


@pytest.fixture
def folder(tmp_path, clean):
    (tmp_path / "recipes").mkdir()
    for number in (1, 2, 3):
        (tmp_path / "recipes" / f"{number}.yaml").write_text(f"number: {number}\nmodel: steel")
    for number in range(9):
        write_image(tmp_path / "parts" / f"{number}.png", clean)
    (tmp_path / "station.yaml").write_text(
        "source: parts\nrecipe: recipes/1.yaml\nrecipes: recipes\ndeadline_ms: 60000\n"
        "shifts: {starts: {All: 00:00}}"
    )
    return tmp_path


@contextmanager
def cut_off(folder, recipe=None, resume=None, ends=False):
    """A run that does not note its end."""
    config, camera = load_config(folder, recipe=recipe), ScriptedCamera()
    remembered = Memory(config.data_folder, None, recipe, resume)
    with closing(Station(config, camera, None, remembered)) as running:
        running.open()
        running.wait_until_ready()
        running.begin()
        yield Rig(running, camera)
    if ends:
        remembered.note_end()


def comes_back(folder, **options):
    with cut_off(folder, **options) as rig:
        now = rig.station.snapshot()
        assert now.online == (now.state is State.RUNNING)
        assert (AlarmKind.RECIPE_FAILED in rig.standing()) == (now.loaded is None)
        return now.loaded and now.loaded.recipe.number, now.state


def change_recipe(rig, path, start=True):
    rig.station.stop()
    rig.station.load_recipe(path)
    wait_until(lambda: rig.station.snapshot().state is not State.LOADING)
    if start:
        rig.station.start()


@contextmanager
def killed(folder):
    command = [*STATION, "run", folder, "--headless", "--plc", "modbus-server://127.0.0.1:0"]
    log = folder / "records" / "logs" / "station.log"
    log.unlink(missing_ok=True)
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as run:
        try:
            wait_until(lambda: log.exists() and "is ready" in log.read_text("utf-8"), 120)
            said = log.read_text("utf-8")
            metrics = re.search(r"http://\S+", said)[0]
            link = re.search(r"modbus-server://[\d.:]*\d", said)[0]
            with closing(open_port(PlcSettings(url=link))) as port:
                plc = SimulatedPlc(port, timeout_s=30)
                plc.connect()
                yield plc, lambda: scrape(metrics)
        finally:
            run.kill()


def scrape(address):
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address) as answer:
        families = text_string_to_metric_families(answer.read().decode())
    return {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}


def test_after_a_kill_it_has_the_plcs_recipe_and_the_shifts_counts(folder):
    with (folder / "station.yaml").open("a") as config:
        config.write("\nmetrics: {port: 0}")

    def total(figures, name):
        return sum(value for key, value in figures.items() if key[0] == name)

    with killed(folder) as (plc, _):
        plc.load_recipe(2)
        for part in range(1, 4):
            plc.inspect(part)
        with closing(Database(folder / "records")) as database:
            wait_until(lambda: count(database, Filter()) == 3)
    with killed(folder) as (plc, figures):
        assert plc.wait("Online", lambda s: s.online).active_recipe == 2
        plc.inspect(4)
        wait_until(lambda: total(figures(), "station_results_total") == 1)
        assert total(figures(), "station_shift_results") == 4
        assert figures()["station_online",] == figures()["station_plc_connected",] == 1
        assert figures()["process_resident_memory_bytes",] > 1e7
        assert 0 < figures()["process_open_fds",] < figures()["process_max_fds",]
    [summary] = json_lines(station("run", folder, "--headless", "--frames", 2, "--json"))
    assert summary["frames"] == 2
    last_run = json.loads((folder / "records" / MEMORY_FILE).read_text())
    assert (last_run["recipe"], last_run["ended"]) == (str(folder / "recipes" / "2.yaml"), True)


def test_a_stop_stays_a_stop(folder):
    with cut_off(folder) as rig:
        change_recipe(rig, folder / "recipes" / "2.yaml", start=False)
    assert comes_back(folder) == comes_back(folder) == (2, State.STOPPED)
    assert "--no-resume" in station("run", folder, "--headless", "--frames", 1, status=2).stderr
    assert comes_back(folder, recipe=folder / "recipes" / "3.yaml") == (3, State.STOPPED)
    assert comes_back(folder, resume=False) == (1, State.RUNNING)


def test_a_run_that_ended_is_resumed_only_when_asked(folder):
    with cut_off(folder, ends=True) as rig:
        change_recipe(rig, folder / "recipes" / "2.yaml")
    assert comes_back(folder, resume=True, ends=True) == (2, State.RUNNING)
    assert comes_back(folder) == (1, State.RUNNING)


def test_a_named_recipe_wins_but_an_automatic_restart_does_not_go_online_with_it(folder):
    named = folder / "recipes" / "3.yaml"
    assert comes_back(folder) == (1, State.RUNNING)
    assert comes_back(folder, recipe=named) == (3, State.RUNNING)
    with cut_off(folder, recipe=named) as rig:
        assert rig.station.snapshot().online
        change_recipe(rig, folder / "recipes" / "2.yaml")
    assert comes_back(folder, recipe=named) == (3, State.STOPPED)


@pytest.mark.parametrize("mishap", ["edited", "deleted", "failed", "garbled"])
def test_no_other_recipe_takes_the_place_of_the_one_in_use(folder, mishap):
    recipe = folder / "recipes" / "2.yaml"
    with cut_off(folder) as rig:
        change_recipe(rig, folder / "absent.yaml" if mishap == "failed" else recipe)
    if mishap == "edited":
        recipe.write_text("number: 2\nmodel: steel\nlimits: {scratch: {max_count: 9}}")
    elif mishap == "deleted":
        recipe.unlink()
    elif mishap == "garbled":
        (folder / "records" / MEMORY_FILE).write_bytes(b"\0\0")
    assert comes_back(folder) == (None, State.NOT_READY)
    with cut_off(folder) as rig:
        assert rig.station.snapshot().loaded is None
        change_recipe(rig, folder / "recipes" / "3.yaml")
        assert rig.station.snapshot().online


def test_a_change_that_the_disk_refused_is_never_resumed_as_the_state_before(folder, monkeypatch):
    def refuse(*_, **__):
        raise UserError("the disk is full")

    file = folder / "records" / MEMORY_FILE
    with cut_off(folder) as rig:
        monkeypatch.setattr(memory, "write_atomically", refuse)
        rig.station.stop()
        assert not Memory(file.parent, None, None, None).started
        monkeypatch.undo()
        wait_until(file.read_bytes)
    assert comes_back(folder) == (1, State.STOPPED)


def test_changes_that_the_disk_refuses_share_one_retry(tmp_path):
    def timers():
        return {it for it in threading.enumerate() if isinstance(it, threading.Timer)} - others

    others = set(threading.enumerate())
    (tmp_path / "file").touch()
    remembered = Memory(tmp_path / "file", None, None, None)
    for _ in range(20):
        remembered.note_recipe(None)
    wait_until(lambda: len(timers()) == 1, timeout_s=5)
    remembered.note_end()
    wait_until(lambda: not timers(), timeout_s=5)
