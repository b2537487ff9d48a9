"""Which simulator gives the true flights. FlightGear is the stand-in here."""

import pytest

import aerobat
from induction.lessons.preparing import prepare
from induction.truth import choosing
from induction.truth.embedded import load_error_g, simulator
from recorder.flight import Flight
from tests import fake_flightgear


def chosen(flights, config, listener, sim=None):
    return choosing.choose(prepare(flights, config, print), sim, (), listener.notify).sim


def mistrimmed(flights):
    return [
        Flight([s._replace(elevator=s.elevator + 0.12) for s in f.samples], f.notes)
        for f in flights
    ]


def test_a_model_that_does_not_match_is_named_and_flightgear_is_next(
    flights, config, listener, monkeypatch
):
    assert abs(load_error_g(simulator("jsbsim-c172p"), flights)) < 0.05
    assert chosen(flights, config, listener) == "embedded"
    assert chosen(mistrimmed(flights), config, listener) == "none"
    assert listener.heard("does not match the recordings")
    monkeypatch.setattr(choosing, "hurried_connection", lambda _: aerobat.Connection())
    assert chosen(mistrimmed(flights), config, listener) == "flightgear"
    assert chosen(mistrimmed(flights), config, listener, "embedded") == "none"
    assert chosen(flights, config, listener, "flightgear") == "flightgear"


def test_flightgear_asked_for_by_name_must_be_there(flights, config, listener, no_flightgear):
    with pytest.raises(aerobat.AerobatError, match="fgfs"):
        chosen(flights, config, listener, "flightgear")


def test_training_is_saved_and_graded_on_the_fit_when_flightgear_fails(
    flights, quick_config, listener, monkeypatch, tmp_path
):
    monkeypatch.setattr(choosing, "hurried_connection", lambda _: aerobat.Connection())
    options = {"config": quick_config, "workers": 1, "observer": listener}
    trained = aerobat.train(flights, out=tmp_path / "a.yaml", sim="flightgear", **options)
    assert listener.heard("No more true flights")
    assert trained.verdict.startswith("No true flight has confirmed")
    assert aerobat.load_autopilot(tmp_path / "a.yaml").automaton.gains.any()


def test_flightgear_corrects_the_fit_and_grades(fg_data, listener, monkeypatch, tmp_path):
    takes = aerobat.record(
        tmp_path, config="level", count=3, pilot="scripted", sim="embedded", observer=listener
    )
    port = fake_flightgear.free_port()
    monkeypatch.setattr(choosing, "hurried_connection", lambda _: aerobat.Connection(port=port))
    short = {"final_flights": 2, "refinement": {"steps": 40, "auditions": 1, "attempts": 1}}
    config = aerobat.load_config("level").changed({"training": short})
    with fake_flightgear.running(port, "c172p"):
        trained = aerobat.train(
            takes, config=config, sim="flightgear", workers=1, observer=listener
        )
    assert (trained.graded_in, trained.autopilot.release) == ("FlightGear 2020.3.16", "2020.3.16")
    assert (trained.autopilot.trained["test_flights"], trained.grade.completed) == (4 * 3 + 5, 2)
