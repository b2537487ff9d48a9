"""Names for states, from what the aircraft does in them."""

from collections import Counter
from collections.abc import Sequence
from types import SimpleNamespace

import numpy as np

from flightgear.signals import SIGNALS
from recorder.flight import GROUND_FT, Flight
from recorder.judging.finding import LEVEL_FPS

PULLING_RAD_S, PULLING_G, ROLLING_RAD_S = 0.14, 0.6, 0.35
STALLED_DEG, BANKED_DEG = 20.0, 25.0
BRIEF_TICKS = 3
NAMING = 20  # flights are enough to show what each state does


def _arc(s: SimpleNamespace) -> str:
    if s.upright < (-0.4 if s.vertical_speed_fps > 0 else -0.65):
        return "over the top"
    return "pull" if s.vertical_speed_fps > 0 else "pull out"


def _line(s: SimpleNamespace) -> str:
    if abs(s.sin_pitch) > 0.9:
        return "up line" if s.sin_pitch > 0 else "down line"
    if s.upright < 0:
        return "inverted"
    climb_fps = s.vertical_speed_fps
    return "level" if abs(climb_fps) < LEVEL_FPS / 2 else "climb" if climb_fps > 0 else "dive"


def _doing(s: SimpleNamespace) -> str:
    """From the median of each signal."""
    rolling, banked = abs(s.roll_rate_rad_s) > ROLLING_RAD_S, abs(s.wing_tilt_deg) > BANKED_DEG
    kinds = {
        "ground run": s.height_agl_ft < GROUND_FT / 2 and s.vertical_speed_fps < 1,
        "lift off": s.height_agl_ft < 2 * GROUND_FT,
        "spin": s.alpha_deg > STALLED_DEG and rolling,
        "pivot": banked and s.upright < 0.3 and abs(s.yaw_rate_rad_s) > abs(s.roll_rate_rad_s),
        "roll": rolling,
        "turn": banked,
        _arc(s): s.pitch_rate_rad_s > PULLING_RAD_S or s.load_factor_g > 1 + PULLING_G,
        "push": s.pitch_rate_rad_s < -PULLING_RAD_S,
    }
    return next((name for name, holds in kinds.items() if holds), _line(s))


def state_names(flights: Sequence[Flight], count: int) -> list[str]:
    """For the first `count` states of the pilot of these flights. A repeated one is numbered."""
    signals = np.concatenate([flight.signals for flight in flights])
    states, names, seen = np.concatenate([flight.states for flight in flights]), [], Counter[str]()
    for state in range(1, count + 1):
        rows = signals[states == state]
        visits = sum(state in flight.states for flight in flights)
        if len(rows) <= BRIEF_TICKS * visits:
            name = "start" if state == 1 else "passing" if visits else "unused"
        else:
            name = _doing(SimpleNamespace(**dict(zip(SIGNALS, np.median(rows, 0), strict=True))))
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name} {seen[name]}")
    return names
