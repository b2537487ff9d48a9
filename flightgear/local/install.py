"""The user's FlightGear: a program, the data of the same release, and their own folders."""

import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from flightgear.errors import AerobatError
from flightgear.local import preferences, programs
from flightgear.local.programs import series_of

HOW_TO_INSTALL = (
    "Install it (Debian and Ubuntu: apt-get install flightgear; others: flightgear.org), "
    "or set FGFS to its program and FG_ROOT to its data folder."
)
_DATA_BESIDE_PROGRAM = (
    "../data",
    "../Resources/data",
    "../share/games/flightgear",
    "../share/flightgear",
    "../share/flightgear/data",
    "../lib/FlightGear",
    "usr/share/games/flightgear",
    "fgdata",
)
_DATA_ELSEWHERE = (
    "/usr/share/games/flightgear",
    "~/.fgfs/fgdata*",
    "~/FlightGear/Downloads/fgdata*",
    "~/Library/Application Support/FlightGear/fgdata*",
    "/Applications/fgdata*",
)


def release(data: Path) -> str:
    """Empty for a folder that is not FlightGear's data."""
    whole = (data / "version").is_file() and (data / "Aircraft").is_dir()
    return (data / "version").read_text("utf-8", "replace").strip() if whole else ""


def data_folder(name: str | Path) -> Path:
    if not release(Path(name)):
        raise AerobatError(
            f"{name} is not FlightGear's data, which holds 'version' and 'Aircraft'."
        )
    return Path(name).absolute()


def set_file(name: str, hangars: list[Path]) -> Path | None:
    """In any letter case, as for fgfs."""
    patterns = [f"{'*/' * depth}*-set.xml" for depth in range(3)]
    files = (file for hangar in hangars for each in patterns for file in sorted(hangar.glob(each)))
    return next((file for file in files if file.name.lower() == f"{name.lower()}-set.xml"), None)


def _named_data() -> Path | None:
    return Path(named).absolute() if (named := os.environ.get("FG_ROOT")) else None


@dataclass(frozen=True)
class Install:
    program: Path | None

    @property
    def series(self) -> str:
        """Of the program, such as 2024.1. Empty where that cannot be told."""
        return programs.identify(self.program).series if self.program else ""

    @property
    def is_old(self) -> bool:
        return self.series.startswith("2020")

    @property
    def sandbox(self) -> Path | None:
        """The only folder of the user's that a Flatpak sees. None for any other install."""
        boxed = self.program and programs.flatpak_files(self.program)
        return Path.home() / ".var" / "app" / programs.FLATPAK if boxed else None

    @property
    def home(self) -> Path:
        return self.sandbox / ".fgfs" if self.sandbox else preferences.default_home()

    @cached_property
    def preferences(self) -> preferences.Preferences:
        named = _named_data()
        return preferences.read(self.home, series_of(release(named)) if named else self.series)

    @cached_property
    def data(self) -> Path | None:
        """What FG_ROOT names, or else the first folder that is of the program's own release."""
        if named := _named_data():
            return named if release(named) else None
        places = list(self.preferences.data)
        if self.program:
            if files := programs.flatpak_files(self.program):
                places.insert(0, files / "share" / "flightgear")
            places += filter(None, [programs.identify(self.program).data])
            folder = self.program.resolve().parent
            places += [Path(os.path.normpath(folder / name)) for name in _DATA_BESIDE_PROGRAM]
        if self.series or not self.program:  # these could be any release's
            places += sorted(self.preferences.downloads.glob("fgdata*"), reverse=True)
            places += programs.matches(_DATA_ELSEWHERE)
        return next((p for p in places if release(p) and self._takes(p)), None)

    def _takes(self, data: Path) -> bool:
        return self.series in ("", series_of(release(data)))

    def require_data(self) -> Path:
        if self.data:
            return self.data
        if named := _named_data():
            raise AerobatError(
                f"FlightGear was not found in {named}, which FG_ROOT names. "
                "Set it to the folder that holds 'version' and 'Aircraft', or unset it."
            )
        if self.program:
            raise AerobatError(
                f"The data of FlightGear {self.series or 'at'} {self.program} was not found. Start "
                "FlightGear by itself once, to download or choose it, or set FG_ROOT to its folder."
            )
        raise AerobatError(f"FlightGear was not found. {HOW_TO_INSTALL}")

    def require_program(self) -> Path:
        if self.program is None:
            raise AerobatError(f"FlightGear's program fgfs was not found. {HOW_TO_INSTALL}")
        if not os.access(self.program, os.X_OK):
            raise AerobatError(f"{self.program} may not be run yet. Run: chmod +x '{self.program}'")
        return self.program

    def require_pair(self) -> None:
        """With the wrong data or none, fgfs waits in a dialog that no option turns off."""
        program = self.require_program()
        if (self.series or _named_data()) and not self._takes(data := self.require_data()):
            raise AerobatError(
                f"{program} is FlightGear {self.series}, but FG_ROOT names the data of "
                f"{release(data)}, in {data}. Unset FG_ROOT, or set FGFS to that release's program."
            )

    def set_file(self, name: str) -> Path | None:
        """Where fgfs would find the aircraft: in a hangar, or else in its data."""
        return set_file(name, [*self.preferences.hangars, self.require_data() / "Aircraft"])

    def has_aircraft(self, name: str) -> bool:
        return bool(self.data and self.set_file(name))


def find() -> Install:
    """Of several programs, the first that can use the data that FG_ROOT names."""
    found = [Install(program) for program in programs.installed()] or [Install(None)]
    if len(found) > 1 and (named := _named_data()):
        return next((each for each in found if each._takes(named)), found[0])
    return found[0]


def packaged_model(name: str) -> tuple[Path, Path, Path]:
    """Where the jsbsim package keeps a model, its engines, and the systems that models share."""
    import jsbsim  # slow to load, and most commands that come here do not need it

    root = Path(jsbsim.get_default_root_dir())
    home = root / "aircraft" / name
    engines = home / "Engines" if (home / "Engines").is_dir() else root / "engine"
    return home, engines, root / "systems"
