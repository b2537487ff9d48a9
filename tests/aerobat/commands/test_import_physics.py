"""What a log cannot have been, and files that are no log."""

import gzip

import numpy as np
import pytest

import aerobat
from flightgear.state import FT_PER_DEGREE, Sample
from tests.aerobat.commands.test_import_logs import NODES, imported, protocol, text

TIMELESS = protocol(nodes=list(NODES)[1:])


@pytest.fixture
def truth(flights):
    return flights[0]


def logger(samples, **more):
    header = ",".join(["Time", *list(NODES)[1:], *more]) + "\n"
    lines = zip(text(samples).splitlines(), *more.values(), strict=True)
    return header + "".join(",".join(map(str, line)) + "\n" for line in lines)


def scaled(samples, **factors):
    return [
        s._replace(**{name: by * getattr(s, name) for name, by in factors.items()}) for s in samples
    ]


@pytest.mark.parametrize(
    ("factors", "message"),
    [
        (dict.fromkeys(("heading_deg", "roll_deg", "pitch_deg"), np.pi / 180), "radians"),
        ({"heading_deg": np.pi / 180}, "heading .* radians"),
        ({"time_s": 1000}, "not in seconds"),
        ({"time_s": 1 / 60}, "not in seconds"),
        ({"time_s": 10}, "not in seconds"),
        ({"airspeed_kt": 0.5144}, "not in knots"),
        ({"altitude_ft": 0.3048}, "not in feet"),
        ({"elevator": 100}, "full travel is 1"),
    ],
)
def test_wrong_units_are_named(tmp_path, truth, factors, message):
    with pytest.raises(aerobat.AerobatError, match=f"cannot have been flown: .*{message}"):
        imported(tmp_path, logger(scaled(truth.samples, **factors)))


def test_a_late_frame_leaves_a_steady_climb_at_one_g(tmp_path):
    steady = Sample(pitch_deg=7, airspeed_kt=100, throttle=0.7)
    climb = [
        steady._replace(altitude_ft=3000 + 1.8 * n, latitude_deg=50 + 17.5 * n / FT_PER_DEGREE)
        for n in [*range(20), *range(24, 44)]
    ]
    timeless = "".join(line.partition(",")[2] for line in text(climb).splitlines(True))
    (flight,), said = imported(tmp_path, timeless, TIMELESS, rate=10)
    assert flight["load_factor_g"] == pytest.approx(1, abs=0.03)
    assert (flight.seconds, "came late" in said) == (pytest.approx(4.3, abs=0.11), True)


@pytest.mark.parametrize("flagged", [True, False])
def test_an_instant_replay_is_left_out(tmp_path, truth, flagged):
    shown = truth.samples[:300] + truth.samples[100:200] + truth.samples[300:]
    shown = [sample._replace(time_s=tick / 10) for tick, sample in enumerate(shown)]
    flags = {"/sim/replay/replay-state": [int(300 <= n < 400) for n in range(len(shown))]}
    found, said = imported(tmp_path, logger(shown, **(flags if flagged else {})))
    assert [len(flight.samples) for flight in found] == ([501] if flagged else [300, 201])
    assert "replay" in said


def test_a_jets_engine_runs_though_it_has_no_rpm(tmp_path, truth):
    zeros = dict.fromkeys(("/engines/engine/rpm", "/controls/engines/engine/magnetos"), [0] * 501)
    (flight,), _ = imported(tmp_path, logger(truth.samples, **zeros))
    assert flight["engine_running"].all()


def test_jsbsims_own_titles_read(tmp_path, truth):
    titles = "Time,Throttle Command (norm),Aileron Command (norm),Elevator Command (norm),"
    titles += "Rudder Command (norm),Psi (deg),Phi (deg),Theta (deg),/fdm/jsbsim/velocities/vc-kts,"
    titles += "Altitude ASL (ft),Latitude (deg),Longitude (deg)\n"
    (flight,), _ = imported(tmp_path, titles + text(scaled(truth.samples, rudder=-1)))
    for signal in ("rotation_deg", "rudder", "altitude_ft"):
        assert flight[signal] == pytest.approx(truth[signal], abs=1e-3)


def test_the_aircraft_is_named_in_any_case_or_checked_against_the_flight(tmp_path, truth):
    log = logger(truth.samples, **{"/controls/flight/rudder-trim": [0.02] * 501})
    (flight,), _ = imported(tmp_path, log, aircraft="C172P")
    assert flight.aircraft == "c172p"
    assert flight["rudder"] == pytest.approx(truth["rudder"], abs=1e-4)
    assert imported(tmp_path, log)[0][0].aircraft == "c172p"
    (other,), said = imported(tmp_path, logger(scaled(truth.samples, elevator=0.2)))
    assert (other.aircraft, "is no c172p" in said) == (None, True)
    with pytest.raises(aerobat.AerobatError, match="Did you mean 'c172p'"):
        imported(tmp_path, log, aircraft="c127p")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("FileType=text/acmi/tacview\n#0\n", "is a Tacview recording"),
        ("secs | knots |\n0.0 | 90 |\n", "begins with 'secs, knots', and has no column named Time"),
        ("1,2,3\n4,5,6\n", "rows of 3 numbers, and nothing to say what they are"),
        ('<?xml version="1.0"?>\n<gpx version="1.1">', "a track for a map"),
        (b"PK\x03\x04....", "a spreadsheet"),
        (gzip.compress(b"1,2", mtime=0), "is compressed"),
        ("", "is empty"),
    ],
    ids=range(7),
)
def test_a_file_that_is_no_log_is_called_what_it_is(tmp_path, content, message):
    with pytest.raises(aerobat.AerobatError, match=message):
        imported(tmp_path, content, rate=10)


@pytest.mark.parametrize(
    ("ending", "message"), [("newline", "no line ends"), ("", "<line_separator> is empty")]
)
def test_rows_that_run_together_are_named(tmp_path, truth, ending, message):
    xml = protocol(f"<var_separator>,</var_separator><line_separator>{ending}</line_separator>")
    with pytest.raises(aerobat.AerobatError, match=message):
        imported(tmp_path, text(truth.samples[:9], end=""), xml)
