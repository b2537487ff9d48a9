"""Evolving a walker, and extending a frozen one to the Hardcore course."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from controller.automaton import Automaton
from controller.similarity import Encoder, Kind, Switching
from flightgear.arrays import Floats
from flightgear.errors import AerobatError
from induction.paper.genetic import GeneticAlgorithm
from induction.parallel.workers import Workers
from induction.search.mirrored import MirroredStrategy
from induction.skills.entry import entry_condition
from induction.walker.episodes import (
    FLAT,
    HARDCORE,
    LIDAR,
    MOTORS,
    OBSERVATIONS,
    Episode,
    Rules,
    episodes,
)
from induction.walker.machines import MachineSpace
from recorder.starts import generator

Method = Literal["mirrored", "post"]
Change = tuple[float, ...]  # at even steps from the first generation to the last

TEST_SEEDS = 2**20  # training uses only seeds from here on
PAIRS = 16
FIRST_MACHINES = 100  # random ones, which show the range of each observation
IDLE_COST = 20.0  # points, for using one mode alone
CHANGE_COST = 30.0  # points, for changing mode at every step
LEAST_SCALE = 0.3  # or the lidar's small changes on flat ground would be magnified
LIDAR_SCALE = 0.15
TWIN_UNITS = 8
POST_POPULATION, POST_ELITE, POST_GENERATIONS = 100, 10, 200


@dataclass(frozen=True, kw_only=True)
class Schedule:
    """How the search and its episodes change through one stage. docs/similarity.md says why."""

    probe: Change
    rate: Change
    greed: Change
    share: Change
    fall: Change
    stall: Change = ()  # without it, an episode goes on when the walker stops


FINDING = Schedule(
    probe=(0.6, 0.22),
    rate=(0.7, 0.3),
    greed=(1, 1, 0.6, 0.05, 0.03, 0.03),
    share=(0.15, 0.5),
    fall=(20, 100),
    stall=(20, 100),
)
POLISHING = Schedule(
    probe=(0.2, 0.1),
    rate=(0.7, 0.4),
    greed=(0.6, 0.1),
    share=(0.35, 0.6),
    fall=(100, 100),
    stall=(100, 100),
)
EXTENDING = Schedule(
    probe=(0.45, 0.2),
    rate=(0.6, 0.35),
    greed=(1, 0.7, 0.05, 0.02),
    share=(0.35, 0.6),
    fall=(15, 20, 40, 100),
    stall=(15, 20, 15, 3),
)
SETTLING = Schedule(
    probe=(0.25, 0.1), rate=(0.7, 0.4), greed=(0.7, 0.05), share=(0.25, 0.45), fall=(100, 100)
)
# Each course has two stages, and the first takes this share of the steps.
STAGES = {FLAT: (FINDING, POLISHING, 0.6), HARDCORE: (EXTENDING, SETTLING, 0.75)}


def _value(change: Change, done: float) -> float:
    position = done * (len(change) - 1)
    at = min(int(position), len(change) - 2)
    return float(change[at] * (change[at + 1] / change[at]) ** (position - at))


def _untidiness(episode: Episode, space: MachineSpace) -> float:
    """Left alone, the search lets one mode do all the walking."""
    if space.frozen:
        return 0.0
    shares = np.unique(episode.states, return_counts=True)[1] / episode.steps
    evenness = -(shares @ np.log(shares)) / np.log(space.modes)
    changes = np.count_nonzero(np.diff(episode.states)) / episode.steps
    return float(IDLE_COST * (1 - evenness) + CHANGE_COST * changes)


class Trainer:
    """`steps` counts every step of an environment that it takes."""

    def __init__(self, seed: int, workers: Workers, frozen: Automaton | None = None) -> None:
        self.steps, self._seed, self._workers, self._frozen = 0, seed, workers, frozen
        self._course, self._rng = HARDCORE if frozen else FLAT, generator(seed, "walker")

    def _run(self, rules: Rules, machines: list[Automaton], *, alike: bool) -> list[Episode]:
        seeds = self._rng.integers(TEST_SEEDS, 2**31, 1 if alike else len(machines))
        pairs = list(zip(machines, np.resize(seeds, len(machines)).tolist(), strict=True))
        done = episodes(rules, pairs, self._workers)
        self.steps += sum(each.steps for each in done)
        return done

    def _plain_space(self, kind: Kind = "linear") -> MachineSpace:
        columns = np.arange(OBSERVATIONS)
        encoder = Encoder(kind, columns, np.zeros(OBSERVATIONS), np.ones(OBSERVATIONS))
        if self._frozen and kind == "linear":
            encoder = self._frozen.switchings[-1].encoder
        return MachineSpace(encoder=encoder, controls=MOTORS, frozen=self._frozen)

    def as_posted(self, budget: int, kind: Kind, *, in_observations: bool) -> Iterator[Automaton]:
        """The best of each generation of the post's genetic algorithm, on the unshaped score."""
        space = replace(self._plain_space(kind), in_observations=in_observations)
        strategy = GeneticAlgorithm(space, self._rng, population=POST_POPULATION, elite=POST_ELITE)
        for _ in range(POST_GENERATIONS):
            machines = list(map(space.build, strategy.ask()))
            done = self._run(Rules(course=self._course), machines, alike=False)
            scores = np.array([each.score for each in done])
            strategy.tell(scores)
            yield machines[int(scores.argmax())]
            if self.steps >= budget:
                return

    def mirrored(self, budget: int) -> Iterator[Automaton]:
        """Where the search stands after each generation."""
        space, first = self._extending(self._frozen) if self._frozen else self._beginning()
        rough, fine, share = STAGES[self._course]
        for found in self._follow(rough, space, first, 0, round(share * budget)):
            yield found
        self._rng = generator(self._seed, "polish")
        yield from self._follow(fine, space, space.copying(found, self._rng), self.steps, budget)

    def _follow(
        self, plan: Schedule, space: MachineSpace, first: Floats, begun: int, end: int
    ) -> Iterator[Automaton]:
        """From one count of steps to another."""
        strategy = MirroredStrategy(first, self._rng, pairs=PAIRS)
        while True:
            done = min((self.steps - begun) / max(end - begun, 1), 1)
            now = {name: _value(change, done) for name, change in vars(plan).items() if change}
            strategy.probe, strategy.rate, strategy.greed = now["probe"], now["rate"], now["greed"]
            rules = Rules(
                course=self._course, share=now["share"], fall=now["fall"], stall=now.get("stall")
            )
            results = self._run(rules, list(map(space.build, strategy.ask())), alike=True)
            strategy.tell(np.array([e.score - _untidiness(e, space) for e in results]))
            yield space.build(strategy.average)
            if self.steps >= end:
                return

    def _beginning(self) -> tuple[MachineSpace, Floats]:
        """Observations are centred and scaled by what random machines see."""
        space = self._plain_space()
        machines = [space.build(space.random(self._rng)) for _ in range(FIRST_MACHINES)]
        done = self._run(Rules(share=0.1, keep=True), machines, alike=False)
        seen = np.concatenate([each.observations for each in done])
        centre, scale = seen.mean(axis=0), np.maximum(seen.std(axis=0), LEAST_SCALE)
        space = replace(space, encoder=replace(space.encoder, centre=centre, scale=scale))
        return space, 0.5 * space.random(self._rng)

    def _extending(self, frozen: Automaton) -> tuple[MachineSpace, Floats]:
        """Each state gets a twin to evolve, which takes over where the lidar sees an obstacle."""
        if len(frozen.switchings) > 1 or frozen.switchings[0].conditions[0].points is None:
            raise AerobatError("This machine can be extended only with --method post.")
        flat, rough = (
            self._run(Rules(course=course, stall=0, keep=True), [frozen] * 40, alike=False)
            for course in (FLAT, HARDCORE)
        )
        normal, wanted = (
            np.concatenate([each.observations[:, LIDAR] for each in done])
            for done in ([each for each in flat if not each.fell] or flat, rough)
        )
        encoder = Encoder("fourier", LIDAR, np.zeros(len(LIDAR)), np.full(len(LIDAR), LIDAR_SCALE))
        states, found = frozen.skeleton.states, entry_condition(encoder, normal, wanted, 0, 0)
        if found is None:
            raise AerobatError("This machine never reaches an obstacle. Train it for longer.")
        hidden = max(TWIN_UNITS, *(len(each.hidden) for each in frozen.networks.values()))
        entry = [replace(found, source=state, target=states + state) for state in range(states)]
        space = replace(
            self._plain_space(), modes=states, hidden=hidden, entry=Switching(encoder, entry)
        )
        return space, space.copying(frozen, self._rng)
