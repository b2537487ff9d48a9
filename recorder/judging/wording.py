"""A broken check in a pilot's words: what happened, where, by how much, and what was allowed."""

import re
from math import asin, degrees
from typing import NamedTuple

import numpy as np

from flightgear.signals import spoken
from flightgear.state import RATE_HZ, clip
from recorder.flight import GROUND_FT, Flight
from recorder.judging.figure import STRAYINGS, Check, Figure
from recorder.judging.spans import spans
from recorder.judging.stages import where

LEGEND = (
    "Completed means that the figure was flown. Clean means that it also kept within tight limits "
    "on shape, load and speed. The mark is out of 10, as in a competition."
)


class Fault(NamedTuple):
    title: str  # such as "too slow"
    text: str  # a sentence
    row: int  # at which it was worst
    fatal: bool = True  # the figure does not count as completed
    signal: str = ""
    sign: int = 0  # 1 where that signal was too high, and -1 where too low


class _Words(NamedTuple):
    """For a signal that is too high, and too low. A sided one is told by its distance from 0."""

    titles: str
    deeds: str
    sided: bool = False


_BANK = _Words("bank", "Banked {} to the right|Banked {} to the left", True)
_HEADING = _Words("off heading", "Headed {} too far right|Headed {} too far left", True)
_WORDS = {
    "airspeed_kt": _Words("too fast|too slow", "Sped up to {}|Slowed to {}"),
    "load_factor_g": _Words("too much g|negative g", "Pulled {}|Pushed to {}"),
    "alpha_deg": _Words("near the stall", "The angle of attack reached {}"),
    "height_agl_ft": _Words("too high|too low", "Was {} above the ground"),
    "climbed_ft": _Words("height", "Climbed {}|Lost {}", True),
    "vertical_speed_fps": _Words("climbing|sinking", "Climbed at {}|Sank at {}", True),
    "off_plane_deg": _Words(
        "off the line", "The nose was {} right of the line|The nose was {} left of the line", True
    ),
    "turned_deg": _HEADING,
    "swung_deg": _HEADING,
    "roll_deg": _BANK,
    "lean_deg": _Words("bank", "Leaned {} to the right|Leaned {} to the left", True),
    "wing_tilt_deg": _Words("wing low", "The right wing was {} low|The left wing was {} low", True),
    "wing_ahead_deg": _Words("twisted", "The wings twisted by {}", True),
    "rolled_deg": _Words("wrong roll", "Rolled {} too far right|Rolled {} too far left", True),
    "rotation_deg": _Words(
        "wrong pitch", "The nose was {} too far round|The nose was {} short of its line", True
    ),
    "rotation_deg exit": _Words(
        "too far round|not round", "Had gone {} too far round|Had {} still to go round", True
    ),
    "pitch_deg": _Words("wrong pitch", "The nose was {} up|The nose was {} down", True),
    "nose_ahead": _Words("not vertical", "The nose was {} off the vertical", True),
    "beta_deg": _Words("sideslip", "Slipped {} to the right|Slipped {} to the left", True),
    "aside_ft": _Words(
        "off centre", "Was {} right of the centre line|Was {} left of the centre line", True
    ),
}
# By signal, and measure or part of the flight. `x` is what was reached and `bound` what is asked.
_OWN_WORDS = {
    "elapsed_s end": ("too short", "The flight ended after {x}; a test flight lasts {bound}"),
    "interval_s excess": ("a gap", "The flight has a gap of {x} {where}; {kind} allows {bound}"),
    "engine_running start": ("engine running", "The engine was running at the start of the test"),
    "engine_running exit": ("engine stopped", "The engine was not running in the exit"),
    "grinding seconds": ("starter", "The starter ground on for {size}; {kind} allows {limit}"),
    "damage distance": ("damage", "The aircraft was damaged {where}"),
    "nose_ahead exit": ("wrong way", "It left the figure in the wrong direction"),
    "altitude_ft range": ("height", "The height varied by {size} {where}; {kind} allows {limit}"),
    "elapsed_s range": ("too long", "It took {size} {where}; {kind} takes up to {limit}"),
    "elapsed_s brevity": ("too quick", "It took only {took} {where}; {kind} takes {bound}"),
    "roll_rate_rad_s excess": ("roll stopped", "The roll stopped before its end"),
    "roll_rate_rad_s shortfall": ("roll stopped", "The roll stopped before its end"),
    "airspeed_kt best": ("too fast", "Slowed only to {x} {where}; {kind} gets down to {bound}"),
    "load_factor_g best": ("too little push", "Pushed only to {x} {where}; {kind} reaches {bound}"),
    "alpha_deg best": ("no stall", "The wing did not stall {where}"),
    "roll_deg best": ("too little bank", "Banked only {x}; {kind} reaches {bound}"),
    "off_plane_deg best": ("too little yaw", "The nose swung only {x}; {kind} reaches {bound}"),
}
FORFEITS = {  # a flight with one of these notes has failed
    "crashed": "Crashed {where}: {why}",
    "guard": "The safety guard took over: {why}",
    "stopped": "Stopped {where}: {why}",
}


def amount(signal: str, value: float) -> str:
    """With the unit that a pilot reads."""
    if signal == "nose_ahead":
        return f"{degrees(asin(clip(value, -1, 1))):.0f} degrees"
    if signal == "vertical_speed_fps":
        return f"{10 * round(6 * value):,} ft/min"
    unit = spoken(signal)[1].replace("deg", "degrees")
    digits = 0 if abs(value) >= 10 or value == round(value) else 1 if abs(value) >= 0.5 else 2
    return f"{value:,.{digits}f}{unit}"


