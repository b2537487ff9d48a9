"""The report's charts, as Plotly figures."""

from collections.abc import Sequence
from html import escape
from typing import Any

import numpy as np

from aerobat.page.subject import Subject, track_ft
from flightgear.arrays import Floats
from flightgear.state import CONTINUOUS
from recorder.judging.finding import UPRIGHT
from recorder.judging.takes import Take

Chart = dict[str, Any]

COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#8c564b", "#7f7f7f")
GREY = "#b4bac2"
AFTER_FIGURE = 100  # rows
MOST_PATHS = 8
MOST_POINTS = 600  # of one line


def colour(state: int) -> str:
    return COLOURS[(state - 1) % len(COLOURS)] if state else "#555"


def thinned(values: Floats, digits: int = 0) -> list[float | None]:
    kept = np.round(values[:: 1 + len(values) // MOST_POINTS], digits).tolist()
    return [value if value == value else None for value in kept]


def _axis(title: str, **more: Any) -> Chart:
    return {"title": {"text": title}, "automargin": True, **more}


def _line(name: str, tint: str, width: float, **data: Any) -> Chart:
    return {"mode": "lines", "name": name, "line": {"color": tint, "width": width}, **data}


def _track(take: Take) -> Floats:
    """Shape (3, rows), without most of the level flight after the figure."""
    steep = np.flatnonzero(take.flight["upright"] < UPRIGHT)
    return np.array(track_ft(take.flight))[:, : steep[-1] + AFTER_FIGURE if len(steep) else None]


def _paths(subject: Subject) -> list[tuple[str, str, list[list[float | None]]]]:
    """Name, colour and coordinates: the demonstrations as one line, then a line for each state."""

    def joined(parts: Sequence[Floats]) -> list[list[float | None]]:
        return [[v for part in parts for v in [*thinned(part[axis]), None]] for axis in range(3)]

    shown = [_track(take) for take in subject.demonstrations[: 2 * MOST_PATHS]]
    lines = [("recorded", GREY if subject.flown else COLOURS[0], joined(shown))] if shown else []
    by_state: dict[int, list[Floats]] = {}
    for take in subject.flown[:MOST_PATHS]:
        track = _track(take)
        states = np.array(take.flight.states or [0] * track.shape[1])[: track.shape[1]]
        for state in np.unique(states).tolist():
            inside = (states == state) | (np.append(-1, states[:-1]) == state)
            by_state.setdefault(state, []).append(np.where(inside, track, np.nan))
    names = {state: f"state {state}" if state else "flown" for state in sorted(by_state)}
    return lines + [(name, colour(state), joined(by_state[state])) for state, name in names.items()]


def path_charts(subject: Subject) -> dict[str, Chart]:
    paths = _paths(subject)
    side = [_line(name, tint, 1.6, x=x, y=z) for name, tint, (x, _, z) in paths]
    solid = [
        _line(name, tint, 3, type="scatter3d", x=x, y=y, z=z) for name, tint, (x, y, z) in paths
    ]
    reach = max(abs(v) for *_, (_, y, _) in paths for v in y if v is not None) + 400
    scene = {"xaxis": _axis("ahead, ft"), "zaxis": _axis("up, ft", nticks=4)}
    scene["yaxis"] = _axis("right, ft", range=[reach, -reach], nticks=4)
    view = {
        "aspectratio": {"x": 2.6, "y": 0.7, "z": 0.7},
        "camera": {"eye": {"x": -1.1, "y": -2.0, "z": 0.6}},
    }
    flat = {"xaxis": _axis("ahead, ft"), "yaxis": _axis("up, ft", scaleanchor="x")}
    return {
        "From the side": {"data": side, "layout": flat},
        "In three dimensions": {"data": solid, "layout": {"scene": scene | view}},
    }


def control_charts(subject: Subject) -> dict[str, Chart]:
    """What the automaton would have done at each moment of the first good demonstration."""
    takes = [take for take in subject.demonstrations if take.verdict.completed]
    if not (subject.autopilot and takes):
        return {}
    flight, pilot = takes[0].flight, subject.autopilot.pilot(guard=False)
    predicted, time = (
        [pilot.act(sample) for sample in flight.samples],
        thinned(flight["elapsed_s"], 1),
    )
    return {
        name.capitalize(): {
            "data": [
                _line("recorded", GREY, 2, x=time, y=thinned(flight[name], 3)),
                _line(
                    "predicted",
                    COLOURS[0],
                    1.5,
                    x=time,
                    y=thinned(np.array([getattr(c, name) for c in predicted]), 3),
                ),
            ],
            "layout": {"xaxis": _axis("time, s")},
        }
        for name in CONTINUOUS
    }


def training_charts(subject: Subject) -> dict[str, Chart]:
    return {
        title: {
            "data": [
                _line(title, COLOURS[0], 1.5, x=list(range(1, len(values) + 1)), y=list(values))
            ],
            "layout": {
                "showlegend": False,
                "yaxis": {"type": "log" if max(values) > 3 * min(values) > 0 else "linear"},
            },
        }
        for title, values in subject.curves.items()
        if values
    }


def start_charts(subject: Subject) -> dict[str, Chart]:
    def outcome(take: Take) -> str:
        return (
            "clean" if take.verdict.clean else "completed" if take.verdict.completed else "failed"
        )

    looks = {
        "clean": (COLOURS[2], "circle", 7),
        "completed": (COLOURS[4], "diamond", 11),
        "failed": ("#c00", "x", 11),
    }
    data = [
        {
            "mode": "markers",
            "name": name,
            "marker": {"color": tint, "symbol": symbol, "size": size},
            "x": [round(take.flight.samples[0].airspeed_kt, 1) for take in takes],
            "y": [round(take.flight.samples[0].altitude_ft) for take in takes],
            "hovertext": [escape(f"{take.flight.name}: {take.verdict}") for take in takes],
        }
        for name, (tint, symbol, size) in looks.items()
        if (takes := [take for take in subject.takes if outcome(take) == name])
    ]
    layout = {"xaxis": _axis("airspeed, kt"), "yaxis": _axis("altitude, ft"), "showlegend": True}
    return {"Each start": {"data": data, "layout": layout}}
