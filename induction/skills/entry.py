"""Fitting a Fourier condition that wins where it is wanted, and is silent near the normal."""

from functools import partial

import numpy as np
from scipy.cluster.vq import kmeans
from scipy.optimize import least_squares
from scipy.spatial.distance import cdist

from controller.similarity import Condition, Encoder
from flightgear.arrays import Floats

POINTS = 6  # of the wanted observations, and as many of the normal ones
CELL = 0.08  # observations this near, in the encoder's scale, count once
GAP = 0.5  # a wanted observation this near a normal one is given up
MARGIN = 0.03  # of cosine, from the highest normal observation to the threshold
MOST = 4000  # observations of each kind in the fit
CAUTION = 10.0  # how much more the normal ones weigh, together
RIDGE = 1e-3
DIGITS = 3


_distances2 = partial(cdist, metric="sqeuclidean")


def _thinned(z: Floats) -> Floats:
    return z[np.sort(np.unique(np.round(z / CELL), axis=0, return_index=True)[1])]


def _some(z: Floats) -> Floats:
    return z[:: len(z) // MOST + 1]


def _centres(z: Floats, count: int) -> Floats:
    return kmeans(z, min(count, len(z)), rng=0)[0]  # type: ignore[no-any-return]


def _separating(normal: Floats, wanted: Floats, centres: Floats) -> tuple[Floats, float]:
    """The weights of a unit vector on the centres, and the cosine at the border.

    A support vector machine with a squared hinge. Its margin is the cosine's.
    """
    gram = np.exp(-_distances2(centres, centres) / 2)
    features = np.exp(-_distances2(np.vstack([normal, wanted]), centres) / 2)
    rows = np.column_stack([features, -np.ones(len(features))])
    counts = [len(normal), len(wanted)]
    sides, shares = np.repeat([-1, 1], counts), np.repeat(np.divide([CAUTION, 1], counts), counts)
    penalty = np.linalg.cholesky(RIDGE * np.pad(gram, (0, 1)) + 1e-9 * np.eye(len(gram) + 1)).T
    fit = least_squares(
        lambda w: np.append(np.sqrt(shares) * np.maximum(1 - sides * (rows @ w), 0), penalty @ w),
        np.zeros(len(penalty)),
    ).x
    length = np.sqrt(fit[:-1] @ gram @ fit[:-1])
    return fit[:-1] / length, float(fit[-1] / length)


def entry_condition(
    encoder: Encoder, normal: Floats, wanted: Floats, source: int, target: int, count: int = POINTS
) -> Condition | None:
    """From observations of shape (count, inputs). None if all that is wanted is normal."""
    normal, wanted = (
        _thinned((each - encoder.centre) / encoder.scale) for each in (normal, wanted)
    )
    wanted, usual = _some(wanted), _some(normal)
    wanted = wanted[_distances2(wanted, usual).min(axis=1) > GAP**2]
    if not len(wanted):
        return None
    centres = np.vstack([_centres(wanted, count), _centres(usual, count)])
    weights, border = _separating(usual, wanted, centres)
    points = np.round(encoder.centre + encoder.scale * centres, DIGITS)
    weights = np.round(weights, DIGITS)
    similarities = encoder.full((weights @ encoder.encode(points))[None])
    parts = np.array_split(encoder.centre + encoder.scale * normal, len(normal) // 500 + 1)
    highest = max(float(similarities(part).max()) for part in parts)
    return Condition(source, target, weights, points, round(max(border, highest + MARGIN), DIGITS))
