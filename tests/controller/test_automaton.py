import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from controller.pilot import AutomatonPilot
from controller.predicates import PredicateTracker
from controller.runner import Runner
from controller.simplify import simplified
from flightgear.state import HIGHEST, LOWEST, Sample
from tests.automata import random_automaton, random_inputs, run_plainly

seeds = st.integers(0, 10**6)


@given(seeds)
def test_the_runner_follows_the_definition(seed):
    automaton, (predicates, signals) = random_automaton(seed), random_inputs(seed)
    _, discrete, continuous = run_plainly(automaton, predicates, signals)
    runner = Runner(automaton)
    ticks = list(map(runner.step, predicates.tolist(), signals.tolist()))
    assert np.array_equal([tick[0] for tick in ticks], discrete)
    assert np.allclose([tick[1] for tick in ticks], continuous)


@given(seeds, st.sampled_from([0.02, 0.05, 0.3]))
def test_simplifying_changes_no_control(seed, density):
    automaton, inputs = random_automaton(seed, density=density), random_inputs(seed)
    before, after = (run_plainly(a, *inputs)[1:] for a in (automaton, simplified(automaton)))
    assert all(map(np.array_equal, before, after))


def test_simplifying_drops_what_cannot_be_reached():
    bare = simplified(random_automaton(1, density=0))
    assert (bare.skeleton.states, len(bare.skeleton.levels)) == (1, 0)


@given(seeds)
def test_a_pilot_keeps_its_controls_within_their_travel(flights, seed):
    controls = np.array(
        list(map(AutomatonPilot(random_automaton(seed)).act, flights[0].samples[:40]))
    )
    assert (controls >= LOWEST).all()
    assert (controls <= HIGHEST).all()


def true_ones(column, values, first):
    samples = [Sample(**{column: value}) for value in values]
    rows = list(map(PredicateTracker(samples[0]).update, samples))
    return [[p - first for p in range(first, first + 4) if row[p]] for row in rows]


@pytest.mark.parametrize(
    ("column", "first", "values"),
    [
        ("heading_deg", 1, [359.8, 0.3, 3.0, 4.0, 355.0]),
        ("roll_deg", 5, [0, 0.5, 3.2, 4.2, -4.8]),
        ("vertical_speed_fps", 9, [0, 0.3, 3.2, 4.2, -4.8]),
    ],
)
def test_the_predicates_are_quickening_growing_small_and_positive(column, first, values):
    assert true_ones(column, values, first) == [[2], [0, 1, 2, 3], [0, 1, 3], [1, 3], []]


def test_roll_grows_across_180_degrees():
    assert 1 in true_ones("roll_deg", [179, -179], 5)[1]
