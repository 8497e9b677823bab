"""What a bot believes of one team's signal: a weight for each gesture at each moment."""

from typing import TypeAlias

from kemps.signals.gestures import GESTURES, GestureName

Fit: TypeAlias = tuple[float, float, float]
"""How well the time of a gesture fits a signal made at once, after a sweep and after a swap."""

ANY_TIME: Fit = 1, 1, 1
_AT_FIRST = tuple(share / len(GESTURES) for share in (0.7, 0.15, 0.15))
"""Most teams signal at once."""


class Belief:
    __slots__ = ("_total", "_weights")

    def __init__(self) -> None:
        self._weights = dict.fromkeys(GESTURES, _AT_FIRST)
        self._total = 1.0

    @property
    def suspect(self) -> GestureName:
        return max(GESTURES, key=self.chance)

    def chance(self, gesture: GestureName, fit: Fit = ANY_TIME) -> float:
        """The chance that this is the team's gesture, with each moment weighed by its fit."""
        now, sweep, swap = self._weights[gesture]
        return (now * fit[0] + sweep * fit[1] + swap * fit[2]) / self._total

    def weigh(self, gesture: GestureName, factor: float, fit: Fit = ANY_TIME) -> None:
        """Scale a gesture's weights. A moment that does not fit is no evidence, and is left."""
        old = self._weights[gesture]
        new = self._weights[gesture] = tuple(
            weight * factor * (fits if factor > 1 else 1) if fits else weight
            for weight, fits in zip(old, fit, strict=True)
        )
        self._total += sum(new) - sum(old)

    def doubt(self, share: float) -> None:
        """Reset this share of the belief to the starting weights."""
        kept = (1 - share) / self._total
        self._weights = {
            gesture: tuple(w * kept + f * share for w, f in zip(weights, _AT_FIRST, strict=True))
            for gesture, weights in self._weights.items()
        }
        self._total = 1.0
