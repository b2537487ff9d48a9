"""A live flight begins as it was asked, or not at all."""

import time
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import aerobat
from flightgear.aircraft import mixture
from flightgear.live import placing, session
from flightgear.live.opening import connect
from flightgear.simulator import Start, StartError
from flightgear.state import Sample
from tests import fake_flightgear

LEVER, POWER = (
    "/controls/engines/current-engine/mixture",
    "/fdm/jsbsim/propulsion/engine[0]/power-hp",
)


@pytest.fixture
def connection(monkeypatch):
    monkeypatch.setattr(placing, "ENGINE_S", 1.0)
    return aerobat.Connection(port=fake_flightgear.free_port(), wait_s=10)


@pytest.fixture
def fake(connection):
    with fake_flightgear.running(connection.port) as fake:
        yield fake


@pytest.fixture
def simulator(fake, connection, listener):
    with connect("c172p", connection, listener.notify) as simulator:
        yield simulator


def engine(best):
    """Power by lever: it rises gently to the best mixture, and then chokes."""
    return lambda lever: 150 * (lever / best if lever < best else max(3 - 2 * lever / best, 0))


@given(st.floats(0.1, 0.9))
def test_the_trial_finds_the_mixture_of_most_power(best):
    assert mixture.best_mixture(engine(best)) == pytest.approx(best, abs=0.0125)


@pytest.mark.parametrize("power", [engine(0.99), engine(1.3), lambda _: 0, lambda _: -3])
def test_full_rich_stays_where_nothing_is_clearly_better(power):
    assert mixture.best_mixture(power) == 1


def test_the_mixture_that_was_found_is_held_in_flight(fake, simulator, listener):
    known = fake.properties
    fake.each_frame = lambda fake: known.update({POWER: engine(0.45)(known[LEVER])})
    simulator.reset(Start())
    for _ in range(5):
        simulator.step(Start(engine="running").controls)
    assert known[LEVER] == known["/controls/engines/engine[0]/mixture"] == pytest.approx(0.45)
    assert listener.heard("mixture at 45%")


@pytest.mark.parametrize(
    ("engine", "known", "cause"),
    [
        ("stopped", {}, "starter does not turn it: its battery"),
        ("windmilling", {}, "turns, but does not fire at any mixture"),
        ("windmilling", {"/consumables/fuel/total-fuel-lbs": 0}, "tanks are empty"),
        ("windmilling", {"/controls/switches/magnetos": 0}, "magnetos control does not follow"),
    ],
)
def test_an_engine_that_will_not_start_is_named_with_its_cause(
    fake, simulator, engine, known, cause
):
    fake.placing = lambda start: replace(start, engine=engine)
    fake.each_frame = lambda fake: fake.properties.update(known | {"/engines/engine[0]/running": 0})
    with pytest.raises(StartError, match=f"engine would not start.*{cause}"):
        simulator.reset(Start())
    time.sleep(0.1)
    assert not fake.controls.starter


@pytest.mark.parametrize(
    ("wrong", "fault"),
    [
        ({"pitch_deg": 30}, "attitude is 3. degrees from"),
        ({"airspeed_kt": 60}, "speed is 6. kt, not 100"),
        ({"altitude_ft": 4000}, "altitude is 4,000 ft, not 5,000"),
        ({"engine": "running"}, "engine is running"),
    ],
)
def test_a_placement_that_does_not_take_is_named(fake, simulator, wrong, fault):
    fake.placing = lambda start: replace(start, **wrong)
    with pytest.raises(StartError, match=f"in 3 tries: its {fault}"):
        simulator.reset(Start())


def test_a_long_stall_before_the_first_flight_is_waited_out(fake, simulator, listener, monkeypatch):
    monkeypatch.setattr(session, "LOST_S", 0.2)
    packets, until = fake.packets, time.monotonic() + 0.8
    fake.packets = lambda packet: packets(packet) if time.monotonic() > until else []
    assert simulator.reset(Start()).airspeed_kt > 90
    assert listener.heard("silent")


def test_a_start_that_fails_is_not_counted_against_the_autopilot(
    fake, connection, listener, tmp_path
):
    def break_after_a_flight(fake):
        if fake.flown_s > 20:
            fake.placing = lambda start: replace(start, engine="stopped")

    fake.each_frame = break_after_a_flight
    with pytest.raises(StartError, match=r"Flight 2 was not flown.*before it: \d of 1 clean"):
        aerobat.fly(
            "level", flights=3, guard=False, out=tmp_path, connection=connection, observer=listener
        )
    assert [path.name for path in tmp_path.iterdir()] == ["level-01.csv"]


def test_a_person_is_asked_to_start_an_engine_that_we_cannot(fake, connection, listener):
    fake.placing = lambda start: replace(
        start, engine="running" if listener.heard("Start the engine yourself") else "stopped"
    )
    with connect("c172p", connection, listener.notify, countdown_s=1) as simulator:
        assert simulator.reset(Start(engine="running")).engine_running
    assert listener.heard("would not start")


def test_a_vertical_start_is_the_same_whichever_way_its_angles_are_written():
    start, first = Start(pitch_deg=90), Sample(pitch_deg=89, airspeed_kt=100, altitude_ft=5000)
    assert not placing.placement_fault(start, first._replace(heading_deg=180, roll_deg=180))
    assert placing.placement_fault(start, first._replace(heading_deg=180))


def test_a_start_may_be_off_by_what_the_aircraft_turns_before_its_first_sample():
    first = Sample(pitch_deg=4, airspeed_kt=100, altitude_ft=5000)
    assert placing.placement_fault(Start(), first)
    assert not placing.placement_fault(Start(), first._replace(pitch_rate_rad_s=0.2))
    assert placing.placement_fault(Start(), first._replace(pitch_deg=7, pitch_rate_rad_s=2))
