"""The paper's kind of automaton, made to fly, and the paper's study."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import aerobat
from controller.automaton import EMPTY, Skeleton
from flightgear.signals import SIGNALS
from induction.labelling.increments import IncrementLabeller
from induction.lessons.preparing import prepare
from induction.paper.examples import Example, Examples
from induction.paper.experiment import loop_ends
from induction.refining.directions import directions
from induction.refining.trials import training_starts
from induction.truth.embedded import simulator
from tests.automata import run_plainly
from tests.figures import loop


@pytest.fixture(scope="module")
def fast_loops(tmp_path_factory):
    options = {"pilot": "scripted", "sim": "embedded", "aircraft": "jsbsim-c172p"}
    paths = aerobat.record(tmp_path_factory.mktemp("fast"), config="paper", count=5, **options)
    return [aerobat.load_flight(path) for path in paths]


@pytest.fixture(scope="module")
def briefly_trained(fast_loops):
    refinement = {"steps": 2, "auditions": 2, "audition_steps": 1, "attempts": 1, "pairs": 2}
    changes = {"searches": 3, "final_flights": 2, "refinement": refinement}
    config = aerobat.load_config("paper").changed({"training": changes})
    return aerobat.train(fast_loops, config=config, workers=1).autopilot


def stick(automaton, example):
    return run_plainly(automaton, example.predicates, example.signals)[2]


@given(st.integers(0, 10**6))
def test_planted_increments_are_recovered_from_each_controls_own_predicates(seed):
    rng, table = np.random.default_rng(seed), np.full((2, 4, 2), EMPTY, np.int8)
    table[0, 3, 1] = 1
    examples = []
    for predicates in rng.random((4, 120, 4)) < [0.7, 0.5, 0.5, 0.05]:
        later = np.maximum.accumulate(predicates[:, 3])
        controls = np.column_stack(
            [0.1 * predicates[:, 1].cumsum() + 2 * later, predicates[:, 2].cumsum() - later]
        )
        discrete = np.zeros((120, 1), int)
        examples.append(Example(predicates=predicates, discrete=discrete, continuous=controls))
    labeller = IncrementLabeller(Examples(examples), [[1], [2]])
    found = labeller.label(Skeleton(table), np.zeros((2, 1), int), ridge=1e-12)
    assert not found.increments[:, 2, :, 0].any()
    for example in examples:
        example = replace(example, signals=np.empty((120, 0)))
        assert stick(found, example) == pytest.approx(example.continuous, abs=0.02)


def test_a_longer_wait_in_a_brief_state_hardly_moves_the_stick():
    table = np.full((2, 2, 2), EMPTY, np.int8)
    table[0, 1, 1] = 1

    def waiting(ticks):
        predicates = np.column_stack([np.ones(500, bool), np.arange(500) >= ticks])
        controls, discrete = np.full((500, 1), 0.5), np.zeros((500, 1), int)
        return Example(predicates=predicates, discrete=discrete, continuous=controls)

    labeller = IncrementLabeller(Examples([waiting(1)] * 3), [[]])
    found = labeller.label(Skeleton(table), np.zeros((2, 1), int), ridge=0.01)
    usual, late = (stick(found, replace(waiting(n), signals=np.empty((500, 0)))) for n in (1, 3))
    assert usual[-1] == pytest.approx(0.5, abs=0.02)
    assert late[-1] == pytest.approx(usual[-1], abs=0.2)


def test_some_practice_begins_as_a_pilot_cruises(fast_loops):
    config = aerobat.load_config("paper")
    starts = training_starts(prepare(fast_loops, config, print), 0, config.training.refinement)
    cruising = [start for start in starts if start.engine == "running"]
    assert len(cruising) / len(starts) == pytest.approx(0.3, abs=0.01)
    embedded = simulator("jsbsim-c172p")
    loads = [embedded.reset(replace(each, turbulence=0)).load_factor_g for each in cruising[:12]]
    assert min(loads) < 1 < max(loads) < 1.6


def test_only_the_signals_that_a_config_names_get_gains(briefly_trained, fast_loops):
    config = aerobat.load_config("paper-steadied")
    examples = prepare(fast_loops, config, print).examples
    ways = directions(briefly_trained.automaton, examples, config.training)
    rudder = {SIGNALS[k] for k in np.flatnonzero(ways.gains[:, :, 3].any(axis=(0, 1)))}
    assert rudder == {"constant", "nose_right_deg"}
    assert (ways.gains[:, :, 0].any(), ways.increments.any()) == (False, True)


def test_the_search_finds_the_top_of_the_loop_on_x0_to_x12_alone(briefly_trained):
    automaton = briefly_trained.automaton
    table = automaton.skeleton.table
    assert (len(table) <= 5, table.shape[1], automaton.gains.any()) == (True, 13, False)
    assert ((table[:, 12, 0] != EMPTY) & (table[:, 12, 0] != np.arange(len(table)))).any()


def test_a_shift_of_one_state_leaves_the_later_states_alone(briefly_trained, fast_loops):
    config, automaton = aerobat.load_config("paper"), briefly_trained.automaton
    examples = prepare(fast_loops, config, print).examples
    ways = directions(automaton, examples, config.training)
    shifts = [k for k, each in enumerate(ways.increments) if not each[:, 0].any()]
    early = next(k for k in shifts if not ways.final[k])
    moved = ways.move(automaton, np.eye(len(ways.final))[early])
    change = stick(moved, examples[0]) - stick(automaton, examples[0])
    assert np.abs(change).max() > 0.02
    assert change[-1] == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"thresholds": ["airspeed_kt"]}, "x0-x12 alone"),
        ({"labels": "gains"}, "labels: increments"),
        ({"predicates": []}, "no state can ever change"),
    ],
)
def test_a_config_cannot_mix_the_two_kinds_of_label(changes, message):
    with pytest.raises(aerobat.AerobatError, match=message):
        aerobat.load_config("paper").changed({"training": changes})


def test_the_shipped_one_has_no_gains_and_completes_the_loop(fg_data, listener):
    automaton = aerobat.load_autopilot("paper").automaton
    assert (automaton.skeleton.table.shape[1], automaton.gains.any()) == (13, False)
    assert aerobat.evaluate("paper", flights=20, observer=listener).completed >= 19


@pytest.mark.parametrize(("turns", "count"), [(0.8, 0), (1, 1), (2, 2)])
def test_loops_are_counted(turns, count):
    assert len(loop_ends(loop(turns=turns))) == count


def test_a_spiral_is_no_loop():
    assert loop_ends(loop(yaw=lambda rotation: 50 * (rotation > 180))) == []


def test_the_study_covers_the_papers_settings_and_resumes(tmp_path, listener, no_flightgear):
    options = {"repeats": 1, "generations": 1, "flights": 1, "workers": 1, "observer": listener}
    first = aerobat.study(tmp_path, **options)
    settings = {(r.plan.test_set, r.plan.states, r.plan.mutation) for r in first.runs}
    assert len(settings) == 3 * 4 * 2
    assert "| 5 states |" in str(first)
    kept = (tmp_path / "run-01.json").stat().st_mtime_ns
    (tmp_path / "run-02.json").write_text('{"plan": {"test')
    assert aerobat.study(tmp_path, **options) == first
    assert (tmp_path / "run-01.json").stat().st_mtime_ns == kept
    with pytest.raises(aerobat.AerobatError, match="other settings"):
        aerobat.study(tmp_path, **options | {"flights": 2})
