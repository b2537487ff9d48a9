"""A course as a table, for the stand-in: the floor of each cell, and the wall nearest each half."""

from collections.abc import Callable
from math import ceil, cos, sin
from typing import Any

import numpy as np

from flightgear.arrays import Floats
from flightgear.maths import Maths

CELL_M, CELLS = 14 / 30, 199
RAYS, RANGE_M = 10, 160 / 30
SEEN = ceil(RANGE_M / CELL_M) + 1  # cells
WALLS = 2 * (CELLS + SEEN)  # where they begin in the table
LEAST_WALL_M = 0.05

# So many numbers of a walker's own course, from a place in it.
Course = Callable[[Any, int], list[Any]]


def table(height_at: Callable[[float], float]) -> Floats:
    """Within a cell the floor is straight, so two soundings give both of its ends."""
    soundings = [[height_at((cell + at) * CELL_M) for at in (0.25, 0.75)] for cell in range(CELLS)]
    floors = np.array(soundings) @ [[1.5, -0.5], [-0.5, 1.5]]
    sides = np.array([floors[:-1, 1], floors[1:, 0]])
    steep = np.flatnonzero(np.ptp(sides, axis=0) > LEAST_WALL_M)
    walls = np.array([[-CELLS, 0], *zip(steep + 1, sides.max(axis=0)[steep], strict=True)])
    halves = np.arange(2 * CELLS)[:, None] / 2 + 0.25
    nearest = walls[np.abs(halves - walls[:, 0]).argmin(axis=1)] * [CELL_M, 1]
    return np.append(np.pad(floors, ((0, SEEN), (0, 0)), "edge"), nearest)


def _cell(x: Any, m: Maths, parts: int = 1) -> Any:
    return m.clip(x // (CELL_M / parts), 0, parts * CELLS - 1)


def floor_at(course: Course, x: Any, m: Maths) -> tuple[Any, Any]:
    """Its height and its slope."""
    left, right = course(2 * (cell := _cell(x, m)), 2)
    return left + (right - left) * (x / CELL_M - cell), (right - left) / CELL_M


def wall_near(course: Course, x: Any, m: Maths) -> list[Any]:
    """Its place and its top."""
    return course(WALLS + 2 * _cell(x, m, 2), 2)


def lidar(course: Course, x: Any, y: Any, m: Maths) -> list[Any]:
    """The share of its range at which each ray meets the ground."""
    floors, shares = course(2 * (first := _cell(x, m)), 2 * SEEN), []
    for ray in range(RAYS):
        ahead, drop = max(RANGE_M * sin(0.15 * ray), 1e-3), RANGE_M * cos(0.15 * ray)
        share = 1.0
        for k in range(ceil(ahead / CELL_M) + 1):
            near, far = (((first + k + side) * CELL_M - x) / ahead for side in (0, 1))
            above, beyond = y - near * drop - floors[2 * k], y - far * drop - floors[2 * k + 1]
            met = m.where(above < 0, near, near + (far - near) * above / (above - beyond))
            hits = (beyond < 0) + (above < 0) * (k > 0)
            share = m.where(hits, m.minimum(met, share), share)
        shares.append(share)
    return shares
