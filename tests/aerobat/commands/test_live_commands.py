"""record and fly, against a stand-in for FlightGear."""

import socketserver
import threading
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

import aerobat
from flightgear.aircraft.profile import load_profile
from flightgear.live.link import LOOPBACK
from flightgear.live.protocol import KEY
from recorder.pilots.scripted import ScriptedPilot
from recorder.starts import generator
from tests import fake_flightgear
from tests.conftest import Listener


@pytest.fixture
def connection():
    return aerobat.Connection(port=fake_flightgear.free_port(), wait_s=10)


@pytest.fixture
def fake(connection, fg_data):
    with fake_flightgear.running(connection.port, "c172p") as fake:
        yield fake


def after(seconds, action):
    return lambda fake: action(fake) if fake.flown_s > seconds else None


def test_a_person_flies_a_sitting_of_takes_untouched(fake, connection, config, tmp_path, listener):
    person, touched = [], []

    def fly_by_hand(fake):
        if fake.flown_s == 0:
            feel, manner = load_profile("c172p").feel, config.script.style("steady")
            person[:] = [ScriptedPilot(config.script.plan, manner, feel, generator(0, "person"))]
            fake.written.clear()
        elif person and fake.flown_s > 0.15:
            fake.set_controls(person[0].act(fake.sample))
            if 0.5 < fake.flown_s < 30:
                touched.extend(path for _, values in fake.written for path in values)
            fake.written.clear()

    fake.each_frame = fly_by_hand
    paths = aerobat.record(tmp_path, count=2, connection=connection, observer=listener)
    takes = list(map(aerobat.load_flight, paths))
    assert [take.notes["pilot"] for take in takes] == ["human"] * 2
    assert all(30 < take.seconds < 50 for take in takes)
    assert listener.heard("loop-02.csv: clean")
    assert listener.heard("3...")
    assert touched
    assert not [path for path in touched if "/controls/" in path and "primer" not in path]


def test_a_key_ends_a_take(fake, connection, tmp_path, listener):
    fake.each_frame = after(1, lambda fake: fake.properties.update({KEY: 1}))
    (path,) = aerobat.record(tmp_path, count=1, connection=connection, observer=listener)
    assert aerobat.load_flight(path).seconds < 2
    assert "Take 1 of 1" in str([values for name, values in fake.written if name == "message"])


def test_rows_reach_the_disk_as_they_come(fake, connection, tmp_path):
    class Peeking(Listener):
        def tick(self, sample, pilot):
            if sample.time_s > 1:
                self.on_disk = aerobat.load_flight(tmp_path / "loop-01.csv").seconds
                self.flown = sample.time_s

        def key_pressed(self):
            return hasattr(self, "on_disk")

    aerobat.fly("loop", out=tmp_path, connection=connection, observer=(peeking := Peeking()))
    assert peeking.on_disk == pytest.approx(peeking.flown)


def test_ctrl_c_in_the_pull_leaves_the_aircraft_level_and_the_stick_centred(fake, connection):
    class Impatient(Listener):
        def tick(self, sample, pilot):
            if sample.pitch_deg > 60:
                raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        aerobat.fly("loop", connection=connection, observer=Impatient())
    last = fake.sample
    time.sleep(0.1)
    assert abs(last.roll_deg) < 6
    assert abs(last.vertical_speed_fps) < 12
    assert (fake.controls.starter, *fake.controls[3:]) == (0, 0, 0, 0)


@pytest.mark.parametrize(
    ("change", "why", "aileron"),
    [
        ({KEY: 1}, "a person took over", 0),
        ({"/controls/flight/aileron": 0.31}, "aileron does not follow", 0.31),
    ],
)
def test_a_key_or_a_joystick_takes_over_and_is_not_fought(
    fake, connection, tmp_path, listener, change, why, aileron
):
    fake.each_frame = after(3, lambda fake: fake.properties.update(change))
    grade = aerobat.fly("loop", flights=3, out=tmp_path, connection=connection, observer=listener)
    flight = aerobat.load_flight(tmp_path / "loop-01.csv")
    time.sleep(0.1)
    assert (grade.flights, grade.completed) == (1, 0)
    assert why in flight.notes["stopped"]
    assert flight.seconds < 3.5
    last_sent = [values for name, values in fake.written if name == "controls"][-1]
    assert (last_sent["/controls/flight/aileron"], last_sent["/controls/flight/elevator"]) == (
        aileron,
        0,
    )


@contextmanager
def telnet_server(fake, root, delay_s=0.0):
    """Yields the connection to it, and the names of the channels that are open."""
    channels = set()

    class Handler(socketserver.StreamRequestHandler):
        disable_nagle_algorithm = True

        def handle(self):
            for line in self.rfile:
                assert line.endswith(b"\r\n")
                verb, name, value = [*line.decode().strip().split(" ", 2), "", ""][:3]
                if verb == "get":
                    time.sleep(delay_s)
                    answer = root if name == "/sim/fg-root" else fake.properties[name]
                    self.wfile.write(f"{answer}\r\n".encode())
                elif verb == "set":
                    fake.properties[name] = value if "screen" in name else float(value)
                elif name == "add-io-channel":
                    channels.add(value.split()[0])
                    fake.add_channel(value.partition("generic,")[2], Path(root, "Protocol"))
                elif name == "remove-io-channel":
                    channels.discard(value)

    with socketserver.TCPServer((LOOPBACK, 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield aerobat.Connection(telnet=f"{LOOPBACK}:{server.server_address[1]}"), channels
        server.shutdown()


def test_telnet_adds_our_channels_and_removes_them(fg_data, tmp_path, monkeypatch, listener):
    monkeypatch.setattr("flightgear.live.launcher.cache_folder", lambda: tmp_path / "cache")
    (tmp_path / "root" / "Protocol").mkdir(parents=True)
    seen = []
    with (
        closing(fake_flightgear.FakeFlightGear("c172p")) as fake,
        telnet_server(fake, tmp_path / "root") as (connection, channels),
    ):
        fake.each_frame = lambda fake: seen.append(len(channels))
        assert aerobat.fly("loop", connection=connection, observer=listener).clean == 1
    assert (max(seen), channels) == (5, set())


def test_telnet_alone_is_refused_where_it_is_too_slow(listener):
    with (
        closing(fake_flightgear.FakeFlightGear()) as fake,
        telnet_server(fake, "/on/another/machine", delay_s=0.1) as (connection, _),
        pytest.raises(aerobat.AerobatError, match=r"too slow for 10 Hz. Leave out --telnet"),
    ):
        aerobat.fly("loop", connection=connection, observer=listener)


def test_a_telnet_server_that_is_not_there_is_named(listener):
    with telnet_server(None, "") as (connection, _):
        pass
    with pytest.raises(aerobat.AerobatError, match=f"{connection.telnet} does not answer"):
        aerobat.fly("loop", connection=connection, observer=listener)


def test_doctor_names_a_control_that_the_aircraft_overwrites(fake, connection, listener):
    fake.each_frame = lambda fake: fake.set_controls(fake.controls._replace(throttle=0.3))
    live = aerobat.doctor(connection=connection, observer=listener)[-1]
    assert (live.ok, "the throttle does not follow" in live.detail) == (False, True)


def test_a_take_off_is_refused_in_the_air(fake, connection, listener):
    with pytest.raises(aerobat.AerobatError, match="starts on a runway"):
        aerobat.fly("takeoff", connection=connection, observer=listener)
