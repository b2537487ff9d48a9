from importlib.util import find_spec

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from controller.runner import Runner
from flightgear.errors import AerobatError
from flightgear.maths import PLAIN
from induction.parallel.workers import Workers
from induction.walker import body, standin
from induction.walker.episodes import FALL, FLAT, HARDCORE, environment, episode, play
from induction.walker.files import load_machine
from induction.walker.machines import MachineSpace
from induction.walker.standin import EFFORT, SENSED, StandIn, beginning, observation
from tests.conftest import EXAMPLES

WALKER = load_machine(EXAMPLES / "walker/flat.yaml")
SPACE = MachineSpace(encoder=WALKER.switchings[0].encoder, controls=4, signals=24)
GENES = SPACE.copying(WALKER, np.random.default_rng(0))

needs_box2d = pytest.mark.skipif(not find_spec("Box2D"), reason="Box2D is not installed")


def parted(begun):
    walker, table = begun[: EFFORT + 1].tolist(), begun[EFFORT + 1 :].tolist()
    return walker, lambda place, count: table[int(place) : int(place) + count]


def step(walker, motors, course, work):
    body.begin_step(walker, motors, course, work, PLAIN)
    for _ in range(standin.SWEEPS):
        body.sweep(work, PLAIN)
    body.end_step(walker, work, PLAIN)
    standin.scored(walker, motors, course, PLAIN)


@given(st.lists(st.floats(-3, 3), min_size=7, max_size=7))
def test_the_factors_multiply_out_to_the_mass_matrix(place):
    pose, masses, lower = body.Pose(place, PLAIN), np.zeros((7, 7)), np.zeros((7, 7))
    for mass, jacobian in pose.centres():
        row = np.array([jacobian.get(k, 0) for k in range(7)])
        masses += mass * np.outer(row, row)
    for k, column in enumerate(pose.factored()):
        lower[list(column), k] = list(column.values())
        lower[k, k] **= -1
    assert lower @ lower.T == pytest.approx(masses, abs=1e-9)


@needs_box2d
@pytest.mark.parametrize("seed", range(4))
def test_it_sees_what_gymnasium_sees_and_takes_nearly_the_same_step(seed):
    env, _ = environment(HARDCORE)
    runner, seen, work = Runner(WALKER), env.reset(seed=seed)[0], [0.0] * 300
    sights, steps = [], []
    for _ in range(100):
        motors, (walker, course) = runner.step((), seen)[1], parted(beginning(env))
        sights.append(observation(walker, course, PLAIN) - seen[SENSED])
        step(walker, motors, course, work)
        seen = env.step(motors)[0]
        steps.append(observation(walker, course, PLAIN) - seen[SENSED])
    assert np.quantile(np.abs(sights), 0.995) < 1e-3
    assert np.median(np.abs(steps), axis=0).max() < 0.03


@needs_box2d
def test_the_kernel_walks_as_the_runner_does_on_plain_numbers():
    env, _ = environment(FLAT)
    list(play(env, WALKER, 0, 60))
    walker, course = parted(begun := beginning(env))
    runner, seen, work, states = Runner(WALKER), np.zeros(24), [0.0] * 300, [0]
    for _ in range(steps := 20):
        seen[SENSED] = observation(walker, course, PLAIN)
        step(walker, runner.step((), seen)[1], course, work)
        states.append(runner.state)
    compiled = StandIn(*map(np.float32, np.hsplit(begun[None], [EFFORT + 1])))
    found = compiled.walk(SPACE.numbers(GENES[None]), SPACE.hidden, np.zeros(1, int), steps)
    earned = walker[standin.REACHED] - begun[standin.REACHED] - 0.028 * walker[EFFORT]
    assert found.earned[0] == pytest.approx(earned, abs=0.05)
    assert found.changes[0] == np.count_nonzero(np.diff(states)) > 0
    assert (found.steps[0], found.fell[0]) == (steps, 0)


@needs_box2d
@pytest.mark.parametrize(("course", "within"), [(FLAT, 10), (HARDCORE, 25)])
def test_the_example_gets_as_far_on_it_as_in_gymnasium(course, within):
    found = StandIn.of(course, range(16), Workers(1)).walk(
        SPACE.numbers(np.tile(GENES, (16, 1))), SPACE.hidden, np.arange(16), 1600
    )
    true = [episode(course, WALKER, seed) for seed in range(6 if course == FLAT else 16)]
    earned = [each.score + FALL * each.fell for each in true]
    assert np.median(found.earned) == pytest.approx(np.median(earned), abs=within)


@needs_box2d
def test_a_machine_that_never_wakes_its_new_modes_is_refused():
    with pytest.raises(AerobatError, match="never meets an obstacle"):
        StandIn.of(HARDCORE, [1], Workers(1), WALKER, first=WALKER.skeleton.states)
