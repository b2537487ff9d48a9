import os
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from hypothesis import settings

import aerobat
from flightgear.live import launcher
from flightgear.local import install
from induction.fitted.dynamics import Dynamics, Evidence

EXAMPLES = Path(__file__).parent.parent / "examples"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--live", action="store_true", help="fly every test in the real FlightGear")


class Listener(aerobat.Observer):
    def __init__(self):
        self.notices = []

    def notify(self, text):
        self.notices.append(text)

    def heard(self, words):
        return any(words in notice for notice in self.notices)


@pytest.fixture
def listener():
    return Listener()


def move_cache(patch, folder):
    for name in ("XDG_CACHE_HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        patch.setenv(name, str(folder))


@pytest.fixture(scope="session", autouse=True)
def _private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        move_cache(patch, tmp_path_factory.mktemp("a cache"))
        yield


@pytest.fixture(scope="session")
def config():
    return aerobat.load_config("loop")


@pytest.fixture(scope="session")
def quick_config(tmp_path_factory):
    path = tmp_path_factory.mktemp("config") / "quick.yaml"
    path.write_text(
        "extends: loop\ntraining: {searches: 2, evaluations: 1500, ridges: [0.001],"
        " final_flights: 4, refinement: {steps: 3, probes: 1, attempts: 1,"
        " stress_flights: 4, stress_faults: 4, true_steps: 1, pairs: 3}}"
    )
    return path


@pytest.fixture(scope="session")
def recordings(tmp_path_factory):
    """Four scripted loops in the aircraft that needs no FlightGear."""
    folder = tmp_path_factory.mktemp("recordings")
    options = {"pilot": "scripted", "sim": "embedded", "aircraft": "jsbsim-c172p"}
    aerobat.record(folder, count=4, observer=Listener(), **options)
    return folder


@pytest.fixture(scope="session")
def flights(recordings):
    return [aerobat.load_flight(path) for path in sorted(recordings.iterdir())]


@pytest.fixture(scope="session")
def dynamics(flights):
    return Dynamics.of(list(map(Evidence, flights)), np.random.default_rng(0))


@pytest.fixture
def xdotool(monkeypatch):
    """Starts it, with these words, on the screen of the headless FlightGear."""
    if not shutil.which("xdotool"):
        pytest.skip("xdotool is not installed")
    screens, plain = [], launcher._virtual_screen
    monkeypatch.setattr(
        launcher, "_virtual_screen", lambda s: screens.append(plain(s)) or screens[0]
    )
    return lambda words: subprocess.Popen(["xdotool", *words.split()], env=os.environ | screens[0])


@pytest.fixture
def fg_data():
    return install.find().data or pytest.skip("FlightGear's data is not installed")


@pytest.fixture
def no_flightgear(monkeypatch, tmp_path):
    from induction.truth.embedded import simulator

    monkeypatch.setenv("FGFS", str(tmp_path / "absent"))
    monkeypatch.setenv("FG_ROOT", str(tmp_path / "absent"))
    simulator.cache_clear()


@pytest.fixture
def brief_walks(monkeypatch):
    few = {"POST_POPULATION": 4, "LOOKS": 6, "REFERENCES": 4, "COURSES": 8, "FINAL_EPISODES": 1}
    for name, count in few.items():
        monkeypatch.setattr(f"induction.walker.training.{name}", count)
