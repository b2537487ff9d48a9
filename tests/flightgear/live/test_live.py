"""The link, against a stand-in for FlightGear."""

import shlex
import socket
import time
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from flightgear.errors import AerobatError
from flightgear.live import launcher, session
from flightgear.live.connection import Connection
from flightgear.live.link import LOOPBACK, UdpLink
from flightgear.live.opening import connect
from flightgear.live.protocol import BadPacket, Codec
from flightgear.simulator import Start
from flightgear.state import Controls
from tests import fake_flightgear

CODEC = Codec(fake_flightgear.PROFILE)
PULL = Controls(magnetos=3, starter=1, throttle=0.8, elevator=-0.1)


@pytest.fixture
def port():
    return fake_flightgear.free_port()


@pytest.fixture
def fake(port):
    with fake_flightgear.running(port) as fake:
        yield fake


@pytest.fixture
def simulator(fake, port, listener):
    with connect("c172p", Connection(port=port), listener.notify) as simulator:
        simulator.reset(Start())
        yield simulator


def test_the_printed_options_open_no_telnet_and_stay_on_loopback(port, listener):
    waiting = connect("c172p", Connection(port=port, wait_s=0.1), listener.notify)
    with pytest.raises(AerobatError, match="not ready"), waiting:
        pass
    _, addon, _, line, _ = listener.notices[0].split("\n\n")
    options = shlex.split(line)
    assert (Path(addon) / "addon-metadata.xml").is_file()
    assert f"--data={launcher.cache_folder().as_posix()}" in options  # it has a space in it
    channels = [option for option in options if option.startswith("--generic")]
    assert channels[0].startswith(f"--generic=socket,out,10,{LOOPBACK},{port},udp,")
    assert all(LOOPBACK in channel for channel in channels)
    assert not any("telnet" in option or "httpd" in option for option in options)


@given(st.text().filter(lambda text: "\0" not in text))
def test_any_path_survives_pasting_into_a_shell(path):
    line = launcher.pasteable([f"--data={path}"])
    assert shlex.split(line) == [f"--data={path}"]
    assert not (line.startswith('--data="') and set(path) & set("$`"))


def test_a_port_in_use_is_named(port):
    with (
        closing(UdpLink(CODEC, port)),
        pytest.raises(AerobatError, match=f"{port} is in use.*--port"),
    ):
        UdpLink(CODEC, port)


def test_waiting_is_quiet_and_ends_with_advice(port, listener):
    waiting = connect("c172p", Connection(port=port, wait_s=0.3), listener.notify)
    with pytest.raises(AerobatError, match=f"Nothing came on UDP port {port}"), waiting:
        pass
    assert len(listener.notices) == 1


@pytest.mark.parametrize(
    ("mangle", "message"),
    [
        (lambda packet: b"1\t2\t3\n", r"port \d+ has 3 fields where \d\d were expected"),
        (lambda packet: b"7" + packet, "out-of-date protocol file"),
        (lambda packet: packet.replace(b"c172p", b"ufo"), "'ufo', not 'c172p'"),
    ],
)
def test_the_wrong_stream_is_named(fake, port, listener, mangle, message):
    fake.packets = lambda packet: [mangle(packet)]
    time.sleep(0.05)
    waiting = connect("c172p", Connection(port=port, wait_s=0.3), listener.notify)
    with pytest.raises(AerobatError, match=message), waiting:
        pass


def test_a_stale_protocol_file_is_rewritten(tmp_path):
    CODEC.write_files(tmp_path)
    file = next((tmp_path / "Protocol").iterdir())
    fresh = file.read_bytes()
    file.write_text("<old/>")
    CODEC.write_files(tmp_path)
    assert file.read_bytes() == fresh


@given(st.binary(max_size=400))
def test_garbage_is_never_a_report(packet):
    with pytest.raises(BadPacket):
        CODEC.decode(packet)


