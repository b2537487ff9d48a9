"""aerobat record"""

from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Literal

from aerobat.commands.here import record_here
from aerobat.debriefing import Debriefing
from aerobat.observer import Observer
from controller.safety.ending import levelled_afterwards
from flightgear.aircraft.profile import DEFAULT_AIRCRAFT, checked_aircraft, load_profile
from flightgear.aircraft.trial import tried
from flightgear.embedded.simulator import EmbeddedSimulator, default_aircraft
from flightgear.errors import AerobatError, require_at_least
from flightgear.files.names import require_choice
from flightgear.live.connection import Connection
from flightgear.live.opening import connect
from flightgear.live.simulator import LiveSimulator
from flightgear.simulator import Simulator
from induction.config import Config, load_config
from recorder.files import prepare_folder
from recorder.flight import Pilot
from recorder.judging.takes import find_takes
from recorder.pilots.person import LONGEST_TAKE_S, Person
from recorder.pilots.scripted import ScriptedPilot
from recorder.starts import generator
from recorder.streaming import fly_to_file

COUNTDOWN_S = 3
TAKES = 10

Flown = Literal["human", "scripted"]
Sim = Literal["flightgear", "embedded"]


def record(
    out: str | Path,
    *,
    config: str | Path | Config | None = None,
    count: int | None = None,
    here: bool = False,
    seed: int = 0,
    pilot: Flown = "human",
    style: str | None = None,
    sim: Sim = "flightgear",
    aircraft: str | None = None,
    connection: Connection | None = None,
    observer: Observer | None = None,
) -> list[Path]:
    """Record takes of the config's figure, by default ten loops, as new files in the folder `out`.

    With `here` it records the person's own flight until Ctrl-C, and finds the figures in it.
    """
    settings, observer = load_config(config or "loop"), observer or Observer()
    human = pilot == "human"
    require_choice("pilot", pilot, Flown)
    require_choice("sim", sim, Sim)
    require_at_least(count=(1 if count is None else count, 1), seed=(seed, 0))
    if human and (sim == "embedded" or style):
        option = "--style" if style else "--sim embedded"
        raise AerobatError(f"{option} is for the scripted pilot. Add --pilot scripted.")
    if sim == "embedded" and connection not in (None, Connection()):
        raise AerobatError("--sim embedded uses no running FlightGear. Leave out one or the other.")
    if here:
        if not human:
            raise AerobatError("--here records your own flight. Leave out --pilot scripted.")
        named = aircraft or settings.aircraft
        sought, named = settings if config else None, named and checked_aircraft(named)
        return record_here(out, sought, count, named, connection or Connection(), observer)
    count = count or TAKES
    aircraft = (
        aircraft
        or settings.aircraft
        or (default_aircraft() if sim == "embedded" else DEFAULT_AIRCRAFT)
    )
    given, connection = load_profile(checked_aircraft(aircraft)), connection or Connection()
    if not human:
        if not (settings.script and settings.script.plan):
            raise AerobatError("The scripted pilot needs 'elements' or 'script' in the config.")
        settings.script.style(style)
        connection = replace(connection, hurried=connection.hurried or connection.headless)
    folder, paths = prepare_folder(out), list[Path]()
    with ExitStack() as stack:
        simulator: Simulator
        if sim == "embedded":
            simulator = EmbeddedSimulator(given)
            observer.notify(f"Flying {simulator.description}, in {simulator.name}.")
            trial, debriefing = tried(simulator, given, observer.notify), Debriefing(observer)
        else:
            live = connect(
                given,
                connection,
                observer.notify,
                runway=settings.figure.starts.runway,
                countdown_s=COUNTDOWN_S * human,
                key=observer.key_pressed,
            )
            simulator = stack.enter_context(live)
            if not connection.launch:
                stack.enter_context(levelled_afterwards(simulator, observer.notify))
            with simulator.without_countdown():
                trial, tell = tried(simulator, given, simulator.tell), simulator.tell
            simulator.profile, debriefing = trial.profile(), Debriefing(observer, simulator.show)
        profile, tables = trial.profile(), []
        settings = settings.suited(profile)
        figure, script = settings.figure, settings.script
        for index in range(count):
            start = figure.starts.draw(seed, "record", index)
            flyer: Pilot = Person(figure)
            if human:
                first = "" if start.engine == "running" else "start the engine, "
                tell(
                    f"Take {index + 1} of {count}: {first}fly the {figure.name}, then hold level "
                    f"flight. To end it early, press {connection.keys}."
                )
            else:
                assert script and profile.feel
                rng = generator(seed, "pilot", index)
                flyer = ScriptedPilot(script.plan, script.style(style), profile.feel, rng)
            flight, path = fly_to_file(
                simulator,
                flyer,
                start,
                LONGEST_TAKE_S if human else figure.seconds,
                folder=folder,
                stem=figure.name,
                watch=observer.tick if sim == "flightgear" else None,
            )
            paths += filter(None, [path])
            tables.append(flight.table)
            known = profile if given.is_whole else trial.profile(tables)
            widened = figure if given.is_whole else settings.suited(known).figure
            for take in find_takes(flight, widened):
                debriefing.of(take, widened, known.limits)
            if isinstance(simulator, LiveSimulator) and simulator.taken_over:
                break
    return paths
