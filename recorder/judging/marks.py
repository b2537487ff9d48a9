"""Marks out of 10, in the manner of aerobatic competition. docs/judging.md gives the tariff.

Training marks many flights at once, so each array here has a row a tick, and may have a column a
flight.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np

from flightgear.state import RATE_HZ, true_airspeed_fps
from recorder.flight import Signals, ticks_of
from recorder.judging.figure import Figure

DEGREES_A_POINT = 5.0
FEET_A_POINT = 100.0
RADIUS_SPREAD_A_POINT = 0.5  # largest less smallest radius of the quarters, over their mean
BOTTOM_S = 3  # the lowest point lies this near to where the nose passes the horizon
LEVEL_DEG = 5.0  # the figure runs from this rotation to this short of its end
SIDEWAYS = ("heading", "bank", "exit heading", "exit bank")  # lost by aileron and rudder

Points = dict[str, Any]  # lost, by cause: a number, or one for each flight


@dataclass(frozen=True)
class Mark:
    deductions: dict[str, float]  # points lost, by cause

    @property
    def lost(self) -> float:
        return sum(self.deductions.values())

    @property
    def value(self) -> float:
        return max(10 - self.lost, 0.0)


ZERO = Mark({"wrong or unfinished figure": 10.0})


def _at(values: np.ndarray, rows: Any) -> Any:
    """Each flight's values in its own rows. Those past an end are at that end."""
    rows = np.minimum(np.maximum(rows, 0), len(values) - 1)
    return values[rows] if values.ndim == 1 else values[rows, np.arange(values.shape[1])]


def _worst(errors_deg: np.ndarray, rows: Any = True) -> Any:
    return (np.abs(errors_deg) * rows).max(axis=0) / DEGREES_A_POINT


def _speed_fps(airspeed_kt: np.ndarray, altitude_ft: np.ndarray) -> np.ndarray:
    return true_airspeed_fps(np.maximum(airspeed_kt, 1), altitude_ft)


def _shape(flight: Signals, target_deg: float) -> tuple[np.ndarray, Points]:
    """The rows of a looping figure, and its deductions for radius and height."""
    rotation, altitude = flight["rotation_deg"], flight["altitude_ft"]
    ticks, end_deg = ticks_of(rotation), np.minimum(target_deg - LEVEL_DEG, rotation.max(axis=0))
    steep = (rotation >= 45).argmax(axis=0).astype(ticks.dtype)
    first = (ticks * ((rotation < LEVEL_DEG) & (ticks < steep))).max(axis=0)
    edges = np.linspace(LEVEL_DEG, end_deg, round(target_deg / 90) + 1, dtype=rotation.dtype)
    past = np.array(
        [first + 1, *((rotation >= edge).argmax(axis=0) for edge in edges[1:])], first.dtype
    )
    steps = _speed_fps(flight["airspeed_kt"], altitude) * flight["interval_s"]
    before, after = _at(rotation, past - 1), _at(rotation, past)
    overshot = np.clip((after - edges) / np.maximum(after - before, 1e-9), 0, 1) * _at(steps, past)
    arcs = np.diff([(steps * (ticks <= row)).sum(axis=0) for row in past] - overshot, axis=0)
    spread = np.ptp(arcs, axis=0) / np.maximum(arcs.mean(axis=0), 1e-9)
    points = {"radius": spread / RADIUS_SPREAD_A_POINT}
    if target_deg % 360 == 0:
        near = ticks[: BOTTOM_S * RATE_HZ + 1]
        entered, left = _at(altitude, first - near), _at(altitude, past[-1] + near[:-1])
        points["height"] = np.abs(left.min(axis=0) - entered.min(axis=0)) / FEET_A_POINT
    return (ticks >= first) & (ticks <= past[-1]), points


def _turn(flight: Signals, target_deg: float, rows: np.ndarray) -> Points:
    """A turn keeps its height, and its bank between rolling in and rolling out."""
    share, bank_deg = flight["swung_deg"] / target_deg, flight["roll_deg"]
    held = rows & (share > 0.2) & (share < 0.8)
    range_deg = np.where(held, bank_deg, -180).max(axis=0) - np.where(held, bank_deg, 180).min(
        axis=0
    )
    return {
        "bank": np.maximum(range_deg, 0) / 2 / DEGREES_A_POINT,
        "height": (np.abs(flight["climbed_ft"]) * rows).max(axis=0) / FEET_A_POINT,
    }


def _exit(flight: Signals, figure: Figure, last: Any) -> Points:
    time = flight["time_s"]
    rows = last - ticks_of(time)[: round(2 * figure.exit_seconds * RATE_HZ) + 1]
    leaving = (rows >= 0) & (_at(time, rows) >= _at(time, last) - figure.exit_seconds - 1e-3)
    rows, leaving = (each[: leaving.sum(axis=0).max()] for each in (rows, leaving))
    climb, *speed = (
        _at(flight[name], rows) for name in ("vertical_speed_fps", "airspeed_kt", "altitude_ft")
    )
    path = np.degrees(np.arcsin(np.clip(climb / _speed_fps(*speed), -1, 1)))
    if figure.starts.runway:
        path -= (path * leaving).sum(axis=0) / leaving.sum(axis=0)
    swing_deg = figure.targets.get("swung_deg") or 0
    errors_deg = {
        "exit heading": _at(flight["swung_deg" if swing_deg else "off_plane_deg"], rows)
        - swing_deg,
        "exit bank": _at(flight["wing_tilt_deg"], rows),
        "exit flight path": path,
    }
    if figure.starts.upset:  # any heading will do
        del errors_deg["exit heading"]
    return {cause: _worst(errors, leaving) for cause, errors in errors_deg.items()}


def deductions(flight: Signals, figure: Figure, last: Any) -> Points:
    """Up to the row `last`, for flights that completed the figure.

    What its exit is held to tells what kind of figure it is.
    """
    if not (targets := figure.targets):
        return {}
    rows, points = ticks_of(flight["time_s"]) <= last, Points()
    if swing_deg := targets.get("swung_deg"):
        return _exit(flight, figure, last) | _turn(flight, swing_deg, rows)
    if targets.get("rotation_deg", 0) >= 180:
        rows, points = _shape(flight, targets["rotation_deg"])
    held = {"heading": "off_plane_deg"} | (
        {} if targets.get("rolled_deg") else {"bank": "lean_deg"}
    )
    angles = {
        cause: _worst(flight[s], rows) for cause, s in held.items() if not figure.starts.upset
    }
    return angles | _exit(flight, figure, last) | points


def mark(flight: Signals, figure: Figure) -> Mark:
    points = deductions(flight, figure, len(flight["time_s"]) - 1)
    return Mark({cause: float(lost) for cause, lost in points.items()})
