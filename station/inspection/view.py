"""One way of looking at a part: where to look, and how a good part lies there."""

from calibration.errors import UserError
from calibration.pixels import Image
from calibration.pose import Pose
from calibration.settings_file import Settings
from station.inspection.areas import Area, Outlines, WatchedPixels
from station.inspection.image_check import Glance, ImageCheck
from station.inspection.reference_view import PartLocator, ReferenceView


class View(Settings):
    regions: tuple[Area, ...] = ()
    ignore: tuple[Area, ...] = ()
    reference: ReferenceView | None = None


class ViewChanges(Settings):
    """How one of several views differs from the recipe's own. An empty list is a change too."""

    regions: tuple[Area, ...] | None = None
    ignore: tuple[Area, ...] | None = None
    reference: ReferenceView | None = None


class Viewfinder:
    def __init__(self, view: View, check: ImageCheck) -> None:
        self._check, self._watched = check, WatchedPixels(view.regions, view.ignore)
        self._locator = view.reference and PartLocator(view.reference, view.regions, view.ignore)

    def prepare(self, height: int, width: int) -> None:
        self._watched.for_size(height, width)
        if self._locator:
            self._locator.prepare(height, width)

    def aim(self, image: Image) -> tuple[Glance, Pose | None, Outlines]:
        """The pixels to watch. Raises UserError, with the reason, if the image is unusable."""
        watched = self._watched.for_size(*image.shape[:2])
        pose, outlines = None, self._watched.outlines
        if self._locator:
            try:
                pose = self._locator.locate(image)
            except UserError as error:  # a dead lamp hides the part too, and is the better reason
                raise UserError(self._check.fault(Glance(image, watched)) or str(error)) from error
            outlines = outlines.moved(pose)
            watched = outlines.draw(*image.shape[:2])
        glance = Glance(image, watched)
        if fault := self._check.fault(glance):
            raise UserError(fault)
        return glance, pose, outlines
