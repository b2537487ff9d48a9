"""Where refinement flies: compiled on the fitted model, or one flight at a time in a simulator."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from typing import TYPE_CHECKING

import numpy as np

from controller.automaton import Automaton
from controller.pilot import AutomatonPilot
from controller.program import Program
from controller.runner import flattened
from flightgear.arrays import Floats, Integers
from flightgear.simulator import Simulator, Start
from induction.config import Refinement
from induction.fitted.dynamics import Dynamics
from induction.lessons.preparing import Lessons
from induction.parallel.workers import Workers
from induction.refining.objective import Objective
from induction.refining.refinement import Draft, Stint, refined
from recorder.flight import Flight, fly
from recorder.starts import MOST_LATE_S, MOST_LOST, generator

if TYPE_CHECKING:
    from induction.fitted.batch import Batches

STARTS = 509  # that refinement draws from. A prime, so that a seed picks a start and a fit apart.
CRUISE_G = (0.4, 1.3)  # in a gust, or with the trim not quite right
LATE_S = 1.2 * MOST_LATE_S  # for a margin: a true aircraft oscillates a little sooner than its fit


def in_share(count: int, share: float) -> np.ndarray:
    """Whether each of so many is in a share that is spread evenly among them."""
    return np.diff((np.arange(count + 1) * share).astype(int)) > 0


def _cruising(starts: Sequence[Start], takes: Sequence[Flight], seed: int) -> Iterator[Start]:
    """As a pilot hands over: the engine runs, and the stick and the attack give about 1 g."""
    speed_kt, load_g, *held = (
        np.concatenate([take[name] for take in takes])
        for name in ("airspeed_kt", "load_factor_g", "alpha_deg", "elevator")
    )
    pressure = np.maximum(speed_kt, 1) ** 2
    slope, level = np.polyfit(load_g / pressure, np.transpose(held), 1, w=pressure)
    loads = generator(seed, "cruise").uniform(*CRUISE_G, len(starts))
    for start, load in zip(starts, loads, strict=True):
        alpha_deg, elevator = (level + slope * load / start.airspeed_kt**2).tolist()
        yield replace(start, engine="running", alpha_deg=alpha_deg, elevator=elevator)


def training_starts(lessons: Lessons, seed: int, settings: Refinement) -> list[Start]:
    """Some have hard conditions, which buys margin for the others. Half of those have the worst
    link, under which gains that are too high begin to oscillate.

    The air is rough unless the settings ask for calm, which tells little of the margins.
    """
    ranges, hard = lessons.figure.starts, in_share(STARTS, settings.hard_share)
    drawn = (
        ranges.draw(seed, "train", index, "hard" if each else "standard")
        for index, each in enumerate(hard)
    )
    starts = [replace(s, turbulence=max(s.turbulence, *ranges.turbulence)) for s in drawn]
    standard = np.flatnonzero(~hard)
    for index in standard[in_share(len(standard), settings.calm_share)]:
        starts[index] = replace(starts[index], turbulence=min(ranges.turbulence))
    for index in np.flatnonzero(hard)[::2]:
        starts[index] = replace(starts[index], extra_latency_s=LATE_S, packet_loss=MOST_LOST)
    if not ranges.runway and (count := round(STARTS * settings.cruising_share)):
        starts[:count] = _cruising(starts[:count], lessons.takes, seed)
    return starts


@dataclass(frozen=True)
class OnModel:
    """What a worker needs. Only it loads the compiler."""

    objective: Objective
    dynamics: Dynamics
    begun: Floats

    def compiled(self, automata: Sequence[Automaton]) -> tuple[Batches, Program, Floats]:
        from induction.fitted.batch import Batches

        batches = Batches(self.dynamics, self.objective.signals, self.objective.figure.seconds)
        return batches, *flattened(automata)

    def _flying(self, automata: Sequence[Automaton]) -> tuple[Floats, Callable[..., Floats]]:
        objective, (batches, program, numbers) = self.objective, self.compiled(automata)

        def costs(each: Floats, seeds: Integers) -> Floats:
            return objective.costs(
                batches.fly(program, each, self.begun[:, seeds % self.begun.shape[1]], seeds)
            )

        return numbers, costs

    def costs(self, seeds: Integers, automata: Sequence[Automaton]) -> list[Floats]:
        flying = (self._flying([automaton]) for automaton in automata)
        return [costs(numbers.repeat(len(seeds), axis=0), seeds) for numbers, costs in flying]

    def refined(self, stint: Stint, draft: Draft, rng: np.random.Generator) -> Draft:
        base, units = draft.automaton, np.eye(len(draft.ways.lateral))
        numbers, costs = self._flying([base, *(draft.ways.move(base, unit) for unit in units)])
        moves = numbers[1:] - numbers[0]
        return refined(
            draft,
            self.objective,
            lambda steps, at: costs(numbers[0] + steps @ moves, at),
            stint,
            rng,
        )


class ModelTrials:
    """Each worker refines a draft of its own."""

    def __init__(self, work: OnModel, workers: Workers) -> None:
        self._work, self._workers = work, workers

    def costs(self, automata: Sequence[Automaton], seeds: Integers) -> Floats:
        """Shape (automata, seeds, names)."""
        return np.array(list(self._workers.batched(partial(self._work.costs, seeds), automata)))

    def refined(
        self, drafts: Sequence[Draft], stint: Stint, rngs: Sequence[np.random.Generator]
    ) -> Iterator[Draft]:
        return self._workers.map(partial(self._work.refined, stint), drafts, rngs)


def _costs(
    objective: Objective,
    simulators: Sequence[Callable[[], Simulator]],
    flights: Sequence[tuple[Automaton, Start]],
) -> list[Floats]:
    seconds = objective.figure.seconds
    flown = (
        fly(simulators[start.seed % len(simulators)](), AutomatonPilot(each), start, seconds)
        for each, start in flights
    )
    return [objective.of_flights([flight])[0] for flight in flown]


class SimulatorTrials:
    """The workers share each step's flights. A start's seed picks one of the `simulators`."""

    def __init__(
        self,
        objective: Objective,
        simulators: Sequence[Callable[[], Simulator]],
        starts: Sequence[Start],
        workers: Workers,
    ) -> None:
        self.flown = 0
        self._objective, self._starts, self._workers = objective, starts, workers
        self._work = partial(_costs, objective, simulators)

    def _fly(self, automata: Sequence[Automaton], seeds: Integers) -> Floats:
        starts = [replace(self._starts[seed % STARTS], seed=seed) for seed in seeds.tolist()]
        self.flown += len(starts)
        flights = list(zip(automata, starts, strict=True))
        return np.array(list(self._workers.batched(self._work, flights)))

    def costs(self, automata: Sequence[Automaton], seeds: Integers) -> Floats:
        each = [automaton for automaton in automata for _ in seeds]
        return self._fly(each, np.tile(seeds, len(automata))).reshape(len(automata), len(seeds), -1)

    def refined(
        self, draft: Draft, stint: Stint, rng: np.random.Generator, watch: Callable[[int], None]
    ) -> Draft:
        """`watch` hears of each step."""
        done = count(1)

        def flying(steps: Floats, seeds: Integers) -> Floats:
            costs = self._fly([draft.ways.move(draft.automaton, each) for each in steps], seeds)
            watch(next(done))
            return costs

        return refined(draft, self._objective, flying, stint, rng)
