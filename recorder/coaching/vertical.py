"""Why a figure was not round, lost its speed or its height, or missed a line."""

import numpy as np

from flightgear.aircraft.qualities import Limits
from flightgear.state import RATE_HZ
from recorder.coaching.tips import Seen, Tip, sign_of
from recorder.judging.elements import Element
from recorder.judging.marks import FEET_A_POINT, bottoms_ft, quarters_ft
from recorder.judging.spans import Span, gone_deg
from recorder.judging.wording import amount

FIRM = 0.68  # of a clean figure's greatest load. A weaker pull has room to grow.
SPARE = 1.2  # times the least speed of a clean figure. Any slower over the top has none to spare.
FAST_ENOUGH, OPEN = 0.92, 0.7  # of the entry speed, and of the throttle


def _between(seen: Seen, loop: Element, span: Span, low_deg: float, high_deg: float) -> slice:
    gone = np.maximum.accumulate(gone_deg(seen.flight, loop)[span.first : span.last + 1])
    return slice(*(span.first + np.searchsorted(gone, [low_deg, high_deg])).tolist())


def _ease(seen: Seen, load_g: float, row: int) -> Tip:
    change = f"Pull more gently {seen.where(row)}"
    return Tip("load", "elevator", 1, change, f"you pulled {load_g:.1f} g", row)


def lost_energy(seen: Seen, loop: Element, span: Span, limits: Limits) -> Tip | None:
    """For a loop that goes up. What goes wrong before the top spoils all that follows."""
    upwards, pulling = (
        slice(0, _between(seen, loop, span, 0, 170).stop),
        _between(seen, loop, span, 5, 50),
    )
    load_g, row = seen.peak("load_factor_g", upwards)
    if load_g > limits.most_g[0]:
        return _ease(seen, load_g, row)
    top_kt, _ = seen.peak("airspeed_kt", slice(span.first, span.last), -1)
    slowed, climbing = f"slowed to {top_kt:.0f} kt at the top", _between(seen, loop, span, 10, 150)
    entry_kt, row = seen.peak("airspeed_kt", upwards)
    if top_kt < SPARE * limits.slowest_kt and seen.mean("throttle", climbing) < OPEN:
        change = "Keep the throttle fully open on the way up"
        return Tip("power", "throttle", 1, change, f"you {slowed}", climbing.start)
    if top_kt < SPARE * limits.slowest_kt and entry_kt < FAST_ENOUGH * limits.entry_kt:
        change = f"Keep the stick forward until you have {limits.entry_kt:.0f} kt"
        return Tip(
            "entry speed", "elevator", 1, change, f"you pulled at {entry_kt:.0f} and {slowed}", row
        )
    if (load_g := seen.mean("load_factor_g", pulling)) < FIRM * limits.most_g[0]:
        change = f"Pull harder in the pull-up, to about {0.8 * limits.most_g[0]:.1f} g"
        return Tip(
            "pull-up", "elevator", -1, change, f"at {load_g:.1f} g it was too wide", pulling.start
        )
    return None


def _ended_off(seen: Seen, loop: Element, span: Span, limits: Limits, low_ft: float) -> Tip:
    down, out = _between(seen, loop, span, 215, 300), _between(seen, loop, span, 280, 335)
    reason = (
        f"the loop ended {abs(low_ft):.0f} ft {'lower' if low_ft > 0 else 'higher'} than it began"
    )
    row = (down.start + down.stop) // 2
    if low_ft < 0:
        return Tip("pull-out", "elevator", 1, "Pull more gently on the way down", reason, row)
    if seen.mean("load_factor_g", out) > FIRM * limits.most_g[0] and (tip := _powered(seen, down)):
        return tip._replace(reason=reason)
    return Tip("pull-out", "elevator", -1, "Pull harder on the way down", reason, row)


def _powered(seen: Seen, down: slice) -> Tip | None:
    reason = "the speed made the last quarter too wide"
    tip = Tip("power", "throttle", -1, "Close the throttle on the way down", reason, down.start)
    return tip if seen.mean("throttle", down) > OPEN else None


def out_of_round(seen: Seen, loop: Element, span: Span, limits: Limits) -> Tip | None:
    """None where no single change is to blame."""
    load_g, row = seen.peak("load_factor_g", slice(span.first, span.last + RATE_HZ))
    if load_g > limits.most_g[0]:
        return _ease(seen, load_g, row)
    whole = loop.size_deg == 360 and loop.upright > 0
    if whole and abs(low_ft := float(bottoms_ft(seen.flight, loop, span))) > FEET_A_POINT:
        return _ended_off(seen, loop, span, limits, low_ft)
    k = int(quarters_ft(seen.flight, loop, span).argmax())
    widest = _between(seen, loop, span, 90 * k + 30, 90 * k + 60)
    if (load_g := seen.mean("load_factor_g", widest)) < FIRM * limits.most_g[0]:
        change, reason = f"Pull harder {seen.where(widest.start)}", f"at {load_g:.1f} g it was wide"
        return Tip("wide", "elevator", -1, change, reason, widest.start)
    return _powered(seen, _between(seen, loop, span, 215, 300)) if whole and k == 3 else None


def _stick(sign: int) -> str:
    return "Hold the stick further forward" if sign > 0 else "Hold the stick further back"


def off_its_line(seen: Seen, line: Element, span: Span, error_deg: float) -> Tip:
    row = int(span.first + span.last) // 2
    pulled = -line.climb * seen.flight["upright"][row]
    if not line.by_pitch:
        pulled = (seen.flight["rotation_deg"][row] - line.rotation_deg) * line.facing
    change = f"{'Stop the pull sooner' if pulled > 0 else 'Pull a little longer'} before the line"
    if line.kind == "pivot":
        change = f"{_stick(sign_of(pulled))} as you turn over"
    reason = f"the nose was {error_deg:.0f} degrees off {seen.where(row)}"
    return Tip("line", "elevator", sign_of(pulled), change, reason, row)


def off_its_height(seen: Seen, rows: slice) -> Tip:
    heights = seen.flight["altitude_ft"][rows] - seen.flight["altitude_ft"][rows.start]
    change_ft = float(heights[np.abs(heights).argmax()])
    _, row = seen.peak("vertical_speed_fps", rows, sign_of(change_ft))
    sign = sign_of(change_ft) * sign_of(seen.flight["upright"][row])
    reason = f"you {'climbed' if change_ft > 0 else 'lost'} {abs(change_ft):.0f} ft"
    return Tip("height", "elevator", sign, f"{_stick(sign)} {seen.where(row)}", reason, row)


def in_exit(seen: Seen, rows: slice) -> Tip:
    climb_fps = seen.mean("vertical_speed_fps", rows)
    wanted_fps = seen.figure.targets.get("vertical_speed_fps", 0)
    sign = sign_of(climb_fps - wanted_fps)
    most_fps, row = seen.peak("vertical_speed_fps", rows, sign)
    rate = amount("vertical_speed_fps", abs(most_fps))
    reason = f"you {'climbed' if most_fps > 0 else 'sank'} at {rate}"
    return Tip("exit pitch", "elevator", sign, f"{_stick(sign)} in the exit", reason, row)
