import struct

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import aerobat
from flightgear.attitude import between
from flightgear.state import Sample
from tests.conftest import Listener

NODES = {
    "/sim/time/elapsed-sec": "time_s",
    "/controls/engines/engine[0]/throttle": "throttle",
    "/controls/flight/aileron": "aileron",
    "/controls/flight/elevator": "elevator",
    "/controls/flight/rudder": "rudder",
    "/orientation/heading-deg": "heading_deg",
    "/orientation/roll-deg": "roll_deg",
    "/orientation/pitch-deg": "pitch_deg",
    "/velocities/airspeed-kt": "airspeed_kt",
    "/position/altitude-ft": "altitude_ft",
    "/position/latitude-deg": "latitude_deg",
    "/position/longitude-deg": "longitude_deg",
}
LINES = "<var_separator>,</var_separator><line_separator>newline</line_separator>"
REAL = "<type>double</type><format>%f</format>"


def protocol(settings=LINES, chunk=REAL, nodes=NODES):
    chunks = "".join(f"<chunk><node>{node}</node>{chunk}</chunk>" for node in nodes)
    return f"<PropertyList><generic><output>{settings}{chunks}</output></generic></PropertyList>"


def rows(samples):
    return [[getattr(sample, name) for name in NODES.values()] for sample in samples]


def text(samples, separator=",", end="\n", form="{:.8f}"):
    return "".join(separator.join(map(form.format, row)) + end for row in rows(samples))


def imported(folder, log, xml=None, **options):
    (folder / "log").write_bytes(log if isinstance(log, bytes) else log.encode())
    if xml:
        (folder / "p.xml").write_text(xml)
    listener = Listener()
    paths = aerobat.import_logs(
        folder / "log",
        folder / "out",
        protocol=xml and folder / "p.xml",
        observer=listener,
        **options,
    )
    return list(map(aerobat.load_flight, paths)), "\n".join(listener.notices)


def error(flight, truth, signal):
    return np.sqrt(np.mean((flight[signal] - truth[signal][: len(flight.samples)]) ** 2))


@pytest.fixture
def truth(flights):
    return flights[0]


def test_what_was_not_logged_is_derived_through_a_whole_loop(tmp_path, truth):
    (flight,), said = imported(tmp_path, text(truth.samples), protocol())
    limits = {"rotation_deg": 1e-4, "vertical_speed_fps": 0.3, "load_factor_g": 0.2, "alpha_deg": 1}
    limits |= {f"{axis}_rate_rad_s": 0.01 for axis in ("roll", "pitch", "yaw")}
    assert {s: e for s in limits if (e := error(flight, truth, s)) > limits[s]} == {}
    assert "Not logged: magnetos" in said
    assert flight.notes["pilot"] == "unknown"


@pytest.mark.parametrize("hz", [4, 7, 30])
def test_any_rate_becomes_ten_hertz_through_the_verticals(tmp_path, truth, hz):
    places = [divmod(10 * tick / hz, 1) for tick in range(49 * hz)]
    samples = [
        Sample(*between(*truth.samples[int(at) : int(at) + 2], share).tolist())
        for at, share in places
    ]
    timeless = "".join(line.partition(",")[2] for line in text(samples).splitlines(True))
    xml = protocol(nodes=list(NODES)[1:])
    with pytest.raises(aerobat.AerobatError, match="--rate"):
        imported(tmp_path, timeless, xml)
    (flight,), _ = imported(tmp_path, timeless, xml, rate=hz)
    assert all(error(flight, truth, s) < 0.2 for s in ("rotation_deg", "lean_deg", "off_plane_deg"))


@given(
    st.sampled_from([("tab", "\t"), (";", ";"), ("newline", "\n"), ("space", " "), (", ", ", ")]),
    st.sampled_from([("newline", "\n"), (r"\r\n", "\r\n"), (r"#\n", "#\n")]),
    st.sampled_from(["", "V=", "&lt;v&gt;"]),
    st.sampled_from(["", "%%"]),
)
def test_any_text_layout_reads_the_same(tmp_path_factory, flights, between, after, prefix, suffix):
    settings = (
        f"<var_separator>{between[0]}</var_separator><line_separator>{after[0]}</line_separator>"
    )
    settings += r"<preamble>my log\n</preamble><postamble>the end\n</postamble>"
    chunk = f"<type>float</type><format>{prefix}%.8f{suffix}</format>"
    form = prefix.replace("&lt;", "<").replace("&gt;", ">") + "{:.8f}" + suffix[:1]
    log = "my log\n" + text(flights[0].samples[:9], between[1], after[1], form) + "the end\n"
    (flight,), said = imported(tmp_path_factory.mktemp("log"), log, protocol(settings, chunk))
    assert np.allclose(rows(flight.samples), rows(flights[0].samples[:9]))
    assert "cut short" not in said


