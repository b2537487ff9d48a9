"""aerobat doctor"""

import platform
import shutil
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from aerobat.observer import Observer
from controller.format.writing import check_replaceable, save_result, yaml_blocks
from flightgear.aircraft.probe import dead_controls
from flightgear.aircraft.profile import DEFAULT_AIRCRAFT, Profile, load_profile
from flightgear.aircraft.trial import summary, tried
from flightgear.embedded.simulator import EmbeddedSimulator
from flightgear.errors import AerobatError
from flightgear.live import launcher
from flightgear.live.connection import Connection
from flightgear.live.link import DEFAULT_PORT, UdpLink
from flightgear.live.opening import connect
from flightgear.live.protocol import Codec
from flightgear.local import install
from flightgear.local.install import Install
from flightgear.simulator import FlightEnded, Simulator


@dataclass(frozen=True)
class Finding:
    subject: str
    ok: bool
    detail: str
    needed: bool = True  # False where only some commands would miss it


def _find(subject: str, look: Callable[[], str], *, needed: bool = True) -> Finding:
    try:
        return Finding(subject, True, look(), needed)
    except (AerobatError, OSError) as error:
        return Finding(subject, False, str(error), needed)


def _controls(simulator: Simulator, profile: Profile) -> str:
    try:
        dead = dead_controls(simulator, profile)
    except FlightEnded as end:
        raise AerobatError(f"It stopped, as {end.mishap or 'a key was pressed'}.") from end
    if dead:
        raise AerobatError(f"No effect from: {', '.join(dead)}. Check their paths in the profile.")
    return f"all {'six' if profile.switches else 'four'} controls take effect in {simulator.name}"


def _written(known: Sequence[Profile], out: Path) -> str:
    if not known:
        raise AerobatError("Nothing could fly the aircraft. Add --launch to try it in FlightGear.")
    data = known[-1].model_dump(mode="json", exclude_defaults=True)
    return f"written to {save_result(out, yaml_blocks(data))}"


def _program(found: Install) -> str:
    return f"{found.series} in {found.require_program()}".removeprefix(" in ")


def _data(found: Install) -> str:
    data = found.require_data()
    if found.program:
        found.require_pair()
    return f"{install.release(data)} in {data}"


def _hangars(found: Install) -> str:
    if not (hangars := [str(each) for each in found.preferences.hangars if each.is_dir()]):
        raise AerobatError("None, so only the aircraft that came with FlightGear can fly.")
    return ", ".join(hangars)


def _xvfb() -> str:
    if (found := shutil.which("Xvfb")) is None:
        raise AerobatError("Not found. Only --headless needs it (apt-get install xvfb).")
    return found


def _port(aircraft: str, port: int, found: Install) -> str:
    live = load_profile(aircraft).live or load_profile(DEFAULT_AIRCRAFT).live
    assert live
    with closing(UdpLink(codec := Codec(live), port)):
        codec.write_files(shared := launcher.shared_folder(found))
        return f"UDP {port} is free; protocol files are in {shared}"


def doctor(
    *,
    aircraft: str = DEFAULT_AIRCRAFT,
    out: str | Path | None = None,
    port: int | None = None,
    connection: Connection | None = None,
    observer: Observer | None = None,
) -> list[Finding]:
    """Check the installation. With a `connection`, also try each control in a live FlightGear.

    `out` gets a profile with all that was found of the aircraft.
    """
    notify, found = (observer or Observer()).notify, install.find()
    given, spare, known = load_profile(aircraft), load_profile("jsbsim-c172p"), list[Profile]()
    if out is not None:
        check_replaceable(Path(out), lambda path: load_profile(str(path)), "a profile")

    def flown(simulator: Simulator) -> str:
        known.append(tried(simulator, given, lambda _: None).profile())
        return _controls(simulator, known[-1])

    def live() -> str:
        with connect(given, connection or Connection(), notify) as simulator:
            return flown(simulator)

    findings = [
        Finding("Python", True, f"{platform.python_version()} on {platform.system()}"),
        _find("FlightGear program", lambda: _program(found), needed=False),
        _find("FlightGear data", lambda: _data(found), needed=bool(found.program and found.data)),
        _find("Hangars", lambda: _hangars(found), needed=False),
        _find("Xvfb", _xvfb, needed=False),
        _find("Link", lambda: _port(aircraft, port or DEFAULT_PORT, found)),
        _find("Embedded jsbsim-c172p", lambda: _controls(EmbeddedSimulator(spare), spare)),
        _find(
            f"Embedded {aircraft}",
            lambda: flown(EmbeddedSimulator(given)),
            needed=bool(found.data and given.embedded and not given.embedded.as_in_flightgear),
        ),
    ]
    if connection:
        findings.append(_find(f"Live {aircraft}", live))
    if known and not given.is_whole:
        findings.append(Finding("Handling", True, summary(known[-1])))
    return [*findings, _find("Profile", lambda: _written(known, Path(out)))] if out else findings
