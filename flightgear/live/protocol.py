"""FlightGear's generic protocol. One table of properties gives both the XML and the codec."""

import re
import zlib
from collections.abc import Mapping, Sequence
from math import cos, isfinite, radians, sin
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from flightgear.aircraft.mixture import is_lever
from flightgear.aircraft.profile import LiveProfile
from flightgear.files import saving
from flightgear.simulator import Start
from flightgear.state import (
    CONTINUOUS,
    CONTROLS,
    HIGHEST,
    LOWEST,
    Controls,
    Sample,
    StickName,
    clip,
    true_airspeed_fps,
    wrap,
)

Value = float | str

CHANNELS = (
    "state",
    "controls",
    "assist",
    "place",
    "message",
)  # only the first is FlightGear's output
KEY = "/aerobat/key"  # counts the presses of our key since the last placement

_STATE = (
    "/engines/engine[0]/running",
    "/orientation/heading-deg",
    "/orientation/roll-deg",
    "/orientation/pitch-deg",
    "/orientation/p-body",
    "/orientation/q-body",
    "/orientation/r-body",
    "/velocities/vertical-speed-fps",
    "/velocities/airspeed-kt",
    "/position/altitude-ft",
    "/position/altitude-agl-ft",
    "/position/latitude-deg",
    "/position/longitude-deg",
    "/accelerations/pilot-g",
    "/orientation/alpha-deg",
    "/orientation/side-slip-deg",
)
_RPM = "/engines/engine[0]/rpm"
_PLACEMENT = "/aerobat/placement"
_START = "/aerobat/start"  # this and the next two are for helper.nas
_LINK = "/aerobat/link"
_STARTING = "/aerobat/starting"
AUTOSTART, FORCE = 1, 2  # its ways to start the engines
_READY = ("/sim/signals/fdm-initialized", "/sim/sceneryloaded")
_REPLAY = "/sim/replay/replay-state"
_AIRCRAFT, _RELEASE, _MESSAGE = "/sim/aircraft", "/sim/version/flightgear", "/sim/screen/white"
_MODEL = "/sim/flight-model"
_NAMES = (_MODEL, _AIRCRAFT, _RELEASE)  # the state's last fields
_TEXTS = (*_NAMES, _MESSAGE)
_FUEL = "/consumables/fuel/total-fuel-lbs"
_POWER, _SOLID = "/fdm/jsbsim/propulsion/engine[0]/power-hp", "/fdm/jsbsim/ground/solid"
_PRESETS = "/environment/config/presets"
# By severity. FlightGear squares this value, and takes 1/9 for light and 4/9 for moderate.
_TURBULENCE = tuple(share**0.5 for share in (0, 1 / 27, 2 / 27, 1 / 9, 4 / 9, 17 / 27, 22 / 27, 1))


class Report(NamedTuple):
    """One packet from FlightGear. The sample's time is FlightGear's own."""

    sample: Sample
    aircraft: str
    release: str
    ready: bool
    replaying: bool
    presses: int  # of our key
    moved: str  # the control that a person has taken from the helper's hands, if any
    trims: dict[StickName, float]  # their departures from neutral
    placement: int  # the number of the last placement that it received
    fuel_lb: float
    jsbsim: bool  # whether that is the flight model. No other reports the next two.
    power_hp: float
    solid_ground: bool


class BadPacket(ValueError):
    """Says what is wrong with a packet, to follow the words 'a packet'."""