def _apart(signal: str, value: float, limit: float) -> tuple[str, str]:
    """A value that only just breaks its limit must not read the same."""
    told, allowed = amount(signal, value), amount(signal, limit)
    if told.replace(".0 ", " ") == allowed.replace(".0 ", " "):
        told = f"just {'over' if value > limit else 'under'} {allowed}"
    return told, allowed


def _worst_row(flight: Flight, figure: Figure, check: Check) -> int:
    time, rows = flight["time_s"], np.arange(len(flight.samples))
    if check.during:
        first, last, _ = spans(flight, figure.shape)[check.during - 1]
        rows = rows[first : last + 1]
    elif check.over == "exit":
        rows = rows[time >= time[-1] - figure.exit_seconds - 1e-3]
    elif check.over == "ground":
        rows = rows[
            : 1 + np.count_nonzero(np.maximum.accumulate(flight["height_agl_ft"]) < GROUND_FT)
        ]
    elif check.over in ("start", "end"):
        return 0 if check.over == "start" else int(rows[-1])
    values = flight[check.signal][rows]
    if check.measure in ("range", "brevity"):
        return int(rows[np.abs(values - values[0]).argmax() * 9 // 10])
    errors = check.error(values)
    return int(rows[errors.argmin() if check.over == "best" else errors.argmax()])


def _either(both: str, first: bool) -> str:
    return both.split("|")[0 if first else -1]


def _plain(check: Check, x: float, limit: float, place: str, kind: str) -> tuple[str, str]:
    signal, high = check.signal, x > check.reference
    title = spoken(signal)[0]
    words = _WORDS.get(f"{signal} {check.over}") or _WORDS.get(signal)
    words = words or _Words(title, f"The {title} was {{}}")
    if check.measure != "distance":
        high = check.measure != "shortfall"
    bound = check.reference + (limit if high else -limit)
    if signal == "vertical_speed_fps" and check.reference:  # a climb that is asked for
        words = _Words("climbing too fast|climbing too slowly", "Climbed at {}")
    if words.sided:
        x, bound, rule = abs(x - check.reference), abs(limit), "stays within"
    else:
        rule = "stays under" if high else "keeps" if bound > 0 else "stays above"
    told, allowed = _apart(signal, x, bound)
    text = f"{_either(words.deeds, high).format(told)} {place}; {kind} {rule} {allowed}"
    return _either(words.titles, high), text


def _missed(flight: Flight, figure: Figure) -> Fault:
    found = zip(figure.shape, spans(flight, figure.shape), strict=True)
    element, span = next((element, span) for element, span in found if not span.flown)
    part = {90: "quarter ", 180: "half "}.get(round(element.size_deg), "")
    name = element.kind if element.kind in ("pivot", "turn") else part + element.kind
    return Fault("element missed", f"The {name} was not flown to its end.", int(span.first))


def fault_of(flight: Flight, figure: Figure, check: Check, value: float) -> Fault:
    """For a check whose measure, `value`, is past its strictest limit."""
    fatal = check.completed is not None and not value <= check.completed
    limit = check.completed if fatal and check.completed is not None else check.strictest
    kind = f"a {'completed' if fatal else 'clean'} {figure.name}"
    if check.measure == "missed":
        return _missed(flight, figure)._replace(fatal=fatal)
    if check.measure in STRAYINGS:
        how = "On average" if check.measure == STRAYINGS[0] else "At worst"
        text = (
            f"{how} it strayed {value:.1f} from the takes' shape; {kind} stays within {limit:.1f}."
        )
        return Fault("wrong shape", text, len(flight.samples) // 2, fatal)
    row, signal = _worst_row(flight, figure, check), check.signal
    x, place = float(flight[signal][row]), where(flight, figure, row)
    place = "in the exit" if check.over == "exit" else place
    if own := _OWN_WORDS.get(f"{signal} {check.over}") or _OWN_WORDS.get(
        f"{signal} {check.measure}"
    ):
        short = check.measure in ("shortfall", "brevity")
        bound = check.reference + (-limit if short else limit)
        unit = "elapsed_s" if check.measure == "seconds" else signal
        numbers = {"x": x, "bound": bound, "size": value, "limit": limit}
        numbers["took"] = check.reference - value
        told = {
            k: amount(unit, abs(n) if signal.endswith("_deg") else n) for k, n in numbers.items()
        }
        title, text = own[0], own[1].format(where=place, kind=kind, **told)
    else:
        title, text = _plain(check, x, limit, place, kind)
    high = {"excess": True, "shortfall": False}.get(check.measure, x > check.reference)
    timed = check.measure in ("range", "brevity", "seconds")
    return Fault(title, f"{text}.", row, fatal, "" if timed else signal, 1 if high else -1)


def _number(text: str | None) -> float:
    return float(text) if text and re.fullmatch(r"\d{1,6}(\.\d+)?", text) else 0


def forfeits(flight: Flight, figure: Figure | None = None) -> dict[str, Fault]:
    last = len(flight.samples) - 1
    guarded = min(round(RATE_HZ * _number(flight.notes.get("guard_at_s"))), last) or last
    found = [key for key in FORFEITS if key in flight.notes]
    place = where(flight, figure, last) if found and figure else "in the routine"
    return {
        key: Fault(
            key,
            FORFEITS[key].format(where=place, why=flight.notes[key]) + ".",
            guarded if key == "guard" else last,
        )
        for key in found
    }
