"""Flights in the real fgfs. They take their time, at one second a second."""

import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import aerobat
from flightgear.live.opening import connect
from flightgear.local import install
from flightgear.simulator import Start
from tests.conftest import Listener

pytestmark = pytest.mark.skipif(
    not (install.find().program and shutil.which("Xvfb")), reason="fgfs or Xvfb is not installed"
)


@pytest.fixture
def connection(request):
    if not request.config.getoption("live"):
        pytest.skip("it takes minutes; give --live")
    return aerobat.Connection(launch=True, headless=True)


def test_the_shipped_autopilot_flies_a_clean_loop_from_a_stopped_propeller(tmp_path):
    command = [sys.executable, "-m", "aerobat", "fly", "loop", "--launch", "--headless"]
    result = subprocess.run(
        [*command, "--out", tmp_path], capture_output=True, text=True, timeout=400
    )
    assert result.stdout.startswith("1 of 1 clean"), result.stderr
    flight = aerobat.load_flight(tmp_path / "loop-01.csv")
    assert flight.notes["simulator"].startswith(f"FlightGear {install.find().series}.")
    assert (flight["engine_rpm"][0], flight["damage"].max()) == (0, 0)
    assert flight["rotation_deg"][-1] == pytest.approx(360, abs=10)
    assert len(flight.samples) == pytest.approx(501, abs=5)


def test_in_a_hurry_each_frame_is_half_a_tick(connection, listener):
    with connect("c172p", replace(connection, hurried=True), listener.notify) as live:
        live.reset(Start(engine="running"))
        times = [live.step(None).time_s for _ in range(20)]
    assert times == pytest.approx(0.05 + np.arange(20) / 10, abs=1e-3)


def test_a_yasim_aircraft_is_started_placed_measured_and_looped(tmp_path, monkeypatch, listener):
    monkeypatch.setenv("FG_AIRCRAFT", str(Path(__file__).parents[1] / "hangar"))
    options = {"connection": aerobat.Connection(launch=True, headless=True), "observer": listener}
    paths = aerobat.record(tmp_path, aircraft="sparrow", pilot="scripted", count=2, **options)
    assert listener.heard("The sparrow stalls at about")
    for take in map(aerobat.load_flight, paths):
        assert take["engine_running"].all() and take["engine_rpm"].max() < 4000
        assert abs(take["pitch_deg"][0]) < 3
        assert take["rotation_deg"][-1] == pytest.approx(360, abs=10)


def test_the_extended_autopilot_recovers_from_being_thrown_inverted(connection, tmp_path, listener):
    options = {"connection": connection, "observer": listener}
    grade = aerobat.fly("loop-with-recovery", conditions="upset", out=tmp_path, **options)
    flight = aerobat.load_flight(tmp_path / "loop-01.csv")
    thrown = round(10 * float(flight.notes["upset"].split()[-2]))
    assert grade.completed == 1
    assert np.abs(np.diff(flight["upright"][thrown - 2 : thrown + 5])).max() > 0.7
    assert flight.notes["skills"].startswith("recovery at")


def test_the_shipped_autopilot_takes_off_from_a_cold_runway(connection, listener):
    assert aerobat.fly("takeoff", connection=connection, observer=listener).clean == 1


def test_a_person_is_recorded_from_the_keyboard(connection, tmp_path, xdotool):
    # By the take's time: magnetos, starter, stick, trim, a pause, and the key that ends the take.
    script = {
        0.0: "mousemove 100 100 key braceright braceright braceright keydown s",
        4.0: "keyup s key Down Down",
        5.0: "key Home Home",
        6.0: "key p sleep 2 key p",
        8.0: "key e",
    }

    class Typist(Listener):
        def tick(self, sample, pilot):
            if script and sample.time_s >= min(script):
                xdotool(script.pop(min(script)))

    typist = Typist()
    (path,) = aerobat.record(tmp_path, count=1, connection=connection, observer=typist)
    take = aerobat.load_flight(path)
    assert take.notes["pilot"] == "human"
    assert 8 <= take.seconds < 10
    assert len(take.samples) == pytest.approx(10 * take.seconds, abs=5)
    assert (take["engine_running"][0], take["engine_running"][-1]) == (0, 1)
    assert (take["magnetos"][-1], take["starter"].max(), take["starter"][-1]) == (3, 1, 0)
    stick, trimmed = (take["elevator"][np.searchsorted(take["time_s"], t)] for t in (4.9, 7))
    assert stick == pytest.approx(-0.1)
    assert trimmed > stick + 0.001
    assert typist.heard("paused")


def test_an_aircraft_that_flightgear_lacks_is_named_in_its_own_words(tmp_path, listener):
    connection = aerobat.Connection(launch=True, headless=True)
    with pytest.raises(aerobat.AerobatError, match=r"Aircraft not found.*nonesuch.*FG_AIRCRAFT"):
        aerobat.record(tmp_path, aircraft="nonesuch", connection=connection, observer=listener)
