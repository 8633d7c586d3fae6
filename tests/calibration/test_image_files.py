import numpy as np
import PIL.Image
import pytest

from calibration import image_files
from calibration.errors import UserError
from calibration.image_files import files_under, read_image, read_mask, write_image
from calibration.pixels import with_channels


@pytest.mark.parametrize(
    ("mode", "suffix"),
    [
        *((mode, ".PNG") for mode in ("L", "LA", "P", "RGB", "RGBA", "I;16")),
        *((mode, ".Tif") for mode in ("L", "P", "RGB", "RGBA", "I;16", "I;16B")),
        *((mode, ".bmp") for mode in ("L", "P", "RGB")),
        *((mode, ".JPEG") for mode in ("L", "RGB", "CMYK")),
    ],
)
def test_every_way_of_saving_gives_the_same_picture(tmp_path, clean, mode, suffix):
    path = tmp_path / f"钢板 ü{suffix}"
    if mode.startswith("I;16"):
        deep = (clean.astype(np.uint16) * 257).astype(">u2" if mode.endswith("B") else "<u2")
        PIL.Image.fromarray(deep).save(path)
    else:
        options = {"quality": 100} if suffix == ".JPEG" else {}
        PIL.Image.fromarray(clean).convert(mode).save(path, **options)
    difference = np.abs(with_channels(read_image(path), 1).astype(int) - clean)
    assert difference.max() <= (2 if suffix == ".JPEG" else 0)


def test_twelve_bits_in_a_16_bit_file_are_not_taken_for_a_dark_picture(tmp_path, clean):
    PIL.Image.fromarray(clean.astype(np.uint16) * 16).save(tmp_path / "mono12.png")
    with pytest.raises(UserError, match="uses at most 12"):
        read_image(tmp_path / "mono12.png")


@pytest.mark.parametrize("name", ["turned.png", "turned.jpg"])
def test_exif_rotation_is_applied(tmp_path, clean, name):
    exif = PIL.Image.Exif()
    exif[0x0112] = 6
    PIL.Image.fromarray(clean).save(tmp_path / name, exif=exif)
    assert np.array_equal(
        read_image(tmp_path / name), np.rot90(PIL.Image.open(tmp_path / name), -1)
    )


@pytest.mark.parametrize("damage", ["hole", "blank end", "early end marker"])
def test_a_damaged_jpeg_is_not_filled_in(tmp_path, clean, damage):
    PIL.Image.fromarray(clean).save(path := tmp_path / "a.jpg", quality=95)
    whole = path.read_bytes()
    half = len(whole) // 2
    rest = {"hole": bytes(2048) + whole[half + 2048 :], "blank end": bytes(half)}
    path.write_bytes(whole[:half] + rest.get(damage, b"\xff\xd9"))
    with pytest.raises(UserError, match=r"a\.jpg cannot be read"):
        read_image(path)


@pytest.mark.parametrize("suffix", [".png", ".jpg", ".bmp", ".tif"])
@pytest.mark.parametrize("kept", [0, 0.01, 0.5, 0.95])
def test_a_truncated_file_is_refused(tmp_path, clean, suffix, kept):
    path = tmp_path / f"cut{suffix}"
    PIL.Image.fromarray(clean).save(path)
    path.write_bytes(path.read_bytes()[: int(path.stat().st_size * kept)])
    with pytest.raises(UserError, match=r"cut\."):
        read_image(path)


def test_a_file_over_the_limit_is_refused(tmp_path):
    PIL.Image.new("1", (12_000, 10_001)).save(tmp_path / "huge.png")
    with pytest.raises(UserError, match="limit 120 megapixels"):
        read_image(tmp_path / "huge.png")


def test_a_file_of_several_pages_is_refused(tmp_path, clean):
    page = PIL.Image.fromarray(clean)
    page.save(tmp_path / "stack.tif", save_all=True, append_images=[page])
    with pytest.raises(UserError, match="several pages"):
        read_image(tmp_path / "stack.tif")


def test_a_palette_mask_gives_its_indices(tmp_path):
    indices = np.arange(12, dtype=np.uint8).reshape(3, 4) % 3
    mask = PIL.Image.fromarray(indices)
    mask.putpalette([0, 0, 0, 255, 0, 0, 0, 255, 0])
    mask.save(tmp_path / "mask.png")
    assert np.array_equal(read_mask(tmp_path / "mask.png"), indices)


def test_colour_survives_writing(tmp_path):
    image = np.random.default_rng(0).integers(0, 256, (9, 7, 3), np.uint8)
    write_image(tmp_path / "新" / "a.png", image)
    assert np.array_equal(read_image(tmp_path / "新" / "a.png"), image)


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    (tmp_path / "kept").write_bytes(b"old")

    def full_disk(path, _mode):
        path.touch()
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(image_files.Path, "open", full_disk)
    with pytest.raises(UserError, match="No space left"):
        image_files.write_atomically(tmp_path / "kept", b"new")
    monkeypatch.undo()
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("kept", b"old")]


def test_files_come_in_name_order_without_hidden_ones_or_loops(tmp_path):
    for name in ("10.png", "2.PNG", "._2.png", "notes.txt", "b/1.jpg"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "b" / "loop").symlink_to(tmp_path)
    names = [path.relative_to(tmp_path).as_posix() for path in files_under(tmp_path)]
    assert names == ["2.PNG", "10.png", "b/1.jpg"]
