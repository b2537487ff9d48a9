"""The files of an add-on."""

import hashlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from controller.addon.automaton import as_nasal
from controller.engagement import Engagement
from controller.routine import Flyer
from controller.runner import Runner
from flightgear.aircraft.mixture import is_lever
from flightgear.aircraft.profile import LiveProfile
from flightgear.errors import AerobatError
from flightgear.live.clock import LONGEST_FILLED_S, follows
from flightgear.live.connection import KEY_NAME
from flightgear.live.protocol import Codec
from flightgear.nasal.addon import common_files, hands, typed_list
from flightgear.nasal.syntax import Untranslatable, enclosed, indented, literal
from flightgear.nasal.translation import Translation
from flightgear.state import COLUMNS, Sample, wrap

EXPORT = "Export"  # begins its identifier
ENGAGE = "/aerobat/engage"
# What addon-main.nas asks of an engagement, and of the rest of our Python.
_ASKED = ("look", "act", "state", "caption", "finished", "refusal", "trouble", "trim", "farewell")
_USED = {"Sample": Sample, "wrap": wrap, "follows": follows, "LONGEST_FILLED_S": LONGEST_FILLED_S}
_README = """\
Aerobat autopilots for FlightGear 2020.3 or later: {names}.

Add this folder on the Add-ons page of FlightGear's launcher, or start fgfs with --addon=FOLDER.
In level flight, choose one from the Aerobat menu. The key {key} flies the last one again.
To take over, move the stick or press {key}.

It needs nothing else, and opens no port. The automata are in autopilots.nas.
"""


def _aircraft(live: LiveProfile) -> dict[str, Any]:
    """Where it keeps things. The mixture stays as the pilot has it."""
    return {
        "name": live.aircraft,
        "sampled": dict(zip(COLUMNS, Codec(live).sampled, strict=False)),
        "controls": live.controls,
        "trims": {name: [trim.path, trim.neutral] for name, trim in live.trims.items()},
        "ready": {path: value for path, value in live.ready.items() if not is_lever(path)},
        "assist": live.assist,
    }


def _entry(name: str, flyer: Flyer, translation: Translation) -> str:
    if (live := flyer.profile.live) is None:
        raise AerobatError(
            f"{name} flies {flyer.profile.description}, which FlightGear does not have. "
            "Record and train with FlightGear installed."
        )
    try:
        usual = translation.value(Engagement(flyer))
        carried = {
            r: translation.value(Engagement(flyer, release=r)) for r in flyer.profile.elevators
        }
    except Untranslatable as error:
        raise AerobatError(
            f"{name} cannot be exported, as Nasal would be too slow for what was written into it "
            f"({error}). Fly it with: aerobat fly --here"
        ) from error
    lines = [f"if (series == {literal(r)}) return {x};" for r, x in carried.items() if x != usual]
    making = "\n".join(["func(series) {", *indented([*lines, f"return {usual};"]), "}"])
    aircraft = translation.shared("aircraft", translation.value(_aircraft(live)))
    return enclosed("{", [f"name: {literal(name)}", f"aircraft: {aircraft}", f"new: {making}"], "}")


def _nasal(flyers: Mapping[str, Flyer]) -> dict[str, str]:
    def runner(thing: Runner) -> str:
        return f"{{parents: [{translation.shared('automaton', as_nasal(thing.automaton))}]}}"

    def autopilots() -> str:
        entries = [_entry(name, flyer, translation) for name, flyer in flyers.items()]
        return f"var AUTOPILOTS = {enclosed('[', entries, ']')};\n"

    translation = Translation({Runner: runner})
    for name in _ASKED:
        translation.touch(name)
    for name, thing in _USED.items():
        translation.define(name, thing)
    held = hands(translation)
    code, data = translation.written(autopilots)
    return {
        "pilots.nas": code,
        "hands.nas": held,
        "autopilots.nas": f"# Written by Aerobat from the autopilots' files.\n\n{data}",
        "addon-main.nas": Path(__file__).with_name("cockpit.nas").read_text(encoding="utf-8"),
    }


def _item(label: str, engaged: str) -> dict[str, Any]:
    return {
        "label": label,
        "binding": {"command": "property-assign", "property": ENGAGE, "value": engaged},
    }


def addon_files(flyers: Mapping[str, Flyer]) -> dict[str, bytes]:
    """The autopilots and routines are given by the names that the menu is to show."""
    texts, names = _nasal(flyers), ", ".join(flyers)
    texts["README.txt"] = _README.format(names=names, key=KEY_NAME)
    files = {name: text.encode() for name, text in texts.items()}
    # FlightGear will not start with two add-ons of one identifier, which may hold only letters.
    letters = "".join(chr(ord("a") + b % 26) for b in hashlib.sha256(repr(files).encode()).digest())
    items = [*(_item(name, name) for name in flyers), _item("Hand back", "")]
    menus = {"menubar-items/menu": {"label": "Aerobat", "item": items}}
    return (
        common_files(
            f"{EXPORT}.{letters[:10]}", f"Aerobat: {names}"[:60], "Flies figures at a key."
        )
        | {"addon-menubar-items.xml": typed_list("menu bar items", menus)}
        | files
    )
