"""Filling the report's template."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from aerobat.page.packing import STEPS
from aerobat.page.subject import Entry, Subject, grade_of
from controller import diagram
from flightgear.errors import AerobatError
from flightgear.files import saving
from recorder.coaching.tips import Tip
from recorder.judging.marks import CAUSES
from recorder.judging.wording import LEGEND

SIGNATURE = '<meta name="generator" content="Aerobat">'
FEWEST_FOR_TREND = 6


def _merit(entry: Entry) -> tuple[bool, float, bool]:
    return entry.verdict.completed, -entry.verdict.mark.lost, entry.verdict.clean


def _trouble(entry: Entry) -> tuple[bool, bool, float]:
    return entry.verdict.completed, entry.verdict.clean, -entry.verdict.mark.lost


def _first_thing(takes: Sequence[Entry]) -> tuple[Tip, Entry, int] | None:
    """The advice that is worth most over all takes, where it is plainest, and in how many."""
    alike = defaultdict[tuple[str, int], list[tuple[Tip, Entry]]](list)
    for take in takes:
        for tip in take.tips:
            alike[tip.key, tip.sign].append((tip, take))
    if not alike:
        return None
    found = max(alike.values(), key=lambda each: sum(tip.points for tip, _ in each))
    return *max(found, key=lambda each: each[0].points), len({take for _, take in found})


def _trend(takes: Sequence[Entry]) -> tuple[int, float, float] | None:
    marks, third = [take.verdict.mark.value for take in takes], len(takes) // 3
    return (
        (third, fmean(marks[:third]), fmean(marks[-third:]))
        if len(takes) >= FEWEST_FOR_TREND
        else None
    )


def _data(entry: Entry, kind: str) -> dict[str, Any]:
    verdict = entry.verdict
    faults = sorted(verdict.found.values(), key=lambda fault: fault not in verdict.telling)
    return entry.replay | {
        "name": entry.name,
        "kind": kind,
        "figure": entry.figure,
        "outcome": verdict.outcome,
        "mark": round(verdict.mark.value, 1),
        "start": entry.start,
        "faults": [[f.text, f.row, not verdict.completed and f in verdict.telling] for f in faults],
        "tips": [[str(tip), tip.row] for tip in entry.tips[:2]],
        "lost": {
            CAUSES.get(c, c): round(x, 1) for c, x in verdict.mark.deductions.items() if x > 0.05
        },
    }


def _noted(entries: Sequence[Entry], key: str) -> str:
    return ", ".join(sorted({entry.notes.get(key, "not named") for entry in entries}))


def render(subject: Subject) -> str:
    autopilot, flown, takes = subject.autopilot, subject.flown, subject.takes
    kinds = dict.fromkeys(flown, "flight") | dict.fromkeys(takes, "take")
    kinds |= {subject.model: "flight"} if subject.model else {}
    groups = {"The autopilot": flown, "The takes": takes}
    lost = {name: found for name, each in groups.items() if (found := grade_of(each).deductions)}
    edges = diagram.edges(autopilot) if autopilot else {}
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=StrictUndefined
    )
    return environment.get_template("report.html").render(
        subject=subject,
        signature=SIGNATURE,
        legend=LEGEND,
        number={entry: n for n, entry in enumerate(kinds)},
        grade=grade_of(flown or takes),
        teacher=grade_of(takes),
        figures=list(Counter(entry.figure for entry in flown or takes)),
        aircraft=_noted(flown or takes, "aircraft"),
        simulators=_noted(flown or takes, "simulator"),
        pilots=_noted(takes, "pilot"),
        ranked=sorted(takes, key=_merit, reverse=True),
        worst_first=sorted(flown, key=_trouble),
        first_thing=_first_thing(takes),
        trend=_trend(takes),
        lost=lost,
        causes={cause: CAUSES.get(cause, cause) for each in lost.values() for cause in each},
        states=subject.state_names,
        edges=edges,
        words=diagram.in_words(autopilot) if autopilot else "",
        notations={"DOT": diagram.as_dot(autopilot), "Mermaid": diagram.as_mermaid(autopilot)}
        if autopilot
        else {},
        data={
            "steps": list(STEPS.items()),
            "flights": [_data(entry, kind) for entry, kind in kinds.items()],
            "curves": [
                [*axes, [round(x, 4) for x in xs]] for axes, xs in subject.curves.items() if xs
            ],
        },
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
