"""A share of parts, with how far it can be trusted."""

import math
from dataclasses import dataclass

_Z_95 = 1.96


@dataclass(frozen=True)
class Rate:
    count: int
    total: int

    @property
    def share(self) -> float:
        return self.count / self.total

    @property
    def bounds(self) -> tuple[float, float]:
        """Wilson's 95 % interval, which stays honest at 0 and at 100 %."""
        if not self.total:
            return 0, 1
        weight = _Z_95**2 / self.total
        middle = (self.share + weight / 2) / (1 + weight)
        variance = self.share * (1 - self.share) / self.total + weight / (4 * self.total)
        reach = _Z_95 * math.sqrt(variance) / (1 + weight)
        return max(middle - reach, 0), min(middle + reach, 1)

    def __str__(self) -> str:
        low, high = self.bounds
        return f"{self.count} of {self.total} ({low:.1%} to {high:.1%}, with 95 % confidence)"
