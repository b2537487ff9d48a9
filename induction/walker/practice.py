"""The default method: rival searches on the stand-in, of which the worse half drops out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from flightgear.arrays import Floats
from induction.parallel.workers import Workers
from induction.search.mirrored import MirroredStrategy
from induction.walker.episodes import FALL, FLAT, HARDCORE
from induction.walker.machines import MachineSpace
from induction.walker.standin import StandIn

RACE_STARTS = 128
DECAY = 0.04  # against the drift of the genes, which would leave every motor at full torque
SPELL_STEPS = 20_000_000  # at most, between two results that a resumed run keeps


class Settings(NamedTuple):
    probe: float
    rate: float
    greed: float
    steps: float  # of an episode, at most
    fall: float  # its penalty
    change: float  # and that of each change of mode, without which the modes flicker


class Stage(NamedTuple):
    rivals: int
    pairs: int
    share: float  # of all the steps
    last: Settings  # they move evenly from those of the stage before


class Plan(NamedTuple):
    first: Settings
    stages: Sequence[Stage]


PLANS = {
    FLAT: Plan(
        Settings(probe=0.6, rate=0.8, greed=1, steps=150, fall=5, change=0),
        [
            Stage(8, 16, 0.2, Settings(0.3, 0.8, 1, 300, 30, 0.005)),
            Stage(4, 32, 0.3, Settings(0.25, 0.7, 0.3, 400, 100, 0.02)),
            Stage(2, 64, 0.5, Settings(0.12, 0.5, 0, 700, 200, 0.02)),
        ],
    ),
    HARDCORE: Plan(
        Settings(probe=0.4, rate=0.8, greed=1, steps=300, fall=5, change=0),
        [
            Stage(2, 64, 0.2, Settings(0.4, 0.7, 0.7, 500, 15, 0)),
            Stage(1, 96, 0.45, Settings(0.3, 0.6, 0.3, 900, 50, 0.005)),
            Stage(1, 128, 0.35, Settings(0.15, 0.5, 0, 1300, 100, 0.01)),
        ],
    ),
}


class Rival(NamedTuple):
    strategy: MirroredStrategy
    rng: np.random.Generator
    steps: int = 0
    score: float = 0.0


@dataclass(frozen=True)
class Practice:
    standin: StandIn
    space: MachineSpace

    def _walk(self, members: Floats, starts: np.ndarray, now: Settings) -> tuple[Floats, int]:
        numbers, units = self.space.numbers(members), self.space.hidden
        earned, fell, steps, changes = self.standin.walk(numbers, units, starts, round(now.steps))
        return earned - now.fall * fell - now.change * changes, int(steps.sum())

    def _spell(self, ends: Floats, pairs: int, budget: float, rival: Rival) -> Rival:
        """Each pair has a course of its own. `ends` holds the first settings and the last."""
        strategy, rng, used = rival.strategy, rival.rng, 0
        strategy.pairs = pairs
        while used < budget:
            now = Settings(*(ends[0] + (ends[1] - ends[0]) * used / budget).tolist())
            strategy.probe, strategy.rate, strategy.greed = now[:3]
            starts = rng.integers(2**30, size=pairs).repeat(2)
            scores, steps = self._walk(np.array(strategy.ask()), starts, now)
            strategy.tell(scores)
            strategy.centre = strategy.centre * (1 - DECAY * (now.probe * now.rate) ** 2)
            used += steps
        members = np.tile(strategy.average, (RACE_STARTS, 1))
        scores, steps = self._walk(members, np.arange(RACE_STARTS), now._replace(fall=FALL))
        return Rival(strategy, rng, used + steps, float(scores.mean()))

    def run(
        self, plan: Plan, field: Sequence[Rival], budget: int, workers: Workers
    ) -> Iterator[list[Rival]]:
        """After each spell the rivals, with the best first, and the steps that each took in it."""
        first = plan.first
        for stage in plan.stages:
            each = budget * stage.share / stage.rivals
            spells = int(each // SPELL_STEPS) + 1
            marks = np.linspace(first, stage.last, spells + 1)
            for k in range(spells):
                spell = partial(self._spell, marks[k : k + 2], stage.pairs, each / spells)
                field = sorted(workers.map(spell, field[: stage.rivals]), key=lambda r: -r.score)
                yield field
            first = stage.last
