"""Takes: each figure in a recording, with the one verdict that every command gives it.

A figure is judged from its entry to the moment when its exit has been held. So no cruising before
or after it counts, and a teacher and an autopilot are marked on the same part.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from flightgear.state import RATE_HZ
from recorder.flight import Flight
from recorder.judging.figure import MISSED, Figure
from recorder.judging.finding import find
from recorder.judging.judge import Verdict, judge_whole
from recorder.judging.marks import ZERO
from recorder.judging.settling import settled_row
from recorder.judging.wording import Fault

SHORTEST_S = 5
TEST_PILOTS = ("automaton", "routine")
CORRECTED = "corrected"  # as a pilot: an autopilot, and from some row on a person


@dataclass(frozen=True)
class Take:
    flight: Flight
    verdict: Verdict


class _Part(NamedTuple):
    """From a figure's entry, for as long as it may last."""

    flight: Flight
    done: int | None  # the row from which only the exit is left, where that is known
    coarse: bool = False


def _cut(flight: Flight, first: int, end: int) -> Flight:
    """The notes `crashed` and `stopped` tell how the recording ended, which may be later."""
    later = ("crashed", "stopped") if end < len(flight.samples) else ()
    notes = {key: text for key, text in flight.notes.items() if key not in later}
    if not first:
        return flight.head(end, notes)
    began_s = flight.samples[first].time_s
    samples = [s._replace(time_s=round(s.time_s - began_s, 3)) for s in flight.samples[first:end]]
    return Flight(samples, notes, flight.states[first:end], flight.name)


def _is_coarse(flight: Flight, first: int, end: int) -> bool:
    """Whether these rows were filled in between samples that lay far apart."""
    first_s, end_s = flight.samples[first].time_s, flight.samples[end - 1].time_s
    stretches = re.findall(r"(\d+)-(\d+) s", flight.notes.get("coarse", ""))
    return any(min(end_s, float(b)) - max(first_s, float(a)) > 1 for a, b in stretches)


def _parts(flight: Flight, figure: Figure) -> list[_Part]:
    spans, rows, parts = find(flight, figure), len(flight.samples), []
    longest = round(figure.seconds * RATE_HZ) + 1
    for (first, done), limit in zip(spans, [*(s.first for s in spans[1:]), rows], strict=False):
        last = min(limit, max(first + longest, done + round(2 * figure.exit_seconds * RATE_HZ)))
        part = _cut(flight, first, max(last, done))
        if len(spans) > 1 or rows > 2 * longest:
            part = replace(part, name=f"{flight.name} at {flight.samples[first].time_s:.0f} s")
        parts.append(_Part(part, done - first, _is_coarse(flight, first, done)))
    return parts or [_Part(flight, None, _is_coarse(flight, 0, rows))]


def _longest(part: _Part, figure: Figure) -> Take:
    """The longest cut that completes the figure, so that turning away later is no fault."""
    flight, done, _ = part
    if done is None:
        return Take(flight, judge_whole(flight, figure, trial=False))
    last, failed = len(flight.samples), []
    for end in range(last, min(done + round(SHORTEST_S * RATE_HZ), last - 1), -RATE_HZ):
        cut = _cut(flight, 0, end)
        exit_s = min(figure.exit_seconds, max((end - done) / RATE_HZ - SHORTEST_S, 1))
        verdict = judge_whole(cut, figure.model_copy(update={"exit_seconds": exit_s}), trial=False)
        if verdict.completed:
            return Take(cut, verdict)
        failed.append(Take(cut, verdict))
        if MISSED in verdict.found:  # no shorter cut has more of it
            break
    return min(failed, key=lambda take: len(take.verdict.found))


def _verdict(part: _Part, figure: Figure) -> Verdict:
    if part.coarse:
        fault = Fault("too few samples", "It was sampled too seldom to judge or learn.", 0)
        return Verdict(False, {"coarse": fault}, {}, ZERO)
    if last := int(settled_row(part.flight, figure, part.done or 0)):
        return judge_whole(_cut(part.flight, 0, last + 1), figure, trial=False)
    return _longest(part, figure).verdict


def _is_test_flight(flight: Flight, figure: Figure) -> bool:
    short = flight.seconds <= figure.seconds + 1 or "upset" in flight.notes
    return short and flight.notes.get("pilot") in TEST_PILOTS and "engaged" not in flight.notes


def judge(flight: Flight, figure: Figure, *, trial: bool | None = None) -> Verdict:
    """The verdict on a flight, or on the first figure in a long one.

    A *trial*, as a test flight by an autopilot is unless this says otherwise, is also held to the
    limits up to its last row, and to the checks that make it fair.
    """
    trial = _is_test_flight(flight, figure) if trial is None else trial
    if "upset" in flight.notes and not figure.starts.upset:
        return judge_whole(flight, figure, trial=trial)
    whole = judge_whole(flight, figure) if trial else None
    if whole and not whole.completed:
        return whole
    own = _verdict(_parts(flight, figure)[0], figure)
    return replace(whole, mark=own.mark if own.completed else whole.mark) if whole else own


def find_takes(flight: Flight, figure: Figure) -> list[Take]:
    """Each with as much of the level flight after it as there is to learn from."""
    takes = [(part, _longest(part, figure).flight) for part in _parts(flight, figure)]
    if _is_test_flight(flight, figure) or ("upset" in flight.notes and not figure.starts.upset):
        return [Take(takes[0][1] if len(takes) == 1 else flight, judge(flight, figure))]
    return [Take(cut, _verdict(part, figure)) for part, cut in takes]


def sort_takes(flights: Sequence[Flight], figure: Figure) -> tuple[list[Take], list[Take]]:
    """The takes that complete the figure, and the botched ones."""
    takes = [take for flight in flights for take in find_takes(flight, figure)]
    good = [t for t in takes if t.verdict.completed and t.flight.seconds >= SHORTEST_S]
    return good, [take for take in takes if not any(take is each for each in good)]
