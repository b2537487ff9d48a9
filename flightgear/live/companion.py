"""Aerobat's side inside FlightGear: the helper script, and the add-on that connects when asked."""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from threading import Event, Thread

from platformdirs import user_data_path

from flightgear.files import saving
from flightgear.live.link import UdpLink
from flightgear.live.protocol import Codec
from flightgear.local.install import Install
from flightgear.nasal.addon import common_files, hands
from flightgear.nasal.translation import Translation

RENEWED_S = 2.0


def _own(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


@cache
def helper() -> str:
    """All the Nasal that a connection needs."""
    held = hands(translation := Translation())
    return "\n".join([*translation.written(lambda: held), _own("helper.nas")])


def addon_folder(found: Install) -> Path:
    """The launcher remembers it, so it must outlast any cache."""
    if found.sandbox:
        return found.sandbox / "data" / "aerobat-link"
    return user_data_path("aerobat", appauthor=False, ensure_exists=True).resolve() / "link"


def write_addon(folder: Path, codec: Codec) -> None:
    files = common_files("Link", "Aerobat link", "Lets Aerobat on this computer record and fly.")
    files |= {"addon-main.nas": _own("answering.nas").encode(), "helper.nas": helper().encode()}
    for name, content in files.items():
        saving.refresh(folder / name, content)
    codec.write_files(folder / "FGData")


@contextmanager
def asking(folder: Path, codec: Codec, link: UdpLink) -> Iterator[None]:
    """The add-on keeps the channels open for as long as this request is fresh, and so closes them
    even after a kill."""
    write_addon(folder, codec)
    lines = [secrets.token_hex(8), *link.channel_settings(codec.file_name).values()]
    asked = "\n".join([f"{time.time():.0f}", *lines])
    request, ended = saving.replace(folder / "request.txt", asked.encode()), Event()

    def renew() -> None:
        """In place, as Windows will not replace a file that FlightGear is reading. Nasal cannot
        see when a file was changed."""
        while not ended.wait(RENEWED_S):
            with suppress(OSError), request.open("r+b") as file:
                file.write(b"%.0f" % time.time())

    renewing = Thread(target=renew, daemon=True)
    renewing.start()
    try:
        yield
    finally:
        ended.set()
        renewing.join()
        with suppress(OSError):
            request.unlink()
