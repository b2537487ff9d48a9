"""How round a loop the c172p can fly at all: the least deduction for radius and height.

No automaton limits the search. Entry speed is free, and so are the elevator and the throttle at
every 30 degrees of one flight in calm air.
"""

from functools import partial

import cma
import numpy as np

import aerobat
from flightgear.arrays import Floats
from flightgear.signals import INDEX, SignalTracker
from flightgear.simulator import Start
from flightgear.state import Controls, Sample
from induction.truth.embedded import simulator
from recorder.flight import Flight, Pilot, fly
from recorder.judging.figure import Figure
from recorder.judging.marks import mark

KNOTS = np.arange(0, 361, 30)
FIRST = np.concatenate(
    [
        [1.3],  # entry speed, in hundreds of knots
        [-0.1, -0.17, -0.3, -0.5, -0.65, -0.65, -0.65, -0.65, -0.65, -0.65, -0.6, -0.45, -0.3],
        np.full(len(KNOTS), 0.7),
    ]
)
STEPS = np.concatenate([[0.03], np.full(len(KNOTS), 0.04), np.full(len(KNOTS), 0.2)])


class Scheduled(Pilot):
    def __init__(self, numbers: Floats) -> None:
        self._elevator, self._throttle = np.split(numbers[1:], 2)
        self._tracker: SignalTracker | None = None

    def act(self, sample: Sample) -> Controls:
        self._tracker = self._tracker or SignalTracker(sample)
        signals = self._tracker.update(sample)
        rotation = signals[INDEX["rotation_deg"]]
        self.finished = rotation > 375
        aileron = -0.03 * signals[INDEX["lean_deg"]] - 0.3 * sample.roll_rate_rad_s
        rudder = -0.05 * signals[INDEX["off_plane_deg"]] - 0.9 * sample.yaw_rate_rad_s
        throttle = np.interp(rotation, KNOTS, self._throttle.clip(0, 1))
        elevator = np.interp(rotation, KNOTS, self._elevator.clip(-1, 1))
        return Controls(3, 0, *np.clip([throttle, aileron, elevator, rudder], -1, 1).tolist())


def flown(numbers: Floats) -> Flight:
    start = Start(airspeed_kt=min(100 * numbers[0], 158), altitude_ft=5250, engine="running")
    return fly(simulator("c172p"), Scheduled(numbers), start, 25)


def cost(figure: Figure, most_g: float, least_kt: float, numbers: Floats) -> float:
    flight = flown(numbers)
    if (short_deg := 375 - flight["rotation_deg"].max()) > 0:
        return 20 + float(short_deg) / 30
    lost = mark(flight, figure).deductions
    beyond = max(flight["load_factor_g"].max() - most_g, 0)
    beyond += max(least_kt - flight["airspeed_kt"].min(), 0) / 10
    return lost["radius"] + lost["height"] + 5 * float(beyond)


if __name__ == "__main__":
    figure = aerobat.load_config("loop").figure
    for most_g, least_kt in [(3.8, 35), (3.3, 48)]:
        options = {"CMA_stds": STEPS, "seed": 1, "verbose": -9, "maxfevals": 4000}
        best = (
            cma.CMAEvolutionStrategy(FIRST, 1, options)
            .optimize(partial(cost, figure, most_g, least_kt))
            .result.xbest
        )
        flight, lost = flown(best), mark(flown(best), figure).deductions
        print(
            f"Within {most_g} g and {least_kt} kt:",
            f"radius {lost['radius']:.2f}, height {lost['height']:.2f};",
            f"flew {flight['load_factor_g'].max():.2f} g, {flight['airspeed_kt'].min():.0f} kt",
        )
