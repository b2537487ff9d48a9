"""What every simulator must do, and what only the embedded one must."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from flightgear.aircraft.probe import dead_controls
from flightgear.aircraft.profile import load_profile
from flightgear.embedded import pruning
from flightgear.embedded.assembly import ModelError
from flightgear.embedded.simulator import EmbeddedSimulator, default_aircraft
from flightgear.errors import AerobatError
from flightgear.live.connection import Connection
from flightgear.live.opening import connect
from flightgear.local import install
from flightgear.simulator import Start, Upset
from flightgear.state import Controls, wrap
from induction.fitted.simulator import FittedSimulator
from tests import fake_flightgear

CRUISE = Controls(magnetos=3, throttle=0.8, elevator=0.08)


@pytest.fixture(params=["jsbsim-c172p", "c172p", "over UDP", "fitted"])
def simulator(request, listener):
    with ExitStack() as stack:
        if request.param == "fitted":
            yield FittedSimulator(request.getfixturevalue("dynamics"))
        elif request.param == "over UDP":
            port = fake_flightgear.free_port()
            stack.enter_context(fake_flightgear.running(port))
            yield stack.enter_context(connect("c172p", Connection(port=port), listener.notify))
        else:
            if request.param == "c172p":
                request.getfixturevalue("fg_data")
            yield EmbeddedSimulator(request.param)


def flown(simulator, start, controls, ticks):
    return [simulator.reset(start), *(simulator.step(controls) for _ in range(ticks))]


def test_a_flight_begins_where_it_was_placed(simulator):
    first = simulator.reset(Start(airspeed_kt=90, altitude_ft=6000, heading_deg=359, roll_deg=-8))
    assert (first.time_s, first.engine_running, first.controls) == (0, 0, Controls())
    assert first.airspeed_kt == pytest.approx(90, abs=2)
    assert first.altitude_ft == pytest.approx(6000, abs=10)
    assert wrap(first.heading_deg - 359) == pytest.approx(0, abs=1)
    assert first.roll_deg == pytest.approx(-8, abs=1)


def test_each_row_is_a_tick_later_and_holds_the_controls_in_force(simulator):
    samples = flown(simulator, Start(), CRUISE, 10)
    assert [s.time_s for s in samples] == pytest.approx([t / 10 for t in range(11)])
    assert samples[-1].controls == pytest.approx(CRUISE)
    assert simulator.step(None).controls == pytest.approx(CRUISE)


def test_only_a_stopped_propeller_needs_the_starter(simulator):
    assert flown(simulator, Start(engine="windmilling"), CRUISE, 5)[-1].engine_running
    assert not flown(simulator, Start(engine="stopped"), CRUISE, 30)[-1].engine_running
    cranked = flown(simulator, Start(engine="stopped"), CRUISE._replace(starter=1), 30)
    assert not cranked[5].engine_running
    assert cranked[-1].engine_running


def test_every_control_works_the_right_way(simulator):
    assert dead_controls(simulator, load_profile(simulator.aircraft)) == []


def test_the_probe_names_a_control_that_does_nothing():
    class Jammed(EmbeddedSimulator):
        def step(self, controls):
            return super().step(controls._replace(throttle=0.5))

    assert dead_controls(Jammed("jsbsim-c172p"), load_profile("jsbsim-c172p")) == ["throttle"]


repeatable = pytest.mark.parametrize("simulator", ["jsbsim-c172p", "fitted"], indirect=True)


@repeatable
def test_flying_a_then_b_then_a_gives_the_same_a(simulator):
    start = Start(turbulence=3, packet_loss=0.2)
    first = flown(simulator, start, CRUISE, 50)
    other = flown(simulator, Start(turbulence=3, packet_loss=0.2, seed=1), CRUISE, 50)
    assert flown(simulator, start, CRUISE, 50) == first != other


@pytest.mark.parametrize("wind_kt", [0, 20])
def test_an_upset_changes_attitude_and_speed_but_not_place_or_engine(wind_kt):
    upset = Upset(
        kind="stall", at_s=1, airspeed_kt=40, roll_deg=150, pitch_deg=20, alpha_deg=20, turn_deg=15
    )
    start = Start(engine="running", upset=upset, wind_kt=wind_kt, wind_from_deg=70)
    before, after = flown(EmbeddedSimulator("jsbsim-c172p"), start, CRUISE, 11)[-2:]
    assert (before.airspeed_kt, before.roll_deg) == pytest.approx((100, 0), abs=8)
    thrown = after.airspeed_kt, after.roll_deg, after.pitch_deg, after.alpha_deg, after.beta_deg
    assert thrown == pytest.approx((40, 150, 20, 20, 0), abs=4)
    assert wrap(after.heading_deg - before.heading_deg) == pytest.approx(15, abs=2)
    assert after.altitude_ft == pytest.approx(before.altitude_ft, abs=10)
    assert after.latitude_deg == pytest.approx(before.latitude_deg, abs=1e-4)
    assert after.engine_running


def test_wind_moves_the_aircraft_but_not_its_airspeed():
    simulator = EmbeddedSimulator("jsbsim-c172p")
    calm = flown(simulator, Start(), CRUISE, 50)[-1]
    windy = flown(simulator, Start(wind_kt=20, wind_from_deg=270), CRUISE, 50)[-1]
    assert windy.airspeed_kt == pytest.approx(calm.airspeed_kt, abs=0.5)
    assert windy.longitude_deg - calm.longitude_deg == pytest.approx(0.00107, rel=0.1)


@repeatable
def test_latency_delays_the_controls(simulator):
    samples = flown(simulator, Start(extra_latency_s=0.1), CRUISE, 2)
    assert [sample.throttle for sample in samples] == [0, 0, 0.8]


def test_jsbsim_prints_nothing(capfd):
    flown(EmbeddedSimulator("jsbsim-c172p"), Start(), CRUISE, 2)
    assert capfd.readouterr() == ("", "")


def test_a_misspelt_property_is_refused():
    profile = load_profile("jsbsim-c172p")
    embedded = profile.embedded.model_copy(update={"properties": {"propulsion/magnetoo": 3}})
    with pytest.raises(ModelError, match="no property propulsion/magnetoo"):
        EmbeddedSimulator(profile.model_copy(update={"embedded": embedded}))


def test_without_flightgear_the_other_aircraft_is_the_default(no_flightgear):
    assert default_aircraft() == "jsbsim-c172p"
    with pytest.raises(ModelError, match="FlightGear was not found"):
        EmbeddedSimulator("c172p")


def test_a_model_that_does_not_load_is_named(tmp_path, monkeypatch):
    (tmp_path / "Aircraft").mkdir()
    (tmp_path / "version").write_text("2099.1")
    monkeypatch.setenv("FG_ROOT", str(tmp_path))
    assert install.find().data == tmp_path
    with pytest.raises(ModelError, match="c172p does not load"):
        EmbeddedSimulator("c172p")


def test_pulling_too_hard_damages_flightgears_c172p(fg_data):
    pull, start = CRUISE._replace(elevator=-0.45), Start(airspeed_kt=135, engine="running")
    assert flown(EmbeddedSimulator("c172p"), start, pull, 15)[-1].damage >= 0.3


def test_pruning_the_model_does_not_change_the_flight(fg_data, monkeypatch):
    controls, start = Controls(3, 1, 1, 0.1, -0.2, 0.1), Start(engine="stopped", turbulence=3)
    pruned = flown(EmbeddedSimulator("c172p"), start, controls, 150)
    monkeypatch.setattr(pruning, "prune", lambda *arguments: None)
    whole = flown(EmbeddedSimulator("c172p"), start, controls, 150)
    assert pruned[-1] == pytest.approx(whole[-1], abs=1e-6)


def test_a_decimal_comma_locale_changes_nothing(tmp_path):
    building = ["localedef", "-i", "de_DE", "-f", "UTF-8", tmp_path / "de_DE.UTF-8"]
    if not shutil.which("localedef") or subprocess.run(building, capture_output=True).returncode:
        pytest.skip("the German locale cannot be built here")
    script = (
        "import locale; locale.setlocale(locale.LC_ALL, '')\n"
        "from flightgear.embedded.simulator import *; from recorder.files import row\n"
        "s = EmbeddedSimulator('jsbsim-c172p'); s.reset(Start())\n"
        "last = [s.step(Controls(3, 0, 0.5, 0.1, -0.1)) for _ in range(30)][-1]\n"
        "print(locale.localeconv()['decimal_point'], row(last, 0))"
    )
    german, plain = (
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | names, text=True)
        for names in ({"LC_ALL": "de_DE.UTF-8", "LOCPATH": str(tmp_path)}, {"LC_ALL": "C"})
    )
    assert (german[0], plain[0]) == (",", ".")
    assert german[1:] == plain[1:]


def test_on_the_runway_it_stands_until_the_engine_pulls_and_the_rudder_steers(fg_data):
    simulator, start = EmbeddedSimulator("c172p"), Start(runway=True, engine="stopped")
    parked = flown(simulator, start, Controls(), 30)[-1]
    assert (parked.airspeed_kt < 1, parked.load_factor_g) == (True, pytest.approx(1, abs=0.05))
    taxiing = flown(simulator, start, Controls(3, 1, 1, rudder=0.3), 80)[-1]
    assert (10 < taxiing.airspeed_kt < 30, taxiing.height_agl_ft < 5) == (True, True)
    assert 15 < wrap(taxiing.heading_deg) < 120


def test_a_turbine_is_probed_without_magnetos_or_starter():
    assert dead_controls(EmbeddedSimulator("t6texan2"), load_profile("t6texan2")) == []


def test_an_unknown_aircraft_gets_the_standard_paths():
    live = load_profile("Extra-300").live
    assert live.aircraft == "Extra-300"
    assert live.controls["throttle"][:2] == [
        f"/controls/engines/engine[{n}]/throttle" for n in (0, 1)
    ]


@pytest.mark.parametrize("name", ["absent.yaml", "a b", "--fg-root=x", "no/such"])
def test_what_is_no_aircraft_name_is_refused(name):
    with pytest.raises(AerobatError, match="There is no aircraft"):
        load_profile(name)


def test_a_profile_of_ones_own_is_found_again_by_its_flights(tmp_path):
    path = tmp_path / "My Cub.yaml"
    path.write_text("name: cub\ndescription: a Cub\nembedded: {source: jsbsim, model: c172p}")
    assert load_profile(EmbeddedSimulator(str(path)).aircraft).description == "a Cub"


def packaged(tmp_path, model):
    path = tmp_path / "plane.yaml"
    path.write_text(
        f"name: a\ndescription: b\nembedded: {{source: jsbsim, model: {model}, cargo: null}}"
    )
    return str(path)


def test_both_engines_of_a_twin_follow_the_controls(tmp_path):
    simulator = EmbeddedSimulator(packaged(tmp_path, "c310"))
    for controls, running in ((Controls(3, 0, 1), 1), (Controls(0, 0, 1), 0)):
        flown(simulator, Start(engine="running", airspeed_kt=130), controls, 20)
        one, other = (
            [
                simulator._fdm[f"propulsion/engine[{n}]/{name}"]
                for name in ("set-running", "power-hp")
            ]
            for n in (0, 1)
        )
        assert one == pytest.approx(other, rel=0.05)
        assert one[0] == running


def test_an_engine_that_gets_no_fuel_is_refused(tmp_path):
    path = Path(packaged(tmp_path, "c172p"))
    dry = ", ".join(f'"propulsion/tank[{n}]/contents-lbs": 0' for n in (0, 1))
    path.write_text(path.read_text().replace("cargo: null", f"properties: {{{dry}}}"))
    with pytest.raises(ModelError, match="does not keep running"):
        EmbeddedSimulator(str(path))
