"""A loaded model: images in, findings out."""

import logging

from calibration.pixels import Image
from engines.backends.backend import Backend, Outputs, view_sizes
from engines.backends.choice import BackendChoice
from engines.backends.selection import for_any_frame, open_runtime
from engines.box_findings import BoxReader, box_findings
from engines.boxes import FAINTEST_LOG_ODDS, Boxes
from engines.cell_boxes import cell_boxes
from engines.findings import Findings, find_defects, finite_peak
from engines.model_folder import ModelFolder
from engines.second_stage import SecondStage

_log = logging.getLogger(__name__)


class Model:
    """Loaded, used and closed by one thread. Loading verifies it against its reference output."""

    def __init__(
        self, folder: ModelFolder, backend: BackendChoice = BackendChoice.AUTO, cpu_threads: int = 0
    ) -> None:
        """With `cpu_threads` 0 it takes every core."""
        manifest = folder.manifest
        self.classes = manifest.classes
        self.size_px = manifest.preprocessing.size_px
        self.finds_boxes = manifest.task == "detection"
        self._preprocessing = manifest.preprocessing
        self._read_boxes: BoxReader = SecondStage.load(folder) if manifest.two_stage else cell_boxes
        self._runtime, self.backend_note = open_runtime(folder, backend, cpu_threads)
        self.backend = for_any_frame(self._runtime, manifest)
        self._folder, self._cpu_threads = folder, cpu_threads

    def announce(self) -> None:
        """Log what it runs on, and what a user should know before relying on it."""
        folder, runtime, manifest = self._folder, self.backend, self._folder.manifest
        _log.info(
            "Model %s: %s %s on %s", folder.name, runtime.name, runtime.precision, runtime.device
        )
        if self.backend_note:
            _log.warning("%s", self.backend_note)
        if manifest.validation and (warning := manifest.validation.warning):
            _log.warning("%s", warning)

    def open_fp32_backend(self) -> Backend | None:
        """Return a second backend, in fp32, if this one runs in int8. The caller closes it."""
        if self.backend.precision != "int8":
            return None
        from engines.backends.openvino_backend import OpenVinoBackend

        runtime = OpenVinoBackend(self._folder, "fp32", self._cpu_threads)
        return for_any_frame(runtime, self._folder.manifest)

    def find(self, image: Image, watched: Image | None = None) -> Findings:
        return self.findings(self.run(image), (image.shape[0], image.shape[1]), watched)

    def run(self, image: Image) -> Outputs:
        """The first half of `find`: preprocessing and network. Valid until the next run."""
        return self._runtime.outputs(image) if self.finds_boxes else [self.backend.scores(image)]

    def findings(
        self, outputs: Outputs, size: tuple[int, int], watched: Image | None = None
    ) -> Findings:
        """The second half, for a frame of this height and width."""
        if not self.finds_boxes:
            return find_defects(outputs[0], size, self.classes, watched)
        return box_findings(*self._boxes(outputs, size, 0), size, self.classes, watched)

    def every_box(self, image: Image) -> Boxes:
        """A detector's boxes, with those too faint to be defects, which average precision needs."""
        return self._boxes(self.run(image), (len(image), image.shape[1]), FAINTEST_LOG_ODDS)[0]

    def close(self) -> None:
        self.backend.close()

    def _boxes(
        self, outputs: Outputs, size: tuple[int, int], least_log_odds: float
    ) -> tuple[Boxes, float]:
        for output in outputs:
            finite_peak(output)
        [seen] = view_sizes(*size, self._preprocessing)
        boxes, peak = self._read_boxes(outputs, *seen, least_log_odds)
        return boxes.moved(self._preprocessing.shrink).clipped(*size), peak
