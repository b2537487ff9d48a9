"""Evolving a walker, and extending a frozen one to the Hardcore course."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import Literal

import numpy as np

from controller.automaton import Automaton
from controller.similarity import Encoder, Kind, Switching
from flightgear.arrays import Floats
from flightgear.errors import AerobatError
from induction.compiling import compiler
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
    episodes,
    outcomes,
)
from induction.walker.machines import MachineSpace
from induction.walker.practice import PLANS, Practice, Rival
from induction.walker.standin import ROOM, SENSED, StandIn
from recorder.starts import generator

Method = Literal["mirrored", "post"]

TEST_SEEDS = 2**20  # training uses only seeds from here on
LOOKS, LOOK_STEPS = 40, 100  # episodes of random machines, which show each observation's range
REFERENCES = 16  # flat courses on which the twins must not wake
COURSES = 400  # for the stand-in
FINAL_EPISODES = 12  # in Gymnasium, for each finalist
LEAST_SCALE = 0.3  # or the lidar's small changes on flat ground would be magnified
LIDAR_SCALE, ENTRY_POINTS = 0.12, 12
WAKING_M = 1.5, 3.2  # from the start, where the lidar first shows the obstacle that lies at 4.7
TWIN_UNITS = 12
POST_POPULATION, POST_ELITE, POST_GENERATIONS = 100, 10, 200

First = Callable[[np.random.Generator], Floats]  # the genes that a rival begins with


def _plain(kind: Kind, columns: np.ndarray) -> Encoder:
    return Encoder(kind, columns, np.zeros(len(columns)), np.ones(len(columns)))


def _seen(done: Sequence[Episode], columns: np.ndarray) -> Floats:
    return np.concatenate([each.observations[:, columns] for each in done])


class Trainer:
    """`steps` counts those of its search: in Gymnasium for the post's, else on the stand-in."""

    def __init__(self, seed: int, workers: Workers, frozen: Automaton | None = None) -> None:
        self.steps, self._workers, self._frozen = 0, workers, frozen
        self._course, self._rng = HARDCORE if frozen else FLAT, generator(seed, "walker")

    def _seeds(self, count: int) -> list[int]:
        return self._rng.integers(TEST_SEEDS, 2**31, count).tolist()  # type: ignore[no-any-return]

    def _run(
        self, course: str, machines: list[Automaton], steps: int | None = None
    ) -> list[Episode]:
        pairs = list(zip(machines, self._seeds(len(machines)), strict=True))
        return episodes(course, pairs, self._workers, steps)

    def _space(self, encoder: Encoder) -> MachineSpace:
        return MachineSpace(
            encoder=encoder, controls=MOTORS, signals=OBSERVATIONS, frozen=self._frozen
        )

    def as_posted(self, budget: int, kind: Kind, *, in_observations: bool) -> Iterator[Automaton]:
        """The best of each generation of the post's genetic algorithm, on the unshaped score."""
        encoder = _plain(kind, np.arange(OBSERVATIONS))
        if self._frozen and kind == "linear":
            encoder = self._frozen.switchings[-1].encoder
        space = replace(self._space(encoder), in_observations=in_observations)
        strategy = GeneticAlgorithm(space, self._rng, population=POST_POPULATION, elite=POST_ELITE)
        for _ in range(POST_GENERATIONS):
            machines = list(map(space.build, strategy.ask()))
            pairs = list(zip(machines, self._seeds(len(machines)), strict=True))
            scores, steps = np.transpose(outcomes(self._course, pairs, self._workers))
            self.steps += int(steps.sum())
            strategy.tell(scores)
            yield machines[int(scores.argmax())]
            if self.steps >= budget:
                return

    def mirrored(self, budget: int) -> Iterator[Automaton]:
        """The best so far after each spell on the stand-in, and then the best in Gymnasium."""
        compiler.require("The walker's stand-in")
        practice, first = self._extending(self._frozen) if self._frozen else self._beginning()
        plan = PLANS[self._course]
        rngs = self._rng.spawn(plan.stages[0].rivals)
        rivals = [Rival(MirroredStrategy(first(rng), rng, pairs=1), rng) for rng in rngs]
        for field in practice.run(plan, rivals, budget, self._workers):
            self.steps += sum(rival.steps for rival in field)
            finalists = [practice.space.build(rival.strategy.average) for rival in field]
            yield finalists[0]
        if len(finalists) > 1:
            pairs = list(product(finalists, self._seeds(FINAL_EPISODES)))
            scores, _ = np.transpose(outcomes(self._course, pairs, self._workers))
            yield finalists[scores.reshape(len(finalists), -1).mean(axis=1).argmax()]

    def _beginning(self) -> tuple[Practice, First]:
        """Observations are centred and scaled by what random machines see."""
        space = self._space(_plain("linear", SENSED))
        machines = [space.build(space.random(self._rng)) for _ in range(LOOKS)]
        seen = _seen(self._run(FLAT, machines, LOOK_STEPS), SENSED)
        centre, scale = seen.mean(axis=0), np.maximum(seen.std(axis=0), LEAST_SCALE)
        space = self._space(replace(space.encoder, centre=centre, scale=scale))
        standin = StandIn.of(FLAT, self._seeds(COURSES), self._workers)
        return Practice(standin, space), lambda rng: 0.5 * space.random(rng)

    def _entry(self, frozen: Automaton) -> Switching:
        flat = self._run(FLAT, [frozen] * REFERENCES)
        normal = _seen([each for each in flat if not each.fell] or flat, LIDAR)
        rough = self._run(HARDCORE, [frozen] * 3 * LOOKS, 2 * LOOK_STEPS)
        nearing = np.concatenate([each.within(*WAKING_M) for each in rough])
        wanted, states = _seen(rough, LIDAR)[nearing], frozen.skeleton.states
        encoder = replace(_plain("fourier", LIDAR), scale=np.full(len(LIDAR), LIDAR_SCALE))
        found = entry_condition(encoder, normal, wanted, 0, 0, ENTRY_POINTS)
        if found is None:
            raise AerobatError("This machine never reaches an obstacle. Train it for longer.")
        return Switching(
            encoder, [replace(found, source=s, target=states + s) for s in range(states)]
        )

    def _extending(self, frozen: Automaton) -> tuple[Practice, First]:
        """Each state gets a twin to evolve, which takes over where the lidar sees an obstacle."""
        if len(frozen.switchings) > 1 or frozen.switchings[0].conditions[0].points is None:
            raise AerobatError("This machine can be extended only with --method post.")
        old, states = frozen.switchings[0].encoder, frozen.skeleton.states
        kept = np.isin(old.columns, SENSED)
        encoder = replace(old, columns=SENSED, centre=old.centre[kept], scale=old.scale[kept])
        hidden = max(TWIN_UNITS, *(len(each.hidden) for each in frozen.networks.values()))
        if hidden >= ROOM:
            raise AerobatError(f"With over {ROOM - 1} hidden units in a mode, use --method post.")
        space = replace(
            self._space(encoder), modes=states, hidden=hidden, entry=self._entry(frozen)
        )
        twins = space.build(space.copying(frozen, self._rng))
        standin = StandIn.of(HARDCORE, self._seeds(COURSES), self._workers, twins, states)
        return Practice(standin, space), lambda rng: space.copying(frozen, rng)
