"""The changes that would gain a take the most points.

Each cause of lost points is traced back to a control. Its tip is worth those points, less what
even a good flight loses to that cause, and more if it would also cure a fault.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from flightgear.aircraft.qualities import Limits
from flightgear.state import RATE_HZ, StickName
from recorder.coaching import sideways, vertical
from recorder.coaching.tips import Seen, Tip
from recorder.judging.figure import MISSED, Figure
from recorder.judging.marks import DEGREES_A_POINT, deductions, element_points
from recorder.judging.settling import settled_row
from recorder.judging.spans import spans
from recorder.judging.takes import Take
from recorder.judging.wording import Fault

USUAL = 0.35  # points, that a good flight loses to each angle
ROUNDER = 0.3  # of the points for radius, that curing a plain cause wins back
FAULT, FAILURE = 0.6, 2.0  # points, as it were
STALLED = 0.75  # of the least clean speed
WORTH_TELLING = 0.5  # smaller errors go both ways, and no one change mends them
_SIDEWAYS = ("off_plane_deg", "wing_tilt_deg", "lean_deg", "roll_deg", "turned_deg", "swung_deg")
_ENERGY = ("airspeed_kt", "load_factor_g", "alpha_deg")
# For a fault that no other tip answers: the control, its way for too high a signal, and the words.
_CURES: dict[str, tuple[StickName, int, str, str]] = {
    "load_factor_g": ("elevator", 1, "Pull less, or push more,", "Push less"),
    "alpha_deg": ("elevator", 1, "Ease the stick forward", "Pull the stick fully back"),
    "airspeed_kt": ("throttle", -1, "Use less throttle", "Use more throttle"),
    "pitch_deg": ("elevator", 1, "Ease the stick forward", "Hold the stick further back"),
    "roll_deg": ("aileron", -1, "Use more left aileron", "Use more right aileron"),
    "rolled_deg": ("aileron", -1, "Use more left aileron", "Use more right aileron"),
    "wing_ahead_deg": ("aileron", -1, "Use more left aileron", "Use more right aileron"),
    "roll_rate_rad_s": ("aileron", -1, "Keep the left aileron on", "Keep the right aileron on"),
    "beta_deg": ("rudder", 1, "Use more right rudder", "Use more left rudder"),
    "aside_ft": ("rudder", -1, "Steer left with the rudder", "Steer right with the rudder"),
    "off_plane_deg": ("rudder", -1, "Use more left rudder", "Use more right rudder"),
}


class _Faults:
    """Each is answered by one tip at most."""

    def __init__(self, take: Take, figure: Figure) -> None:
        checks = figure.checks
        self.left = {
            fault: checks[name] for name, fault in take.verdict.found.items() if name in checks
        }

    def answered(self, signals: Sequence[str], *, in_exit: bool = False) -> float:
        own = [
            fault
            for fault, check in self.left.items()
            if fault.signal in signals
            and (check.over == "exit") == in_exit
            and check.over != "best"
        ]
        for fault in own:
            del self.left[fault]
        return max(map(_weight, own), default=0.0)


def _weight(fault: Fault) -> float:
    return FAILURE if fault.fatal else FAULT


def _in_elements(seen: Seen, limits: Limits, faults: _Faults) -> Iterator[Tip]:
    flight, figure = seen
    parts = [
        (element, span, element_points(flight, element, span))
        for element, span in zip(figure.shape, spans(flight, figure.shape), strict=True)
        if span.last > span.first
    ]
    if not parts:
        return
    element, span, lost = max(parts, key=lambda p: p[2].get("heading", 0) + p[2].get("bank", 0))
    astray = sum(max(lost.get(cause, 0) - USUAL, 0) for cause in ("heading", "bank"))
    first = next((s.first for each, s, _ in parts if each.progress), 0)
    crooked = sideways.in_entry(seen, int(first)) or sideways.in_element(
        seen, element, slice(int(span.first), int(span.last) + 1)
    )
    if "heading" in lost:
        astray += faults.answered(_SIDEWAYS)
    for element, span, lost in parts:
        rows = slice(int(span.first), int(span.last) + 1)
        if "radius" in lost and element.sense > 0:
            rising = span.first == first and element.upright > 0
            spent = vertical.lost_energy(seen, element, span, limits) if rising else None
            if spent and flight["airspeed_kt"][rows].min() < STALLED * limits.slowest_kt:
                spent, astray = spent.worth(astray + FAILURE), 0.0  # stalled, it goes anywhere
            if tip := spent or vertical.out_of_round(seen, element, span, limits):
                points = ROUNDER * lost["radius"] + lost.get("height", 0)
                yield tip.worth(points + faults.answered(_ENERGY) + USUAL * bool(spent))
        elif "height" in lost:
            yield vertical.off_its_height(seen, rows).worth(lost["height"] - USUAL)
        if "line" in lost:
            tip = vertical.off_its_line(seen, element, span, DEGREES_A_POINT * lost["line"])
            yield tip.worth(lost["line"] - USUAL)
    yield crooked.worth(astray)


def _in_turn(seen: Seen, lost: dict[str, float], faults: _Faults, last: int) -> Iterator[Tip]:
    height = vertical.off_its_height(seen, slice(0, last + 1))
    yield height.worth(lost["height"] - USUAL + faults.answered(["climbed_ft", "pitch_deg"]))
    bank_deg, row = seen.peak("wing_tilt_deg", slice(0, last), seen.figure.shape[0].sense)
    change = "Centre the stick sooner once you have the bank, and hold it there"
    wander_deg = 2 * DEGREES_A_POINT * lost["bank"]
    reason = f"it wandered by {wander_deg:.0f} degrees, up to {abs(bank_deg):.0f}"
    yield Tip("steady bank", "aileron", -seen.figure.shape[0].sense, change, reason, row).worth(
        lost["bank"] - USUAL
    )


def _tips(take: Take, figure: Figure, limits: Limits) -> Iterator[Tip]:
    seen, faults, flight = Seen(take.flight, figure), _Faults(take, figure), take.flight
    last = int(settled_row(flight, figure)) or len(flight.samples) - 1
    lost = (
        take.verdict.mark.deductions if take.verdict.completed else deductions(flight, figure, last)
    )
    if figure.shape[0].kind == "turn":
        yield from _in_turn(seen, lost, faults, last)
    elif any(element.progress for element in figure.shape):
        yield from _in_elements(seen, limits, faults)
    if MISSED not in take.verdict.found and "rotation_error_deg" not in take.verdict.found:
        leaving = slice(max(last - round(figure.exit_seconds * RATE_HZ), 0), last + 1)
        astray = sum(max(lost.get(f"exit {cause}", 0) - USUAL, 0) for cause in ("heading", "bank"))
        yield sideways.in_exit(seen, leaving).worth(
            astray + faults.answered(_SIDEWAYS, in_exit=True)
        )
        sloping = lost["exit flight path"] - USUAL
        yield vertical.in_exit(seen, leaving).worth(
            sloping + faults.answered(["vertical_speed_fps"], in_exit=True)
        )
    for fault in faults.left:
        if cure := _CURES.get(fault.signal):
            change = f"{cure[2 + (fault.sign < 0)]} {seen.where(fault.row)}"
            reason = fault.text.partition(";")[0].rstrip(".").lower()
            yield Tip(
                fault.title,
                cure[0],
                cure[1] * fault.sign,
                change,
                reason,
                fault.row,
                _weight(fault),
            )


def advice(take: Take, figure: Figure, limits: Limits | None) -> list[Tip]:
    """The most valuable first. There is none for a figure with no elements, or none begun."""
    begun = take.verdict.completed or (take.flight["upright"] < np.cos(np.pi / 4)).any()
    if not (figure.shape and limits and begun) or figure.track or "upset" in take.flight.notes:
        return []
    tips = (tip for tip in _tips(take, figure, limits) if tip.points > WORTH_TELLING)
    return sorted(tips, key=lambda tip: -tip.points)
