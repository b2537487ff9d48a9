"""aerobat fly"""

from contextlib import ExitStack
from pathlib import Path
from typing import Literal

from aerobat.commands.here import fly_here
from aerobat.observer import Observer
from controller.routine import Flyer, load_flyer
from controller.safety.ending import levelled_afterwards
from controller.safety.guard import UNKNOWN_STICK
from flightgear.errors import AerobatError, require_at_least
from flightgear.files.names import require_choice
from flightgear.live.connection import Connection
from flightgear.live.opening import connect
from flightgear.simulator import StartError
from recorder import flight as flight_loop
from recorder.files import prepare_folder
from recorder.judging.judge import Grade, Verdict
from recorder.streaming import fly_to_file

LiveConditions = Literal["standard", "upset"]


def fly(
    autopilot: str | Path | Flyer,
    *,
    flights: int | None = None,
    here: bool = False,
    seed: int = 0,
    conditions: LiveConditions = "standard",
    out: str | Path | None = None,
    guard: bool = True,
    connection: Connection | None = None,
    observer: Observer | None = None,
) -> Grade:
    """Fly in a live FlightGear, from the starts that `evaluate` draws for the same seed.

    The run ends early if a person, or anything else, takes the controls. It has one flight
    unless told otherwise. With `here` it flies from wherever the aircraft is at each press of the
    key, until Ctrl-C.
    """
    loaded, observer = load_flyer(autopilot), observer or Observer()
    require_at_least(flights=(1 if flights is None else flights, 1), seed=(seed, 0))
    require_choice("conditions", conditions, LiveConditions)
    if here:
        if conditions != "standard":
            raise AerobatError("--here leaves your flight as it is. Leave out --conditions.")
        return fly_here(loaded, flights, out, guard, connection or Connection(), observer)
    flights = flights or 1
    figure, verdicts, connection = loaded.figure, list[Verdict](), connection or Connection()
    starts = [loaded.trial(seed, "test", index, conditions) for index in range(flights)]
    folder, notify = None if out is None else prepare_folder(out), observer.notify
    if guard and not loaded.profile.guardable:
        notify(UNKNOWN_STICK)
    with ExitStack() as stack:
        live = connect(
            loaded.profile, connection, notify, runway=starts[0].runway, key=observer.key_pressed
        )
        simulator = stack.enter_context(live)
        if not connection.launch:  # a FlightGear that we launched stops when we do
            stack.enter_context(levelled_afterwards(simulator, notify))
        if notice := loaded.release_notice(simulator.release):
            notify(notice)
        if not connection.headless:
            notify(f"To take over, move the stick, or press {connection.keys}.")
        for index, start in enumerate(starts):
            pilot = loaded.pilot(guard=guard, release=simulator.release)
            setting = simulator, pilot, start, figure.seconds_from(start)
            try:
                if folder:
                    flight, _ = fly_to_file(
                        *setting, folder=folder, stem=figure.name, watch=observer.tick
                    )
                else:
                    flight = flight_loop.fly(*setting, watch=observer.tick)
            except StartError as error:
                before = f" The flights before it: {Grade(verdicts)}." if verdicts else ""
                raise StartError(
                    f"{error}\nFlight {index + 1} was not flown, and does not count.{before}"
                ) from error
            verdicts.append(loaded.judge(flight))
            observer.explain()
            simulator.tell(f"Flight {index + 1} of {flights}: {verdicts[-1]}")
            if simulator.taken_over:
                simulator.tell("You have the controls.")
                if connection.launch and not connection.headless:
                    notify("FlightGear keeps running until you close it, or press Ctrl-C here.")
                    simulator.wait_until_closed()
                break
    return Grade(verdicts)
