"""The judge: did a flight complete its figure, and was it clean?"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

import numpy as np

from flightgear.state import RATE_HZ
from recorder.flight import GROUND_FT, Flight, Signals, ticks_of
from recorder.judging.figure import STRAYINGS, Check, Figure
from recorder.judging.marks import ZERO, Mark, mark
from recorder.judging.spans import Span, spans
from recorder.judging.wording import FORFEITS, Fault, fault_of, forfeits

RELIABLE = 0.95  # of flights
UNDESCRIBED = Fault(
    "undescribed", "Only three takes or more can tell what this figure should be.", 0, False
)
MOST_TOLD = 2  # faults, in one line


@dataclass(frozen=True)
class Verdict:
    """`found` has a fault for each broken check, and `measures` holds every measure."""

    completed: bool
    found: dict[str, Fault]
    measures: dict[str, float]
    mark: Mark

    @property
    def clean(self) -> bool:
        return not self.found

    @property
    def faults(self) -> dict[str, str]:
        """The reason in words, by check."""
        return {name: fault.text for name, fault in self.found.items()}

    @property
    def telling(self) -> list[Fault]:
        """The faults that decide the verdict. After a crash, the rest follow from it."""
        ended = [fault for name, fault in self.found.items() if name in FORFEITS]
        fatal = sorted((f for f in self.found.values() if f.fatal), key=lambda fault: fault.row)
        return ended or fatal or list(self.found.values())

    @property
    def outcome(self) -> str:
        return "clean" if self.clean else "completed, not clean" if self.completed else "failed"

    def __str__(self) -> str:
        if self.clean:
            return f"clean: mark {self.mark.value:.1f}" if self.mark.deductions else "clean"
        told = [f"mark {self.mark.value:.1f}."] * self.completed
        told += [fault.text for fault in self.telling[:MOST_TOLD]]
        more = [fault.title for fault in self.telling[MOST_TOLD:]]
        told += [f"Also: {', '.join(dict.fromkeys(more))}."] * bool(more)
        return f"{self.outcome}: {' '.join(told)}"


def _measure(check: Check, flight: Signals, exit_rows: int, parts: Sequence[Span]) -> Any:
    if check.measure == "missed":
        return sum(1.0 - part.flown for part in parts) + 0 * flight["time_s"][0]
    rows = {"exit": slice(-exit_rows, None), "start": slice(1), "end": slice(-1, None)}
    values = flight[check.signal][rows.get(check.over, slice(None))]
    if check.during:
        values = parts[check.during - 1].of(flight[check.signal])
    if check.measure in ("range", "brevity"):
        extent = np.ptp(values, axis=0)
        return extent if check.measure == "range" else check.reference - extent
    if check.over == "ground":
        low = np.maximum.accumulate(flight["height_agl_ft"]) < GROUND_FT
        idle = check.reference if check.measure == "seconds" else values[0]
        values = np.where(ticks_of(values) <= low.sum(axis=0), values, idle)
    if check.over == "best":
        return check.error(values).min(axis=0)
    if check.measure == "seconds":
        return check.error(values).sum(axis=0) / RATE_HZ
    return np.maximum(check.error(values.min(axis=0)), check.error(values.max(axis=0)))


def measures(flight: Signals, figure: Figure, *, trial: bool) -> dict[str, Any]:
    """By check: a number, or one for each flight. A figure with a track has `STRAYINGS` too."""
    time = flight["time_s"]
    exit_rows = int((time >= time[-1] - figure.exit_seconds - 1e-3).sum(axis=0).min())
    strayed = (
        dict(zip(STRAYINGS, figure.track.straying(flight), strict=True)) if figure.track else {}
    )
    by_element = any(c.during or c.measure == "missed" for c in figure.checks.values())
    parts = spans(flight, figure.shape) if by_element else []
    return strayed | {
        name: strayed[c.measure]
        if c.measure in STRAYINGS
        else _measure(c, flight, exit_rows, parts)
        for name, c in figure.checks.items()
        if trial or not c.trial
    }


def judge_whole(flight: Flight, figure: Figure, *, trial: bool = True) -> Verdict:
    """Grade exactly these rows. `trial=False` skips the checks that only make a test flight fair.

    A flight that met an upset is held only to recovering from it.
    """
    if "upset" in flight.notes and not figure.starts.upset:
        figure = figure.as_recovery()
    faults = forfeits(flight, figure)
    found = {name: float(value) for name, value in measures(flight, figure, trial=trial).items()}
    for name, check in figure.checks.items():
        if name in found and not found[name] <= check.strictest:
            faults[name] = fault_of(flight, figure, check, found[name])
    if any(fault.fatal for fault in faults.values()):
        return Verdict(False, faults, found, ZERO)
    if not figure.described:
        return Verdict(
            True, faults | {"undescribed": UNDESCRIBED}, found, Mark({"undescribed": 10})
        )
    marked = Mark({"straying": found["worst_straying"]}) if figure.track else mark(flight, figure)
    return Verdict(True, faults, found, marked)


@dataclass(frozen=True)
class Grade:
    """The verdicts on a set of flights."""

    verdicts: Sequence[Verdict]

    @property
    def flights(self) -> int:
        return len(self.verdicts)

    @property
    def completed(self) -> int:
        return sum(verdict.completed for verdict in self.verdicts)

    @property
    def clean(self) -> int:
        return sum(verdict.clean for verdict in self.verdicts)

    @property
    def reliable(self) -> bool:
        return self.clean >= RELIABLE * self.flights

    @property
    def mark(self) -> float:
        return fmean([verdict.mark.value for verdict in self.verdicts] or [0])

    @property
    def deductions(self) -> dict[str, float]:
        """The mean points lost to each cause, over the completed flights."""
        each = [verdict.mark.deductions for verdict in self.verdicts if verdict.completed]
        causes = dict.fromkeys(cause for one in each for cause in one)
        return {cause: fmean(one.get(cause, 0) for one in each) for cause in causes}

    @property
    def reasons(self) -> dict[str, int]:
        """How many flights broke each check, the commonest first."""
        return dict(Counter(name for v in self.verdicts for name in v.found).most_common())

    def summary(self) -> dict[str, object]:
        counts = {"flights": self.flights, "completed": self.completed, "clean": self.clean}
        failures = {
            number: [f"{name}: {text}" for name, text in verdict.faults.items()]
            for number, verdict in enumerate(self.verdicts, 1)
            if verdict.found
        }
        return {
            **counts,
            "mark": round(self.mark, 2),
            "reasons": self.reasons,
            "failures": failures,
        }

    def __str__(self) -> str:
        if not self.verdicts:
            return "No flight was graded."
        counts = f"{self.clean} of {self.flights} clean, {self.completed} completed"
        counts += f", mean mark {self.mark:.1f}"
        titles = Counter(
            t for v in self.verdicts for t in dict.fromkeys(f.title for f in v.telling)
        )
        reasons = ", ".join(f"{title} in {count}" for title, count in titles.most_common())
        return f"{counts} ({reasons})" if reasons else counts
