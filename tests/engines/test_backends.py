import numpy as np
import pytest

from calibration.errors import UserError
from engines.backends import selection
from engines.backends.backend import BackendError
from engines.backends.choice import BackendChoice
from engines.backends.engine_cache import CacheEntry
from engines.backends.openvino_backend import OpenVinoBackend
from engines.model import Model
from engines.model_folder import BUNDLED, INT8_WEIGHTS, REFERENCE, open_model_folder


def test_int8_agrees_with_full_precision(steel, cell):
    image = cell.part(3, defective=True).pixels
    exact = OpenVinoBackend(open_model_folder("steel"), "fp32").scores(image).max(axis=0) > 0
    quick = steel.model.backend.scores(image).max(axis=0) > 0
    assert steel.model.backend.precision == "int8"
    assert (exact & quick).sum() / (exact | quick).sum() > 0.9


def test_fp32_never_loads_the_cached_int8_engine(empty_cache, scratched):
    folder = open_model_folder("steel")
    quantized = OpenVinoBackend(folder, "int8").scores(scratched)
    assert np.abs(OpenVinoBackend(folder, "fp32").scores(scratched) - quantized).max() > 0.1


def test_scores_do_not_depend_on_the_engine_or_the_frame_before(cell):
    backend = OpenVinoBackend(open_model_folder("steel"), "int8")
    image = cell.part(3, defective=True).pixels[:601, :803]
    first = backend.scores(image).copy()
    backend.scores(image[::-1].copy())
    backend.prepare(601, 803)
    np.testing.assert_allclose(backend.scores(image), first, atol=1e-3)


@pytest.mark.parametrize("damage", [lambda b: b"", lambda b: b[:999], lambda b: b[:-9] + b"x" * 9])
def test_a_damaged_cache_is_rebuilt(empty_cache, scratched, damage):
    expected = OpenVinoBackend(open_model_folder("steel"), "int8").scores(scratched)
    damaged = {entry: damage(entry.read_bytes()) for entry in empty_cache.iterdir()}
    assert damaged
    for entry, content in damaged.items():
        entry.write_bytes(content)
    assert np.array_equal(
        OpenVinoBackend(open_model_folder("steel"), "int8").scores(scratched), expected
    )
    assert all(entry.read_bytes() != content for entry, content in damaged.items())


def test_a_cached_engine_is_reused_unless_it_answers_wrongly(empty_cache):
    def load(engine):
        if engine == b"wrong":
            raise BackendError("off")
        return engine

    entry = CacheEntry("model", "gpu")
    entry.write(b"wrong")
    assert entry.load_or_build(load, lambda: b"right") == b"right"
    assert entry.load_or_build(load, pytest.fail) == b"right"
    assert CacheEntry("model", "other gpu").read() is None


def test_an_unwritable_cache_costs_only_time(empty_cache, caplog):
    empty_cache.write_text("a file where the folder should be")
    assert CacheEntry("key").load_or_build(bytes, lambda: b"built") == b"built"
    assert "cannot be written" in caplog.text


def test_damaged_int8_weights_fall_back_and_say_so(steel_copy):
    weights = np.fromfile(steel_copy / INT8_WEIGHTS, np.uint8)
    weights[len(weights) // 3 : len(weights) // 2] = 0
    weights.tofile(steel_copy / INT8_WEIGHTS)
    model = Model(open_model_folder(steel_copy), BackendChoice.OPENVINO)
    assert model.backend.precision == "fp32"
    assert "does not reproduce" in model.backend_note


@pytest.mark.parametrize("output", ["arr_0", "arr_1"])
def test_a_model_that_misses_its_reference_does_not_load(steel_copy, output):
    stored = dict(np.load(steel_copy / REFERENCE))
    stored[output] = np.where(stored[output] > -90, stored[output] / 2, stored[output])
    np.savez(steel_copy / REFERENCE, **stored)
    with pytest.raises(UserError, match="does not reproduce"):
        Model(open_model_folder(steel_copy))


@pytest.mark.parametrize(
    "file", sorted(path.name for path in (BUNDLED / "steel").glob("[nr]e[tf]*"))
)
def test_a_missing_file_is_named(steel_copy, file):
    (steel_copy / file).unlink()
    with pytest.raises(UserError, match=file):
        Model(open_model_folder(steel_copy))


def test_preprocessing_cannot_be_changed_without_retraining(steel_copy):
    manifest = steel_copy / "manifest.yaml"
    manifest.write_text(manifest.read_text().replace("block_width_px: 108", "block_width_px: 54"))
    with pytest.raises(UserError, match="than were trained"):
        Model(open_model_folder(steel_copy))


def test_a_backend_asked_for_by_name_never_falls_back(monkeypatch):
    monkeypatch.setattr(selection, "find_gpu", lambda: None)
    with pytest.raises(UserError, match="no NVIDIA GPU"):
        Model(open_model_folder("steel"), BackendChoice.TENSORRT)


def test_a_local_folder_named_like_a_bundled_model_is_not_silently_passed_over(
    steel_copy, monkeypatch
):
    steel_copy.rename(steel_copy.with_name("steel"))
    monkeypatch.chdir(steel_copy.parent)
    with pytest.raises(UserError, match=r"write \./steel"):
        open_model_folder("steel")
    assert open_model_folder("./steel").path.resolve() == steel_copy.with_name("steel")
