"""Where a flight went, and where an ideal one would have gone. All in feet from its start: along
its first heading, to the right of that, and up."""

from itertools import takewhile
from math import radians

import numpy as np

from flightgear.arrays import Floats
from flightgear.state import FT_PER_DEGREE, RATE_HZ, true_airspeed_fps
from recorder.flight import Flight
from recorder.judging.elements import Element
from recorder.judging.figure import Figure
from recorder.judging.spans import EDGE_DEG, spans

STEP_DEG = 7.5


def track_ft(flight: Flight) -> Floats:
    """Shape (3, rows)."""
    latitude, longitude = flight["latitude_deg"], np.unwrap(flight["longitude_deg"], period=360)
    if np.ptp(latitude) + np.ptp(longitude):
        east = (longitude - longitude[0]) * np.cos(np.radians(latitude[0]))
        track = FT_PER_DEGREE * (latitude - latitude[0] + 1j * east)
        track *= np.exp(-1j * np.radians(flight["heading_deg"][0]))
    else:  # not logged, so follow the nose
        steps = (
            true_airspeed_fps(flight["airspeed_kt"], flight["altitude_ft"]) * flight["interval_s"]
        )
        level = steps * np.cos(np.radians(flight["pitch_deg"]))
        track = np.cumsum(level * np.exp(1j * np.radians(flight["turned_deg"])))
    return np.array([track.real, track.imag, flight["climbed_ft"]])


def steps_ft(element: Element, length_ft: float) -> Floats:
    """Shape (steps, 3), for a figure that begins along the first axis."""
    count = int(element.size_deg // STEP_DEG) if element.kind in ("loop", "turn") else 1
    angles = np.radians(element.size_deg) * (np.arange(count) + 0.5) / count * element.sense
    if element.kind == "turn":
        return np.column_stack([np.cos(angles), np.sin(angles), 0 * angles]) * (length_ft / count)  # type: ignore[no-any-return]
    slope = radians(-90 if element.kind == "spin" else element.rotation_deg)
    angles = slope + angles * element.facing * (element.kind == "loop")
    return np.column_stack([np.cos(angles), 0 * angles, np.sin(angles)]) * (length_ft / count)  # type: ignore[no-any-return]


def ideal_ft(flight: Flight, figure: Figure, track: Floats, heading_deg: float) -> Floats:
    """Shape (points, 3): round loops of one radius and true lines, as large as those flown.

    `track` and `heading_deg` place the figure's own flight within a longer one.
    """
    shape = figure.shape
    if not shape or figure.starts.runway or figure.starts.upset or "upset" in flight.notes:
        return np.empty((0, 3))
    gone_ft = np.append(0, np.cumsum(np.linalg.norm(np.diff(track), axis=0)))
    found = zip(shape, spans(flight, shape), strict=True)
    if not (parts := list(takewhile(lambda part: part[1].flown, found))):
        return np.empty((0, 3))
    arcs = [
        (gone_ft[span.last] - gone_ft[span.first], radians(each.size_deg - 2 * EDGE_DEG[each.kind]))
        for each, span in parts
        if each.kind in ("loop", "turn")
    ]
    radius_ft = np.divide(*np.sum(arcs, axis=0)) if arcs else 0.0
    first = done = parts[0][1].first
    steps = [np.zeros((1, 3))]
    for each, (_, last, _) in parts:
        lengths_ft = {"pivot": 0.0, "spin": track[2, done] - track[2, last]}
        lengths_ft |= dict.fromkeys(("loop", "turn"), radius_ft * radians(each.size_deg))
        steps.append(steps_ft(each, lengths_ft.get(each.kind, gone_ft[last] - gone_ft[done])))
        done = max(done, last)
    leaving_ft = (
        gone_ft[min(done + round(figure.exit_seconds * RATE_HZ / 2), len(gone_ft) - 1)]
        - gone_ft[done]
    )
    if shape[-1].kind == "turn":
        swung = radians(shape[-1].sense * shape[-1].size_deg)
        steps.append(leaving_ft * np.array([[np.cos(swung), np.sin(swung), 0]]))
    else:
        steps.append(steps_ft(parts[-1][0].after, leaving_ft))
    ahead, right, up = np.cumsum(np.vstack(steps), axis=0).T
    way = np.exp(1j * radians(heading_deg))
    if shape[0].kind != "spin" and any(each.kind == "loop" for each in shape):
        x, y, z = (track - track[:, first, None])[:, first : done + 1]
        flown, whole = ((x + 1j * y) / way).real, shape[0].size_deg >= 360
        # It is moved along, so that the tops of whole loops meet, and else the far ends.
        ahead = ahead + (
            flown[z.argmax()] - ahead[up.argmax()] if whole else flown.max() - ahead[:-1].max()
        )
    level = (ahead + 1j * right) * way
    return np.column_stack([level.real, level.imag, up]) + track[:, first]  # type: ignore[no-any-return]
