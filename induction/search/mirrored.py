"""A mirrored evolution strategy, for the walker and for refinement in flight."""

import numpy as np

from flightgear.arrays import Floats


class MirroredStrategy:
    """For vectors with a noisy score. It asks for random changes, each followed by its opposite,
    which should meet the same luck, and moves towards the better of each pair.

    With a `greed` of 1 it heeds only the ranks of the better half, which finds new behaviour soon
    but is blind to how bad a failure is. With 0 it heeds the scores, and so raises their mean.
    """

    MEMORY = 0.9  # of the usual difference within a pair, and of `average`

    def __init__(self, first: Floats, rng: np.random.Generator, *, pairs: int) -> None:
        self.centre = self.average = first  # the average has less of the noise of each move
        self.probe = self.rate = 1.0  # the size of a change, and of the move as a share of it
        self.greed, self._rng, self.pairs = 1.0, rng, pairs
        self._usual = 0.0

    def ask(self) -> list[Floats]:
        self._changes = self.probe * self._rng.normal(size=(self.pairs, len(self.centre)))
        return [self.centre + side * change for change in self._changes for side in (1, -1)]

    def tell(self, scores: Floats) -> None:
        better = (scores[:, None] < scores).sum(axis=1)  # equal scores get equal weights
        ranked = np.maximum(np.log(self.pairs + 0.5) - np.log1p(better), 0)
        ranked /= ranked.sum()
        differences = scores[0::2] - scores[1::2]
        size = float(np.linalg.norm(differences))
        self._usual = self.MEMORY * (self._usual or size) + (1 - self.MEMORY) * size
        scored = np.linalg.norm(ranked) * differences / (self._usual or 1)
        weights = self.greed * (ranked[0::2] - ranked[1::2]) + (1 - self.greed) * scored
        self._move(self.rate * weights @ self._changes)

    def tell_each(self, scores: Floats) -> None:
        """Shape (members, numbers): each number hears only the score that it can be blamed for.

        A difference far beyond the usual one, as of a lost flight, counts, but not for all.
        """
        differences = scores[0::2] - scores[1::2]
        weights = np.arcsinh(differences / (2 * np.median(np.abs(differences), axis=0) + 1e-9))
        weights /= np.sqrt(np.square(weights).mean(axis=0)) + 1e-9
        self._move(self.rate * (weights * self._changes).mean(axis=0))

    def _move(self, step: Floats) -> None:
        self.centre = self.centre + step
        self.average = self.MEMORY * self.average + (1 - self.MEMORY) * self.centre
