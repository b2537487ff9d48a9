"""Learn a small automaton from recorded flights, and let it fly in FlightGear.

Names load on first use, so that the command line starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from aerobat.commands.demo import demo as demo
    from aerobat.commands.doctor import doctor as doctor
    from aerobat.commands.evaluate import evaluate as evaluate
    from aerobat.commands.extend import extend as extend
    from aerobat.commands.fly import fly as fly
    from aerobat.commands.import_logs import import_logs as import_logs
    from aerobat.commands.record import record as record
    from aerobat.commands.report import report as report
    from aerobat.commands.study import study as study
    from aerobat.commands.train import train as train
    from aerobat.commands.walk import walk as walk
    from aerobat.observer import Observer as Observer
    from controller.automaton import Runner as Runner
    from controller.autopilot import Autopilot as Autopilot
    from controller.format.files import load_autopilot as load_autopilot
    from controller.format.files import save_autopilot as save_autopilot
    from flightgear.errors import AerobatError as AerobatError
    from flightgear.live.connection import Connection as Connection
    from induction.config import load_config as load_config
    from induction.paper.examples import Example as Example
    from induction.paper.method import induce as induce
    from recorder.files import load_flight as load_flight
    from recorder.flight import Flight as Flight
    from recorder.judging.takes import judge as judge

_HOMES = {
    "AerobatError": "flightgear.errors",
    "Autopilot": "controller.autopilot",
    "Connection": "flightgear.live.connection",
    "Example": "induction.paper.examples",
    "Flight": "recorder.flight",
    "Observer": "aerobat.observer",
    "Runner": "controller.automaton",
    "demo": "aerobat.commands.demo",
    "doctor": "aerobat.commands.doctor",
    "evaluate": "aerobat.commands.evaluate",
    "extend": "aerobat.commands.extend",
    "fly": "aerobat.commands.fly",
    "import_logs": "aerobat.commands.import_logs",
    "induce": "induction.paper.method",
    "judge": "recorder.judging.takes",
    "load_autopilot": "controller.format.files",
    "load_config": "induction.config",
    "load_flight": "recorder.files",
    "record": "aerobat.commands.record",
    "report": "aerobat.commands.report",
    "save_autopilot": "controller.format.files",
    "study": "aerobat.commands.study",
    "train": "aerobat.commands.train",
    "walk": "aerobat.commands.walk",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'aerobat' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return list(_HOMES)
