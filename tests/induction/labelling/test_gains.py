from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from controller.automaton import EMPTY, Skeleton
from induction.labelling.discrete import majority
from induction.labelling.gains import GainLabeller, Law
from induction.labelling.phases import change_prices, likely_changes
from induction.lessons.preparing import prepare
from induction.paper.examples import Example, Examples
from induction.paper.genetic import GeneticAlgorithm
from induction.refining.splitting import split
from induction.search.ask_tell import search, trimmed
from induction.search.candidates import evolve
from induction.search.sparse import SparseSpace
from tests.automata import random_automaton, random_inputs, run_plainly

LAWS = [Law((1, 2)), Law((2, 3), shared=True), Law(())]
NO_SWITCHES = np.empty((2, 0), np.int64)


def example(predicates, signals, continuous):
    none = np.empty((len(signals), 0), np.int64)
    return Example(predicates=predicates, signals=signals, discrete=none, continuous=continuous)


def squared_error(automaton, examples):
    return np.mean(
        [
            np.square(run_plainly(automaton, e.predicates, e.signals)[2] - e.continuous).sum()
            / np.square(e.continuous).sum()
            for e in examples
        ]
    )


@given(st.integers(0, 10**6))
def test_the_kernel_gives_the_least_error_that_a_plain_run_can_have(seed):
    rng, examples = np.random.default_rng(seed), []
    for index in range(3):
        predicates, signals = random_inputs(seed + index, 80 + index, given=4, signals=4)
        signals[:, 0] = 1
        examples.append(example(predicates, signals, rng.normal(size=(len(signals), 3))))
    skeleton = random_automaton(seed, given=4, signals=4, thresholds=0).skeleton
    skeleton.table[:, 0] = EMPTY
    labeller = GainLabeller(Examples(examples), LAWS, constant=0)
    automaton = labeller.label(skeleton, NO_SWITCHES, 1e-10, realign=False)
    error = squared_error(automaton, examples)
    assert labeller.score([skeleton], 1e-10, 0)[0] == pytest.approx(1 - error**0.5, abs=1e-6)
    change = 1e-2 * rng.normal(size=automaton.gains.shape) * (automaton.gains != 0)
    change[:, 1, 2:] = change[0, 1, 2:]
    assert squared_error(replace(automaton, gains=automaton.gains + change), examples) > error


def ramps(levels):
    """Signal 1 rises. The pilot holds 0.2 until it passes a level, then follows signal 2."""
    rng, examples = np.random.default_rng(0), []
    for level in levels:
        signals = np.column_stack([np.ones(200), np.linspace(0, 1, 200), rng.normal(size=200)])
        stick = np.where(signals[:, 1] > level, -0.5 + 0.01 * signals[:, 2], 0.2)
        examples.append(example(np.zeros((200, 1), bool), signals, stick[:, None]))
    return Examples(examples)


def test_the_search_finds_a_planted_threshold():
    data = ramps([0.6] * 3)
    score = partial(
        GainLabeller(data, [Law((2,))], constant=0).score, ridge=1e-6, change_penalty=0.01
    )
    space = SparseSpace(
        states=3, given=1, signals=data.signals, watchable=(1, 2), likely=likely_changes(data)
    )
    found, _ = trimmed(
        search(GeneticAlgorithm(space, np.random.default_rng(0)), score, 2000)[0], score
    )
    assert np.count_nonzero(found.table != EMPTY) == 1
    assert (found.watched[0], found.levels[0]) == (1, pytest.approx(0.6, abs=0.01))


def test_a_pilot_who_switches_at_other_points_does_not_blur_the_laws():
    table = np.full((2, 2, 2), EMPTY, np.int8)
    table[0, 1, 1] = 1
    skeleton = Skeleton(table, np.array([1]), np.array([0.6]))
    labeller = GainLabeller(ramps([0.55, 0.6, 0.65]), [Law((2,))], constant=0)
    sharp, blurred = (labeller.label(skeleton, NO_SWITCHES, 1e-9, realign=r) for r in (True, False))
    planted = np.array([[0.2, 0, 0], [-0.5, 0, 0.01]])
    assert (
        np.abs(sharp.gains[:, 0] - planted).max()
        < 1e-6
        < 0.01
        < np.abs(blurred.gains[:, 0] - planted).max()
    )


def test_a_state_change_is_cheap_only_near_a_jump():
    prices = change_prices(ramps([0.5]))
    assert prices[100] == -1
    assert prices[[20, 180]] == pytest.approx(1, abs=0.05)


def test_waiting_before_touching_the_switches_is_not_learned():
    switches = np.array([[0, 0]] * 30 + [[3, 0]] * 4 + [[3, 1]] * 18 + [[3, 0]] * 100)
    running = (np.arange(len(switches)) >= 50)[:, None]
    slow = Example(predicates=running, discrete=switches, continuous=np.ones((len(switches), 1)))
    assert majority(Examples([slow])).tolist() == [[3, 1], [3, 0]]


def test_splitting_a_state_changes_no_control(flights, config):
    lessons = prepare(flights, config, print)
    fewer = config.training.model_copy(update={"states": (4, 4)})
    automaton = evolve(lessons.examples, lessons.switches, fewer, 0, 0)[0].automaton
    halved = split(automaton, lessons.examples)
    assert halved.skeleton.states == automaton.skeleton.states + 1
    for example in lessons.examples:
        before, after = (
            run_plainly(each, example.predicates, example.signals) for each in (automaton, halved)
        )
        assert len(set(after[0])) == halved.skeleton.states
        assert np.array_equal(before[1], after[1])
        assert np.array_equal(before[2], after[2])
