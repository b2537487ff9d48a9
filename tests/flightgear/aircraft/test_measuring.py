"""Aircraft that nobody has described: the jsbsim package's models, with no feel or limits."""

import shutil
from pathlib import Path

import numpy as np
import pytest

import aerobat
from flightgear.aircraft.hangar import Aircraft
from flightgear.aircraft.measuring import measured
from flightgear.aircraft.profile import load_profile
from flightgear.aircraft.trial import tried
from flightgear.embedded.simulator import EmbeddedSimulator
from flightgear.simulator import Start
from flightgear.state import Controls, Sample

HANGAR = Path(__file__).parents[2] / "hangar"


def bare(name):
    return load_profile(name).model_copy(update=dict.fromkeys(("feel", "limits", "envelope")))


@pytest.mark.parametrize(("name", "stall_kt"), [("jsbsim-c172p", 50), ("t6texan2", 95)])
def test_a_trial_flight_finds_the_stall_and_foresees_a_pull(name, stall_kt):
    simulator = EmbeddedSimulator(name)
    found = tried(simulator, bare(name), print).profile()
    assert found.limits.stall_kt == pytest.approx(stall_kt, rel=0.2)
    sample = simulator.reset(Start(airspeed_kt=found.limits.entry_kt, engine="running"))
    for _ in range(15):
        elevator = found.feel.elevator(2.5, sample.airspeed_kt, 1)
        sample = simulator.step(Controls(3, 0, 1, 0, elevator, 0))
    assert sample.load_factor_g == pytest.approx(2.5, abs=0.4)


def test_a_wing_that_drops_in_a_stall_says_nothing_of_the_ailerons(flights):
    tables = [each.table for each in flights]
    spinning = Sample(airspeed_kt=70, height_agl_ft=3000, alpha_deg=25, load_factor_g=1)
    dropping = np.array([spinning._replace(roll_rate_rad_s=-n / 10) for n in range(40)])
    plain, mixed = (measured(bare("jsbsim-c172p"), tables, more).feel for more in ([], [dropping]))
    assert mixed.handling_kt == pytest.approx(plain.handling_kt, rel=0.1)


def test_the_limits_lie_beyond_the_usual_take_whatever_one_wild_take_did(flights):
    tables, column = [each.table.copy() for each in flights], Sample._fields.index("load_factor_g")
    for table, most_g in zip(tables, (5, 5, 5, 9), strict=True):
        table[100, column] = most_g
    assert measured(bare("jsbsim-c172p"), tables).limits.most_g[0] == pytest.approx(5.75, abs=0.1)


def test_what_a_profile_gives_is_kept(flights):
    whole = load_profile("jsbsim-c172p")
    found = measured(whole.model_copy(update={"limits": None}), [f.table for f in flights])
    assert (found.feel, found.envelope) == (whole.feel, whole.envelope)
    assert found.limits.most_g == (whole.envelope.high_g, whole.envelope.most_g)


def test_flights_on_the_ground_tell_nothing():
    with pytest.raises(aerobat.AerobatError, match="too short in the air"):
        measured(bare("jsbsim-c172p"), [np.array([Sample(height_agl_ft=4)] * 100)])


def test_an_aircraft_is_found_by_its_name_in_any_case(fg_data, monkeypatch):
    monkeypatch.setenv("FG_AIRCRAFT", str(HANGAR))
    found = Aircraft.named("SPARROW")
    assert (found.flight_model, found.model_file.name, found.engines) == (
        "yasim",
        "airframe.xml",
        1,
    )


@pytest.fixture
def own(tmp_path):
    (tmp_path / "own").mkdir()
    path = tmp_path / "own" / "plane.yaml"
    path.write_text("name: a\ndescription: b\nembedded: {source: jsbsim, model: c172p}")
    return str(path)


def test_an_autopilot_flies_where_its_profile_is_not(own, tmp_path, quick_config, listener):
    options = {"pilot": "scripted", "sim": "embedded", "observer": listener}
    takes = aerobat.record(tmp_path / "takes", count=3, aircraft=own, **options)
    config = aerobat.load_config(quick_config).changed(
        {"training": {"refinement": {"steps": 150, "pairs": 24}}}
    )
    trained = aerobat.train(takes, out=tmp_path / "a.yaml", config=config, workers=1)
    shutil.rmtree(tmp_path / "own")
    assert aerobat.load_autopilot(trained.path).profile == trained.autopilot.profile
    assert aerobat.evaluate(trained.path, flights=4, observer=listener).completed == 4


def test_doctor_writes_what_it_found_as_a_profile(own, tmp_path):
    findings = aerobat.doctor(aircraft=own, out=tmp_path / "found.yaml")
    written = load_profile(str(tmp_path / "found.yaml"))
    assert written.is_whole and written.embedded == load_profile(own).embedded
    assert f"stalls at about {written.limits.stall_kt:g} kt" in findings[-2].detail
