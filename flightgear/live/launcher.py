"""Starting and stopping fgfs, or telling the user how to."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from xml.etree.ElementTree import tostring

from platformdirs import user_cache_path

from flightgear.aircraft.profile import LiveProfile
from flightgear.embedded import pruning
from flightgear.errors import AerobatError
from flightgear.files import saving
from flightgear.live import companion
from flightgear.live.link import UdpLink
from flightgear.live.processes import running
from flightgear.live.protocol import Codec
from flightgear.live.session import Notify
from flightgear.live.watching import Launched
from flightgear.local import install, programs
from flightgear.local.install import Install
from flightgear.nasal.addon import KEY_BINDING, PRESS, property_list
from flightgear.state import TICK_S

# With no scenery an airport is open sea. This makes the sea bear wheels, as a runway does.
HARD_GROUND = "--prop:int:/sim/fdm/surface/override-level=1"
ALWAYS = (
    "--disable-gui",  # message boxes go to the log, where they cannot hold up the start
    "--disable-real-weather-fetch",
    "--wind=0@0",
    "--turbulence=0",
    "--timeofday=noon",
    "--disable-save-on-exit",  # so that none of this outlives the run in the user's settings
)
# In a hurry each frame is half a tick, so that an answer takes effect half a tick after its sample.
FRAME_S = TICK_S / 2
MODEL_HZ = 120
HURRIED_FPS = 250  # which leaves the pilot time to answer before the next frame
_UNSEEN = (
    *(f"--disable-{network}" for network in ("terrasync", "fgcom", "sentry")),
    *(f"--disable-{load}" for load in ("ai-traffic", "ai-models", "sound", "splash-screen")),
    *(f"--disable-random-{thing}" for thing in ("objects", "vegetation", "buildings")),
    "--disable-clouds",
    "--disable-clouds3d",
    "--ignore-autosave",
    "--no-default-config",
    "--geometry=320x240",
    *(
        f"--prop:bool:/sim/rendering/draw-mask/{part}=false"
        for part in ("terrain", "models", "aircraft", "clouds")
    ),
    "--prop:bool:/sim/rendering/shaders/skydome=false",
    "--prop:bool:/sim/menubar/visibility=false",
)


def cache_folder() -> Path:
    """Resolved, because the Microsoft Store's Python sees it elsewhere than other programs do."""
    return user_cache_path("aerobat", appauthor=False, ensure_exists=True).resolve()


def shared_folder(found: Install) -> Path:
    """Holds what FlightGear must see of ours: protocol files, its log and its headless home."""
    folder = found.sandbox / "cache" / "aerobat" if found.sandbox else cache_folder()
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def _packaged(profile: LiveProfile, shared: Path) -> Path:
    """A folder that FlightGear takes for an aircraft: a flight model, with nothing to draw."""
    assert profile.model
    home, engines, systems = install.packaged_model(profile.model)
    folder = shared / "aircraft" / profile.aircraft
    tree = pruning.load(home / f"{profile.model}.xml", [systems], contacts=None)
    saving.refresh(folder / "model.xml", tostring(tree))
    for name in (part.get("file") for part in tree.iter() if part.tag in ("engine", "thruster")):
        saving.refresh(folder / "Engines" / f"{name}.xml", (engines / f"{name}.xml").read_bytes())
    settings = b"<sim><flight-model>jsb</flight-model><aero>model</aero></sim>"
    saving.refresh(
        folder / f"{profile.aircraft}-set.xml", b"<PropertyList>%s</PropertyList>" % settings
    )
    return folder


def options(codec: Codec, link: UdpLink, shared: Path) -> list[str]:
    """What FlightGear needs in order to talk to us. Also writes the protocol files."""
    codec.write_files(shared)
    script = shared / "helper.xml"
    settings = {"nasal/aerobat/script": companion.helper(), KEY_BINDING: PRESS}
    saving.refresh(script, property_list(settings))
    own_model = [_packaged(codec.profile, shared)] if codec.profile.model else []
    return [
        f"--aircraft={codec.profile.aircraft}",
        *(f"--aircraft-dir={folder.as_posix()}" for folder in own_model),
        *(f"--prop:{path}={value:g}" for path, value in codec.profile.launch.items()),
        f"--airport={codec.profile.airport}",
        *ALWAYS,
        f"--data={shared.as_posix()}",
        f"--config={script.as_posix()}",
        *(f"--generic={value}" for value in link.channel_settings(codec.file_name).values()),
    ]


def pasteable(arguments: list[str]) -> str:
    """One line that a shell and the launcher's "Additional settings" both read the same way."""
    plain = r"[\w@%+=:./\[\]-]*" if os.name == "nt" else r"[\w@%+=:,./\[\]-]*"
    words = []
    for argument in arguments:
        option, _, value = argument.partition("=")
        if re.fullmatch(plain, value):
            words.append(argument)
        else:  # the launcher knows only double quotes, inside which a shell still expands some text
            words.append(
                f"{option}=" + (shlex.quote(value) if set(value) & set('$`"\\!') else f'"{value}"')
            )
    return " ".join(words)


