"""Attaching to a FlightGear that the user already runs with its telnet server on."""

import os
import re
import socket
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from ipaddress import ip_address
from pathlib import Path
from statistics import median

from flightgear.errors import AerobatError
from flightgear.live.connection import parse_address
from flightgear.live.link import Link, UdpLink
from flightgear.live.protocol import BadPacket, Codec, Report, Value, as_text
from flightgear.state import TICK_S

TIMEOUT_S = 15.0
_WITHOUT = "Leave out --telnet: --launch, or the options that Aerobat then prints, need no server."
_WORDS = {"true": "1", "false": "0", "": "0"}


class TelnetLink:
    """Polls the state ten times a second. One write carries all of a tick's questions."""

    def __init__(self, codec: Codec, address: str) -> None:
        self._codec, self._address = codec, address
        with self._talking():
            self._socket = socket.create_connection(parse_address(address), TIMEOUT_S)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._unread, self._awaited, self._next_s = b"", 0, 0.0
        self._complaint = ""
        self.write(["data"])  # bare values, and no answer to anything but get

    @contextmanager
    def _talking(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise AerobatError(
                f"FlightGear's telnet server at {self._address} does not answer "
                f"({error.strerror or error}). {_WITHOUT}"
            ) from error

    @property
    def local(self) -> bool:
        return ip_address(self._socket.getpeername()[0]).is_loopback

    def write(self, commands: Sequence[str]) -> None:
        with self._talking():
            self._socket.sendall("".join(f"{command}\r\n" for command in commands).encode())

    def _answers(self, timeout_s: float) -> list[str] | None:
        """The answers awaited, or None if they have not all come in time."""
        deadline = time.monotonic() + timeout_s
        with self._talking():
            while self._unread.count(b"\n") < self._awaited:
                self._socket.settimeout(max(deadline - time.monotonic(), 1e-3))
                try:
                    chunk = self._socket.recv(65536)
                except TimeoutError:
                    return None
                if not chunk or len(self._unread) > 10**6:
                    raise ConnectionError("the connection was closed")
                self._unread += chunk
        *lines, self._unread = self._unread.split(b"\n", self._awaited)
        self._awaited = 0
        return [line.decode(errors="replace").strip() for line in lines]

    def _ask(self, paths: Sequence[str]) -> None:
        self.write([f"get {path}" for path in paths])
        self._awaited += len(paths)

    def get(self, path: str) -> str:
        self._ask([path])
        with self._talking():
            if (answers := self._answers(TIMEOUT_S)) is None:
                raise TimeoutError("timed out")
        return answers[-1]

    def round_trip_s(self) -> float:
        def timed() -> float:
            began = time.monotonic()
            self.get("/sim/aircraft")
            return time.monotonic() - began

        return median(timed() for _ in range(5))

    def receive(self, timeout_s: float) -> list[Report]:
        if not self._awaited:
            wait_s = self._next_s - time.monotonic()
            time.sleep(min(max(wait_s, 0), timeout_s))
            if wait_s > timeout_s:
                return []
            self._next_s = max(self._next_s + TICK_S, time.monotonic() + TICK_S / 2)
            self._ask(self._codec.paths["state"])
        if (answers := self._answers(timeout_s)) is None:
            return []
        try:
            return [self._codec.report([_WORDS.get(answer, answer) for answer in answers])]
        except BadPacket as error:
            self._complaint = f" An answer {error}."
            return []

    def send(self, channel: str, values: dict[str, Value]) -> None:
        self.write([f"set {path} {as_text(value)}" for path, value in values.items()])

    def trouble(self) -> str:
        return f"Is it FlightGear's telnet server at {self._address}?{self._complaint}"

    def close(self) -> None:
        with suppress(AerobatError):  # FlightGear drops what it has not read when we hang up
            self.get("/sim/aircraft")
        self._socket.close()


def _protocol_folder(telnet: TelnetLink, data_folder: Path) -> str | None:
    """Our protocol folder as seen from FlightGear's own, which is all that it takes at run time."""
    theirs = Path(telnet.get("/sim/fg-root"), "Protocol")
    if not telnet.local or not theirs.is_absolute() or not theirs.is_dir():
        return None
    with suppress(ValueError):  # on another drive
        relative = Path(os.path.relpath(data_folder.resolve() / "Protocol", theirs.resolve()))
        return None if re.search(r"[\s=,]", str(relative)) else relative.as_posix()
    return None


@contextmanager
def _added_channels(
    telnet: TelnetLink, codec: Codec, folder: str, port: int | None
) -> Iterator[Link]:
    with closing(UdpLink(codec, port)) as udp:
        settings = udp.channel_settings(lambda channel: f"{folder}/{codec.file_name(channel)}")
        removals = [f"run remove-io-channel name=aerobat-{channel}" for channel in settings]
        additions = [
            f"run add-io-channel name=aerobat-{channel} config=generic,{setting}"
            for channel, setting in settings.items()
        ]
        telnet.write(removals + additions)  # a killed run leaves its channels behind
        try:
            yield udp
        finally:
            with suppress(AerobatError):
                time.sleep(3 * TICK_S)  # for our last controls to be read
                telnet.write(removals)


@contextmanager
def attached(
    codec: Codec, address: str, port: int | None, data_folder: Path
) -> Iterator[tuple[Link, str]]:
    """The best link that this FlightGear allows, and a line that says which it is."""
    codec.write_files(data_folder)
    with closing(TelnetLink(codec, address)) as telnet:
        if folder := _protocol_folder(telnet, data_folder):
            with ExitStack() as stack:
                udp = stack.enter_context(_added_channels(telnet, codec, folder, port))
                if udp.receive(3.0):
                    yield udp, f"Added our UDP channels to the FlightGear at {address}."
                    return
        if (round_trip_s := telnet.round_trip_s()) > 0.8 * TICK_S:
            raise AerobatError(
                f"The FlightGear at {address} cannot take our UDP channels, and over telnet alone "
                f"it needs {round_trip_s:.2f} s for an answer: too slow for 10 Hz. {_WITHOUT}"
            )
        yield telnet, f"Working over telnet alone with the FlightGear at {address}."
