"""Each reading against a truth that is worked out another way."""

import cv2
import numpy as np
import pytest

from calibration.errors import UserError
from calibration.light.contrast import mark_defect
from calibration.light.readings import measure_light
from calibration.preprocessing import Preprocessing
from station.cameras.camera import CameraInfo, Frame
from station.lighting.checks import advice_on, check_light
from station.lighting.meter import Meter
from station.lighting.preview import preview
from tests.lighting.scenes import HEIGHT, WIDTH, photographed, vignetted

CAMERA = CameraInfo("cam", True, True, False, {"ExposureTime": 1000.0})


def read(frames, meter=None, period_s=0.0137):
    stamped = [Frame(pixels, "", arrived_s=n * period_s) for n, pixels in enumerate(frames)]
    return (meter or Meter()).read(stamped, CAMERA)


def failed(light):
    return {check.name: check.advice for check in check_light(light) if check.failed}


@pytest.mark.parametrize(
    ("level", "noise", "dark", "ripple"), [(150, 2, 0, 0.004), (60, 5, 12, 0.05), (200, 1, 4, 0.02)]
)
def test_level_uniformity_snr_and_flicker(level, noise, dark, ripple):
    scene, gains = vignetted(level), 1 + ripple * np.cos(np.arange(8) * np.pi / 2)
    light = measure_light(photographed(scene, noise=noise, dark=dark, gains=gains), dark)
    blocks = scene.reshape(HEIGHT // 108, 108, WIDTH // 108, 108).mean(axis=(1, 3))
    assert light.level == pytest.approx(scene.mean() / (255 - dark), abs=0.002)
    assert light.uniformity == pytest.approx(blocks.min() / blocks.max(), abs=0.002)
    with_rounding = np.hypot(noise, 12**-0.5)
    assert light.snr_db == pytest.approx(20 * np.log10(scene.mean() / with_rounding), abs=0.1)
    assert light.flicker == pytest.approx(ripple, rel=0.05)


@pytest.mark.parametrize("shift_px", [1, 3, 40])
def test_a_moving_scene_gives_no_snr(cell, shift_px):
    part = cell.part(1, False, noisy=False).pixels.astype(float)
    still = measure_light(photographed(part[:400, :600], 2))
    moved = [photographed(part[:400, n : 600 + n], 1, seed=n)[0] for n in (0, shift_px)]
    assert still.snr_db > 30
    assert (measure_light(moved).snr_db, measure_light(moved).why_not) == (None, "the scene moves")


def test_a_hand_in_a_corner_is_motion_but_jpeg_and_banding_are_not():
    frames = photographed(vignetted(), 2)
    jpegs = [cv2.imdecode(cv2.imencode(".jpg", f, [1, 85])[1], 0) for f in frames]
    bands = np.rint(4 * np.sin(np.arange(HEIGHT) / 9) + 4).astype(np.uint8)[:, None]
    assert measure_light(jpegs).why_not is None
    assert measure_light([frames[0], frames[1] + bands]).why_not is None
    frames[1][:40, :40] //= 2
    assert measure_light(frames).why_not == "the scene moves"


def test_clipped_pixels_give_no_snr_in_any_channel():
    grey = photographed(vignetted(120), 2)
    red = [np.dstack([np.full_like(frame, 255), frame, frame]) for frame in grey]
    assert (measure_light(red).clipped_bright, measure_light(red).snr_db) == (1, None)
    assert "no SNR: too many pixels are clipped" in advice_on(read(red))


@pytest.mark.parametrize(("turns", "side"), list(enumerate(["left", "bottom", "right", "top"])))
def test_advice_names_the_dark_side(turns, side):
    ramp = np.rot90(np.tile(np.linspace(115, 180, 648), (648, 1)), turns)
    assert failed(read(photographed(ramp, 2))) == {
        "Uniformity": f"{side} edge 31 % darker: raise the {side} lamp"
    }


def test_good_light_needs_no_advice_and_dim_light_names_the_exposure():
    assert advice_on(read(photographed(vignetted(160, 0.1)))) == []
    advice = failed(read(photographed(vignetted(76.5, 0), 2)))
    assert advice == {"Level": "too dark: set the exposure to 2000 µs, or add light"}


def test_advice_never_asks_for_clipping_nor_blames_the_lamps_for_a_part():
    red = photographed(vignetted(225, 0)[..., None] * np.array([1, 0.05, 0.05]), 2)
    assert "would clip" in failed(read(red))["Level"]
    part = vignetted(40, 0)
    part[150:300, 150:500] = 200
    assert "plain card" in failed(read(photographed(part, 2)))["Uniformity"]


def test_one_odd_last_row_is_no_block():
    scene = vignetted(150, 0, height=433)
    scene[-1] = 60
    assert measure_light(photographed(scene, 1)).uniformity > 0.99


def test_a_frame_rate_in_step_with_the_mains_cannot_clear_the_lamps():
    frames = photographed(vignetted(160, 0.1))
    assert "hides flicker" in failed(read(frames, period_s=1 / 50))["Flicker"]


def test_focus_holds_its_peak_whatever_the_brightness(cell):
    part, meter = cell.part(1, False, noisy=False).pixels[:600, :800].astype(float), Meter()
    read(photographed(part, 2), meter)
    assert min(read(photographed(part * 0.6, 2), meter).focus_of_peak.values()) > 0.9
    part[:200, :250] = cv2.GaussianBlur(part[:200, :250], (0, 0), 1.5)
    assert failed(read(photographed(part, 2), meter))["Focus"].startswith("top left")


def test_ambient_share_and_motion_blur():
    meter = Meter(dark_grey=10, lamp_off_grey=25, speed_mm_s=500, mm_per_px=0.25)
    light = read(photographed(vignetted(150, 0), 2, dark=10), meter)
    assert (light.ambient, light.motion_blur_px) == pytest.approx((0.1, 2), abs=0.001)
    assert "500 µs" in failed(light)["Motion blur"]


@pytest.mark.parametrize(
    ("where", "step"), [(np.s_[100:130, 200:230], -30), (np.s_[110, 200:230], 30)]
)
def test_contrast_of_a_loosely_boxed_defect(where, step):
    scene = vignetted(120, 0)
    scene[where] += step
    frame = photographed(scene, 1, noise=3)[0]
    assert mark_defect(frame, (190, 90, 55, 50)).contrast(frame) == pytest.approx(
        (30, 10), rel=0.07
    )
    assert mark_defect(frame, (400, 90, 55, 50)).contrast(frame).to_noise < 3
    with pytest.raises(UserError, match="does not lie within"):
        mark_defect(frame, (640, 90, 55, 50))


def test_the_preview_shows_what_each_filter_erases():
    scene, own = vignetted(120, 0), Preprocessing()
    scene[110, 200:300] += 50
    frame = photographed(scene, 1)[0]
    defect = mark_defect(frame, (190, 100, 120, 20))
    usual, unfiltered = (
        preview(frame, s, own, defect) for s in (own, own.with_filters(kernel_px=1))
    )
    assert usual.contrasts["result"].grey < 4 < 45 < unfiltered.contrasts["result"].grey
    assert usual.retraining is None
    assert "needs retraining" in unfiltered.retraining
