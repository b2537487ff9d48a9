"""A peer: the controller that a FlightGear user would write, with a feedback law for each phase.

Its numbers are first guesses, which our own practice then tunes.
"""

from dataclasses import replace

import numpy as np

from controller.automaton import EMPTY, Automaton, Skeleton
from controller.predicates import COUNT
from flightgear.arrays import Integers
from flightgear.signals import INDEX, SIGNALS
from flightgear.state import CONTINUOUS
from induction.labelling.gains import with_gains

Law = dict[str, tuple[float, float]]  # by signal: its gain, and the value that is wanted

DAMPED: Law = {"pitch_rate_rad_s": (0.3, 0)}
# Each phase has its throttle, its stick, and the feedback on that stick.
PHASES: list[tuple[float, float, Law]] = [
    (1.0, 0.1, DAMPED | {"sin_pitch": (1.0, -0.25)}),  # dive
    (1.0, -0.4, DAMPED | {"load_factor_g": (0.1, 3), "airspeed_kt": (0.007, 125)}),  # pull
    (1.0, -0.6, {"pitch_rate_rad_s": (0.3, 0.6), "alpha_deg": (0.02, 10)}),  # over the top
    (0.2, -0.4, DAMPED | {"load_factor_g": (0.1, 2.8), "airspeed_kt": (0.007, 115)}),  # pull out
    (0.8, 0.05, DAMPED | {"vertical_speed_fps": (0.006, 0)}),  # level
]
ENDS = {"airspeed_kt": [132], "rotation_deg": [90, 200, 345]}
AILERON = {"lean_deg": -0.04, "roll_rate_rad_s": -0.4}
RUDDER = {"off_plane_deg": -0.06, "yaw_rate_rad_s": -0.8, "beta_deg": -0.02}
# What tuning may change, as a config's `controls`.
TUNED = {
    "throttle": {"damping": ["airspeed_kt"]},
    "elevator": {"inputs": [], "damping": sorted({name for *_, law in PHASES for name in law})},
    "aileron": {"inputs": [], "damping": list(AILERON)},
    "rudder": {"inputs": [], "damping": list(RUDDER)},
}


def written(switches: Integers) -> Automaton:
    ends = [(INDEX[name], level) for name, levels in ENDS.items() for level in levels]
    table = np.full((len(PHASES), COUNT + len(ends), 2), EMPTY, np.int8)
    for k in range(len(ends)):
        table[k, COUNT + k, 1] = k + 1
    gains = np.zeros((len(PHASES), len(CONTINUOUS), len(SIGNALS)))
    for own, (throttle, stick, law) in zip(gains, PHASES, strict=True):
        elevator = {name: gain for name, (gain, _) in law.items()}
        elevator["constant"] = stick - sum(gain * wanted for gain, wanted in law.values())
        for row, terms in zip(
            own, ({"constant": throttle}, AILERON, elevator, RUDDER), strict=True
        ):
            row[[INDEX[name] for name in terms]] = list(terms.values())
    watched, levels = np.transpose(ends)
    return with_gains(Skeleton(table, watched, levels.astype(float)), gains, switches)


def blank(switches: Integers) -> Automaton:
    """The same phases with the stick centred, and cruise power."""
    automaton = written(switches)
    gains = np.zeros_like(automaton.gains)
    gains[:, 0, INDEX["constant"]] = 0.75
    return replace(automaton, gains=gains)