def _virtual_screen(stack: ExitStack) -> dict[str, str]:
    """Start Xvfb, and return an environment that keeps fgfs on it."""
    if not (xvfb := shutil.which("Xvfb")):
        raise AerobatError(
            "--headless needs Linux with Xvfb (apt-get install xvfb). Or leave the option out."
        )
    command = [xvfb, "-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp"]
    server = stack.enter_context(
        running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    )
    if not (display := server.stdout.readline().decode().strip() if server.stdout else ""):
        raise AerobatError(
            f"Xvfb did not start. See what it says when run as: {shlex.join(command)}"
        )
    return {
        "DISPLAY": f":{display}",
        "WAYLAND_DISPLAY": "",
        "QT_QPA_PLATFORM": "xcb",
        "LIBGL_ALWAYS_SOFTWARE": "1",
        "LP_NUM_THREADS": "1",
    }


def _own_home(found: Install) -> dict[str, str]:
    """An environment that keeps fgfs off the user's files. A sandbox does the most of that."""
    home = shared_folder(found) / f"headless{found.series}"
    home.mkdir(mode=0o700, exist_ok=True)
    if found.sandbox:
        return {"FG_HOME": str(home)}
    homes = dict.fromkeys(("HOME", "FG_HOME", "XDG_RUNTIME_DIR"), str(home))
    return homes | {"DBUS_SESSION_BUS_ADDRESS": "disabled:"}


def _folders(found: Install, *, headless: bool) -> list[tuple[str, Path]]:
    """The options that FlightGear's launcher would give. Headless, nothing is downloaded."""
    chosen, data = found.preferences, found.data
    boxed = programs.flatpak_files(found.require_program())
    folders = [("fg-root", data)] if data and not (boxed and data.is_relative_to(boxed)) else []
    folders += [("fg-aircraft", hangar) for hangar in chosen.hangars]
    scenery = [folder for folder in chosen.scenery if folder.is_dir()]
    if scenery and data:  # naming any leaves out the scenery that came with FlightGear
        scenery += [chosen.terrasync, data / "Scenery"]
    folders += [("fg-scenery", folder) for folder in scenery]
    folders += [("terrasync-dir", chosen.terrasync)]
    folders += [("download-dir", chosen.downloads)] * (not headless)
    return [(option, folder.absolute()) for option, folder in folders if folder.is_dir()]


def command(found: Install, *, headless: bool) -> list[str]:
    """What starts the user's FlightGear on the user's own folders."""
    found.require_pair()
    folders, program = _folders(found, headless=headless), [str(found.require_program())]
    if found.sandbox:  # its own command would open the launcher
        outside = (folder for _, folder in folders if not folder.is_relative_to(found.sandbox))
        shown = [f"--filesystem={folder}" for folder in outside]
        program = [
            "flatpak",
            "run",
            "--die-with-parent",
            "--command=fgfs",
            *shown,
            programs.FLATPAK,
        ]
    return [*program, *(f"--{option}={folder}" for option, folder in folders)]


def hurry(found: Install) -> dict[str, float]:
    """Properties that give each frame the same step, however long it took. 2020.3 has no setting
    for that, but limits a frame's step before it multiplies it by the speed-up.

    They must be held, since it puts the speed-up back to 1 after it has read its options.
    """
    if not found.is_old:
        return {"/sim/time/fixed-dt": FRAME_S}
    return {"/sim/max-simtime-per-frame": 1.001 / MODEL_HZ, "/sim/speed-up": FRAME_S * MODEL_HZ}


def _hurried_options(found: Install) -> list[str]:
    # In 2020.3, a frame that is any shorter than the model's step takes none.
    most_fps = MODEL_HZ - 2 if found.is_old else HURRIED_FPS
    settings = (f"--prop:double:{path}={value}" for path, value in hurry(found).items())
    return [f"--max-fps={most_fps}", "--prop:bool:/sim/rendering/vsync-enable=false", *settings]


@contextmanager
def launched(
    found: Install, arguments: list[str], notify: Notify, *, headless: bool, hurried: bool = False
) -> Iterator[Launched]:
    words = [*command(found, headless=headless), *arguments]
    environment = os.environ | {"DBUS_FATAL_WARNINGS": "0"}  # or it aborts where D-Bus is absent
    log = shared_folder(found) / f"fgfs{found.series}.log"
    with ExitStack() as stack:
        words += _UNSEEN * (headless or hurried)
        words += _hurried_options(found) if hurried else ["--max-fps=60"] * headless
        if headless:
            environment |= _virtual_screen(stack) | _own_home(found)
            if hurried and not found.is_old:  # which may crash on it
                environment["GALLIUM_NOOP"] = "1"  # Mesa then draws nothing
        elif sys.platform == "linux" and not os.environ.get("DISPLAY"):
            raise AerobatError("There is no display for FlightGear's window. Add --headless.")
        output = stack.enter_context(log.open("wb"))
        fgfs = stack.enter_context(running(words, env=environment, stdout=output, stderr=output))
        yield Launched(fgfs, log, notify, hidden=headless)
