"""One machine on one course of Gymnasium's own, unchanged BipedalWalker."""

import warnings
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from controller.automaton import Automaton
from controller.runner import Runner
from flightgear.arrays import Floats, Integers
from flightgear.errors import AerobatError
from induction.parallel.workers import Workers

FLAT, HARDCORE = "BipedalWalker-v3", "BipedalWalkerHardcore-v3"
OBSERVATIONS, MOTORS = 24, 4
LIDAR = np.arange(14, 24)
FALL = 100.0  # the environment's own penalty


def environment(name: str) -> tuple[Any, int]:
    """A new environment, and its limit of steps. In a used one, earlier episodes leave a trace."""
    try:
        with warnings.catch_warnings():  # Box2D crashes if its warnings are made errors
            warnings.simplefilter("ignore", DeprecationWarning)
            import Box2D  # noqa: F401
            import gymnasium
    except ImportError as error:
        raise AerobatError(
            f"The walker needs {error.name}. In Aerobat's folder, run: pip install '.[walker]'"
        ) from error
    return gymnasium.make(name).unwrapped, gymnasium.spec(name).max_episode_steps or 0


class Episode(NamedTuple):
    score: float
    fell: bool
    observations: Floats  # (steps, OBSERVATIONS)
    states: Integers  # (steps,): the state that answered each

    @property
    def steps(self) -> int:
        return len(self.states)

    def within(self, least_m: float, most_m: float) -> np.ndarray:
        """The steps at which it is so far from its start, by its own speed."""
        gone_m = np.cumsum(self.observations[:, 2]) / 6
        return (least_m < gone_m) & (gone_m < most_m)


def play(
    env: Any, machine: Automaton, seed: int, limit: int
) -> Iterator[tuple[Floats, int, float]]:
    """After each step: what the machine had seen, its state, and the reward."""
    seen, runner = env.reset(seed=seed)[0], Runner(machine)
    for _ in range(limit):
        following, reward, over, *_ = env.step(runner.step((), seen)[1])
        yield seen, runner.state, reward
        if over:
            return
        seen = following


def episode(course: str, machine: Automaton, seed: int, steps: int | None = None) -> Episode:
    """With the environment's own, unshaped score."""
    env, limit = environment(course)
    seen, states, rewards = zip(*play(env, machine, seed, steps or limit), strict=True)
    return Episode(
        float(sum(rewards)), rewards[-1] == -FALL, np.array(seen, float), np.array(states)
    )


def _batch(course: str, steps: int | None, pairs: Sequence[tuple[Automaton, int]]) -> list[Episode]:
    return [episode(course, *pair, steps) for pair in pairs]


def _outcomes(course: str, pairs: Sequence[tuple[Automaton, int]]) -> list[tuple[float, int]]:
    return [(each.score, each.steps) for each in _batch(course, None, pairs)]


def outcomes(
    course: str, pairs: Sequence[tuple[Automaton, int]], workers: Workers
) -> list[tuple[float, int]]:
    """Only each score and its steps. A long search's journal would grow to gigabytes with more."""
    return list(workers.batched(partial(_outcomes, course), pairs))


def episodes(
    course: str, pairs: Sequence[tuple[Automaton, int]], workers: Workers, steps: int | None = None
) -> list[Episode]:
    """Of each machine with its seed."""
    return list(workers.batched(partial(_batch, course, steps), pairs))
