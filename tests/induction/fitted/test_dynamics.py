from dataclasses import replace

import numpy as np
import pytest

from flightgear.simulator import Start, StartError
from flightgear.state import Controls
from induction.fitted.dynamics import Dynamics, Evidence
from induction.fitted.simulator import FittedSimulator
from induction.truth.embedded import simulator
from recorder.flight import Flight

CRUISE = Controls(magnetos=3, throttle=0.8, elevator=0.15)
FAST = Start(airspeed_kt=110, engine="running", heading_deg=90)


def flown(model, controls, ticks, start=FAST):
    return Flight([model.reset(start), *(model.step(controls) for _ in range(ticks))])


def effect(model, change, signal):
    changed, plain = (flown(model, c, 15)[signal][-1] for c in (CRUISE._replace(**change), CRUISE))
    return changed - plain


@pytest.mark.parametrize(
    ("change", "signal"),
    [
        ({"elevator": -0.15}, "pitch_deg"),
        ({"elevator": -0.15}, "load_factor_g"),
        ({"elevator": -0.15}, "vertical_speed_fps"),
        ({"aileron": 0.2}, "roll_deg"),
        ({"rudder": 0.15}, "beta_deg"),
    ],
)
def test_a_control_does_what_it_does_in_the_aircraft_that_was_recorded(dynamics, change, signal):
    true = effect(simulator("jsbsim-c172p"), change, signal)
    assert effect(FittedSimulator(dynamics), change, signal) == pytest.approx(true, rel=0.25)


@pytest.mark.parametrize("signal", ["load_factor_g", "roll_rate_rad_s", "beta_deg", "airspeed_kt"])
def test_its_gusts_shake_the_aircraft_as_jsbsims_do(dynamics, signal):
    starts = [replace(FAST, turbulence=3, seed=997 * k, heading_deg=45 * k) for k in range(8)]
    fitted, true = (
        np.std([np.diff(flown(model, CRUISE, 80, start)[signal][10:]) for start in starts])
        for model in (FittedSimulator(dynamics), simulator("jsbsim-c172p"))
    )
    assert fitted == pytest.approx(true, rel=0.3)


def test_each_release_gets_fits_of_its_own(flights):
    weak = [Flight([s._replace(elevator=2 * s.elevator) for s in f.samples]) for f in flights]
    evidence = [Evidence(f, release=n) for n, each in enumerate((flights, weak)) for f in each]
    both = Dynamics.of(evidence, np.random.default_rng(0))
    first, last = (
        effect(FittedSimulator(replace(both, sizes=both.sizes[[k]])), {"elevator": 0}, "pitch_deg")
        for k in (0, -1)
    )
    assert first / last == pytest.approx(2, rel=0.2)


def test_a_teleport_in_a_flight_does_not_spoil_the_fit(flights, dynamics):
    joined = [
        Flight([s._replace(time_s=k / 10) for k, s in enumerate(f.samples[:200] + f.samples)])
        for f in flights
    ]
    spoiled = Dynamics.of(list(map(Evidence, joined)), np.random.default_rng(0))
    one, other = (
        effect(FittedSimulator(d), {"elevator": 0}, "pitch_deg") for d in (spoiled, dynamics)
    )
    assert one == pytest.approx(other, rel=0.1)


def test_it_knows_nothing_of_the_ground(flights, dynamics):
    parked = Flight([sample._replace(height_agl_ft=4) for sample in flights[0].samples])
    assert Dynamics.of([Evidence(parked)], np.random.default_rng(0)) is None
    with pytest.raises(StartError, match="no wheels"):
        FittedSimulator(dynamics).reset(Start(runway=True))
