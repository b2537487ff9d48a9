import pickle
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from controller.automaton import Network
from controller.runner import Runner
from controller.similarity import NEVER, Condition, Encoder, Switching
from induction.walker.machines import machine


def encoder(kind, inputs=3):
    return Encoder(kind, np.arange(inputs), np.zeros(inputs), np.ones(inputs))


def at(point, source=0, target=1, **rest):
    return Condition(source, target, np.ones(1), np.array([point], float), **rest)


@given(st.integers(1, 30), st.integers(0, 1000), st.floats(1e-3, 1e3))
def test_the_folded_form_is_the_cosine_in_ten_thousand_dimensions(inputs, seed, size):
    rng = np.random.default_rng(seed)
    linear = replace(encoder("linear", inputs), centre=rng.normal(size=inputs), seed=seed)
    vectors, observation = rng.normal(size=(4, 10_000)), size * rng.normal(size=inputs)
    encoded = linear.encode(observation)
    cosines = vectors @ encoded / np.linalg.norm(vectors, axis=1) / np.linalg.norm(encoded)
    assert encoded.shape == (10_000,)
    assert linear.folded(vectors)(observation) == pytest.approx(cosines, abs=1e-12)
    assert linear.full(vectors)(observation) == pytest.approx(cosines, abs=1e-12)


@given(st.lists(st.floats(-2, 2), min_size=6, max_size=6))
def test_fourier_similarity_falls_with_distance_as_a_gaussian(numbers):
    one, other = np.reshape(numbers, (2, 3))
    fourier = encoder("fourier")
    similarity = fourier.full(fourier.encode(one)[None])(other)[0]
    assert similarity == pytest.approx(np.exp(-np.square(one - other).sum() / 2), abs=0.04)


def test_an_encoder_is_the_same_in_every_release():
    """Files hold only its seed."""
    assert encoder("linear").encode(np.array([1.0, 0, 0]))[:2] == pytest.approx(
        [1.764052, 0.400157]
    )


def test_the_largest_of_a_states_own_conditions_wins_on_a_whole_cone():
    conditions = [at([1, 0, 0], 0, 1), at([0, 1, 0], 0, 2), at([0.9, 1, 0], 1, 3)]
    switching = Switching(encoder("linear"), conditions)
    for size in (1e-3, 1, 1e3):
        assert switching.next(0, size * np.array([1, 0.9, 0])) == 1
        assert switching.next(0, size * np.array([0.9, 1, 0])) == 2
    assert switching.next(2, np.ones(3)) is None
    assert switching.next(0, np.zeros(3)) == 1
    assert pickle.loads(pickle.dumps(switching)).next(1, np.ones(3)) == 3


def test_a_fourier_condition_wins_only_near_its_point_and_above_its_threshold():
    point = np.array([2.0, 0, 0])
    switching = Switching(encoder("fourier"), [at(point, threshold=0.8)])
    assert switching.next(0, 1.1 * point) == 1
    assert switching.next(0, 1.5 * point) is None
    assert switching.next(0, 1.5 * point, slack=0.3) == 1
    assert Switching(encoder("fourier"), [at(point, threshold=NEVER)]).next(0, point) is None


def test_the_new_states_network_answers_and_the_first_switching_goes_first():
    rng = np.random.default_rng(0)
    networks = {s: Network(rng.normal(size=(4, 4)), rng.normal(size=(2, 5))) for s in range(3)}
    near = Switching(encoder("fourier"), [at([5, 0, 0], 0, 2, threshold=0.9)])
    automaton = machine(networks, [near, Switching(encoder("linear"), [at([1, 0, 0])])])
    for first, state in ((1, 1), (5, 2)):
        runner, network = Runner(automaton), networks[state]
        motors = runner.step((), [first, 0, 0])[1]
        inner = np.tanh(network.hidden @ [first, 0, 0, 1])
        assert runner.state == state
        assert motors == pytest.approx(np.tanh(network.output @ [*inner, 1]))
