"""The user's choice of how to reach FlightGear. It loads no library, and so refuses at once."""

from dataclasses import dataclass

from flightgear.errors import AerobatError
from flightgear.local import install

KEY_NAME = "e"  # ends a take, or takes over


def parse_address(text: str) -> tuple[str, int]:
    host, _, port = text.strip().rpartition(":")
    if not host or not port.isdecimal() or not 0 < int(port) < 65536:
        raise AerobatError(f"--telnet takes HOST:PORT, such as localhost:5401, not {text!r}.")
    return host.strip("[]"), int(port)


@dataclass(frozen=True, kw_only=True)
class Connection:
    """By default, print the options for FlightGear and wait for the user to start it."""

    launch: bool = False  # start FlightGear, and stop it afterwards
    headless: bool = False  # under Xvfb, with every network feature off
    telnet: str | None = None  # HOST:PORT of a FlightGear that already runs
    port: int | None = None  # the first of five UDP ports
    wait_s: float = 300.0
    hurried: bool = False  # one that we launch runs as fast as it can, for no one to watch

    @property
    def keys(self) -> str:
        """How a person ends a take, or takes over. A key can only be bound as FlightGear starts."""
        inside = "" if self.telnet else f"{KEY_NAME} in FlightGear or "
        return f"{inside}Enter in the terminal"

    def __post_init__(self) -> None:
        if self.headless and not self.launch:
            raise AerobatError("--headless goes with --launch. Give both.")
        if self.telnet is not None:
            parse_address(self.telnet)
            if self.launch:
                raise AerobatError("--telnet attaches to a running FlightGear. Leave out --launch.")
        if self.launch:
            install.find().require_program()
