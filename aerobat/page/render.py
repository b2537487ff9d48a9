"""Filling the report's template."""

from pathlib import Path
from typing import Any

import numpy as np
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from plotly.offline import get_plotlyjs

from aerobat.page import charts
from aerobat.page.subject import Subject, grade_of, track_ft
from controller import diagram
from flightgear.errors import AerobatError
from flightgear.files import saving
from flightgear.state import CONTROLS
from recorder.judging.takes import Take

SIGNATURE = '<meta name="generator" content="Aerobat">'
MOST_REPLAYS = 5  # of the first flights, and as many of the faulty ones
MOST_FAULTS = 100


def _replay(take: Take) -> dict[str, Any]:
    flight, (ahead, _, up) = take.flight, track_ft(take.flight)
    signals = {
        "time": "elapsed_s",
        "kt": "airspeed_kt",
        "g": "load_factor_g",
        "nose": "rotation_deg",
    }
    columns = {
        name: flight[signal] for name, signal in (signals | {c: c for c in CONTROLS}).items()
    }
    columns |= {"x": ahead, "y": up, "state": np.array(flight.states or [0] * len(up), float)}
    label = f"{flight.name}: {str(take.verdict).partition(':')[0]}"
    return {"label": label} | {name: charts.thinned(values, 2) for name, values in columns.items()}


def _marks(subject: Subject) -> dict[str, dict[str, float]]:
    """Mean deductions by cause, for those who completed the figure at least once."""
    groups = {"Autopilot": subject.flown, "Recordings": subject.demonstrations}
    return {name: found for name, takes in groups.items() if (found := grade_of(takes).deductions)}


def render(subject: Subject) -> str:
    autopilot, takes = subject.autopilot, subject.takes
    faulty = [take for take in takes if not take.verdict.clean]
    replayed = {id(take): take for take in [*takes[:MOST_REPLAYS], *faulty[:MOST_REPLAYS]]}
    states = autopilot.states if autopilot else max(max(t.flight.states, default=0) for t in takes)
    marks = _marks(subject)
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=StrictUndefined
    )
    return environment.get_template("report.html").render(
        subject=subject,
        signature=SIGNATURE,
        grade=grade_of(takes),
        teacher=grade_of(subject.demonstrations)
        if subject.flown and subject.demonstrations
        else None,
        aircraft=", ".join(sorted({take.flight.aircraft or "unnamed" for take in takes})),
        simulators=", ".join(
            sorted({t.flight.notes.get("simulator", "an unnamed simulator") for t in takes})
        ),
        pilots=", ".join(
            sorted({t.flight.notes.get("pilot", "unknown") for t in subject.demonstrations})
        ),
        faulty=faulty[:MOST_FAULTS],
        marks=marks,
        causes=list(dict.fromkeys(cause for each in marks.values() for cause in each)),
        words=diagram.in_words(autopilot) if autopilot else "",
        exports={"DOT": diagram.as_dot(autopilot), "Mermaid": diagram.as_mermaid(autopilot)}
        if autopilot
        else {},
        paths=charts.path_charts(subject),
        controls=charts.control_charts(subject),
        training=charts.training_charts(subject),
        starts=charts.start_charts(subject),
        replay={
            "flights": list(map(_replay, replayed.values())),
            "colours": [charts.colour(state) for state in range(states + 1)],
            "edges": [[*pair, text] for pair, text in diagram.edges(autopilot).items()]
            if autopilot
            else [],
        },
        plotly=get_plotlyjs(),
    )


def check_destination(path: Path) -> None:
    ours = not path.exists()
    if path.is_file():
        with path.open("rb") as file:
            ours = not (head := file.read(300)) or SIGNATURE.encode() in head
    if not ours:
        raise AerobatError(f"{path} exists and is not a report, so it will not be replaced.")
    saving.prepare(path.parent)


def write_report(subject: Subject, path: Path) -> Path:
    """Returns where it went. A file's name may hold bytes that are no text."""
    check_destination(path)
    return saving.replace(path, render(subject).encode(errors="replace"))
