"""A flight as the page replays it, in a few kilobytes. `unpack` in flights.js reads it."""

import base64
import zlib
from collections.abc import Iterable
from typing import Any

import numpy as np

from aerobat.page.shapes import ideal_ft, track_ft
from controller.routine import Part
from flightgear.state import CONTROLS, DISCRETE
from recorder.flight import Flight
from recorder.judging.figure import Figure
from recorder.judging.stages import stage_rows, stages

# Each column is kept in whole steps, of which so many make one of its unit.
STEPS = {"elapsed_s": 100, "turned_deg": 10, "pitch_deg": 10, "roll_deg": 10, "airspeed_kt": 10}
STEPS |= {"load_factor_g": 100} | {name: 1 if name in DISCRETE else 200 for name in CONTROLS}
STEPS |= {"ahead": 2, "right": 2, "up": 2, "state": 1}


def _view(figure: Figure) -> str:
    kinds = {element.kind for element in figure.shape}
    if "turn" in kinds:
        return "above"
    return "corner" if kinds & {"pivot", "spin"} or kinds - {"line"} == {"roll"} else "side"


def _leg(part: Part, flight: Flight, track: np.ndarray) -> dict[str, Any]:
    figure, first, own = part
    assert own
    heading_deg, rows = float(flight["turned_deg"][first]), len(own.samples)
    if "upset" in own.notes:
        figure, heading_deg = figure.as_recovery(), float(flight["turned_deg"][first + rows - 1])
    ideal = ideal_ft(own, figure, track[:, first : first + rows], heading_deg)
    return {
        "figure": figure.name,
        "view": _view(figure),
        "heading": round(heading_deg),
        "stages": [stage.where for stage in stages(figure)],
        "edges": (first + stage_rows(own, figure)).tolist(),
        "end": first + rows,
        "ideal": ideal.round().astype(int).tolist(),
    }


def packed(flight: Flight, parts: Iterable[Part]) -> dict[str, Any]:
    track = track_ft(flight)
    own = dict(zip(("ahead", "right", "up"), track, strict=True))
    own["state"] = np.array(flight.states or [0] * len(flight.samples))
    table = [np.round(steps * (own[n] if n in own else flight[n])) for n, steps in STEPS.items()]
    changes = np.diff(table, prepend=0).clip(-(2**15), 2**15 - 1).astype("<i2")
    planes = changes.view(np.uint8).reshape(-1, 2).T  # the high bytes apart, as they hardly vary
    return {
        "rows": base64.b64encode(zlib.compress(planes.tobytes())).decode(),
        "legs": [_leg(part, flight, track) for part in parts if part.flight],
    }
