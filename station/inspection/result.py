"""The outcome for one frame."""

from dataclasses import dataclass, field
from typing import Any

from calibration.light.signature import Signature
from calibration.pixels import Image
from calibration.pose import Pose
from engines.defect import Defect, as_score
from engines.findings import Findings
from station.inspection.areas import Outlines
from station.inspection.verdict import Verdict as Verdict
from station.ladle.reading import EyeReading


@dataclass(frozen=True, slots=True)
class Result:
    verdict: Verdict
    reason: str
    source: str = ""
    """The camera or file."""
    frame: int | None = None
    findings: Findings | None = field(default=None, repr=False)
    rejected: tuple[Defect, ...] = field(default=(), repr=False)
    """The defects that break a limit, the one that `reason` names first."""
    pose: Pose | None = None
    """Against the recipe's reference view. None without one, or if not inspected."""
    outlines: Outlines = field(default=Outlines(), repr=False, compare=False)
    """The recipe's areas, moved with the part. Empty if not inspected."""
    eye: EyeReading | None = None
    """From a ladle model, if the view can be trusted."""
    occluded: bool = False
    """Whether smoke, glare or dirt is why a ladle was not inspected."""
    light: Signature | None = field(default=None, repr=False)
    """Against the calibration's lighting, where its margin has been measured."""

    @property
    def defects(self) -> tuple[Defect, ...]:
        """Everything found in the recipe's regions, whether or not it breaks a limit."""
        return self.findings.defects if self.findings else ()

    @property
    def score(self) -> float | None:
        """The model's highest score anywhere in the image, even one too low to make a defect."""
        return as_score(self.findings.peak_log_odds) if self.findings else None

    def mask(self) -> Image | None:
        """A class index per pixel, before any recipe limit. None if not inspected."""
        return self.findings.mask() if self.findings else None

    def as_json(self, most_outlines: int | None = None) -> dict[str, Any]:
        """With a limit, those that reject come first, by size, and the rest lose their outline."""
        defects, rejected = self.defects, set(map(id, self.rejected))
        if most_outlines is not None:
            defects = (*sorted(defects, key=lambda d: (id(d) not in rejected, -d.area_px)),)
        outlined = len(defects[:most_outlines])
        return {
            "source": self.source,
            **({} if self.frame is None else {"frame": self.frame}),
            "verdict": self.verdict.value,
            "reason": self.reason,
            "score": None if self.score is None else round(self.score, 6),
            **({} if self.pose is None else {"pose": _pose_as_json(self.pose)}),
            **({} if self.eye is None else {"eye": self.eye.as_json()}),
            **({"occluded": True} if self.occluded else {}),
            "defects": [
                {
                    "class": defect.class_name,
                    "area_px": defect.area_px,
                    "box": list(defect.box),
                    "length_px": defect.length_px,
                    "width_px": defect.width_px,
                    **defect.sizes_mm(),
                    "score": round(defect.score, 6),
                    "rejects": id(defect) in rejected,
                    "outline": defect.outline.tolist() if place < outlined else [],
                }
                for place, defect in enumerate(defects)
            ],
        }


def _pose_as_json(pose: Pose) -> dict[str, Any]:
    return {
        "x_px": round(pose.x_px, 1),
        "y_px": round(pose.y_px, 1),
        "turn_deg": round(pose.turn_deg, 2),
        "centre_px": list(pose.centre_px),
    }
