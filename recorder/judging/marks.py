"""Marks out of 10, in the manner of aerobatic competition. docs/judging.md gives the tariff.

Training marks many flights at once, so each array here has a row a tick, and may have a column a
flight.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np

from flightgear.state import RATE_HZ, true_airspeed_fps
from recorder.flight import Signals, ticks_of
from recorder.judging.elements import Element
from recorder.judging.figure import Figure
from recorder.judging.spans import EDGE_DEG, Span, at, gone_deg, spans

DEGREES_A_POINT = 5.0
FEET_A_POINT = 100.0
FAST_KT = 175.0  # above this, that grows with the square of the speed, as figures do
RADIUS_SPREAD_A_POINT = 0.5  # largest less smallest radius of the quarters, over their mean
BOTTOM_S = 3  # the lowest point lies this near to where the nose passes the horizon
SIDEWAYS = ("heading", "bank", "exit heading", "exit bank")  # lost by aileron and rudder
CAUSES = {  # in a pilot's words
    "heading": "nose off the line",
    "bank": "wings not true",
    "radius": "not round",
    "line": "line at the wrong angle",
    "exit heading": "heading in the exit",
    "exit bank": "bank in the exit",
    "exit flight path": "climb or sink in the exit",
    "straying": "unlike the takes",
}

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


def _worst(errors_deg: np.ndarray, rows: Any) -> Any:
    return (np.abs(errors_deg) * rows).max(axis=0) / DEGREES_A_POINT


def _feet_a_point(flight: Signals) -> Any:
    return FEET_A_POINT * np.maximum(flight["airspeed_kt"].max(axis=0) / FAST_KT, 1) ** 2


def _speed_fps(airspeed_kt: np.ndarray, altitude_ft: np.ndarray) -> np.ndarray:
    return true_airspeed_fps(np.maximum(airspeed_kt, 1), altitude_ft)


def quarters_ft(flight: Signals, loop: Element, span: Span) -> Any:
    """Each quarter's distance through the air, between the exact angles of its edges."""
    gone, first = span.of(gone_deg(flight, loop)), span.first
    end_deg = np.minimum(loop.size_deg - EDGE_DEG["loop"], gone.max(axis=0))
    edges = np.linspace(EDGE_DEG["loop"], end_deg, round(loop.size_deg / 90) + 1, dtype=gone.dtype)
    past = np.array([1 + 0 * first, *((gone >= edge).argmax(axis=0) for edge in edges[1:])])
    speed, height, interval = (
        span.of(flight[n]) for n in ("airspeed_kt", "altitude_ft", "interval_s")
    )
    steps = _speed_fps(speed, height) * interval
    before, after = at(gone, past - 1), at(gone, past)
    overshot = np.clip((after - edges) / np.maximum(after - before, 1e-9), 0, 1) * at(steps, past)
    return np.diff(at(np.cumsum(steps, axis=0), past) - overshot, axis=0)


def bottoms_ft(flight: Signals, loop: Element, span: Span) -> Any:
    """How much further from its middle a whole loop ends than it began."""
    altitude = loop.upright * loop.sense * flight["altitude_ft"]
    near = ticks_of(altitude)[: BOTTOM_S * RATE_HZ + 1]
    entered, left = at(altitude, span.first - near), at(altitude, span.last + near[:-1])
    return entered.min(axis=0) - left.min(axis=0)


def _radius(flight: Signals, loop: Element, span: Span) -> Any:
    arcs = quarters_ft(flight, loop, span)
    return np.ptp(arcs, axis=0) / np.maximum(arcs.mean(axis=0), 1e-9) / RADIUS_SPREAD_A_POINT


def _loop(flight: Signals, loop: Element, span: Span) -> Points:
    points = {"radius": _radius(flight, loop, span)} if loop.size_deg >= 180 else {}
    if loop.size_deg % 360 == 0 and not loop.climb:
        points["height"] = np.abs(bottoms_ft(flight, loop, span)) / _feet_a_point(flight)
    return points


