"""Marks out of 10, in the manner of aerobatic competition. docs/judging.md gives the tariff."""

from dataclasses import dataclass

import numpy as np

from flightgear.arrays import Floats
from flightgear.state import RATE_HZ, true_airspeed_fps
from recorder.flight import Flight
from recorder.judging.figure import Figure

DEGREES_A_POINT = 5.0
FEET_A_POINT = 100.0
RADIUS_SPREAD_A_POINT = 0.5  # largest less smallest radius of the quarters, over their mean
BOTTOM_S = 3  # the lowest point lies this near to where the nose passes the horizon
LEVEL_DEG = 5.0  # the figure runs from this rotation to this short of its end
SIDEWAYS = ("heading", "bank", "exit heading", "exit bank")  # lost by aileron and rudder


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


def _crossing(rotation: Floats, angle: float) -> int:
    return int(np.argmax(rotation >= angle))


def _shape(flight: Flight, target_deg: float, speed_fps: Floats) -> tuple[slice, dict[str, float]]:
    """The rows of a looping figure, and its deductions for radius and height."""
    rotation, altitude = np.maximum.accumulate(flight["rotation_deg"]), flight["altitude_ft"]
    steep = _crossing(rotation, 45)
    first = int(np.flatnonzero(np.append(True, flight["rotation_deg"][1:steep] < LEVEL_DEG))[-1])
    end_deg = min(target_deg - LEVEL_DEG, rotation[-1])
    rows = slice(first, _crossing(rotation, end_deg) + 1)
    edges = np.linspace(LEVEL_DEG, end_deg, round(target_deg / 90) + 1)
    distance = np.cumsum(speed_fps * flight["interval_s"])[rows]
    turned = np.maximum.accumulate(flight["rotation_deg"][rows])
    arcs = np.diff(np.interp(edges, turned, distance))
    deductions = {"radius": float(np.ptp(arcs) / arcs.mean()) / RADIUS_SPREAD_A_POINT}
    if target_deg % 360 == 0:
        near = BOTTOM_S * RATE_HZ
        before, after = altitude[max(first - near, 0) : first + 1], altitude[rows.stop - 1 :][:near]
        deductions["height"] = abs(float(after.min() - before.min())) / FEET_A_POINT
    return rows, deductions


def _turn(flight: Flight, target_deg: float) -> dict[str, float]:
    """A turn keeps its height, and its bank between rolling in and rolling out."""
    share = flight["swung_deg"] / target_deg
    bank_deg = flight["roll_deg"][(share > 0.2) & (share < 0.8)]
    wander_deg = float(np.ptp(bank_deg)) / 2 if len(bank_deg) else 0.0
    height_ft = float(np.abs(flight["climbed_ft"]).max())
    return {"bank": wander_deg / DEGREES_A_POINT, "height": height_ft / FEET_A_POINT}


def mark(flight: Flight, figure: Figure) -> Mark:
    """For a flight that completed the figure. What its exit is held to tells what kind it is."""
    if not figure.targets:
        return Mark({})
    speed_fps = true_airspeed_fps(np.maximum(flight["airspeed_kt"], 1), flight["altitude_ft"])
    targets, rows, deductions = figure.targets, slice(None), dict[str, float]()
    if targets.get("rotation_deg", 0) >= 180:
        rows, deductions = _shape(flight, targets["rotation_deg"], speed_fps)
    errors_deg = {"heading": flight["off_plane_deg"][rows], "bank": flight["lean_deg"][rows]}
    if targets.get("rolled_deg"):
        del errors_deg["bank"]
    if figure.starts.upset:
        errors_deg = {}
    if swing_deg := targets.get("swung_deg"):
        errors_deg, deductions = {}, _turn(flight, swing_deg)
    leaving = flight["time_s"] >= flight["time_s"][-1] - figure.exit_seconds
    path = np.degrees(np.arcsin(np.clip(flight["vertical_speed_fps"] / speed_fps, -1, 1)))[leaving]
    errors_deg |= {
        "exit heading": flight["swung_deg"][leaving] - swing_deg
        if swing_deg
        else flight["off_plane_deg"][leaving],
        "exit bank": flight["wing_tilt_deg"][leaving],
        "exit flight path": path - path.mean() if figure.starts.runway else path,
    }
    if figure.starts.upset:  # any heading will do
        del errors_deg["exit heading"]
    angles = {name: float(np.abs(e).max()) / DEGREES_A_POINT for name, e in errors_deg.items()}
    return Mark(angles | deductions)
