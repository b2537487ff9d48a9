"""Reading a JSBSim model, and cutting it down to what acts on the aircraft in the air.

FlightGear's c172p spends three quarters of its time on floats, skis, sounds and cabin heat, and
reads over a hundred properties that only FlightGear defines. Both sets change between releases, so
they are found by following the model's own data flow.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, parse

from flightgear.aircraft.hangar import normal

_SYSTEMS = ("system", "autopilot", "flight_control")
_PROSE = {"fileheader", "tableData"}
_PROPERTY = re.compile(r"[A-Za-z_/][\w/\[\].-]*")


def load(file: Path, system_folders: Iterable[Path], *, contacts: int | None) -> Element:
    """The model with its system files inlined, and only its first few ground contacts, or all."""
    model = parse(file).getroot()
    folders = [file.parent / "Systems", file.parent / "systems", file.parent, *system_folders]
    for section in list(model):
        if section.tag in ("external_reactions", "input", "output"):  # the last two open sockets
            model.remove(section)
        elif name := section.attrib.pop("file", None):
            places = [folder / (name.removesuffix(".xml") + ".xml") for folder in folders]
            included = parse(next((p for p in places if p.is_file()), places[0])).getroot()
            section[:] = [*included, *section]
            section.attrib.setdefault("name", included.get("name", name))
    for part in model.iter():  # prose and layout would take a third of the time of each load
        part[:] = [child for child in part if child.tag not in ("description", "documentation")]
        part.text, part.tail = (t if t and t.strip() else None for t in (part.text, part.tail))
    for section in model.findall("ground_reactions"):
        section[:] = section.findall("contact")[:contacts]
    return model


def without_systems(model: Element) -> Element:
    bare = Element(model.tag, model.attrib)
    bare.extend(section for section in model if section.tag not in _SYSTEMS)
    return bare


def reads(element: Element) -> set[str]:
    """Every word under `element` that could name a property that it reads."""
    if element.tag in _PROSE or element.tag == "output":
        return set()
    texts = [element.text, element.get("value"), element.get("execute")]
    texts += [child.tail for child in element]
    words = (word.lstrip("-") for text in texts if text for word in text.split())
    found = {normal(word) for word in words if _PROPERTY.fullmatch(word)}
    return found.union(*map(reads, element))


def _writes(component: Element) -> set[str]:
    names = [output.text or "" for output in component.iter("output")]
    names += [
        part.get("name", "") for part in component.iter() if part.tag in ("function", "table")
    ]
    own = component.get("name", "")
    names.append(own if "/" in own else "fcs/" + re.sub(r"\s", "-", own.lower()))
    return {normal(name) for name in names if name}


def _components(model: Element) -> Iterator[tuple[Element, Element]]:
    for system in model:
        if system.tag in _SYSTEMS:
            yield from ((system, function) for function in system.findall("function"))
            for channel in system.findall("channel"):
                yield from ((channel, component) for component in channel)


def prune(
    model: Element, wanted: Iterable[str], constant: Iterable[str], built_in: Callable[[str], bool]
) -> None:
    """Remove the system components that reach neither the physics nor a `wanted` property."""
    needed = reads(without_systems(model)) | {normal(path) for path in wanted}
    fixed = {normal(path) for path in constant}
    idle = [(parent, part, _writes(part) - fixed) for parent, part in _components(model)]
    needed |= {path for *_, written in idle for path in written if built_in(path)}
    while live := [entry for entry in idle if entry[2] & needed]:
        idle = [entry for entry in idle if not entry[2] & needed]
        for parent, component, _ in live:
            needed |= reads(component) | {normal(parent.get("execute", ""))}
    for parent, component, _ in idle:
        parent.remove(component)
