import pytest

from calibration.errors import UserError
from station.config import load_config

CLEAN = "source: sim  # 钢\nfps: 10\ncamera:\n  serial: 0123\n  nodes: {ExposureAuto: Off}\n"


def config_from(tmp_path, text, encoding="utf-8", **options):
    path = tmp_path / "station.yaml"
    path.write_bytes(text.encode(encoding))
    return load_config(path, **options)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_it_reads_the_same_however_it_was_saved(tmp_path, encoding, newline):
    config = config_from(tmp_path, CLEAN.replace("\n", newline), encoding)
    assert (config.fps, config.camera.serial) == (10, "0123")
    assert config.camera.nodes == {"ExposureAuto": "Off"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sourse: sim", "unknown key 'sourse'. Did you mean 'source'"),
        ("camera: {Serial: 1}", "unknown key 'camera.Serial'. Did you mean 'serial'"),
        ("source: sim\nfps: fast", "'fps' is 'fast', but should be a valid number"),
        ("source: sim\nfps: -1", "'fps' is '-1', but should be greater"),
        ("source: sim\nfps: nan", "'fps' is 'nan'"),
        ("source: sim\nbackend: cuda", "should be 'auto', 'tensorrt' or 'openvino'"),
        ("source: sim\nsource: sim", "line 2: 'source' appears twice"),
        ("camera:\n\tserial: 1", "indent with spaces"),
        ('source: "C:\\Users\\me"', "single quotes"),
        ('source: sim\ndata: "D:\\records"', "single quotes"),
        ("source: sim\nfps\N{FULLWIDTH COLON}10\nkiosk: true", "each colon"),
        ("a: &a [1]\nb: *a", "aliases"),
        ("a: " + "[" * 5000, "nested more than"),
        ("source: !!python/object/apply:os.getcwd []", "could not determine a constructor"),
        ("source: sim\nrecipie:", "Did you mean 'recipe'"),
        ("source: sim\nfps:", "'fps' has no value"),
        ("source: sim\ncamera: {trigger:hardware}", "needs a space"),
        ("format: 2", "upgrade vision-station"),
        ("fps: 3", "'source' is missing"),
        ("", "key: value"),
        ("#" * 1_000_001, "larger than"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_names_the_file_and_the_fix(tmp_path, text, message):
    with pytest.raises(UserError, match=r"station\.yaml") as refusal:
        config_from(tmp_path, text)
    assert message in str(refusal.value)


def test_a_folder_may_begin_with_a_tilde(tmp_path):
    assert (
        config_from(tmp_path, "source: sim\ndata: ~old/records").data == tmp_path / "~old/records"
    )


def test_a_section_may_be_empty(tmp_path):
    assert config_from(tmp_path, "source: sim\ncamera:\n  nodes:\n  # Gain: 2").camera.nodes == {}


def test_another_encoding_is_refused_not_misread(tmp_path):
    with pytest.raises(UserError, match="save it as UTF-8"):
        config_from(tmp_path, CLEAN, "gbk")


def test_paths_start_from_the_file_and_options_win(tmp_path):
    config = config_from(tmp_path, "source: a\\b.cti\nrecipe: r.yaml\nfps: 5", fps=7, serial="S")
    assert (config.source, config.recipe) == (str(tmp_path / "a" / "b.cti"), tmp_path / "r.yaml")
    assert (config.fps, config.camera.serial) == (7, "S")


def test_a_recipe_option_brings_its_own_model(tmp_path):
    (tmp_path / "r.yaml").write_text("model: steel")
    assert config_from(tmp_path, "source: sim\nmodel: x", recipe=tmp_path / "r.yaml").model is None
