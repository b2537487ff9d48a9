"""Flights in the real fgfs. They take their time, at one second a second."""

import shutil
import subprocess
import sys

import pytest

import aerobat
from flightgear import install

pytestmark = pytest.mark.skipif(
    not (install.find_program() and shutil.which("Xvfb")), reason="fgfs or Xvfb is not installed"
)


def test_the_shipped_autopilot_flies_a_clean_loop_from_a_stopped_propeller(tmp_path):
    command = [sys.executable, "-m", "aerobat", "fly", "loop", "--launch", "--headless"]
    result = subprocess.run(
        [*command, "--out", tmp_path], capture_output=True, text=True, timeout=400
    )
    assert result.stdout.startswith("1 of 1 clean"), result.stderr
    flight = aerobat.load_flight(tmp_path / "loop-01.csv")
    assert flight.notes["simulator"].startswith("FlightGear 20")
    assert (flight["engine_rpm"][0], flight["damage"].max()) == (0, 0)
    assert flight["rotation_deg"][-1] == pytest.approx(360, abs=10)
    assert len(flight.samples) == pytest.approx(501, abs=5)