def _turn(flight: Signals, turn: Element, rows: np.ndarray) -> Points:
    """A turn keeps its height, and its bank between rolling in and rolling out."""
    share, bank_deg = gone_deg(flight, turn) / turn.size_deg, flight["roll_deg"]
    held = rows & (share > 0.2) & (share < 0.8)
    most, least = (
        np.where(held, bank_deg, -180).max(axis=0),
        np.where(held, bank_deg, 180).min(axis=0),
    )
    return {
        "bank": np.maximum(most - least, 0) / 2 / DEGREES_A_POINT,
        "height": (np.abs(flight["climbed_ft"]) * rows).max(axis=0) / _feet_a_point(flight),
    }


def _middle(signal: np.ndarray, span: Span) -> Any:
    return at(signal, (span.first + span.last) // 2)


def element_points(flight: Signals, element: Element, span: Span) -> Points:
    def worst(signal: str) -> Any:
        return _worst(span.of(flight[signal]), True)

    kind, points = element.kind, Points()
    if element.by_pitch and kind != "loop":
        tilt_deg = np.degrees(np.arcsin(np.clip(_middle(flight["nose_ahead"], span), -1, 1)))
        return (
            {"line": np.abs(tilt_deg) / DEGREES_A_POINT} if kind != "spin" and element.climb else {}
        )
    if kind == "loop":
        points = _loop(flight, element, span)
    elif element.climb:
        tilt_deg = _middle(flight["rotation_deg"], span) - element.rotation_deg
        points["line"] = np.abs(tilt_deg) / DEGREES_A_POINT
    elif kind == "line" or element.slow:
        points["height"] = np.ptp(span.of(flight["altitude_ft"]), axis=0) / _feet_a_point(flight)
    points["heading"] = worst("off_plane_deg")
    return points | ({"bank": worst("lean_deg")} if kind == "loop" else {})


def _exit(flight: Signals, figure: Figure, last: Any) -> Points:
    time = flight["time_s"]
    rows = last - ticks_of(time)[: round(2 * figure.exit_seconds * RATE_HZ) + 1]
    leaving = (rows >= 0) & (at(time, rows) >= at(time, last) - figure.exit_seconds - 1e-3)
    rows, leaving = (each[: leaving.sum(axis=0).max()] for each in (rows, leaving))
    climb, *speed = (
        at(flight[name], rows) for name in ("vertical_speed_fps", "airspeed_kt", "altitude_ft")
    )
    path = np.degrees(np.arcsin(np.clip(climb / _speed_fps(*speed), -1, 1)))
    if figure.starts.runway:
        path -= (path * leaving).sum(axis=0) / leaving.sum(axis=0)
    swing_deg = figure.targets.get("swung_deg") or 0
    errors_deg = {
        "exit heading": at(flight["swung_deg" if swing_deg else "off_plane_deg"], rows) - swing_deg,
        "exit bank": at(flight["wing_tilt_deg"], rows),
        "exit flight path": path,
    }
    if figure.starts.upset:  # any heading will do
        del errors_deg["exit heading"]
    return {cause: _worst(errors, leaving) for cause, errors in errors_deg.items()}


def deductions(flight: Signals, figure: Figure, last: Any) -> Points:
    """Up to the row `last`, for flights that completed the figure. Of each cause, only the worst
    element counts."""
    if not (shape := figure.shape):
        return {}
    rows, points = ticks_of(flight["time_s"]) <= last, Points()
    if shape[0].kind == "turn":
        points = _turn(flight, shape[0], rows)
    elif any(element.progress for element in shape):
        for element, span in zip(shape, spans(flight, shape), strict=True):
            for cause, lost in element_points(flight, element, span).items():
                points[cause] = np.maximum(points.get(cause, 0), lost)
    elif not figure.starts.upset:
        held = {"heading": "off_plane_deg", "bank": "lean_deg"}
        points = {cause: _worst(flight[signal], rows) for cause, signal in held.items()}
    return dict(sorted(points.items())) | _exit(flight, figure, last)


def mark(flight: Signals, figure: Figure) -> Mark:
    points = deductions(flight, figure, len(flight["time_s"]) - 1)
    return Mark({cause: float(lost) for cause, lost in points.items()})
