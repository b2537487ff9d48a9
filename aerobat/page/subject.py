"""What a report is about."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from controller.routine import Flyer
from flightgear.arrays import Floats
from flightgear.state import FT_PER_DEGREE, true_airspeed_fps
from recorder.flight import Flight
from recorder.judging.figure import Figure
from recorder.judging.judge import Grade
from recorder.judging.takes import Take


@dataclass(frozen=True, kw_only=True)
class Subject:
    title: str = ""
    figure: Figure
    autopilot: Flyer | None = None
    flown: Sequence[Take] = ()  # by an automaton
    demonstrations: Sequence[Take] = ()
    curves: Mapping[str, Sequence[float]] = field(default_factory=dict)  # of training, by title

    @property
    def takes(self) -> Sequence[Take]:
        return self.flown or self.demonstrations


def grade_of(takes: Sequence[Take]) -> Grade:
    return Grade([take.verdict for take in takes])


def track_ft(flight: Flight) -> tuple[Floats, Floats, Floats]:
    """Distances from the start: along the first heading, to the right of it, and up."""
    latitude, longitude = flight["latitude_deg"], np.unwrap(flight["longitude_deg"], period=360)
    if not np.ptp(latitude) + np.ptp(longitude):  # not logged, so follow the nose
        steps = (
            true_airspeed_fps(flight["airspeed_kt"], flight["altitude_ft"]) * flight["interval_s"]
        )
        level, turned = (
            steps * np.cos(np.radians(flight["pitch_deg"])),
            np.radians(flight["turned_deg"]),
        )
        return (
            np.cumsum(level * np.cos(turned)),
            np.cumsum(level * np.sin(turned)),
            flight["climbed_ft"],
        )
    north = (latitude - latitude[0]) * FT_PER_DEGREE
    east = (longitude - longitude[0]) * FT_PER_DEGREE * np.cos(np.radians(latitude[0]))
    track = (north + 1j * east) * np.exp(-1j * np.radians(flight["heading_deg"][0]))
    return track.real, track.imag, flight["climbed_ft"]
