"""aerobat fly --here and aerobat record --here: in the person's own flight, with no teleport."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from aerobat.debriefing import Debriefing
from aerobat.observer import Observer
from controller.autopilot import Autopilot
from controller.engagement import Engagement
from controller.pilot import AutomatonPilot
from controller.routine import Flyer
from flightgear.aircraft.profile import DEFAULT_AIRCRAFT, load_profile
from flightgear.errors import AerobatError
from flightgear.live.cockpit import Cockpit
from flightgear.live.connection import Connection
from flightgear.live.opening import board
from flightgear.live.session import Gone, OtherAircraft
from flightgear.state import RATE_HZ, Controls, Sample
from induction.config import Config
from induction.lessons.recognition import Sorter
from recorder import flight as flight_loop
from recorder.files import FlightSaver, prepare_folder
from recorder.flight import Flight, Pilot
from recorder.judging.finding import has_figure, takeoffs
from recorder.judging.judge import Grade, Verdict
from recorder.judging.takes import CORRECTED, judge
from recorder.pilots.person import LONGEST_TAKE_S, Roaming
from recorder.streaming import fly_to_file

CORRECTIONS = Path("corrections")  # the folder for them, where none is named
SHORTEST_CORRECTION_S = 2
LONGEST_STRETCH_S = 3600.0


class _Shared(Pilot):
    """The autopilot, and then the person if they take the stick. Their rows are in state 0."""

    def __init__(self, flyer: Flyer, cockpit: Cockpit, *, guard: bool) -> None:
        self.engagement = Engagement(flyer, guard=guard, release=cockpit.release)
        self._cockpit, self._alone = cockpit, isinstance(flyer, Autopilot)
        self.names = flyer.state_names
        self._person, self._theirs = Roaming(flown=True), 0

    @property
    def is_corrected(self) -> bool:
        return self._theirs >= SHORTEST_CORRECTION_S * RATE_HZ

    def act(self, sample: Sample) -> Controls | None:
        if self._cockpit.taken_over:
            self._person.act(sample)
            self.state, self._theirs = 0, self._theirs + 1
            self.finished = self._person.finished or self._theirs > LONGEST_TAKE_S * RATE_HZ
            return None
        caption, controls = self.engagement.caption, self.engagement.act(sample)
        self.state, self.finished = self.engagement.state, self.engagement.finished
        if caption != self.engagement.caption and not self.finished:
            self._cockpit.show(self.engagement.caption)
        return controls

    def notes(self) -> dict[str, str]:
        notes = self.engagement.notes() | {"engaged": "in the pilot's own flight"}
        if self._alone:
            notes = {key: text for key, text in notes.items() if not key.startswith("leg")}
            notes["pilot"] = AutomatonPilot.kind
        if self.is_corrected:
            return notes | {"pilot": CORRECTED}
        return notes | ({"stopped": "a person took over"} if self._theirs else {})


@contextmanager
def _until_ended(observer: Observer) -> Iterator[None]:
    """Ctrl-C and closing FlightGear are the usual ways to end."""
    with suppress(KeyboardInterrupt):
        try:
            yield
        except Gone as error:
            observer.notify(str(error))


def _verdict(flyer: Flyer, flight: Flight) -> Verdict:
    if isinstance(flyer, Autopilot):
        return judge(flight, flyer.figure, trial=False)
    return flyer.judge(flight)


def _engage(
    flyer: Flyer, cockpit: Cockpit, folder: Path | None, guard: bool, observer: Observer
) -> Verdict | None:
    """None where it was refused, or corrected."""
    pilot, name = _Shared(flyer, cockpit, guard=guard), flyer.figure.name
    setting, path = (cockpit, pilot, cockpit.present(), 24 * LONGEST_STRETCH_S), None
    if folder:
        flight, path = fly_to_file(*setting, folder=folder, stem=name, watch=observer.tick)
    else:
        flight = flight_loop.fly(*setting, watch=observer.tick)
    engagement = pilot.engagement
    if engagement.finished and not engagement.trouble:
        cockpit.trim_for(engagement.trim)
    cockpit.release_controls()
    if not cockpit.taken_over:
        cockpit.tell(engagement.farewell() if engagement.finished else "You have the controls.")
    if pilot.is_corrected:
        path = path or FlightSaver(CORRECTIONS, name)(flight)
        cockpit.tell(f"Saved your correction as {path}. Give it to train, beside the takes.")
    if pilot.is_corrected or engagement.refusal:
        return None
    observer.explain()
    cockpit.tell(f"The {name}: {(verdict := _verdict(flyer, flight))}")
    return verdict


def fly_here(
    flyer: Flyer,
    flights: int | None,
    out: str | Path | None,
    guard: bool,
    connection: Connection,
    observer: Observer,
) -> Grade:
    folder, verdicts = None if out is None else prepare_folder(out), list[Verdict]()
    boarding = board(flyer.profile, connection, observer.notify, observer.key_pressed)
    with boarding as cockpit, _until_ended(observer):
        if notice := flyer.release_notice(cockpit.release):
            observer.notify(notice)
        observer.notify("To take over, move the stick or press the key again. Ctrl-C ends this.")
        while len(verdicts) != flights:
            cockpit.tell(f"To fly the {flyer.figure.name}, press {connection.keys}.")
            cockpit.wait_for_key()
            verdicts += filter(None, [_engage(flyer, cockpit, folder, guard, observer)])
    return Grade(verdicts)


def _boarded(
    aircraft: str | None, connection: Connection, observer: Observer, stack: ExitStack
) -> Cockpit:
    """In whichever aircraft FlightGear has, unless one is named."""
    profile = load_profile(aircraft or DEFAULT_AIRCRAFT)
    try:
        return stack.enter_context(
            board(profile, connection, observer.notify, observer.key_pressed)
        )
    except OtherAircraft as other:
        if aircraft:
            raise
        return _boarded(other.found, connection, observer, stack)


def _takes_in(flight: Flight, config: Config | None, cockpit: Cockpit, told: Debriefing) -> int:
    """Tell the verdict on each, and count those that were completed."""
    if not (config or has_figure(flight) or takeoffs(flight)):
        return 0
    try:
        sorter = Sorter([flight], config, cockpit.profile, lambda _: None)
    except AerobatError as error:  # too little to measure an unknown aircraft by
        cockpit.tell(f"Saved {flight.name}. {error}")
        return 0
    takes = sorter.takes(flight)
    for take, figure in takes:
        if take.verdict.completed or config:
            told.of(take, figure, sorter.profile.limits, f"{figure.name}, in {take.flight.name}")
        else:
            cockpit.tell(f"{take.flight.name} completes no figure that Aerobat knows.")
    return sum(take.verdict.completed for take, _ in takes)


def record_here(
    out: str | Path,
    config: Config | None,
    count: int | None,
    aircraft: str | None,
    connection: Connection,
    observer: Observer,
) -> list[Path]:
    folder, takes = prepare_folder(out), 0
    before = set(folder.glob("flight-*.csv"))
    with ExitStack() as stack:
        cockpit = _boarded(aircraft, connection, observer, stack)
        stack.enter_context(_until_ended(observer))
        cockpit.tell("Recording. Fly your figures, with some level flight after each.")
        observer.notify("Ctrl-C ends this.")
        told = Debriefing(observer, cockpit.show)
        while count is None or takes < count:
            setting = cockpit, Roaming(), cockpit.present(), LONGEST_STRETCH_S
            flight, path = fly_to_file(*setting, folder=folder, stem="flight", watch=observer.tick)
            takes += _takes_in(flight, config, cockpit, told) if path else 0
    return sorted(set(folder.glob("flight-*.csv")) - before)
