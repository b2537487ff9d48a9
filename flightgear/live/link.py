"""The link to a running FlightGear, and its usual form: generic-protocol channels over UDP."""

import select
import socket
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from math import inf
from typing import Protocol

from flightgear.errors import AerobatError
from flightgear.live.protocol import CHANNELS, BadPacket, Codec, Report, Value
from flightgear.state import RATE_HZ

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 5501
# We send at 10 Hz, but FlightGear polls at the rate it is given. At 10 Hz that adds 35 ms.
POLL_HZ = 60
EVERY_FRAME_HZ = 5000  # FlightGear counts wall-clock time
LOYAL_S = 3.0  # after so long a silence another sender is heard, as FlightGear is after a reset


class Link(Protocol):
    def receive(self, timeout_s: float) -> list[Report]:
        """All that has come, oldest first. Waits up to `timeout_s` for something."""

    def send(self, channel: str, values: dict[str, Value]) -> None: ...

    def trouble(self) -> str:
        """The likeliest reason that nothing comes, with its cure."""


def _free_ports(count: int) -> list[int]:
    with ExitStack() as stack:
        probes = [stack.enter_context(socket.socket(type=socket.SOCK_DGRAM)) for _ in range(count)]
        for probe in probes:
            probe.bind((LOOPBACK, 0))
        return [probe.getsockname()[1] for probe in probes]


class UdpLink:
    """On loopback only. Takes `port` and the four after it, or any free ports for None."""

    def __init__(self, codec: Codec, port: int | None, *, hurried: bool = False) -> None:
        self._codec = codec
        self._out_hz, self._in_hz = (EVERY_FRAME_HZ,) * 2 if hurried else (RATE_HZ, POLL_HZ)
        self._socket = socket.socket(type=socket.SOCK_DGRAM)
        try:
            self._socket.bind((LOOPBACK, port or 0))
        except OSError as error:
            self._socket.close()
            raise AerobatError(
                f"UDP port {port} is in use or forbidden ({error.strerror}). "
                "End the program that has it, or choose another with --port."
            ) from error
        self._socket.setblocking(False)
        count = len(CHANNELS) - 1
        others = range(port + 1, port + 1 + count) if port else _free_ports(count)
        self.ports = dict(zip(CHANNELS, [self._socket.getsockname()[1], *others], strict=True))
        self._sender: tuple[str, int] | None = None
        self._heard_s = -inf
        self._complaint: str | None = None

    def channel_settings(self, name: Callable[[str], str]) -> dict[str, str]:
        """What --generic takes for each channel, given how FlightGear is to find its XML."""
        ways = dict.fromkeys(CHANNELS, f"in,{self._in_hz}") | {"state": f"out,{self._out_hz}"}
        return {
            channel: f"socket,{ways[channel]},{LOOPBACK},{port},udp,{name(channel)}"
            for channel, port in self.ports.items()
        }

    def receive(self, timeout_s: float) -> list[Report]:
        reports = []
        select.select([self._socket], [], [], timeout_s)
        for _ in range(1000):  # a flood must not keep the pilot waiting
            try:
                packet, sender = self._socket.recvfrom(4096)
            except BlockingIOError:
                break
            except OSError:  # how Windows reports an oversized packet, or that one of ours bounced
                continue
            if sender != self._sender and time.monotonic() < self._heard_s + LOYAL_S:
                continue
            try:
                reports.append(self._codec.decode(packet))
                self._sender, self._heard_s, self._complaint = sender, time.monotonic(), None
            except BadPacket as error:
                self._complaint = str(error)
        return reports

    def send(self, channel: str, values: dict[str, Value]) -> None:
        with suppress(BlockingIOError, ConnectionError):  # the same as a lost packet
            self._socket.sendto(self._codec.encode(values), (LOOPBACK, self.ports[channel]))

    def trouble(self) -> str:
        port = self.ports["state"]
        if self._complaint:
            return (
                f"A packet on UDP port {port} {self._complaint}. Restart FlightGear with Aerobat's "
                "options, or choose another --port if a different program sends there."
            )
        return (
            f"Nothing came on UDP port {port}. "
            "Is FlightGear running, with Aerobat's add-on or options?"
        )

    def close(self) -> None:
        self._socket.close()
