"""Training with no embedded model."""

from dataclasses import replace

import numpy as np
import pytest

import aerobat
from flightgear.simulator import Start
from flightgear.state import Controls
from induction.fitted.dynamics import Dynamics, FittedSimulator
from induction.simulators import load_error_g, simulator
from recorder.flight import Flight


@pytest.fixture(scope="module")
def learned(flights):
    return FittedSimulator(Dynamics.of(flights, np.random.default_rng(0)))


def after(model, controls, ticks, engine="running"):
    model.reset(Start(airspeed_kt=110, engine=engine, heading_deg=90))
    return [model.step(controls) for _ in range(ticks)][-1]


@pytest.mark.parametrize(
    ("change", "effect"),
    [
        ({"elevator": -0.15}, "pitch_deg"),
        ({"elevator": -0.15}, "load_factor_g"),
        ({"elevator": -0.15}, "vertical_speed_fps"),
        ({"aileron": 0.2}, "roll_deg"),
        ({"rudder": 0.15}, "beta_deg"),
    ],
)
def test_a_control_does_what_it_does_in_the_aircraft_that_was_recorded(learned, change, effect):
    cruise = Controls(magnetos=3, throttle=0.8, elevator=0.15)
    fitted, true = (
        getattr(after(model, cruise._replace(**change), 15), effect)
        - getattr(after(model, cruise, 15), effect)
        for model in (learned, simulator("jsbsim-c172p"))
    )
    assert fitted == pytest.approx(true, rel=0.3)


def test_a_stopped_propeller_needs_the_starter(learned):
    assert not after(learned, Controls(magnetos=3), 30, "stopped").engine_running
    assert after(learned, Controls(magnetos=3, starter=1), 30, "stopped").engine_running


def test_a_model_that_does_not_match_is_named_and_not_used(flights, quick_config, listener):
    assert abs(load_error_g(simulator("jsbsim-c172p"), flights)) < 0.05
    trimmed = [
        Flight([s._replace(elevator=s.elevator + 0.12) for s in f.samples], f.notes)
        for f in flights
    ]
    trained = aerobat.train(trimmed, config=quick_config, workers=1, observer=listener)
    assert listener.heard("does not match the recordings")
    assert listener.heard("a model fitted to the recordings")
    assert trained.grade is None


def test_an_unknown_aircraft_is_learned_from_its_recordings_alone(flights, config, listener):
    renamed = [replace(flight, notes={"aircraft": "Extra-300"}) for flight in flights]
    shorter = config.changed({"training": {"refinement": {"steps": 30, "attempts": 1}}})
    autopilot = aerobat.train(renamed, config=shorter, observer=listener).autopilot
    assert listener.heard("Extra-300 has no embedded model")
    truly = replace(autopilot, aircraft="jsbsim-c172p")
    assert aerobat.evaluate(truly, flights=10, observer=listener).completed >= 9
