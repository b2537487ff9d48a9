from dataclasses import replace

import numpy as np
import pytest

from controller.runner import Runner
from controller.similarity import Encoder, Switching
from induction.paper.genetic import GeneticAlgorithm
from induction.search.ask_tell import search
from induction.search.mirrored import MirroredStrategy
from induction.skills.entry import entry_condition
from induction.walker.machines import MachineSpace

LINEAR = Encoder("linear", np.arange(4), np.full(4, 0.1), np.full(4, 0.5), dimensions=2000)
FOURIER = replace(LINEAR, kind="fourier", scale=np.ones(4))
SPACE = MachineSpace(encoder=LINEAR, controls=2, signals=4)
SEEN = np.random.default_rng(0).normal(size=(300, 4))


def run(machine, seen=SEEN):
    runner = Runner(machine)
    motors, states = zip(*((runner.step((), o)[1], runner.state) for o in seen), strict=True)
    return np.array(motors), np.array(states)


@pytest.fixture
def rng():
    return np.random.default_rng(1)


@pytest.fixture
def frozen(rng):
    return SPACE.build(SPACE.random(rng))


def test_new_linear_conditions_take_decisions_at_once_and_fourier_ones_start_off(frozen, rng):
    linear, fourier = (replace(SPACE, encoder=e, frozen=frozen) for e in (LINEAR, FOURIER))
    assert np.mean(run(linear.build(linear.random(rng)))[1] >= 3) > 0.2
    assert np.array_equal(run(fourier.build(fourier.random(rng)))[0], run(frozen)[0])


@pytest.mark.parametrize("encoder", [LINEAR, FOURIER])
def test_no_gene_reaches_the_frozen_modes_or_their_conditions(frozen, rng, encoder):
    space = replace(SPACE, encoder=encoder, frozen=frozen)
    extended = space.build(space.random(rng) + 2)
    assert (run(extended)[1] >= 3).any()
    assert all(extended.networks[state] is frozen.networks[state] for state in range(3))
    old = [c for s in extended.switchings for c in s.conditions if max(c.source, c.target) < 3]
    assert old == frozen.switchings[0].conditions


def test_twins_behave_as_the_frozen_modes_until_they_evolve(frozen, rng):
    found = entry_condition(FOURIER, SEEN / 10, SEEN, 0, 3)
    entry = Switching(FOURIER, [found])
    space = replace(SPACE, frozen=frozen, entry=entry, hidden=7)
    twins = space.build(space.copying(frozen, rng))
    runner, (motors, states) = Runner(twins), run(frozen)
    runner.state = 3
    assert np.array([runner.step((), o)[1] for o in SEEN]) == pytest.approx(motors)
    assert runner.state == 3 + states[-1]


@pytest.mark.parametrize("in_observations", [True, False])
def test_the_genetic_algorithm_improves_modes_and_conditions_together(rng, in_observations):
    space, seen = replace(SPACE, in_observations=in_observations), SEEN[:40]
    wanted, tops = np.where(seen[:, :1] > 0, 0.7, -0.7), []

    def score(members):
        return np.array([-np.square(run(space.build(m), seen)[0] - wanted).mean() for m in members])

    strategy = GeneticAlgorithm(space, rng, population=20, elite=2)
    search(strategy, score, 400, lambda _, __, top: tops.append(top))
    assert tops[-1] > 0.6 * tops[0]


def test_the_mirrored_strategy_climbs_and_stands_still_on_a_plateau(rng):
    strategy = MirroredStrategy(np.full(10, 3.0), rng, pairs=8)
    strategy.probe = 0.3
    strategy.tell(np.zeros(len(strategy.ask())))
    assert (strategy.centre == 3).all()
    search(strategy, lambda members: -np.square(members).sum(axis=1), 1000)
    assert np.abs(strategy.centre).max() < 0.3


def test_an_entry_condition_is_silent_near_the_normal_and_wins_where_wanted(rng):
    def ring(count):
        angles = rng.uniform(0, 2 * np.pi, count)
        return np.column_stack([np.cos(angles), np.sin(angles), *rng.normal(0, 0.1, (2, count))])

    def aside(count):
        return ring(count) + np.array([0, 0, 1.3, 0]) * rng.choice([-1, 1], (count, 1))

    switching = Switching(FOURIER, [entry_condition(FOURIER, ring(2000), aside(500), 0, 1)])
    assert not any(switching.next(0, o) for o in ring(500))
    assert all(switching.next(0, o) for o in aside(500))
    assert entry_condition(FOURIER, ring(2000), ring(100), 0, 1) is None
