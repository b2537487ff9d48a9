"""Our test flights against a plain loop over the unmodified c172p at its own 120 Hz."""

import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from unittest.mock import patch

import click
import numpy as np

import aerobat
from flightgear.embedded import pruning
from flightgear.embedded.simulator import EmbeddedSimulator
from flightgear.live.opening import connect
from flightgear.simulator import Simulator, Start
from flightgear.state import Sample
from induction.fitted.dynamics import Dynamics, Evidence
from induction.fitted.simulator import beginnings
from induction.lessons.preparing import example
from induction.parallel.workers import Workers
from induction.refining.directions import directions
from induction.refining.objective import Objective
from induction.refining.refinement import Draft, Stint
from induction.refining.trials import ModelTrials, OnModel
from recorder.flight import Flight, fly
from recorder.starts import generator

LOOP, SEED = aerobat.load_autopilot("loop"), 950
COMPARED = ("load_factor_g", "airspeed_kt", "rotation_deg", "climbed_ft")


class Plain(EmbeddedSimulator):
    """Every system and ground contact. Only its steps are timed, as if it loaded for free."""

    def __init__(self) -> None:
        whole = partial(lambda load, *given, **_: load(*given, contacts=None), pruning.load)
        with patch.object(pruning, "prune"), patch.object(pruning, "load", whole):
            self.loading_s = 0.0
            super().__init__(LOOP.aircraft, steps_per_tick=12)

    def reset(self, start: Start) -> Sample:
        began = time.process_time()
        sample = super().reset(start)
        self.loading_s += time.process_time() - began
        return sample


def flown(simulator: Simulator, starts: Sequence[Start]) -> list[Flight]:
    return [fly(simulator, LOOP.pilot(guard=False), s, LOOP.figure.seconds) for s in starts]


def apart(flights: Sequence[Flight], real: Sequence[Flight]) -> str:
    """Root mean square, once each pair is aligned at the vertical."""
    gaps = []
    for pair in zip(flights, real, strict=True):
        verticals = [int(np.argmax(each["rotation_deg"] > 90)) for each in pair]
        one, other = (
            np.array([each[name][at - 60 : at + 200] for name in COMPARED])
            for each, at in zip(pair, verticals, strict=True)
        )
        gaps.append(one - other)
    sizes = np.sqrt(np.square(gaps).mean(axis=(0, 2)))
    return ", ".join(f"{name} {size:.2f}" for name, size in zip(COMPARED, sizes, strict=True))


def fitted_rate(starts: Sequence[Start], flights: Sequence[Flight]) -> float:
    """Flights a second on a model fitted to these, with all their costs, as a step flies them."""
    config = aerobat.load_config("loop")
    assert config.training
    objective = Objective.of(LOOP.figure, LOOP.profile, config.training, flights)
    dynamics = Dynamics.of(list(map(Evidence, flights[:20])), generator(SEED, "fit"))
    assert dynamics
    ways = directions(LOOP.automaton, [example(f, 2) for f in flights[:5]], config.training)
    trials, draft = (
        ModelTrials(OnModel(objective, dynamics, beginnings(starts)), Workers(1)),
        Draft(LOOP.automaton, ways),
    )
    for steps in (1, 300):  # the first loads the kernel
        stint, began = Stint(steps, config.training.refinement.pairs, 1, 1), time.process_time()
        list(trials.refined([draft], stint, [generator(SEED, "refine")]))
    return 2 * stint.steps * stint.pairs / (time.process_time() - began)


@click.command()
@click.option("--flights", default=100)
@click.option("--live", default=0, help="Calm flights in real FlightGear, to compare both with.")
def main(flights: int, live: int) -> None:
    plain = Plain()
    simulators = {"ours": EmbeddedSimulator(LOOP.aircraft), "plain": plain}
    starts = [LOOP.trial(SEED, "test", index, "standard") for index in range(flights)]
    rates, outcomes = {}, {}
    for name, simulator in simulators.items():
        began, plain.loading_s = time.process_time(), 0.0
        verdicts = list(map(LOOP.judge, flown(simulator, starts)))
        rates[name] = flights / (time.process_time() - began - plain.loading_s)
        outcomes[name] = [(verdict.completed, verdict.clean) for verdict in verdicts]
        print(f"{name}: {rates[name]:.1f} flights a second, {sum(v.clean for v in verdicts)} clean")
    same = sum(one == other for one, other in zip(*outcomes.values(), strict=True))
    print(f"{rates['ours'] / rates['plain']:.1f} times; the same verdict in {same} of {flights}")
    rate = fitted_rate(starts, flown(simulators["ours"], starts[:20]))
    print(f"the fitted model: {rate:,.0f} flights a second")
    if live:
        calm = [replace(start, turbulence=0) for start in starts[:live]]
        with connect(LOOP.aircraft, aerobat.Connection(launch=True, headless=True), print) as fg:
            real = flown(fg, calm)
        for name, simulator in simulators.items():
            print(f"{name}, from FlightGear: {apart(flown(simulator, calm), real)}")


if __name__ == "__main__":
    main()
