"""Flight-recorder tapes, written here as each release of FlightGear writes them."""

import gzip
import struct
import zlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import aerobat
from recorder.judging.takes import sort_takes
from recorder.logs.tape import MAGIC, read_tape
from tests.aerobat.commands.test_import_logs import NODES, imported

DOUBLES = {node: name for node, name in NODES.items() if name != "time_s"}
CONFIG = "<signals>{}</signals><recorder><record-size>{}</record-size></recorder>".format(
    "".join(
        f"<signal><type>{kind}</type><property>{node}</property></signal>"
        for kind, node in [
            *(("double", node) for node in DOUBLES),
            ("float", "/accelerations[0]/pilot[0]/z-accel-fps_sec[0]"),
            ("int16", "/unused"),
            ("int8", "/controls/switches/magnetos"),
            *(("bool", f"/unused[{n}]") for n in range(9)),
            ("bool", "/engines/engine/running"),
        ]
    ),
    SIZE := 8 + 8 * len(DOUBLES) + 4 + 2 + 1 + 2,
)


def record(sample):
    doubles = [getattr(sample, name) for name in DOUBLES.values()]
    rest = (
        -32.174 * sample.load_factor_g,
        7,
        int(sample.magnetos),
        255,
        2 * int(sample.engine_running),
    )
    return struct.pack(f"<{len(doubles)}dfhbBB", *doubles, *rest)


def meta(release, more="", aircraft="c172p"):
    version = f"<version><flightgear>{release}</flightgear></version>"
    return f"<meta><aircraft-type>{aircraft}</aircraft-type>{version}{more}</meta>"


def xml(content):
    return f"<PropertyList>{content}</PropertyList>\0".encode("latin-1")


def saved(samples, release="2024.1.5", *, coarse=(), multiplayer=False, aircraft="c172p"):
    tail = bytes(8 * (release != "2018.3.1")) + struct.pack("<QQ3x", 1, 3) * multiplayer
    more = "<note>caf\xe9</note>" + "<multiplayer>true</multiplayer>" * multiplayer
    content = b"\x44\x33\x22\x11"
    for kind, part in enumerate([MAGIC, xml(meta(release, more, aircraft)), xml(CONFIG)]):
        content += struct.pack("<IQ", kind, len(part)) + part
    for part in (samples, coarse, ()):
        content += struct.pack("<IQ", 3, SIZE * len(part))
        content += b"".join(struct.pack("<d", s.time_s) + record(s) + tail for s in part)
    return gzip.compress(content, mtime=0)


def continuous(samples, *, packed):
    more = f"<continuous-compression>{int(packed)}</continuous-compression>"
    kinds = "<data>signals</data><data>extra-properties</data>"
    header = xml(f"{meta('2024.1.5', more)}{kinds}<signals>{CONFIG}</signals>")
    content = MAGIC + struct.pack("<I", len(header)) + header
    for sample in samples:
        frame = struct.pack("<I", SIZE) + record(sample) + bytes(8) + struct.pack("<I2x", 2)
        if packed:
            frame = zlib.compress(frame, wbits=-15)
            frame = struct.pack("<BI", 5, len(frame)) + frame
        content += struct.pack("<d", sample.time_s) + frame
    return content


@pytest.fixture
def truth(flights):
    return flights[0]


@pytest.mark.parametrize(
    "write",
    [
        saved,
        lambda samples: saved(samples, "2018.3.1"),
        lambda samples: saved(samples, "2020.3.16", multiplayer=True),
        lambda samples: continuous(samples, packed=False),
        lambda samples: continuous(samples, packed=True) + b"cut short",
    ],
)
def test_every_kind_of_tape_reads_with_no_option(tmp_path, truth, config, write):
    (flight,), _ = imported(tmp_path, write(truth.samples))
    for signal in ("rotation_deg", "elevator", "load_factor_g", "magnetos", "engine_running"):
        assert flight[signal] == pytest.approx(truth[signal], abs=1e-3)
    assert (flight.aircraft, flight.notes["simulator"][:13]) == ("c172p", "FlightGear 20")
    marks = (aerobat.judge(each, config.figure).mark.value for each in (flight, truth))
    assert np.ptp(list(marks)) < 0.05


def test_a_coarse_stretch_is_named_and_not_learned_from(tmp_path, truth, config):
    (flight,), said = imported(tmp_path, saved(truth.samples[300:], coarse=truth.samples[:300:5]))
    assert "0-30 s is too coarse to learn from" in said
    good, (take,) = sort_takes([flight], config.figure)
    assert (good, list(take.verdict.faults)) == ([], ["coarse"])


def test_a_placement_is_no_part_of_the_flight(tmp_path, truth):
    held = [truth.samples[0]._replace(time_s=tick / 10) for tick in range(-50, 0)]
    (flight,), said = imported(tmp_path, saved(held + truth.samples))
    assert (flight.seconds, "held in place" in said) == (pytest.approx(50, abs=0.5), True)


def test_the_aircraft_is_the_tapes_own(tmp_path, truth):
    tape = saved(truth.samples, aircraft="dr400")
    assert imported(tmp_path, tape)[0][0].aircraft == "dr400"
    with pytest.raises(aerobat.AerobatError, match="was flown in the dr400"):
        imported(tmp_path, tape, aircraft="c172p")
    with pytest.raises(aerobat.AerobatError, match="which FlightGear cannot have"):
        imported(tmp_path, saved(truth.samples, aircraft="../a\n# pilot: b"))


def test_a_tape_that_would_expand_too_far_is_refused_before_it_does(tmp_path):
    empty = gzip.decompress(saved([]))[:-36]
    with pytest.raises(aerobat.AerobatError, match="expands past the limit"):
        imported(tmp_path, gzip.compress(empty + struct.pack("<IQ", 3, 10**12) + bytes(10**6)))


@given(st.data(), st.booleans())
def test_a_damaged_tape_is_read_or_refused(tmp_path_factory, flights, data, zipped):
    samples = flights[0].samples[:5]
    content = bytearray(
        gzip.decompress(saved(samples)) if zipped else continuous(samples, packed=True)
    )
    for _ in range(3):
        content[data.draw(st.integers(0, len(content) - 1))] = data.draw(st.integers(0, 255))
    content = content[: data.draw(st.integers(len(content) - 700, len(content)))]
    path = tmp_path_factory.mktemp("tape") / "a.fgtape"
    path.write_bytes(gzip.compress(content) if zipped else content)
    try:
        assert len(read_tape(path).columns["time_s"]) <= len(samples)
    except aerobat.AerobatError as error:
        assert str(path) in str(error)
