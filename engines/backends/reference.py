"""The known answer that an engine must reproduce before it may inspect anything."""

import io
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from calibration.pixels import Image, mirror_out
from calibration.preprocessing import Preprocessing
from engines.backends.backend import STRIDE_PX, BackendError, Outputs, Scores
from engines.cell_boxes import SIDES
from engines.model_folder import MANIFEST, REFERENCE, ModelFolder

PATCH_PX = 192
FRAME_PX = 448
"""In a frame at least this big, the far edges do not reach the scores of the top-left patch."""
TOLERANCE = 0.25
THRESHOLD_RANGE_LOG_ODDS = (0, 10)
"""Beyond it, a shift in a score changes no verdict."""
_UNUSED_LOG_ODDS = -90


@dataclass(frozen=True)
class Reference:
    image: Image
    outputs: Outputs
    """From the trained network in full precision, on the image mirrored out to `frame_size`."""
    settings: Preprocessing
    """The image is stored as the network sees it, so any shrinking is undone before use."""

    @property
    def frame_size(self) -> tuple[int, int]:
        """Height and width of the smallest frame on which an engine can be verified."""
        width, height = self.settings.size_px or (FRAME_PX, FRAME_PX)
        return height * self.settings.shrink, width * self.settings.shrink

    def fits(self, height: int, width: int) -> bool:
        return height >= self.frame_size[0] and width >= self.frame_size[1]

    @classmethod
    def record(
        cls, image: Image, run: Callable[[Image], Outputs], settings: Preprocessing
    ) -> "Reference":
        patch = mirror_out(image, *(settings.size_px or (PATCH_PX, PATCH_PX))[::-1])
        unanswered = cls(patch, (), settings)
        return cls(patch, unanswered.answer(run, *unanswered.frame_size), settings)

    @classmethod
    def load(cls, folder: ModelFolder) -> "Reference":
        stored = folder.arrays(REFERENCE)
        try:
            outputs = [stored[f"arr_{index}"] for index in range(len(stored) - 2)]
            trained_with = Preprocessing.model_validate_json(stored["preprocessing"].item())
            reference = cls(stored["image"], outputs, trained_with)
        except (ValueError, KeyError) as error:
            raise folder.damaged(REFERENCE, "damaged") from error
        manifest = folder.manifest
        planes = len(manifest.classes) - 1 + SIDES * (manifest.task == "detection")
        fits = list(map(len, outputs)) == [planes] * (1 + manifest.preprocessing.overview)
        if trained_with != manifest.preprocessing or not (fits or manifest.two_stage):
            raise folder.damaged(MANIFEST, "has other classes or preprocessing than were trained")
        return reference

    def to_bytes(self, trained_with: Preprocessing) -> bytes:
        stream = io.BytesIO()
        np.savez_compressed(
            stream, *self.outputs, image=self.image, preprocessing=trained_with.model_dump_json()
        )
        return stream.getvalue()

    def deviation(self, run: Callable[[Image], Outputs], height: int, width: int) -> float:
        """The worst output's error, as a share of its spread. NaN if a score is not a number."""
        actual = self.answer(run, height, width)
        # An overview sees the whole frame, so its answer is known for one size only.
        compared = len(self.outputs) if (height, width) == self.frame_size else 1
        return float(np.max(list(map(compute_deviation, actual, self.outputs[:compared]))))

    def verify(self, run: Callable[[Image], Outputs], height: int, width: int) -> None:
        deviation = self.deviation(run, height, width)
        if not deviation <= TOLERANCE:
            raise BackendError(
                "the engine does not reproduce the model's reference output "
                f"(off by {deviation:.0%}, limit {TOLERANCE:.0%})"
            )

    def create_frame(self, patch: Image, height: int, width: int) -> Image:
        """Return a raw frame in which the network sees `patch`, mirrored out."""
        shrink = self.settings.shrink
        return mirror_out(patch.repeat(shrink, axis=0).repeat(shrink, axis=1), height, width)

    def answer(self, run: Callable[[Image], Outputs], height: int, width: int) -> Outputs:
        frame = self.create_frame(self.image, height, width)
        rows, columns = (side_px // STRIDE_PX for side_px in self.image.shape[:2])
        return [scores[:, :rows, :columns].copy() for scores in run(frame)]


def compute_deviation(actual: Scores, expected: Scores) -> float:
    """Return the RMS error as a fraction of the expected scores' spread."""
    if actual.shape != expected.shape:
        return float("inf")
    used = expected > _UNUSED_LOG_ODDS
    spread = max(expected[used].std(), 0.3 * np.abs(expected[used]).mean())
    return float(np.sqrt(np.mean((actual - expected)[used] ** 2)) / spread)
