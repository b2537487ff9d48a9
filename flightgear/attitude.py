"""Attitudes, which Euler angles hide at each vertical, and samples between samples."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.transform import Rotation

from flightgear.arrays import Floats
from flightgear.state import COLUMNS, DISCRETE, wrap

EULER = ("heading_deg", "pitch_deg", "roll_deg")

_ANGLES = [COLUMNS.index(name) for name in EULER]
_HELD = [COLUMNS.index(name) for name in ("engine_running", *DISCRETE)]
_LONGITUDE = COLUMNS.index("longitude_deg")


def attitude(angles: ArrayLike) -> Rotation:
    """From body axes to north, east and down. The last axis of `angles` is laid out as EULER."""
    return Rotation.from_euler("ZYX", angles, degrees=True)


def between(before: ArrayLike, after: ArrayLike, share: ArrayLike) -> Floats:
    """For samples, or tables of them. Linear, but the attitude and the longitude go the short way,
    and switches hold."""
    before, after, share = np.asarray(before), np.asarray(after), np.asarray(share)[..., None]
    one, other, change = (
        attitude(before[..., _ANGLES]),
        attitude(after[..., _ANGLES]),
        after - before,
    )
    change[..., _HELD] = 0
    change[..., _LONGITUDE] = wrap(change[..., _LONGITUDE])
    rows: Floats = before + share * change
    turned = one * Rotation.from_rotvec(share * (one.inv() * other).as_rotvec())
    rows[..., _ANGLES] = turned.as_euler("ZYX", degrees=True, suppress_warnings=True)
    rows[..., _ANGLES[0]] %= 360
    rows[..., _LONGITUDE] = wrap(rows[..., _LONGITUDE])
    return rows
