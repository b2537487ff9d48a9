"""Finding what a name means. It loads no library, so that a wrong name is refused at once."""

from difflib import get_close_matches
from pathlib import Path
from typing import get_args

from flightgear.errors import AerobatError

SHIPPED = Path(__file__).resolve().parents[2] / "configs"


def unknown(kind: str, name: str, known: list[str]) -> str:
    """The complaint about a name that is not one of `known`."""
    close = get_close_matches(name, known, n=1)
    cure = f"did you mean {close[0]!r}?" if close else f"use one of {', '.join(known)}"
    return f"unknown {kind} {name!r}; {cure}"


def require_choice(kind: str, name: str, choices: object) -> None:
    """`choices` is a Literal."""
    if name not in get_args(choices):
        raise AerobatError(unknown(kind, name, list(get_args(choices))))


def shipped_names(folder: str) -> list[str]:
    return sorted(path.stem for path in (SHIPPED / folder).glob("*.yaml"))


def locate(name: str | Path, folder: str, kind: str) -> Path:
    """The file meant by a shipped name in `configs/folder`, or by a path."""
    names = shipped_names(folder)
    if isinstance(name, str) and name in names:
        return SHIPPED / folder / f"{name}.yaml"
    if Path(name).is_file():
        return Path(name)
    if isinstance(name, str) and name.lower() in names:
        return locate(name.lower(), folder, kind)
    raise AerobatError(
        f"There is no {kind} {str(name)!r}. Give a YAML file or one of: {', '.join(names)}."
    )


def sided(name: str | Path) -> tuple[str | Path, str]:
    """A shipped config's name may end in -left or -right. Returns it without, and that side."""
    plain, _, side = str(name).lower().rpartition("-")
    known = isinstance(name, str) and side in ("left", "right") and plain in shipped_names("")
    return (plain, side) if known else (name, "")


def existing(place: str | Path) -> Path:
    if not Path(place).exists():
        raise AerobatError(
            f"{place} does not exist. Check the name, and the folder that you are in."
        )
    return Path(place)