@given(st.lists(st.floats(), min_size=6, max_size=6))
def test_only_finite_controls_within_their_travel_are_sent(values):
    line = CODEC.encode(CODEC.controls(Controls(*values)))
    assert line.endswith(b"\n")
    assert all(-1 <= float(field) <= 3 for field in line.split())


@given(st.text())
def test_a_message_stays_one_field_of_one_line(text):
    line = CODEC.encode(CODEC.message(text))
    assert (line.count(b"\n"), line.count(b"\t"), line.count(b"\r")) == (1, 0, 0)


def test_bad_packets_never_become_ticks(fake, simulator, port):
    stranger, earlier = socket.socket(type=socket.SOCK_DGRAM), []

    def noisy(packet):
        fields = packet.split(b"\t")
        later = b"%f" % (float(fields[1]) + 0.05)
        stranger.sendto(b"\t".join([fields[0], later, *fields[2:]]), (LOOPBACK, port))
        wild, invalid = ([*fields[:10], speed, *fields[11:]] for speed in (b"900", b"nan"))
        earlier.append(packet)
        return [b"\t".join(wild), b"\t".join(invalid), packet[:50], packet, packet, earlier[0]]

    fake.packets = noisy
    with stranger:
        samples = [simulator.step(PULL) for _ in range(30)]
        fake.packets = lambda packet: [packet]
        simulator.step(PULL), simulator.step(PULL)
    assert [s.time_s for s in samples] == pytest.approx([t / 10 for t in range(1, 31)])
    assert all(50 < sample.airspeed_kt < 110 for sample in samples)


def test_only_the_newest_of_queued_packets_is_answered(fake, simulator):
    while fake.flown_s < 0.55:
        time.sleep(0.01)
    fake.written.clear()
    times = [simulator.step(PULL).time_s for _ in range(4)]
    time.sleep(0.05)
    assert times == pytest.approx([0.1, 0.2, 0.3, 0.4])
    assert [name for name, _ in fake.written].count("controls") == 1


def test_a_pause_adds_no_ticks(fake, simulator, listener):
    frames = iter(range(10**6))
    fake.each_frame = lambda fake: setattr(fake, "paused", 2 < next(frames) < 20)
    times = [simulator.step(PULL).time_s for _ in range(10)]
    assert times == pytest.approx([t / 10 for t in range(1, 11)])
    assert listener.heard("paused")


def test_a_silent_link_is_reported_and_then_given_up(fake, simulator, listener, monkeypatch):
    monkeypatch.setattr(session, "LOST_S", 1.0)
    fake.packets = lambda packet: []
    with pytest.raises(AerobatError, match="fell silent"):
        [simulator.step(PULL) for _ in range(50)]
    assert listener.heard("silent")


def test_trim_counts_as_control_input(fake, simulator):
    fake.properties |= {"/controls/flight/elevator": -0.2, "/controls/flight/elevator-trim": 0.05}
    fake.properties |= {"/controls/flight/rudder-trim": 0.12}
    last = [simulator.step(None) for _ in range(5)][-1]
    assert (last.elevator, last.rudder, last.aileron) == pytest.approx((-0.15, 0.1, 0))


def test_an_error_leaves_the_stick_centred_and_the_starter_released(port, listener):
    with fake_flightgear.running(port) as fake, pytest.raises(KeyError), ExitStack() as stack:
        simulator = stack.enter_context(connect("c172p", Connection(port=port), listener.notify))
        simulator.reset(Start())
        assert [simulator.step(PULL) for _ in range(5)][-1].elevator == -0.1
        raise KeyError
    assert fake.controls == Controls(magnetos=3, throttle=0.8)


def test_without_flightgear_launching_is_refused_in_one_line(no_flightgear):
    with pytest.raises(
        AerobatError, match=r"^FlightGear's program fgfs was not found\. Install[^\n]*$"
    ):
        Connection(launch=True)
