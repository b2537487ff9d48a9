"""The ways to reach a live FlightGear."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress

from flightgear.aircraft.hangar import Aircraft
from flightgear.aircraft.profile import ENGINES, Profile, load_profile
from flightgear.errors import AerobatError
from flightgear.live import companion, launcher
from flightgear.live.cockpit import Cockpit
from flightgear.live.connection import Connection
from flightgear.live.link import DEFAULT_PORT, Link, UdpLink
from flightgear.live.protocol import Codec
from flightgear.live.session import Notify, Session, Watch
from flightgear.live.simulator import LiveSimulator
from flightgear.live.telnet import attached
from flightgear.live.watching import Awaited
from flightgear.local import install

ANSWER_S = 1.5  # in which a FlightGear that already has our add-on is heard


@contextmanager
def connect(
    aircraft: str | Profile,
    connection: Connection,
    notify: Notify,
    *,
    runway: bool = False,
    countdown_s: int = 0,
    key: Callable[[], bool] = lambda: False,
) -> Iterator[LiveSimulator]:
    profile = load_profile(aircraft)
    with ExitStack() as stack:
        session = _session(profile, connection, notify, stack, runway=runway)
        simulator = LiveSimulator(profile, session, countdown_s=countdown_s, key=key)
        stack.callback(simulator.release_controls)
        yield simulator


@contextmanager
def board(
    profile: Profile, connection: Connection, notify: Notify, key: Callable[[], bool]
) -> Iterator[Cockpit]:
    """Connect, and leave the person's flight as it is."""
    with ExitStack() as stack:
        cockpit = Cockpit(profile, _session(profile, connection, notify, stack), key=key)
        stack.callback(cockpit.release_controls)
        yield cockpit


def _session(
    profile: Profile, connection: Connection, notify: Notify, stack: ExitStack, runway: bool = False
) -> Session:
    if profile.live is None:
        raise AerobatError(
            f"The aircraft {profile.name} is {profile.description}, and stick positions do not "
            "carry over. Record and train with FlightGear installed, or use: aerobat fly loop"
        )
    held = launcher.hurry(install.find()) if connection.hurried else {}
    found = {"assist": profile.live.assist | held, "engines": profile.live.engines}
    if not found["engines"]:
        with suppress(AerobatError):  # FlightGear may know of hangars that we do not
            found["engines"] = min(Aircraft.named(profile.live.aircraft).engines, ENGINES)
    codec = Codec(profile.live.model_copy(update=found))
    link, watch = _reach(codec, connection, notify, stack, runway=runway)
    session = Session(codec, link, watch, notify)
    session.wait(connection.wait_s)
    return session


def _reach(
    codec: Codec, connection: Connection, notify: Notify, stack: ExitStack, *, runway: bool
) -> tuple[Link, Watch]:
    found = install.find()
    shared = launcher.shared_folder(found)
    if connection.telnet is not None:
        link, how = stack.enter_context(attached(codec, connection.telnet, connection.port, shared))
        notify(how)
        return link, Watch()
    port = connection.port or (None if connection.launch else DEFAULT_PORT)
    udp = stack.enter_context(closing(UdpLink(codec, port, hurried=connection.hurried)))
    options = launcher.options(codec, udp, shared) + [launcher.HARD_GROUND] * runway
    if connection.launch:
        notify(f"Starting FlightGear {found.series}".strip() + "...")
        starting = launcher.launched(
            found, options, notify, headless=connection.headless, hurried=connection.hurried
        )
        return udp, stack.enter_context(starting)
    stack.enter_context(companion.asking(addon := companion.addon_folder(found), codec, udp))
    if not udp.receive(min(ANSWER_S, connection.wait_s)):
        notify(
            "Add this folder on the Add-ons page of FlightGear's launcher, which is needed only "
            f"once, and start FlightGear in the {codec.profile.aircraft}:\n\n{addon}\n\n"
            'Or start it with these options, after "fgfs" in a shell or under the launcher\'s '
            f'"Additional settings":\n\n{launcher.pasteable(options)}\n\nWaiting...'
        )
    return udp, Awaited(found.home / "fgfs.log", notify)
