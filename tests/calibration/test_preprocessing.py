import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from numpy.lib.stride_tricks import sliding_window_view

from calibration.preprocessing import Preprocessing, compensate, network_planes

settings = st.builds(
    Preprocessing,
    colour=st.sampled_from(["mono", "rgb"]),
    median_kernel_px=st.sampled_from([1, 3, 5]),
    block_width_px=st.sampled_from([7, 18, 108]),
    block_height_px=st.sampled_from([11, 108]),
)
sides = st.integers(1, 260)


def lit_noise(height, width, channels):
    noise = np.random.default_rng(height * width).normal(0, 25, (height, width, channels))
    image = (noise + np.linspace(60, 190, width)[:, None]).clip(0, 255).astype(np.uint8)
    return image[..., 0] if channels == 1 else image


def plain_reference(image, settings):
    """The method's steps in floating point, one channel at a time."""
    if image.ndim == 3:
        parts = [plain_reference(channel, settings) for channel in image.transpose(2, 0, 1)]
        return tuple(np.dstack(planes) for planes in zip(*parts, strict=True))
    size, tall, wide = settings.median_kernel_px, settings.block_height_px, settings.block_width_px
    windows = sliding_window_view(np.pad(image, size // 2, mode="edge"), (size, size))
    median = np.median(windows, axis=(2, 3))
    height, width = image.shape
    tops, lefts = np.arange(0, height, tall), np.arange(0, width, wide)
    means = [[median[y : y + tall, x : x + wide].mean() for x in lefts] for y in tops]
    rows = np.array([np.interp(np.arange(width), lefts + (wide - 1) / 2, row) for row in means])
    columns = [np.interp(np.arange(height), tops + (tall - 1) / 2, column) for column in rows.T]
    return median, np.array(columns).T


@given(sides, sides, settings)
def test_compensation_matches_the_plain_reference(height, width, settings):
    image = lit_noise(height, width, settings.channels)
    median, field = plain_reference(image, settings)
    expected = (median - field + median.mean()).clip(0, 255)
    assert np.abs(compensate(image, settings) - expected).max() < 2


@given(sides, sides, settings)
def test_the_planes_hold_everything_that_the_filters_remove(height, width, settings):
    image = lit_noise(height, width, settings.channels)
    planes = network_planes(image, settings, 32).astype(int)
    seen = planes[:height, :, :width]
    unclipped = ((seen[:, :2] > 0) & (seen[:, :2] < 255)).all(axis=1)
    rebuilt = seen.sum(axis=1) - 256
    assert (rebuilt == image.reshape(rebuilt.shape))[unclipped].all()
    assert unclipped.mean() > 0.9
    padding = ((0, -height % 32), (0, 0), (0, -width % 32), (0, 0))
    assert np.array_equal(planes, np.pad(seen, padding, mode="symmetric"))


def test_compensation_evens_out_a_lamp_gradient():
    image = np.tile(np.linspace(200, 90, 1920), (1200, 1)).astype(np.uint8)
    assert np.ptp(compensate(image, Preprocessing())[:, 54:-84]) <= 4
