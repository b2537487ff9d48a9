"""The folders that the user has chosen, in FlightGear's launcher or in an fgfsrc file."""

import os
import re
import sys
from dataclasses import dataclass
from pathlib import Path

_ESCAPES = dict(zip("abfnrtv", "\a\b\f\n\r\t\v", strict=True))
# The launcher keeps each folder of a list as a map in Qt's binary form, with its keys in UTF-16.
_ENABLED = re.compile(re.escape("enabled".encode("utf-16-be")) + rb"\0\0\0\x01(.)", re.DOTALL)
_PATH = re.compile(re.escape("path".encode("utf-16-be")) + rb"\0\0\0\n(....)", re.DOTALL)


@dataclass(frozen=True)
class Preferences:
    """Each list has the first choice first."""

    data: list[Path]
    downloads: Path
    terrasync: Path
    hangars: list[Path]
    scenery: list[Path]


def default_home() -> Path:
    """Where FlightGear keeps a user's settings and its log."""
    if named := os.environ.get("FG_HOME"):
        return Path(named)
    if os.name == "nt":
        return Path(os.environ.get("APPDATA", ""), "flightgear.org")
    mac = sys.platform == "darwin"
    return Path.home() / ("Library/Application Support/FlightGear" if mac else ".fgfs")


def _unescaped(value: str) -> str:
    """A value of a Qt settings file, less its quotes and backslashes."""

    def meaning(match: re.Match[str]) -> str:
        digits, other = match.groups()
        return chr(int(digits, 16)) if digits else _ESCAPES.get(other, other or "")

    return re.sub(r'\\(?:x?((?<=x)[0-9a-f]{1,4}|0)|(.))|"', meaning, value)


def _enabled_folders(value: str) -> list[Path]:
    stream, folders = value.encode("latin-1", "replace"), []
    for enabled, path in zip(_ENABLED.finditer(stream), _PATH.finditer(stream), strict=False):
        name = stream[path.end() : path.end() + int.from_bytes(path[1])]
        folders += [Path(name.decode("utf-16-be", "replace"))] * (enabled[1] != b"\0")
    return folders


def _lines(files: list[Path]) -> list[str]:
    texts = (file.read_text("utf-8-sig", "replace") for file in files if file.is_file())
    return [line.strip() for text in texts for line in text.split("\n")]


def _launcher(home: Path, series: str) -> dict[str, str]:
    """Since 2024.1 each release has a settings file of its own."""
    folders = [home / "FlightGear", home / "flightgear.org"]
    names = [f"FlightGear_{series}.ini", f"FlightGear_{series.replace('.', '_')}.ini"]
    files = [folder / name for name in [*names, "FlightGear.ini"] for folder in folders]
    pairs = (line.partition("=") for line in _lines([f for f in files if f.is_file()][:1]))
    return {key: _unescaped(value) for key, _, value in pairs}


def read(home: Path, series: str) -> Preferences:
    """For the release `series`, such as 2024.1, whose settings are in `home`."""
    launcher = _launcher(home, series)
    options = _lines([Path.home() / ".fgfsrc", home / "fgfsrc"])

    def chosen(option: str, variable: str = "") -> list[Path]:
        matches = (re.fullmatch(rf"--{option}[= ]\s*(.+)", line) for line in options)
        values = [*(match[1] for match in matches if match), os.environ.get(variable, "")]
        return [Path(part) for value in values for part in value.split(os.pathsep) if part]

    def saved(prefix: str) -> list[Path]:
        return [Path(value) for key, value in launcher.items() if key.startswith(prefix) and value]

    usual = Path.home() / "FlightGear" / "Downloads" if os.name == "nt" else home
    downloads = [*chosen("download-dir"), *saved("download-dir"), usual][0]
    return Preferences(
        data=[*chosen("fg-root"), *saved("fg-root-")],
        downloads=downloads,
        terrasync=[*chosen("terrasync-dir"), downloads / "TerraSync"][0],
        hangars=[
            *sorted(downloads.glob("Aircraft/*/Aircraft")),  # one for each catalogue
            *chosen("fg-aircraft", "FG_AIRCRAFT"),
            *_enabled_folders(launcher.get("aircraft-paths-v2", "")),
        ],
        scenery=[
            *chosen("fg-scenery", "FG_SCENERY"),
            *_enabled_folders(launcher.get("scenery-paths-v2", "")),
        ],
    )
