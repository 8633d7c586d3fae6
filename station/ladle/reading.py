"""What one trusted frame says about the bath."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True, slots=True)
class EyeReading:
    areas_m2: tuple[float, ...]
    """Of bare steel on the bath plane, for each plug. Zero is a closed eye."""
    merged: bool = False
    """One eye covers both plugs, so only the sum of the areas means anything."""
    rim: NDArray[np.int32] | None = field(default=None, repr=False, compare=False)
    """Points x, y of its outline. None if none is in view, and then the scale is a guess."""

    def __str__(self) -> str:
        areas = " + ".join(f"{area_m2:.2f}" for area_m2 in self.areas_m2)
        text = f"bare steel {areas} m2" if any(self.areas_m2) else "eye closed"
        return (
            text + ", merged" * self.merged + ", scale guessed: no rim found" * (self.rim is None)
        )

    def as_json(self) -> dict[str, Any]:
        return {
            "areas_m2": [round(area_m2, 4) for area_m2 in self.areas_m2],
            "merged": self.merged,
            "rim": None if self.rim is None else self.rim.tolist(),
        }
