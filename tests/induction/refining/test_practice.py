"""The loop of fitting, refining and flying."""

from dataclasses import replace

import pytest

import aerobat
from controller.format.files import autopilot_text
from induction.compiling import compiler
from induction.fitted.dynamics import Dynamics
from recorder.files import gather_flights
from tests.conftest import Listener

pytestmark = pytest.mark.skipif(not compiler.present(), reason="needs Numba")


class Staged(Listener):
    def __init__(self):
        super().__init__()
        self.stages = {}

    def progress(self, stage, done, total):
        self.stages[stage] = done


def trained(flights, config, observer, **options):
    return aerobat.train(flights, config=config, workers=1, observer=observer, **options)


@pytest.fixture
def fitted(monkeypatch):
    """The flights that each fit was given."""
    given, fit = [], Dynamics.of
    monkeypatch.setattr(Dynamics, "of", lambda e, rng: given.append([*e]) or fit(e, rng))
    return given


def test_every_true_flight_is_counted_and_each_probe_teaches_the_next_fit(
    flights, quick_config, fitted
):
    result = trained(flights, quick_config, Staged())
    assert [len(each) for each in fitted] == [4, 5, 6, 7, 8]
    assert result.autopilot.trained["test_flights"] == 4 + 4
    assert result.graded_in == result.autopilot.trained["graded_in"] and "JSBSim" in result.verdict


def test_it_keeps_going_until_true_flights_confirm_and_else_says_that_they_do_not(
    flights, quick_config
):
    changes = {"figure": {"checks": {"peak_g": {"clean": 1, "aim": 0}}}}
    changes["training"] = {"refinement": {"attempts": 2, "stress_faults": 0}}
    observer = Staged()
    result = trained(flights, aerobat.load_config(quick_config).changed(changes), observer)
    assert {"Confirming (1)", "Confirming (2)"} <= set(observer.stages)
    assert observer.heard("did not confirm") and not observer.heard("on true flights instead")
    assert not result.verdict.startswith("It flies")


def test_it_leans_on_true_flights_where_the_fit_does_not_foresee_their_faults(
    flights, quick_config
):
    """In the fitted model an aircraft stays near 0 degrees of latitude. In truth it is at 64."""
    config = aerobat.load_config(quick_config)
    checks = dict.fromkeys(config.figure.checks) | {"north": {"signal": "latitude_deg", "clean": 1}}
    refinement = {"stress_faults": 0, "true_steps": 1, "lateral_checks": []}
    refinement |= {"steps": 60, "pairs": 24}  # until the guard leaves it alone on the model
    config = config.changed({"figure": {"checks": checks}, "training": {"refinement": refinement}})
    observer = Staged()
    result = trained(flights, config, observer)
    assert observer.heard("Of 4 true flights 4 had faults, and the fitted model foresaw")
    assert result.autopilot.trained["test_flights"] == 4 + 4 + 24 + 4


def test_an_autopilots_flights_teach_the_model_and_are_no_demonstrations(
    flights, quick_config, fitted, tmp_path
):
    observer = Staged()
    first = trained(flights, quick_config, observer, sim="none")
    aerobat.evaluate(first.autopilot, flights=3, out=tmp_path, observer=observer)
    second = trained([*flights, tmp_path], quick_config, observer, sim="none")
    assert observer.heard("An autopilot flew 3 of the flights")
    assert [len(each) for each in fitted] == [4, 7]
    assert second.teacher.flights == second.autopilot.trained["recordings"] == 4
    assert autopilot_text(second.autopilot) != autopilot_text(first.autopilot)
    with pytest.raises(aerobat.AerobatError, match="give the recordings too"):
        trained(gather_flights([tmp_path]), quick_config, observer)


def test_an_unknown_aircraft_is_learned_from_its_recordings_alone(flights, config, tmp_path):
    renamed, observer = [replace(f, notes={"aircraft": "Extra-300"}) for f in flights], Staged()
    shorter = config.changed({"training": {"final_flights": 5, "refinement": {"steps": 90}}})
    result = trained(renamed, shorter, observer, out=tmp_path / "a.yaml")
    assert observer.heard("The model of Extra-300 does not load")
    assert result.verdict.startswith("No true flight has confirmed") and result.grade.flights == 5
    assert "Flown in a model fitted to the flights" in result.report.read_text("utf-8")
    assert result.autopilot.trained["test_flights"] == 0
    truly = replace(result.autopilot, aircraft="jsbsim-c172p", own_profile=None)
    assert aerobat.evaluate(truly, flights=10, guard=False, observer=observer).completed >= 9


@pytest.mark.parametrize(("sim", "true_flights"), [("embedded", True), ("none", False)])
def test_without_a_compiler_it_refines_flight_by_flight(
    flights, quick_config, monkeypatch, sim, true_flights
):
    monkeypatch.setattr(compiler, "present", lambda: False)
    config = aerobat.load_config(quick_config).changed(
        {"training": {"searches": 1, "refinement": {"true_steps": 1}}}
    )
    result = trained(flights, config, observer := Staged(), sim=sim)
    assert observer.stages["Refining, flight by flight"] == 1
    assert bool(result.autopilot.trained["test_flights"]) == true_flights


def test_a_takeoff_with_no_simulator_is_saved_and_reported_as_unflown(fg_data, tmp_path):
    takes = aerobat.record(
        tmp_path, config="takeoff", count=2, pilot="scripted", sim="embedded", observer=Staged()
    )
    result = trained(takes, "takeoff", Staged(), sim="none", out=tmp_path / "a.yaml")
    assert result.grade is None and "has not been graded" in result.verdict
    assert "The autopilot has not been flown" in result.report.read_text("utf-8")
