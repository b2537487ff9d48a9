"""Turbulence as MIL-F-8785C gives it above 2,000 ft, and as JSBSim and FlightGear therefore do.

Each gust is noise through one lag. The air also rolls, pitches and yaws.
"""

from math import pi, sqrt
from typing import Any, NamedTuple

import numpy as np

from flightgear.maths import Maths
from flightgear.state import TICK_S

LENGTH_FT = 1750.0
SPAN_FT = 35.0  # takes do not show the wing's span, and the air's rates vary little with it
DRAWS = 4  # of normal noise, each tick
_HEIGHTS_FT = (1750, 3750, 7500, 15000, 25000)
_SIZES_FPS = (  # root mean square, by severity
    (0, 0, 0, 0, 0),
    (2.2, 1.5, 0, 0, 0),
    (3.6, 3.3, 1.6, 0, 0),
    (6.9, 7.4, 6.7, 4.6, 2.7),
    (9.6, 10.6, 10.1, 8.0, 6.6),
    (13.0, 16.0, 15.1, 11.6, 9.7),
    (17.6, 23.0, 23.6, 22.1, 20.0),
    (21.5, 28.4, 30.2, 30.7, 31.0),
)


class Gusts(NamedTuple):
    """In feet and radians a second, along and about north, east and down."""

    north: Any = 0.0
    east: Any = 0.0
    down: Any = 0.0
    p: Any = 0.0
    q: Any = 0.0
    r: Any = 0.0


def size_fps(severity: int, altitude_ft: float) -> float:
    return float(np.interp(altitude_ft, _HEIGHTS_FT, _SIZES_FPS[severity]))


def blown(old: Gusts, size: Any, speed_fps: Any, noise: Any, m: Maths) -> Gusts:
    """A tick later."""

    def kept(length_ft: float) -> Any:
        share = speed_fps * (TICK_S / length_ft)
        return 1 / (1 + share + share * share / 2)

    def wandered(value: Any, length_ft: float, kick: Any) -> Any:
        share = kept(length_ft)
        return share * value + m.sqrt(1 - share * share) * size * kick

    def curled(value: Any, length_ft: float, change: Any) -> Any:
        share = kept(length_ft)
        return share * value + change * (1 + share) / (2 * length_ft)

    east = wandered(old.east, LENGTH_FT / 2, noise[1])
    down = wandered(old.down, LENGTH_FT / 2, noise[2])
    eddy_ft = sqrt(LENGTH_FT * SPAN_FT)
    return Gusts(
        wandered(old.north, LENGTH_FT, noise[0]),
        east,
        down,
        wandered(old.p, eddy_ft / 2.6, noise[3] * (1.9 / eddy_ft)),
        curled(old.q, 4 * SPAN_FT / pi, down - old.down),
        curled(old.r, 3 * SPAN_FT / pi, east - old.east),
    )
