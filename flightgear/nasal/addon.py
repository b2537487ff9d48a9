"""What every add-on of ours has: its metadata, its key, and the hands that hold the controls."""

from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from flightgear.live import touch
from flightgear.live.connection import KEY_NAME
from flightgear.live.protocol import KEY
from flightgear.nasal.translation import Translation
from flightgear.state import TICK_S

METADATA = "addon-metadata.xml"
FAMILY = "org.aerobat."  # of identifiers
# Its number keeps it apart from any binding that the aircraft gives the same key.
KEY_BINDING = f"input/keyboard/key[{ord(KEY_NAME)}]/binding[40]"
PRESS = {"command": "property-adjust", "property": KEY, "step": "1"}


def _fill(parent: Element, tree: Mapping[str, Any]) -> None:
    for path, content in tree.items():
        name, _, rest = path.partition("/")
        tag, _, index = name.removesuffix("]").partition("[")
        for each in content if isinstance(content, list) and not rest else [content]:
            child = SubElement(parent, tag, {"n": index} if index else {})
            if rest or isinstance(each, Mapping):
                _fill(child, {rest: each} if rest else each)
            else:
                child.text = str(each)
                child.set("type", "int" if isinstance(each, int) else "string")


def property_list(tree: Mapping[str, Any]) -> bytes:
    """A key may be a path, and a list repeats its tag."""
    _fill(root := Element("PropertyList"), tree)
    indent(root)
    return tostring(root, encoding="utf-8", xml_declaration=True) + b"\n"  # type: ignore[no-any-return]


def typed_list(kind: str, tree: Mapping[str, Any]) -> bytes:
    meta = {"file-type": f"FlightGear add-on {kind}", "format-version": 1}
    return property_list({"meta": meta, **tree})


def common_files(identifier: str, title: str, description: str) -> dict[str, bytes]:
    about = {"identifier": FAMILY + identifier, "name": title, "version": version("aerobat")}
    about |= {"short-description": description, "min-FG-version": "2020.3.0"}
    return {
        METADATA: typed_list("metadata", {"addon": about}),
        "addon-config.xml": property_list({KEY_BINDING: PRESS}),
    }


def hands(translation: Translation) -> str:
    """Its Nasal, which calls some of what `translation` will write."""
    for name in ("is_moved", "SAME"):
        translation.define(name, getattr(touch, name))
    translation.define("TICK_S", TICK_S)
    return Path(__file__).with_name("hands.nas").read_text(encoding="utf-8")