@pytest.mark.parametrize(
    ("settings", "form"),
    [
        ("", ">12d"),
        ("<byte_order>host</byte_order>", "=12d"),
        ("<binary_footer>length</binary_footer>", ">12d4x"),
    ],
)
def test_a_binary_log_with_a_factor_and_an_offset(tmp_path, truth, settings, form):
    log = b"".join(struct.pack(form, *(2 * v + 1 for v in row)) for row in rows(truth.samples))
    chunk = "<type>double</type><factor>2</factor><offset>1</offset>"
    xml = protocol("<binary_mode>true</binary_mode>" + settings, chunk)
    (flight,), said = imported(tmp_path, log[:-5], xml)
    assert np.allclose(rows(flight.samples), rows(truth.samples[:-1]), atol=1e-5)
    assert "cut short" in said


def test_start_up_rows_and_a_cut_row_are_left_out_and_named(tmp_path, truth):
    starting = [truth.samples[0]._replace(altitude_ft=-9999)] * 3
    (flight,), said = imported(tmp_path, text(starting + truth.samples)[:-30], protocol())
    assert len(flight.samples) == len(truth.samples) - 1
    assert "3 start-up rows" in said
    assert "cut short" in said


def test_a_reset_splits_the_log(tmp_path, truth, flights):
    found, _ = imported(tmp_path, text(truth.samples[:100] + flights[1].samples[:70]), protocol())
    assert [len(flight.samples) for flight in found] == [100, 70]


def test_the_stock_playback_log_needs_no_xml_and_its_trim_counts(tmp_path, truth):
    table = np.zeros((30, 77))
    table[:, [9, 0, 2, 4, 53, 51, 52, 55, 50]] = np.array(rows(truth.samples[:30]))[:, 1:10]
    table[:, [1, 3, 5, 21]] = 0.022, 0.1, 0.02, 3
    (flight,), _ = imported(
        tmp_path, "".join(",".join(map(str, row)) + "\n" for row in table), rate=10
    )
    assert flight["elevator"] == pytest.approx(truth["elevator"][:30] + 0.1, abs=1e-4)
    assert max(error(flight, truth, signal) for signal in ("aileron", "rudder", "pitch_deg")) < 1e-4


@pytest.mark.parametrize("titles", ["paths", "words", "configured"])
def test_the_loggers_csv(tmp_path, truth, titles):
    names = {
        "paths": [node.replace("/flight/", "[0]/flight[0]/") for node in NODES],
        "words": [name.replace("_", " (").title() + ")" for name in NODES.values()],
        "configured": [f"c{n}" for n in range(len(NODES))],
    }[titles]
    entries = "".join(
        f"<entry><title>{name}</title><property>{node}</property></entry>"
        for name, node in zip(names, NODES, strict=True)
    )
    xml = f"<PropertyList><logging><log>{entries}</log></logging></PropertyList>"
    stalled = truth.samples[:20] + [truth.samples[29]] * 10 + truth.samples[30:]
    log = ",".join(["Time", *names[1:]]) + "\r\n" + text(stalled, end="\r\n")
    (flight,), said = imported(tmp_path, log, xml if titles == "configured" else None)
    assert len(flight.samples) == len(truth.samples)
    assert error(flight, truth, "airspeed_kt") < 0.1
    assert "9 repeated rows" in said
    assert "gaps of up to 1.0 s" in said


@pytest.mark.parametrize(
    ("xml", "message"),
    [
        (protocol(nodes=list(NODES)[3:]), "lacks throttle, aileron,"),
        (protocol(chunk="<type>double</type>"), "does not suit the <type>"),
        (
            protocol(nodes=[*NODES, "/more"]),
            "line 1 does not fit the protocol: it has 12 fields .* its protocol 13",
        ),
        (protocol()[:-5], "not valid XML"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', "entities"),
        ("<PropertyList/>", "neither"),
    ],
    ids=range(6),
)
def test_a_log_that_cannot_be_used_is_refused_with_the_cause(tmp_path, truth, xml, message):
    with pytest.raises(aerobat.AerobatError, match=message):
        imported(tmp_path, text(truth.samples), xml)
    assert not (tmp_path / "out").exists()
