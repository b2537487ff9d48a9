"""The fitted model as a simulator, one flight at a time, and the numbers that begin a flight."""

from collections.abc import Sequence
from functools import cache
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from flightgear.arrays import Floats
from flightgear.attitude import EULER, attitude
from flightgear.maths import PLAIN
from flightgear.simulator import Start, StartError
from flightgear.state import FPS_PER_KT, RATE_HZ, Controls, Sample
from induction.fitted.dynamics import Dynamics
from induction.fitted.gusts import Gusts, size_fps
from induction.fitted.motion import CRANKING_S, DRAWS, Conditions, Hidden, State, root_density, tick
from recorder.starts import MOST_WEIGHT_LB

MOST_LATE = 1.5  # ticks. Past one, the stick is extrapolated from the last two.
PLACES = 2**16  # in the noise, at which a flight may begin


@cache
def noise(ticks: int) -> NDArray[np.float32]:
    """Normal draws for every flight of so many ticks. A seed picks where in them to begin."""
    return np.random.default_rng(0).standard_normal(PLACES + DRAWS * (ticks + 1), np.float32)


def beginnings(starts: Sequence[Start]) -> Floats:
    """A column for each start: its State a tick before time 0, and then its Conditions.

    `engine_rpm` is still 1 for a propeller that turns.
    """
    columns = []
    turns = attitude([[getattr(start, name) for name in EULER] for start in starts])
    for start, turn in zip(starts, turns.as_quat(scalar_first=True).tolist(), strict=True):
        if start.runway or start.later_upset:
            raise StartError("The fitted model has no wheels, and takes no upset in flight.")
        speed_fps = start.airspeed_kt * FPS_PER_KT / root_density(start.altitude_ft)
        alpha, turning = np.radians(start.alpha_deg), start.engine != "stopped"
        sample = Sample(
            time_s=-1 / RATE_HZ,
            altitude_ft=start.altitude_ft,
            engine_running=start.engine == "running",
            engine_rpm=turning,
            **start.controls._asdict(),
        )
        air = speed_fps * np.cos(alpha), 0, speed_fps * np.sin(alpha)
        hidden = Hidden._make([*turn, *air, start.controls.throttle, CRANKING_S * turning])
        conditions = Conditions(
            size_fps(start.turbulence, start.altitude_ft),
            start.extra_weight_lb / MOST_WEIGHT_LB,
            min(start.extra_latency_s * RATE_HZ, MOST_LATE),
            NormalDist().inv_cdf(min(max(start.packet_loss, 1e-12), 1 - 1e-12)),
        )
        columns.append([*State(sample, hidden, Gusts(), start.controls).flat, *conditions])
    return np.array(columns, float).T


class FittedSimulator:
    """In the air only. Wind makes no difference to it."""

    name, release = "a model fitted to the flights", None

    def __init__(self, dynamics: Dynamics) -> None:
        self.aircraft, self._dynamics = dynamics.aircraft, dynamics

    def reset(self, start: Start) -> Sample:
        numbers, dynamics = beginnings([start])[:, 0].tolist(), self._dynamics
        numbers[Sample._fields.index("engine_rpm")] *= dynamics.first_rpm
        self._state = State.of(numbers)
        self._conditions = Conditions._make(numbers[-len(Conditions._fields) :])
        self._sizes = dynamics.sizes[start.seed % len(dynamics.sizes)].tolist()
        self._place, self._ticks = start.seed % PLACES, -1
        return self.step(None)

    def step(self, controls: Controls | None) -> Sample:
        self._ticks += 1
        at = self._place + DRAWS * self._ticks
        draws = noise(2 ** self._ticks.bit_length())[at : at + DRAWS].tolist()
        fit = self._conditions, self._dynamics.bounds, self._sizes
        self._state = tick(self._state, controls or self._state.arrived, *fit, draws, PLAIN)
        return self._state.sample._replace(time_s=self._ticks / RATE_HZ)