class Codec:
    """What goes over each channel for one aircraft. A channel's values are a dict by property."""

    def __init__(self, profile: LiveProfile) -> None:
        self.profile = profile
        self.levers = {path: rich for path, rich in profile.ready.items() if is_lever(path)}
        read_back = [profile.controls[name][0] for name in CONTROLS]
        trims = [trim.path for trim in profile.trims.values()]
        self.sampled = [profile.clock, *_STATE, *read_back, _RPM]
        self._others = [f"/engines/engine[{n}]/running" for n in range(1, profile.engines or 1)]
        status = [
            *_READY,
            _REPLAY,
            KEY,
            f"{_LINK}/moved",
            _PLACEMENT,
            _FUEL,
            _POWER,
            _SOLID,
            *_NAMES,
        ]
        self.paths = {
            "state": [*self.sampled, *self._others, *trims, *profile.damage, *status],
            "controls": list(self.controls(Controls())),
            "assist": list(self.assist()),
            "place": list(self.place(Start(), (0, 0), 0)),
            "message": list(self.message("")),
        }
        # It leads every packet, so one from an out-of-date protocol file is recognised.
        self.signature = zlib.crc32(repr(self.paths).encode()) % 10**6

    def stick(
        self, controls: Controls, trims: Mapping[StickName, float], *, holding: bool = False
    ) -> dict[str, Value]:
        """The six controls, never a NaN, and the trims. This and the next are leading parts of the
        channel's line, and FlightGear leaves the rest alone."""
        limits = zip(CONTROLS, controls, LOWEST, HIGHEST, strict=True)
        safe = {name: clip(x, low, high) if isfinite(x) else 0.0 for name, x, low, high in limits}
        values: dict[str, Value] = {f"{_LINK}/holding": int(holding)}
        values |= {f"{_LINK}/{name}": safe[name] for name in CONTINUOUS}
        values |= {path: safe[name] for name in CONTROLS for path in self.profile.controls[name]}
        trimmed = self.profile.trims.items()
        return values | {trim.path: trim.neutral + trims.get(name, 0) for name, trim in trimmed}

    def held(self, controls: Controls, *, holding: bool = True) -> dict[str, Value]:
        """With what an automatic pilot holds still, but not the mixture."""
        ready = {path: x for path, x in self.profile.ready.items() if path not in self.levers}
        return self.stick(controls, {}, holding=holding) | ready

    def controls(self, controls: Controls, mixture: float = 1.0) -> dict[str, Value]:
        levers = {path: mixture * rich for path, rich in self.levers.items()}
        return self.held(controls, holding=False) | levers

    def assist(self, starting: int = 0) -> dict[str, Value]:
        return {"/aerobat/connected": 1, _STARTING: starting, **self.profile.assist}

    def place(self, start: Start, position: tuple[float, float], number: int) -> dict[str, Value]:
        """A teleport. FlightGear's own reposition reruns start-up scripts and turns damage off."""
        north, east = start.wind_fps if start.runway else (0, 0)
        speed_fps = true_airspeed_fps(start.airspeed_kt, start.altitude_ft)
        pose = {
            "/position/latitude-deg": position[0],
            "/position/longitude-deg": position[1],
            "/position/altitude-ft": start.altitude_ft,
            "/orientation/roll-deg": start.roll_deg,
            "/orientation/pitch-deg": start.pitch_deg,
            "/orientation/heading-deg": start.heading_deg,
        }
        values: dict[str, Value] = {
            **pose,
            **{f"{_START}/{path.rpartition('/')[2]}": value for path, value in pose.items()},
            f"{_START}/airspeed-kt": start.airspeed_kt,
            "/velocities/uBody-fps": speed_fps * cos(radians(start.alpha_deg)),
            "/velocities/vBody-fps": 0,
            "/velocities/wBody-fps": speed_fps * sin(radians(start.alpha_deg)),
            f"{_PRESETS}/turbulence-magnitude-norm-override": 1,
            f"{_PRESETS}/turbulence-magnitude-norm": _TURBULENCE[start.turbulence],
            f"{_PRESETS}/wind-override": 1,
            f"{_PRESETS}/wind-from-north-fps": -north,
            f"{_PRESETS}/wind-from-east-fps": -east,
        }
        for path, aloft in self.profile.aloft.items():
            values[path] = 1 - aloft if start.runway else aloft
        return values | self.profile.repair | {KEY: 0, _PLACEMENT: number}

    def message(self, text: str) -> dict[str, Value]:
        """Text for the screen, less whatever a protocol would take for the end of it."""
        return {_MESSAGE: re.sub(r"[^ -~]", " ", text)[:200]}

    def report(self, fields: Sequence[str]) -> Report:
        """From the values of the state channel, as text and in order."""
        try:
            numbers = [float(field) for field in fields[: -len(_NAMES)]]
        except ValueError:
            raise BadPacket("holds something that is not a number") from None
        if not isfinite(sum(numbers)):
            raise BadPacket("holds a number that is not finite")
        value = dict(zip(self.paths["state"], numbers, strict=False))
        damage = max((value[path] for path in self.profile.damage), default=0.0)
        sample = Sample._make([*numbers[: len(self.sampled)], damage])
        controls = sample.controls._asdict()
        trims = {name: value[trim.path] - trim.neutral for name, trim in self.profile.trims.items()}
        for trimmed, departure in trims.items():
            controls[trimmed] += departure
        for name, low, high in zip(Controls._fields, LOWEST, HIGHEST, strict=True):
            controls[name] = clip(controls[name], low, high)
        running = min([sample.engine_running, *(value[path] for path in self._others)])
        return Report(
            sample._replace(**controls, engine_running=running, roll_deg=wrap(sample.roll_deg)),
            aircraft=fields[-2],
            release=fields[-1],
            ready=all(value[path] for path in _READY),
            replaying=bool(value[_REPLAY]),
            presses=round(value[KEY]),
            moved=dict(enumerate(CONTINUOUS, 1)).get(round(value[f"{_LINK}/moved"]), ""),
            trims=trims,
            placement=round(value[_PLACEMENT]),
            fuel_lb=value[_FUEL],
            jsbsim=fields[-3] == "jsb",
            power_hp=value[_POWER],
            solid_ground=bool(value[_SOLID]),
        )

    def decode(self, packet: bytes) -> Report:
        signature, *fields = packet.decode("ascii", "replace").removesuffix("\n").split("\t")
        expected = len(self.paths["state"])
        if len(fields) != expected or not packet.endswith(b"\n"):
            raise BadPacket(f"has {len(fields) + 1} fields where {expected + 1} were expected")
        if signature != str(self.signature):
            raise BadPacket("comes from an out-of-date protocol file")
        return self.report(fields)

    def encode(self, values: dict[str, Value]) -> bytes:
        """FlightGear glues a line without a newline to the next."""
        return ("\t".join(map(as_text, values.values())) + "\n").encode()

    def file_name(self, channel: str) -> str:
        return f"aerobat-{self.profile.aircraft}-{channel}"

    def write_files(self, data_folder: Path) -> None:
        """Put the XML where `--data=data_folder` makes FlightGear look."""
        for channel in CHANNELS:
            file = data_folder / "Protocol" / f"{self.file_name(channel)}.xml"
            saving.refresh(file, self._xml(channel))

    def _xml(self, channel: str) -> bytes:
        root = Element("PropertyList")
        section = SubElement(
            SubElement(root, "generic"), "output" if channel == "state" else "input"
        )
        chunks = [
            {"node": path, "type": "string", "format": "%s"}
            if path in _TEXTS
            else {"node": path, "type": "double", "format": "%.7f"}
            for path in self.paths[channel]
        ]
        if channel == "state":
            zero = {"node": "/aerobat/zero", "type": "double", "format": "%.0f"}
            chunks.insert(0, zero | {"offset": str(self.signature)})
        SubElement(section, "line_separator").text = "newline"
        SubElement(section, "var_separator").text = "tab"
        for chunk in chunks:
            element = SubElement(section, "chunk")
            for tag, text in chunk.items():
                SubElement(element, tag).text = text
        indent(root)
        return tostring(root, encoding="utf-8", xml_declaration=True)  # type: ignore[no-any-return]


def as_text(value: Value) -> str:
    return value if isinstance(value, str) else f"{value:.10g}"
