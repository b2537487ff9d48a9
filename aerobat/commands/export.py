"""aerobat export"""

from collections.abc import Iterable, Mapping
from pathlib import Path

from controller.addon.files import EXPORT, addon_files
from controller.routine import Flyer, load_flyer
from flightgear.errors import AerobatError
from flightgear.files import saving
from flightgear.files.names import locate
from flightgear.nasal.addon import FAMILY, METADATA
from recorder.files import prepare_folder

MOST = 40  # that a menu can show


def _named(autopilots: Iterable[str | Path]) -> dict[str, Flyer]:
    paths = dict[str, Path]()
    for path in (locate(each, "autopilots", "autopilot") for each in autopilots):
        if not (first := paths.setdefault(path.stem.strip(), path)).samefile(path):
            raise AerobatError(
                f"{first} and {path} would have the same name in the menu. Rename one."
            )
    return {name: load_flyer(path) for name, path in paths.items()}


def _check_destination(folder: Path) -> None:
    metadata = folder / METADATA
    ours = metadata.is_file() and f">{FAMILY}{EXPORT}.".encode() in metadata.read_bytes()
    if not ours and folder.is_dir() and any(not p.name.startswith(".") for p in folder.iterdir()):
        raise AerobatError(
            f"{folder} holds other files than an exported add-on. Name a new folder."
        )


def export(
    autopilots: str | Path | Iterable[str | Path] | Mapping[str, Flyer], out: str | Path
) -> Path:
    """Write autopilots and routines as a FlightGear add-on, or replace one that was written so.

    Each is named by its file's stem. Loaded ones are given as a dict by name.
    """
    if not isinstance(autopilots, Mapping):
        autopilots = _named([autopilots] if isinstance(autopilots, str | Path) else autopilots)
    if not 1 <= len(autopilots) <= MOST:
        raise AerobatError(f"An add-on holds 1 to {MOST} autopilots, not {len(autopilots)}.")
    for name in autopilots:
        if not (name and name.isprintable()):
            raise AerobatError(f"A menu cannot show the name {name!r}. Rename the file.")
    _check_destination(Path(out))
    files, folder = addon_files(autopilots), prepare_folder(out)
    for name, content in files.items():
        saving.replace(folder / name, content)
    return folder
