"""Releases that move the mixture, the fuel or the brake, made from jsbsim's own Cessna."""

import shutil

import pytest

import aerobat
from flightgear.embedded.assembly import ModelError
from flightgear.embedded.simulator import EmbeddedSimulator
from flightgear.local import install
from flightgear.simulator import Start
from flightgear.state import Controls

FULL_POWER = Controls(magnetos=3, throttle=1)


def gain(source, factor, target):
    return (
        f"<pure_gain name='{target}-new'><input>{source}</input><gain>{factor}</gain>"
        f"<output>{target}</output></pure_gain>"
    )


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Makes a FlightGear whose Cessna has these components, and returns the aircraft's profile."""

    def make(components, settings="", version="2099.1"):
        home, engines, _ = install.packaged_model("c172p")
        data = tmp_path / version
        folder = shutil.copytree(engines, data / "Aircraft/c172p/Engines").parent
        system = f"<system name='new'><channel name='new'>{components}</channel></system>"
        text = (home / "c172p.xml").read_text("utf-8")
        (folder / "c172p.xml").write_text(text.replace("<aerodynamics>", f"{system}<aerodynamics>"))
        (folder / "c172p-set.xml").write_text(f"<PropertyList>{settings}</PropertyList>")
        (data / "version").write_text(version)
        monkeypatch.setenv("FG_ROOT", str(data))
        profile = tmp_path / "cessna.yaml"
        profile.write_text("name: c\ndescription: c\nembedded: {source: flightgear, model: c172p}")
        return str(profile)

    return make


def after(simulator, start, seconds=10):
    simulator.reset(start)
    return [simulator.step(FULL_POWER) for _ in range(10 * seconds)][-1]


@pytest.mark.parametrize(
    "components",
    [
        gain("/controls/engines/elsewhere/mixture", 2.5, "fcs/mixture-pos-norm"),
        gain("/controls/fuel/cock-open", 1, "fcs/mixture-pos-norm"),
        gain("/consumables/fuel/tank[0]/level-gal_us", 0.06, "fcs/mixture-pos-norm"),
    ],
)
def test_the_engine_gives_its_power_wherever_the_model_reads_its_fuel(release, components):
    moved, plain = EmbeddedSimulator(release(components)), EmbeddedSimulator("jsbsim-c172p")
    start = Start(altitude_ft=3500)
    assert after(moved, start).engine_rpm == pytest.approx(after(plain, start).engine_rpm, rel=0.02)


def test_a_brake_that_is_on_by_default_is_released(release):
    brakes = (gain("/anchor", 1, f"fcs/{side}-brake-cmd-norm") for side in ("left", "right"))
    simulator = EmbeddedSimulator(release("".join(brakes), "<anchor>true</anchor>"))
    assert after(simulator, Start(runway=True, engine="running")).airspeed_kt > 25


def test_an_engine_that_nothing_starts_is_refused(release):
    with pytest.raises(ModelError, match="engine that does not keep running"):
        EmbeddedSimulator(release(gain("fcs/throttle-cmd-norm", 0, "fcs/mixture-pos-norm")))


def test_the_engine_is_leaned_for_a_start_too_high_for_full_rich():
    assert after(EmbeddedSimulator("jsbsim-c172p"), Start(altitude_ft=13000)).engine_running


def test_training_also_flies_the_aircraft_of_another_release(
    release, quick_config, listener, tmp_path
):
    release(gain("fcs/throttle-cmd-norm", 0.1, "fcs/pitch-trim-cmd-norm"), version="2098.1")
    profile = release("")
    options = {"pilot": "scripted", "sim": "embedded", "observer": listener}
    feel = "\nfeel: {elevator_at_no_lift: 0.39, elevator_per_lift: -0.25, most_elevator: -0.75,"
    limits = "most_g: 5, high_g: 4, least_g: -2, pull_g: 3, most_kt: 180, most_slip_deg: 20"
    with (tmp_path / "cessna.yaml").open("a") as file:
        file.write(f"{feel} most_alpha_deg: 13, rudder_per_pull: 0.4}}")
        file.write(f"\nenvelope: {{{limits}, cruise_kt: 105, floor_ft: 500}}")
    takes = aerobat.record(tmp_path / "takes", count=3, aircraft=profile, **options)
    alone, both = (
        aerobat.train(takes, config=quick_config, also=also, workers=1, observer=listener).autopilot
        for also in ([], [tmp_path / "2098.1"])
    )
    assert (alone.automaton.gains != both.automaton.gains).any()
    assert alone.release_notice("2098.1.7") and not alone.release_notice("2099.1.7")
    assert not both.release_notice("2098.1.7")
    with pytest.raises(aerobat.AerobatError, match="is not FlightGear's data"):
        aerobat.train(takes, also=[tmp_path])
