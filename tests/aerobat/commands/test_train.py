from dataclasses import replace

import pytest

import aerobat
from controller.format.files import autopilot_text
from induction.fitted.simulator import FittedSimulator
from recorder.flight import Flight
from tests.conftest import Listener
from tests.figures import loop


def changed(flights, **columns):
    return [Flight([s._replace(**columns) for s in f.samples], f.notes) for f in flights]


def test_it_learns_all_six_controls_and_flies_from_unseen_starts(
    recordings, config, tmp_path, listener
):
    shorter = {"final_flights": 20, "refinement": {"steps": 90, "stress_flights": 10}}
    quicker = config.changed({"training": shorter})
    trained = aerobat.train(recordings, out=tmp_path / "a.yaml", config=quicker, observer=listener)
    automaton = trained.autopilot.automaton
    assert 2 <= automaton.skeleton.states <= 5
    assert automaton.settings[0, 0].tolist() == [[3, 1], [3, 0]]
    assert automaton.gains.any(axis=(0, 2)).all()
    assert trained.verdict.startswith("It flies the loop")
    assert aerobat.evaluate(tmp_path / "a.yaml", flights=20, seed=5, observer=listener).clean >= 19


def test_the_seed_alone_decides_the_autopilot(flights, quick_config, listener):
    one, two, other = (
        autopilot_text(
            aerobat.train(flights, config=quick_config, observer=listener, **options).autopilot
        )
        for options in ({"workers": 1}, {"workers": 2}, {"workers": 1, "seed": 1})
    )
    assert one == two
    assert one.replace("seed: 0", "seed: 1") != other


def test_ctrl_c_keeps_the_best_so_far(flights, quick_config, tmp_path):
    class Impatient(Listener):
        def progress(self, stage, done, total):
            if stage == "Refining":
                raise KeyboardInterrupt

    out = tmp_path / "a.yaml"
    trained = aerobat.train(flights, out=out, config=quick_config, workers=1, observer=Impatient())
    assert trained.interrupted
    assert "not been graded" in trained.verdict
    assert autopilot_text(aerobat.load_autopilot(out)) == autopilot_text(trained.autopilot)


def test_it_says_plainly_when_the_result_does_not_fly(flights, quick_config, listener):
    useless = [  # after the first seconds, by which the model is matched
        Flight([s._replace(elevator=0.3) if s.time_s > 4 else s for s in f.samples], f.notes)
        for f in flights
    ]
    trained = aerobat.train(useless, config=quick_config, workers=1, observer=listener)
    assert trained.verdict.startswith("It does NOT fly")


def test_without_an_engine_start_it_expects_a_running_engine(flights, quick_config, listener):
    running = changed(flights, engine_running=1, magnetos=3, starter=0)
    trained = aerobat.train(running, config=quick_config, workers=1, observer=listener)
    assert listener.heard("expect a running engine")
    assert trained.autopilot.figure.starts.engine == ["running"]
    assert not {"engine_running_at_start", "exit_engine_stopped"} & set(trained.grade.reasons)


def test_test_flights_find_the_starter_that_the_pilot_never_needed(flights, quick_config, listener):
    trained = aerobat.train(
        changed(flights, starter=0), config=quick_config, workers=1, observer=listener
    )
    assert listener.heard("stopped propeller")
    assert trained.autopilot.automaton.settings[0, 0].tolist() == [[3, 1], [3, 0]]


def test_botched_takes_are_set_aside_by_name(flights, quick_config, listener):
    botched = replace(loop(turns=0.5), notes=flights[0].notes, name="half.csv")
    trained = aerobat.train(
        [*flights, botched], config=quick_config, sim="none", workers=1, observer=listener
    )
    assert listener.heard("Set aside half.csv, failed: ")
    assert trained.autopilot.trained["recordings"] == len(flights)


def test_without_the_model_it_says_so_and_uses_the_recordings_alone(
    flights, quick_config, listener, no_flightgear
):
    relabelled = [replace(flight, notes={"aircraft": "c172p"}) for flight in flights]
    trained = aerobat.train(relabelled, config=quick_config, workers=1, observer=listener)
    assert listener.heard("from the recordings alone")
    assert (trained.autopilot.aircraft, trained.graded_in) == ("c172p", FittedSimulator.name)


@pytest.mark.parametrize(
    ("notes", "message"), [({"aircraft": "c172p"}, "different aircraft"), ({}, "which aircraft")]
)
def test_aircraft_are_never_mixed(flights, notes, message):
    with pytest.raises(aerobat.AerobatError, match=message):
        aerobat.train([flights[0], replace(flights[1], notes=notes)])
