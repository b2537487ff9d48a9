"""The ways to reach a live FlightGear."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass

from flightgear import install, launcher
from flightgear.errors import AerobatError
from flightgear.link import DEFAULT_PORT, UdpLink
from flightgear.live import LiveSimulator, Notify
from flightgear.profile import load_profile
from flightgear.protocol import Codec


@dataclass(frozen=True, kw_only=True)
class Connection:
    """By default, print the options for FlightGear and wait for the user to start it."""

    launch: bool = False  # start FlightGear, and stop it afterwards
    headless: bool = False  # under Xvfb, with every network feature off
    port: int | None = None  # the first of five UDP ports
    wait_s: float = 300.0

    def __post_init__(self) -> None:
        if self.headless and not self.launch:
            raise AerobatError("--headless goes with --launch. Give both.")
        if self.launch:
            install.require_program()


@contextmanager
def connect(
    aircraft: str, connection: Connection, notify: Notify, *, countdown_s: int = 0
) -> Iterator[LiveSimulator]:
    profile = load_profile(aircraft)
    if profile.live is None:
        raise AerobatError(
            f"The aircraft {profile.name} is {profile.description}, and stick positions do not "
            "carry over. Record and train with FlightGear installed, or use: aerobat fly loop"
        )
    codec = Codec(profile.live)
    with ExitStack() as stack:
        port = connection.port or (None if connection.launch else DEFAULT_PORT)
        link = stack.enter_context(closing(UdpLink(codec, port)))
        simulator = LiveSimulator(profile.name, codec, link, notify, countdown_s=countdown_s)
        options = launcher.options(codec, link)
        if connection.launch:
            notify("Starting FlightGear...")
            simulator.check = stack.enter_context(
                launcher.launched(options, headless=connection.headless)
            )
        else:
            notify(
                'Start FlightGear with these options, after "fgfs" in a shell or under the '
                f'launcher\'s "Additional settings":\n\n{launcher.pasteable(options)}\n\nWaiting...'
            )
        simulator.wait(connection.wait_s)
        stack.callback(simulator.release_controls)
        yield simulator
