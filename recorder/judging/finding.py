"""Where a figure lies in a recording."""

from typing import NamedTuple

import numpy as np

from flightgear.state import AIRBORNE_FT, RATE_HZ
from recorder.flight import GROUND_FT, Flight
from recorder.judging.figure import Figure

UPRIGHT = 0.7  # below this the aircraft is in a figure: 45 degrees of pitch or bank
PAUSE_S = 8  # two such spells closer than this are one figure
LEVEL_FPS = 12  # vertical speed within which flight is level
LEVEL_UPRIGHT = 0.94  # and 20 degrees of bank or pitch
PULLING_G = 1.5  # the bottom of a dive is level too, for a moment
LEAD_IN_S = 1.0  # of level flight kept before the entry. More would teach it to wait.
STALLED_DEG = 16
CREEPING_KT = 8.0  # above its least airspeed on the ground, an aircraft is rolling


class Stretch(NamedTuple):
    """Rows of a flight."""

    first: int
    done: int  # only the exit is left


def spells(mask: np.ndarray) -> list[list[int]]:
    """The first and one past the last index of each run of True."""
    return np.flatnonzero(np.diff(mask, prepend=False, append=False)).reshape(-1, 2).tolist()


def _joined(mask: np.ndarray) -> list[list[int]]:
    figures: list[list[int]] = []
    for first, end in spells(mask):
        if figures and first - figures[-1][1] < PAUSE_S * RATE_HZ:
            figures[-1][1] = end
        else:
            figures.append([first, end])
    return figures


def _steep(flight: Flight) -> list[list[int]]:
    return _joined(flight["upright"] < UPRIGHT)


def has_figure(flight: Flight) -> bool:
    return bool(_steep(flight))


def _calm(flight: Flight) -> list[tuple[int, int]]:
    level = (np.abs(flight["vertical_speed_fps"]) < LEVEL_FPS) & (flight["upright"] > LEVEL_UPRIGHT)
    return [
        (first, end)
        for first, end in spells(level)
        if end - first >= 0.7 * RATE_HZ and flight["load_factor_g"][first:end].mean() < PULLING_G
    ]


def _manoeuvres(flight: Flight, longest: int) -> list[Stretch]:
    """Each steep spell, from the last level flight before it."""
    figures, calm, found = _steep(flight), _calm(flight), []
    for (steep, done), earliest in zip(figures, [0] + [end for _, end in figures], strict=False):
        before = [end for _, end in calm if earliest <= end <= steep]
        entry = before[-1] if before else max(earliest, steep - longest // 2)
        found.append(Stretch(max(entry - round((LEAD_IN_S + 1) * RATE_HZ), earliest), done))
    return found


def takeoffs(flight: Flight) -> list[Stretch]:
    """Each from where it begins to roll, and so points along the runway."""
    height, speed, found = flight["height_agl_ft"], flight["airspeed_kt"], []
    for low, airborne in spells(height < AIRBORNE_FT):
        if airborne < len(height) and height[low:airborne].min() < GROUND_FT:
            run = speed[low:airborne]
            rolling = low + int(np.flatnonzero(run <= run.min() + CREEPING_KT)[-1])
            if run.min() < run[-1] / 2:  # it is no low pass
                found.append(Stretch(rolling, airborne))
    return found


def _upsets(flight: Flight) -> list[Stretch]:
    stalled = (flight["alpha_deg"] > STALLED_DEG) & (flight["height_agl_ft"] > AIRBORNE_FT)
    return [Stretch(*each) for each in _joined(stalled | (flight["upright"] < UPRIGHT))]


def _cruises(flight: Flight, figure: Figure) -> list[Stretch]:
    flying = flight["height_agl_ft"] > AIRBORNE_FT
    held = [first for first, end in _calm(flight) if end - first > figure.exit_seconds * RATE_HZ]
    return [Stretch(first, first + 1) for first in held if flying[first]]


def find(flight: Flight, figure: Figure) -> list[Stretch]:
    """A figure that is not steep fills a recording that is no longer than its test flight."""
    turning = any(element.progress for element in figure.shape)
    starts, longest = figure.starts, round(figure.seconds * RATE_HZ) + 1
    if not (starts.runway or starts.upset) and (turning or not figure.shape):
        return _manoeuvres(flight, longest)
    if len(flight.samples) <= longest + RATE_HZ:
        return []
    if starts.runway:
        return takeoffs(flight)
    if starts.upset:
        return _upsets(flight)
    exit_of_another = has_figure(flight) and len(flight.samples) < 3 * longest
    return [] if exit_of_another else _cruises(flight, figure)
