"""Training's costs come from the judge's own measures and marks, taken of many flights at once."""

from dataclasses import replace

import numpy as np
import pytest

import aerobat
from flightgear.aircraft.profile import load_profile
from flightgear.signals import SIGNALS
from induction.refining.objective import SIDEWAYS_MARK, Objective
from recorder.flight import Flight
from recorder.judging.judge import judge_whole, measures
from recorder.judging.marks import deductions
from recorder.judging.settling import Settling, settled_row
from recorder.judging.takes import sort_takes
from recorder.judging.track import Track


@pytest.fixture(scope="module")
def table(flights):
    return {name: np.column_stack([flight[name] for flight in flights]) for name in SIGNALS}


@pytest.fixture(scope="module")
def objective(config, flights):
    return Objective.of(config.figure, load_profile("jsbsim-c172p"), config.training, flights)


@pytest.mark.parametrize("name", ["loop", "turn", "takeoff", "recovery", "immelmann"])
def test_many_flights_are_measured_and_marked_as_each_is_alone(flights, table, name):
    figure, lasts = aerobat.load_config(name).figure, np.array([500, 420, 390, 470])
    measured, marked = measures(table, figure, trial=True), deductions(table, figure, lasts)
    for k, flight in enumerate(flights):
        assert {n: v[k] for n, v in measured.items()} == pytest.approx(
            judge_whole(flight, figure).measures
        )
        cut = flight.head(lasts[k] + 1, {})
        alone = deductions(cut, figure, lasts[k])
        assert {cause: points[k] for cause, points in marked.items()} == pytest.approx(alone)


def test_many_flights_stray_as_each_does_alone(flights, table):
    track = Track.of(flights[:2], {"sin_pitch": 0.25, "airspeed_kt": 15})
    assert np.transpose(track.straying(table)) == pytest.approx(
        np.array(list(map(track.straying, flights)))
    )


def test_a_figure_settles_at_the_same_row_in_flight_and_afterwards(flights, table, config):
    live = [list(map(Settling(config.figure).update, f.samples)) for f in flights]
    assert settled_row(table, config.figure).tolist() == [each.index(True) for each in live]


def test_the_mark_that_costs_is_the_one_that_the_judge_gives(flights, objective):
    whole, (takes, _) = (
        replace(objective, point_cost=1, sideways_share=1),
        sort_takes(flights, objective.figure),
    )
    costs = whole.of_flights([take.flight for take in takes])
    lost = costs[:, np.isin(whole.names, ["mark", SIDEWAYS_MARK])].sum(axis=1)
    assert lost == pytest.approx([take.verdict.mark.lost for take in takes], abs=1e-6)


def test_a_fault_a_crash_and_a_stick_that_would_wake_the_guard_each_cost_over_1(flights, objective):
    good = next(flight for flight in flights if aerobat.judge(flight, objective.figure).clean)

    def at_speed(**change):
        fastest = int(good["airspeed_kt"].argmax())
        return Flight(
            [s._replace(**change) if k == fastest else s for k, s in enumerate(good.samples)]
        )

    bad = [at_speed(load_factor_g=3.9), at_speed(elevator=-1), good.head(200, {"crashed": "yes"})]
    assert (objective.worst(objective.of_flights([good, *bad])) > 1).tolist() == [0, 1, 1, 1]
