import numpy as np
import pytest

from calibration.errors import UserError
from station.cameras.genicam.pixel_formats import ShortBufferError, decode

# Four samples whose eight highest bits are 0x12, 0xAB, 0xFF and 0x00, with every lower bit set.
MONO_ROWS = {
    "Mono8": "12 ab ff 00",
    "Mono10": "4b00 af02 ff03 0300",
    "Mono12": "2f01 bf0a ff0f 0f00",
    "Mono14": "bf04 ff2a ff3f 3f00",
    "Mono16": "ff12 ffab ffff ff00",
    "Mono10Packed": "12 33 ab ff 33 00",
    "Mono12Packed": "12 ff ab ff ff 00",
    "Mono10p": "4b bc fa ff 00",
    "Mono12p": "2f f1 ab ff ff 00",
}
ROW = [0x12, 0xAB, 0xFF, 0x00]


@pytest.mark.parametrize("name", MONO_ROWS)
@pytest.mark.parametrize("padding_bytes", [0, 3])
def test_mono_keeps_the_highest_bits_and_drops_row_padding(name, padding_bytes):
    row = bytes.fromhex(MONO_ROWS[name])
    data = row + b"\x77" * padding_bytes + row
    assert decode(data, name, 4, 2, padding_bytes).tolist() == [ROW, ROW]


@pytest.mark.parametrize("name", MONO_ROWS)
def test_rows_may_start_inside_a_group(name):
    data = bytes.fromhex(MONO_ROWS[name]) * 3
    assert decode(data, name, 3, 3).ravel().tolist() == (ROW * 3)[:9]


def test_padded_rows_may_end_inside_a_group():
    data = bytes.fromhex("4b bc fa 3f 77" * 2)
    assert decode(data, "Mono10p", 3, 2, 1).tolist() == [ROW[:3], ROW[:3]]


def test_a_dark_picture_stays_dark():
    assert decode(bytes.fromhex("1000 4000"), "Mono12", 2, 1).tolist() == [[1, 4]]


@pytest.mark.parametrize(
    ("pattern", "cell"), [("RG", "RGGB"), ("GR", "GRBG"), ("GB", "GBRG"), ("BG", "BGGR")]
)
@pytest.mark.parametrize("depth", ["8", "10", "12", "12Packed"])
def test_bayer_keeps_red_red(pattern, cell, depth):
    levels = {"R": 200, "G": 100, "B": 30}
    mosaic = np.tile(np.reshape([levels[colour] for colour in cell], (2, 2)), (4, 4))
    if depth == "12Packed":
        samples = np.insert(mosaic.reshape(-1, 2), 1, 0, axis=1).astype("u1")
    else:
        samples = (mosaic << (int(depth) - 8)).astype("u1" if depth == "8" else "<u2")
    image = decode(samples.tobytes(), f"Bayer{pattern}{depth}", 8, 8)
    assert image.shape == (8, 8, 3)
    assert (image == (200, 100, 30)).all()


@pytest.mark.parametrize(
    ("name", "pixel"),
    [
        ("RGB8", "010203"),
        ("RGB8Packed", "010203"),
        ("BGR8", "030201"),
        ("BGR8Packed", "030201"),
        ("RGBa8", "010203ff"),
        ("BGRa8", "030201ff"),
    ],
)
def test_colour_comes_out_as_rgb(name, pixel):
    data = bytes.fromhex(f"{pixel}{pixel}77" * 2)
    assert decode(data, name, 2, 2, 1).tolist() == [[[1, 2, 3]] * 2] * 2


@pytest.mark.parametrize("name", ["Mono8", "Mono12", "Mono12p", "RGB8", "BGR8", "BayerRG8"])
def test_the_image_is_the_callers_own(name):
    data = bytearray(64)
    image = decode(memoryview(data), name, 4, 4)
    data[:] = b"\xff" * 64
    assert not image.any()
    assert image.flags.writeable
    assert image.flags.c_contiguous


@pytest.mark.parametrize("name", MONO_ROWS)
def test_a_missing_byte_is_noticed(name):
    with pytest.raises(ShortBufferError):
        decode(bytes.fromhex(MONO_ROWS[name])[:-1], name, 4, 1)


def test_an_unsupported_format_names_the_supported_ones():
    with pytest.raises(UserError, match=r"YUV422_8 is not supported.*RGB8.*BayerRG.*Mono8"):
        decode(bytes(8), "YUV422_8", 2, 2)
