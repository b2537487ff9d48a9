"""Stands in for fgfs: speaks the generic protocol as its XML files say, and flies embedded JSBSim.

It answers each of our packets at once, so a flight takes a fraction of a second.
"""

import select
import socket
import threading
from collections import defaultdict
from contextlib import closing, contextmanager
from xml.etree import ElementTree

from flightgear.aircraft.profile import load_profile
from flightgear.embedded.simulator import EmbeddedSimulator
from flightgear.live import launcher
from flightgear.live.link import LOOPBACK, UdpLink
from flightgear.live.protocol import Codec
from flightgear.simulator import Start
from flightgear.state import CONTROLS, Controls

PROFILE = load_profile("c172p").live
SHOWN = {
    "/engines/engine[0]/running": "engine_running",
    "/engines/engine[0]/rpm": "engine_rpm",
    "/orientation/heading-deg": "heading_deg",
    "/orientation/roll-deg": "roll_deg",
    "/orientation/pitch-deg": "pitch_deg",
    "/orientation/p-body": "roll_rate_rad_s",
    "/orientation/q-body": "pitch_rate_rad_s",
    "/orientation/r-body": "yaw_rate_rad_s",
    "/orientation/alpha-deg": "alpha_deg",
    "/orientation/side-slip-deg": "beta_deg",
    "/velocities/vertical-speed-fps": "vertical_speed_fps",
    "/velocities/airspeed-kt": "airspeed_kt",
    "/position/altitude-ft": "altitude_ft",
    "/position/altitude-agl-ft": "height_agl_ft",
    "/position/latitude-deg": "latitude_deg",
    "/position/longitude-deg": "longitude_deg",
    "/accelerations/pilot-g": "load_factor_g",
}


def free_port():
    """The first of five free UDP ports."""
    for port in range(20000, 30000, 10):
        probes = [socket.socket(type=socket.SOCK_DGRAM) for _ in range(5)]
        try:
            for offset, probe in enumerate(probes):
                probe.bind((LOOPBACK, port + offset))
            return port
        except OSError:
            continue
        finally:
            for probe in probes:
                probe.close()
    raise AssertionError("no free ports")


class FakeFlightGear:
    def __init__(self, model="jsbsim-c172p"):
        self.properties = defaultdict(float)
        self.properties |= {"/sim/aircraft": "c172p", "/sim/version/flightgear": "2020.3.16"}
        self.properties |= {"/sim/signals/fdm-initialized": 1, "/sim/sceneryloaded": 1}
        self.properties |= {"/sim/flight-model": "jsb", "/consumables/fuel/total-fuel-lbs": 64}
        self.placing = lambda start: start  # what the flight model makes of a placement
        self.written = []  # (channel name, values), as received
        self.paused = False
        self.each_frame = lambda fake: None
        self.packets = lambda packet: [packet]  # what the network makes of each
        self.flown_s = 0.0  # since the last placement
        self.lock = threading.Lock()
        self._inputs, self._output = {}, None
        self._sender, self._silent = (socket.socket(type=socket.SOCK_DGRAM) for _ in range(2))
        self._silent.bind((LOOPBACK, 0))
        self._simulator = EmbeddedSimulator(model)
        self.sample = self._simulator.reset(Start(engine="stopped"))
        self._reached = None
        self._running = True
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def add_channel(self, setting, protocol_folder):
        _, direction, _, host, port, _, name = setting.split(",")
        chunks = list(ElementTree.parse(protocol_folder / f"{name}.xml").iter("chunk"))
        with self.lock:
            if direction == "out":
                self._output = (host, int(port)), chunks
            else:
                receiver = socket.socket(type=socket.SOCK_DGRAM)
                receiver.bind((host, int(port)))
                self._inputs[receiver] = name.rpartition("-")[2], chunks

    @property
    def controls(self):
        return Controls(*(self.properties[PROFILE.controls[name][0]] for name in CONTROLS))

    def set_controls(self, controls):
        for name, value in zip(CONTROLS, controls, strict=True):
            self.properties[PROFILE.controls[name][0]] = value

    def cruise(self, start):
        """As if the pilot had flown there."""
        self._reached = start

    def _read(self):
        """Until the last packet of one of our ticks has come, or for a frame's time."""
        names = set()
        watched = [*self._inputs, self._silent]  # Windows cannot wait on no socket
        while ready := select.select(watched, [], [], 0.001 if names else 0.03)[0]:
            for receiver in ready:
                name, chunks = self._inputs[receiver]
                fields = receiver.recv(4096).decode().removesuffix("\n").split("\t")
                values = {
                    chunk.findtext("node"): text
                    if chunk.findtext("type") == "string"
                    else float(text)
                    for chunk, text in zip(chunks, fields, strict=False)  # a line may be short
                }
                self.properties |= values
                self.written.append((name, values))
                names.add(name)
        return names

    def _fly(self, placed):
        known = self.properties
        if self._reached:
            self.sample, self.flown_s = self._simulator.reset(self._reached), 0.0
            self.set_controls(self._reached.controls)
            self._reached = None
        elif placed:
            altitude = known["/position/altitude-ft"]
            speed = known["/velocities/uBody-fps"] / 1.688 * (1 - 6.8756e-6 * altitude) ** 2.128
            turning = speed and (self.sample.engine_rpm > 50 or self.controls.starter)
            engine = "windmilling" if turning else "stopped"
            start = Start(
                airspeed_kt=speed or 80,
                altitude_ft=altitude,
                heading_deg=known["/orientation/heading-deg"],
                roll_deg=known["/orientation/roll-deg"],
                pitch_deg=known["/orientation/pitch-deg"],
                engine="running" if turning and self.controls.magnetos else engine,
            )
            self.sample, self.flown_s = self._simulator.reset(self.placing(start)), 0.0
        else:
            trimmed = self.controls.elevator + known[PROFILE.trims["elevator"].path]
            self.sample = self._simulator.step(self.controls._replace(elevator=trimmed))
            self.flown_s += 0.1
        known[PROFILE.clock] += 0.1
        known |= {path: getattr(self.sample, name) for path, name in SHOWN.items()}

    def _run(self):
        while self._running:
            with self.lock:
                placed = "place" in self._read()
            if not self.paused:
                self._fly(placed)
            self.each_frame(self)
            if self._output:
                address, chunks = self._output
                for packet in self.packets("\t".join(map(self._field, chunks)).encode() + b"\n"):
                    self._sender.sendto(packet, address)

    def _field(self, chunk):
        value = self.properties[chunk.findtext("node")]
        if offset := chunk.findtext("offset"):
            value += float(offset)
        return chunk.findtext("format") % value

    def close(self):
        self._running = False
        self._thread.join()
        self._read()
        for each in (*self._inputs, self._sender, self._silent):
            each.close()


@contextmanager
def running(port, model="jsbsim-c172p"):
    """A fake that was started with the options that we print."""
    with closing(UdpLink(codec := Codec(PROFILE), port)) as link:
        given = launcher.options(codec, link, launcher.cache_folder())
    with closing(FakeFlightGear(model)) as fake:
        for option, _, value in (each.partition("=") for each in given):
            if option == "--generic":
                fake.add_channel(value, launcher.cache_folder() / "Protocol")
        yield fake
