"""What an aircraft's own files in FlightGear say of it."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self
from xml.etree.ElementTree import Element, ParseError, parse

from flightgear.errors import AerobatError
from flightgear.local import install

JSBSIM = "jsb"
DEEPEST = 20  # of files that include each other


def normal(path: str) -> str:
    """One spelling for each property."""
    return path.strip().replace("[0]", "").removeprefix("/fdm/jsbsim/")


def working_engines(model: Element) -> list[int]:
    """In a JSBSim model, engines in one place are alternatives, of which the first flies."""
    places: dict[tuple[str, ...], int] = {}
    for index, engine in enumerate(model.findall("propulsion/engine")):
        place = (engine.findtext(f"thruster/location/{axis}", "").strip() for axis in "xyz")
        places.setdefault(tuple(place), index)
    return list(places.values())


@dataclass(frozen=True)
class Aircraft:
    file: Path  # its -set.xml
    data: Path  # FlightGear's

    @classmethod
    def named(cls, name: str, data: Path | None = None) -> Self:
        """From the user's own FlightGear, unless `data` is the data folder of another."""
        found = install.find()
        file = install.set_file(name, [data / "Aircraft"]) if data else found.set_file(name)
        if file is None:
            raise AerobatError(
                f"Your FlightGear has no aircraft {name!r}. Install it in FlightGear's launcher, "
                "or set FG_AIRCRAFT to the folder above its own."
            )
        return cls(file, data or found.require_data())

    def _included(self, name: str, folder: Path) -> Path | None:
        home, name = self.file.parent, name.lstrip("/")
        places = [place / name for place in (folder, self.data, home)]
        places.append(home.parent / name.removeprefix("Aircraft/"))
        return next((place for place in places if place.is_file()), None)

    @cached_property
    def texts(self) -> dict[str, str]:
        """The properties that it sets, by path."""
        values: dict[str, str] = {}

        def visit(node: Element, path: str, folder: Path, depth: int) -> None:
            name = node.get("include")
            if name and depth and (included := self._included(name, folder)):
                with suppress(ParseError):  # FlightGear's reader forgives more
                    visit(parse(included).getroot(), path, included.parent, depth - 1)
            if text := (node.text or "").strip():
                values[normal(path)] = text
            following: dict[str, int] = {}
            for child in node:
                given = child.get("n", "")
                index = int(given) if given.isdecimal() else following.get(child.tag, 0)
                following[child.tag] = max(index + 1, following.get(child.tag, 0))
                visit(child, f"{path}/{child.tag}[{index}]", folder, depth)

        visit(Element("", include=self.file.name), "", self.file.parent, DEEPEST)
        return values

    @cached_property
    def numbers(self) -> dict[str, float]:
        numbers = {}
        for path, text in self.texts.items():
            with suppress(ValueError):
                numbers[path] = float({"true": "1", "false": "0"}.get(text, text))
        return numbers

    @property
    def flight_model(self) -> str:
        return self.texts.get("/sim/flight-model", JSBSIM)

    @property
    def model_file(self) -> Path:
        name = self.texts.get("/sim/aero", self.file.name.removesuffix("-set.xml"))
        return self.file.parent / f"{name}.xml"

    @property
    def engines(self) -> int:
        with suppress(OSError, ParseError):
            model = parse(self.model_file).getroot()
            yasim = sum(part.tag in ("propeller", "jet") for part in model)
            return yasim or len(working_engines(model)) or 1
        return 1
