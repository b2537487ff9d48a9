"""One machine on one course of Gymnasium's own, unchanged BipedalWalker."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass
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
COURSE_M = 84.0
STALL_STEPS, STALL_M = 60, 0.3  # it has stopped if it gains less than this in so long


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


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The defaults give the environment's own, unshaped score."""

    course: str = FLAT
    share: float = 1.0  # of the course and of the time
    fall: float = FALL
    stall: float | None = None  # the penalty for stopping, which then ends the episode
    keep: bool = False  # the observations


class Episode(NamedTuple):
    score: float
    steps: int
    fell: bool
    observations: Floats  # (steps, OBSERVATIONS)
    states: Integers  # (steps,): the state that answered each


def episode(rules: Rules, machine: Automaton, seed: int) -> Episode:
    env, limit = environment(rules.course)
    observation, runner = env.reset(seed=seed)[0], Runner(machine)
    first_m = before_m = env.hull.position[0]
    score, fell, seen, states = 0.0, False, [], []
    for step in range(1, round(limit * rules.share) + 1):
        motors = runner.step((), observation)[1]
        states.append(runner.state)
        if rules.keep:
            seen.append(observation)
        observation, reward, over, *_ = env.step(motors)
        fell = over and reward == -FALL
        score += -rules.fall if fell else reward
        if over or (rules.share < 1 and env.hull.position[0] - first_m > rules.share * COURSE_M):
            break
        if rules.stall is not None and step % STALL_STEPS == 0:
            if env.hull.position[0] - before_m < STALL_M:
                score -= rules.stall
                break
            before_m = env.hull.position[0]
    return Episode(float(score), step, bool(fell), np.array(seen, float), np.array(states))


def _batch(rules: Rules, pairs: Sequence[tuple[Automaton, int]]) -> list[Episode]:
    return [episode(rules, *pair) for pair in pairs]


def episodes(
    rules: Rules, pairs: Sequence[tuple[Automaton, int]], workers: Workers
) -> list[Episode]:
    """Of each machine with its seed."""
    return list(workers.batched(partial(_batch, rules), pairs))
