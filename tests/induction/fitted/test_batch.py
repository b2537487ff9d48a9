"""The compiled flights are the plain ones."""

import numpy as np
import pytest

import aerobat
from controller.pilot import AutomatonPilot
from controller.runner import flattened
from flightgear.signals import SIGNALS
from induction.fitted.simulator import FittedSimulator, beginnings
from recorder.flight import fly

pytest.importorskip("numba")


def batch(dynamics, automata, starts, seconds):
    from induction.fitted.batch import Batches

    seeds = np.array([start.seed for start in starts])
    batches = Batches(dynamics, [*SIGNALS, "state"], seconds)
    return batches.fly(*flattened(automata), beginnings(starts), seeds)


@pytest.mark.parametrize(("name", "seconds"), [("loop", 20), ("recovery", 5), ("paper", 2)])
def test_every_signal_and_state_is_that_of_the_plain_runner_and_model(dynamics, name, seconds):
    autopilot = aerobat.load_autopilot(name)
    starts = [autopilot.trial(3, "test", index, "hard") for index in range(19)]
    table = batch(dynamics, [autopilot.automaton] * len(starts), starts, seconds)
    for k in (0, 1, 18):
        plain = fly(
            FittedSimulator(dynamics), AutomatonPilot(autopilot.automaton), starts[k], seconds
        )
        assert (table["state"][:, k] + 1).tolist() == plain.states
        for signal in SIGNALS:
            room = 1e-3 * np.abs(plain[signal]).max() + 1e-3
            assert table[signal][:, k] == pytest.approx(plain[signal], abs=room), signal


def test_a_flight_is_the_same_in_any_company(dynamics):
    loop = aerobat.load_autopilot("loop")
    starts = [loop.trial(0, "test", index, "hard") for index in range(20)]
    others = [loop.automaton.rounded()] * 19
    together = batch(dynamics, [*others, loop.automaton], starts, 10)["load_factor_g"][:, -1]
    assert (together == batch(dynamics, [loop.automaton], starts[-1:], 10)["load_factor_g"].T).all()
