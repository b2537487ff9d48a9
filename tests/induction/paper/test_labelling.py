"""The published method, held to the paper's text."""

import re
import runpy
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import aerobat
from controller.automaton import EMPTY
from induction.paper.examples import Example, Examples
from induction.paper.labelling import Labeller
from induction.paper.skeleton import TableSpace
from tests.automata import random_automaton, run_plainly

seeds = st.integers(0, 10**6)


def random_examples(rng, given=5):
    return [
        Example(
            predicates=rng.random((ticks, given)) < rng.random(given),
            discrete=rng.integers([4, 2], size=(ticks, 2)),
            continuous=rng.normal(size=(ticks, 4)).cumsum(axis=0),
        )
        for ticks in rng.integers(1, 120, size=3)
    ]


def traces(automaton, predicates):
    return run_plainly(automaton, predicates, np.empty((len(predicates), 0)))[1:]


def squared_error(automaton, examples):
    """The mean of rho(out, ans)^2 / rho(ans, 0)^2, tick by tick and unclipped."""
    ratios = []
    for e in examples:
        discrete, continuous = traces(automaton, e.predicates)
        distance = (discrete != e.discrete).sum() + np.square(continuous - e.continuous).sum()
        ratios.append(distance / ((e.discrete != 0).sum() + np.square(e.continuous).sum()))
    return np.mean(ratios)


def labelled(seed, density=0.5):
    rng = np.random.default_rng(seed)
    examples = random_examples(rng)
    skeleton = TableSpace(states=int(rng.integers(2, 6)), given=5, density=density).random(rng)
    labeller = Labeller(Examples(examples))
    return rng, examples, labeller.label(skeleton), labeller.squared_errors([skeleton])[0]


@given(seeds, st.sampled_from([0, 0.1, 0.5, 1]))
def test_the_kernels_error_is_that_of_running_the_automaton(seed, density):
    _, examples, automaton, error = labelled(seed, density)
    assert error == pytest.approx(squared_error(automaton, examples), abs=1e-9)


@pytest.mark.parametrize(
    ("states", "predicates", "controls", "ticks", "density"),
    [
        (5, 13, 4, 300, 1),  # more transitions than one sweep takes
        (9, 30, 6, 200, 0.2),  # several pairs of groups, and wide rows of states and controls
        (1, 1, 1, 14_001, 1),  # one row takes every tick, for longer than 31 bits could count
        (2, 48, 0, 101, 0.5),
        (32, 2, 2, 2001, 0.9),
    ],
)
def test_the_kernel_holds_at_the_edges_of_its_layout(states, predicates, controls, ticks, density):
    rng = np.random.default_rng(0)
    examples = [
        Example(
            predicates=rng.random((length, predicates)) < (0.5 if predicates > 1 else 1),
            discrete=rng.integers(3, size=(length, 1)),
            continuous=rng.normal(size=(length, controls)).cumsum(axis=0),
        )
        for length in (ticks, ticks // 3)
    ]
    skeleton = TableSpace(states=states, given=predicates, density=density).random(rng)
    labeller = Labeller(Examples(examples))
    expected = squared_error(labeller.label(skeleton), examples)
    assert labeller.squared_errors([skeleton])[0] == pytest.approx(expected, abs=1e-9)


@given(seeds)
def test_no_change_to_a_label_improves_it(seed):
    rng, examples, automaton, error = labelled(seed)
    for cell in rng.permutation(np.argwhere(automaton.skeleton.table != EMPTY))[:4]:
        settings, increments = automaton.settings.copy(), automaton.increments.copy()
        settings[tuple(cell)] = rng.integers([4, 2])
        increments[tuple(cell)] += rng.normal(size=4) * 10 ** rng.uniform(-4, 0)
        for change in ({"settings": settings}, {"increments": increments}):
            assert squared_error(replace(automaton, **change), examples) > error - 1e-9


def planted(seed, given, count, states=None):
    automaton = random_automaton(
        seed, given=given, signals=0, thresholds=0, density=0.6, states=states
    )
    filled = (automaton.skeleton.table != EMPTY)[..., None]
    automaton = replace(automaton, settings=np.where(filled, abs(automaton.settings), EMPTY))
    examples = []
    for predicates in np.random.default_rng(seed).random((count, 150, given)) < 0.5:
        discrete, continuous = traces(automaton, predicates)
        examples.append(
            Example(predicates=predicates, discrete=discrete.astype(int), continuous=continuous)
        )
    return automaton, examples


@given(seeds)
def test_a_planted_automatons_labels_are_recovered(seed):
    automaton, examples = planted(seed, 6, 4)
    if all(example.continuous.any() for example in examples):
        found = Labeller(Examples(examples)).label(automaton.skeleton)
        assert squared_error(found, examples) < 1e-12


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("strategy", "states"), [("genetic", 2), ("ants", 3)])
def test_the_search_recovers_a_planted_automatons_behaviour(seed, strategy, states):
    _, (unseen, *examples) = planted(seed, 3, 10 * states, states=states)
    options = {"generations": 150 * (states - 1) ** 2, "strategy": strategy, "workers": 1}
    found = aerobat.induce(examples, states=states + 1, **options)
    assert found.fitness > 0.999
    assert squared_error(found.automaton, [unseen]) < 1e-6


def test_the_workers_do_not_change_the_result():
    examples = random_examples(np.random.default_rng(0))
    one, three = (aerobat.induce(examples, generations=5, workers=count) for count in (1, 3))
    assert np.array_equal(one.automaton.increments, three.automaton.increments)


def test_arrays_that_do_not_fit_are_refused():
    with pytest.raises(aerobat.AerobatError, match=r"continuous has shape \(2, 1\)"):
        Example(
            predicates=np.ones((3, 1), bool),
            discrete=np.ones((3, 1), int),
            continuous=np.ones((2, 1)),
        )


def test_the_tank_example_holds_its_level(capsys):
    runpy.run_path(str(Path(__file__).parents[3] / "examples" / "tank.py"), run_name="__main__")
    fitness, low, high = map(float, re.findall(r"\d\.\d+", capsys.readouterr().out))
    assert fitness > 0.999
    assert 0.2 < low < high < 0.8


def test_the_published_config_uses_only_x0_to_x12_and_increments(flights, listener):
    config = aerobat.load_config("paper-published").changed(
        {"published": {"generations": 3, "final_flights": 2}}
    )
    trained = aerobat.train(flights, config=config, workers=1, observer=listener)
    automaton = trained.autopilot.automaton
    assert automaton.skeleton.table.shape == (4, 13, 2)
    assert (automaton.gains.any(), automaton.increments.any()) == (False, True)
    assert trained.autopilot.trained["test_flights"] == 0
    assert 0.5 < trained.autopilot.trained["fitness"] < 1
