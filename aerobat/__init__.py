"""Learn a small automaton from recorded flights, and let it fly in FlightGear.

Names load on first use, so that the command line starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from aerobat.checkup import doctor as doctor
    from aerobat.evaluation import evaluate as evaluate
    from aerobat.extending import extend as extend
    from aerobat.flying import fly as fly
    from aerobat.importing import import_logs as import_logs
    from aerobat.observer import Observer as Observer
    from aerobat.recording import record as record
    from aerobat.reporting import report as report
    from aerobat.showcase import demo as demo
    from aerobat.studying import study as study
    from aerobat.training import train as train
    from aerobat.walking import walk as walk
    from controller.automaton import Runner as Runner
    from controller.autopilot import Autopilot as Autopilot
    from controller.files import load_autopilot as load_autopilot
    from controller.files import save_autopilot as save_autopilot
    from flightgear.connection import Connection as Connection
    from flightgear.errors import AerobatError as AerobatError
    from induction.config import load_config as load_config
    from induction.examples import Example as Example
    from induction.published import induce as induce
    from recorder.files import load_flight as load_flight
    from recorder.flight import Flight as Flight
    from recorder.takes import judge as judge

_HOMES = {
    "AerobatError": "flightgear.errors",
    "Autopilot": "controller.autopilot",
    "Connection": "flightgear.connection",
    "Example": "induction.examples",
    "Flight": "recorder.flight",
    "Observer": "aerobat.observer",
    "Runner": "controller.automaton",
    "demo": "aerobat.showcase",
    "doctor": "aerobat.checkup",
    "evaluate": "aerobat.evaluation",
    "extend": "aerobat.extending",
    "fly": "aerobat.flying",
    "import_logs": "aerobat.importing",
    "induce": "induction.published",
    "judge": "recorder.takes",
    "load_autopilot": "controller.files",
    "load_config": "induction.config",
    "load_flight": "recorder.files",
    "record": "aerobat.recording",
    "report": "aerobat.reporting",
    "save_autopilot": "controller.files",
    "study": "aerobat.studying",
    "train": "aerobat.training",
    "walk": "aerobat.walking",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'aerobat' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return list(_HOMES)
