"""Finding FlightGear's program, and telling which release it is."""

import os
import plistlib
import re
import shutil
import sys
import tempfile
import time
from contextlib import suppress
from functools import cache
from glob import glob
from pathlib import Path
from typing import NamedTuple

FLATPAK = "org.flightgear.FlightGear"
ASKING_S = 10.0  # for the program to name its release
FINISHING_S = 1.0  # and then its data. Where it finds none, it waits in a dialog.

_PLACES = (
    "/usr/games/fgfs",
    *(
        f"{folder}/FlightGear*.app/Contents/MacOS/{name}"
        for folder in ("/Applications", "~/Applications")
        for name in ("fgfs", "FlightGear")
    ),
    "$ProgramFiles/FlightGear*/bin/fgfs.exe",
    "$LOCALAPPDATA/Programs/FlightGear*/bin/fgfs.exe",
    *(
        f"~/{folder}/[Ff]light[Gg]ear*.AppImage"
        for folder in ("Applications", ".local/bin", "bin", "Desktop", "Downloads")
    ),
    f"~/.local/share/flatpak/exports/bin/{FLATPAK}",
    f"/var/lib/flatpak/exports/bin/{FLATPAK}",
)


class Identity(NamedTuple):
    series: str = ""  # such as 2024.1; empty where it cannot be told
    data: Path | None = None  # what the program itself would use


def series_of(text: str) -> str:
    """2024.1 of 2024.1.5. A program takes the data of any release of its own series."""
    return found[0] if (found := re.search(r"20\d\d\.\d+", text)) else ""


def matches(patterns: tuple[str, ...]) -> list[Path]:
    """Existing paths, in the order of the patterns, with the latest release of each first."""
    found: list[Path] = []
    for pattern in patterns:
        first, _, rest = pattern.partition("/")
        root = os.environ.get(first[1:]) if first[:1] == "$" else Path(f"{first}/").expanduser()
        names = glob(rest, root_dir=root) if root else []  # noqa: PTH207
        found += [Path(root or "", name) for name in sorted(names, reverse=True)]
    return found


def _registered() -> list[Path]:
    """Windows' installer lets the user choose any folder, and notes it in the registry."""
    if sys.platform != "win32":
        return []
    import winreg

    found, entries = [], r"Software\Microsoft\Windows\CurrentVersion\Uninstall"
    for hive in (winreg.HKEY_CURRENT_USER, winreg.HKEY_LOCAL_MACHINE):
        with suppress(OSError), winreg.OpenKey(hive, entries) as key:
            names = (winreg.EnumKey(key, index) for index in range(winreg.QueryInfoKey(key)[0]))
            for name in (name for name in names if name.startswith("FlightGear")):
                with suppress(OSError), winreg.OpenKey(key, name) as entry:
                    found.append(Path(winreg.QueryValueEx(entry, "InstallLocation")[0]))
    return [path for folder in found if (path := folder / "bin" / "fgfs.exe").is_file()]


def installed() -> list[Path]:
    """The one on PATH, and then the others, the latest release first. Or only what FGFS names."""
    if named := os.environ.get("FGFS"):
        found = shutil.which(named) or (named if Path(named).is_file() else None)
        return [Path(found).absolute()] if found else []
    on_path = [Path(found)] if (found := shutil.which("fgfs")) else []
    places = [p for p in matches(_PLACES) if os.name != "nt" or p.suffix == ".exe"]
    others = [p for p in dict.fromkeys([*places, *_registered()]) if p not in on_path]
    if len(others) > 1:
        others.sort(key=lambda program: identify(program).series, reverse=True)
    return on_path + others


def flatpak_files(program: Path) -> Path | None:
    """What the sandbox calls /app, where `program` is the Flatpak's."""
    if program.name != FLATPAK:
        return None
    return program.parent.parent.parent / "app" / FLATPAK / "current" / "active" / "files"


def _labelled(program: Path) -> str:
    """The series that an installer has written into the program's path, or beside it."""
    if files := flatpak_files(program):
        with suppress(OSError):
            return series_of((files / "share/flightgear/version").read_text("utf-8"))
    with suppress(OSError, ValueError), (program.parent.parent / "Info.plist").open("rb") as file:
        return series_of(str(plistlib.load(file).get("CFBundleShortVersionString")))
    named = re.search(
        r"flightgear[ _-]?(20\d\d\.\d+)[^/]*(/bin/fgfs\.exe|\.appimage)$",
        program.as_posix().lower(),
    )
    return named[1] if named else ""


def _asked(program: Path) -> str:
    """What `fgfs --version` prints and logs, with no window and away from the user's settings."""
    from flightgear.live.processes import running

    with tempfile.TemporaryDirectory(prefix="aerobat-", ignore_cleanup_errors=True) as home:
        output, log = Path(home, "output"), Path(home, "fgfs.log")
        environment = {name: value for name, value in os.environ.items() if name != "FG_ROOT"}
        environment |= {"FG_HOME": home, "DBUS_FATAL_WARNINGS": "0"}
        if sys.platform == "linux":
            environment["QT_QPA_PLATFORM"] = "offscreen"
        command = [str(program), "--disable-gui", "--no-default-config", "--version"]

        def said() -> str:
            return "".join(f.read_text("utf-8", "replace") for f in (output, log) if f.is_file())

        with (
            output.open("wb") as file,
            running(command, env=environment, stdout=file, stderr=file) as process,
        ):
            deadline = time.monotonic() + ASKING_S
            while process.poll() is None and time.monotonic() < deadline:
                time.sleep(0.01)
                if "FlightGear:  Version" in said():
                    deadline = min(deadline, time.monotonic() + FINISHING_S)
        return said()


@cache
def identify(program: Path) -> Identity:
    if series := _labelled(program.resolve() if program.name != FLATPAK else program):
        return Identity(series)
    try:
        said = _asked(program)
    except OSError:
        return Identity()
    release = re.search(r"FlightGear:? +[Vv]ersion:? (\S+)", said)
    data = re.search(r"^FG_ROOT=(.+)$", said, re.MULTILINE)
    return Identity(series_of(release[1]) if release else "", Path(data[1]) if data else None)
