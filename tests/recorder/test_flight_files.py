import csv
import io

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from flightgear.errors import AerobatError
from flightgear.state import Sample
from recorder import files, tables
from recorder.flight import Flight
from tests.figures import loop

FLIGHT = Flight(loop().samples[40:60], {"aircraft": "c172p", "pilot": "human"}, [1] * 20)
TEXT = files.text(FLIGHT)


def read(folder, content):
    path = folder / "flight.csv"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return files.load_flight(path)


def resaved(change=lambda cells: cells, **dialect):
    """As a spreadsheet writes it: every line padded to the same width."""
    out, rows = io.StringIO(), [line.split(",") for line in TEXT.splitlines()]
    padded = [change(row) if len(row) > 1 else row + [""] * 25 for row in rows]
    csv.writer(out, **dialect).writerows(padded)
    return out.getvalue()


@given(st.lists(st.floats(-90, 90), min_size=16, max_size=16), st.floats(-1, 1))
def test_a_flight_comes_back_as_it_was_saved(tmp_path_factory, state, stick):
    samples = [Sample(t / 10, 1, *state[:15], 3, 1, abs(stick), stick, -stick) for t in range(3)]
    flight = Flight(samples, {"aircraft": "c172p", "guard": "too low, and: fast"})
    back = read(tmp_path_factory.mktemp("round-trip"), files.text(flight))
    assert back.notes == flight.notes
    assert np.abs(back.table - flight.table).max() < 1e-5


@pytest.mark.parametrize(
    "content",
    [
        "\ufeff" + TEXT.replace("\n", "\r\n"),
        TEXT.rstrip(),
        TEXT.replace("\n", "\n\n"),
        TEXT.replace(",", ", "),
        "My best loop\n" + TEXT + ",,,,\n",
        resaved(),
        resaved(quoting=csv.QUOTE_ALL),
        resaved(delimiter="\t"),
        resaved(lambda cells: [cell.replace(".", ",") for cell in cells], delimiter=";"),
        resaved(lambda cells: [cell.upper() for cell in reversed(cells)]),
        resaved(lambda cells: [*cells, "remark"]),
    ],
    ids=range(11),
)
def test_a_file_as_people_save_it_reads_the_same(tmp_path, content):
    clean, saved = read(tmp_path, TEXT), read(tmp_path, content)
    assert (saved.samples, saved.notes, saved.states) == (clean.samples, clean.notes, clean.states)


@given(st.integers(1, 150))
def test_a_file_cut_off_by_a_kill_opens(tmp_path_factory, lost):
    folder = tmp_path_factory.mktemp("cut")
    assert read(folder, TEXT[:-lost]).samples[:19] == read(folder, TEXT).samples[:19]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "not a flight file"),
        (TEXT.encode("utf-16"), "CSV UTF-8"),
        (TEXT.replace("elevator", "stick"), "lacks the columns elevator"),
        (TEXT.replace("damage", "rudder"), "rudder twice"),
        (TEXT.replace("format: 1", "format: 2"), "format 2; update"),
        (TEXT.replace("100.00000", "fast", 1), "line 5: airspeed_kt is 'fast'"),
        (TEXT.replace("100.00000", "nan", 1), "line 5: airspeed_kt is 'nan'"),
        (TEXT.replace("100.00000", "100,00000", 1), "line 5: it has 27 values for 26"),
        (TEXT.replace("4.200,", "4.000,"), "line 7: time_s goes from 4.1 to 4"),
        (TEXT.replace("4.200,", "#N/A,"), "line 7: time_s is '#N/A'"),
        ("".join(TEXT.splitlines(True)[:4]), "no flight under it"),
        (files.text(Flight(loop().samples[::5])), "0.5 s apart"),
        (files.text(loop(throttle=lambda t: 80)), "throttle is 80, outside 0 to 1"),
    ],
    ids=range(13),
)
def test_a_broken_file_is_refused_with_the_cause(tmp_path, content, message):
    with pytest.raises(AerobatError, match=message):
        read(tmp_path, content)


@given(st.integers(0, len(TEXT)), st.text(max_size=5).filter(str.isprintable) | st.just("\0"))
def test_damage_anywhere_gives_a_flight_or_a_refusal(tmp_path_factory, at, junk):
    try:
        flight = read(tmp_path_factory.mktemp("fuzz"), TEXT[:at] + junk + TEXT[at + 1 :])
    except AerobatError as error:
        assert "flight.csv" in str(error)
    else:
        assert np.isfinite(flight.signals).all()


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(tables.MAX_BYTES + 1)
    with pytest.raises(AerobatError, match="24 hours"):
        files.load_flight(tmp_path / "huge.csv")


def test_saving_never_overwrites(tmp_path):
    (tmp_path / "loop-01.csv").write_text("mine")
    assert files.FlightSaver(tmp_path, "loop")(FLIGHT).name == "loop-02.csv"
    assert (tmp_path / "loop-01.csv").read_text() == "mine"


def test_a_note_cannot_add_lines_to_the_file(tmp_path):
    flight = Flight(FLIGHT.samples, {"aircraft": "c172p", "pilot": "me\n# guard: no"})
    assert "guard" not in read(tmp_path, files.text(flight)).notes
