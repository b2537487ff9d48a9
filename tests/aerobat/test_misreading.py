"""Files and arguments that could be taken the wrong way."""

import os
import sys
import tracemalloc
from dataclasses import replace

import pytest

import aerobat
from controller.routine import load_flyer
from flightgear.embedded.simulator import EmbeddedSimulator
from flightgear.simulator import Start
from recorder.flight import fly


@pytest.fixture
def lines(recordings):
    return (recordings / "loop-01.csv").read_text().splitlines()[:25]


def read(tmp_path, lines):
    (tmp_path / "a.csv").write_text("\n".join(lines) + "\n", "utf-8")
    return aerobat.load_flight(tmp_path / "a.csv")


def with_cell(lines, delimiter, column, cell):
    cells = lines[10].split(delimiter)
    return [*lines[:10], delimiter.join([*cells[:column], cell, *cells[column + 1 :]]), *lines[11:]]


@pytest.mark.parametrize(("point", "group"), [",.", ".,"])
def test_thousands_are_read_or_refused_by_their_cell(tmp_path, lines, point, group):
    lines = [line.replace(",", ";").replace(".", point) for line in lines]
    assert (
        read(tmp_path, with_cell(lines, ";", 10, f"4{group}705{point}5"))["altitude_ft"][5]
        == 4705.5
    )
    with pytest.raises(aerobat.AerobatError, match=f"line 11: altitude_ft is '4{group}705'"):
        read(tmp_path, with_cell(lines, ";", 10, f"4{group}705"))


@pytest.mark.parametrize("cell", ["#N/A", "#WERT!", "#¡VALOR!", "#ЗНАЧ!", "#N/D", "#NOM ?", "####"])
def test_an_error_cell_in_the_first_column_is_no_comment(tmp_path, lines, cell):
    with pytest.raises(aerobat.AerobatError, match="line 11: time_s"):
        read(tmp_path, with_cell(lines, ",", 0, cell))


def test_padding_and_comments_change_nothing(tmp_path, lines):
    plain = read(tmp_path, lines)
    padded = read(tmp_path, [f"{line};;" for line in [*lines, "# good, 2 s late", "#" + lines[-1]]])
    assert (padded.samples, padded.notes) == (plain.samples, plain.notes)


def test_a_large_file_that_is_no_flight_is_refused_unread(tmp_path):
    (tmp_path / "a.csv").write_bytes(b"12.5\n" * 2_000_000)
    tracemalloc.start()
    with pytest.raises(aerobat.AerobatError, match="not a flight file"):
        aerobat.load_flight(tmp_path / "a.csv")
    peak, _ = tracemalloc.get_traced_memory()[1], tracemalloc.stop()
    assert peak < 1_000_000


def config_of(tmp_path, text):
    (tmp_path / "c.yaml").write_text(f"extends: loop\n{text}")
    return aerobat.load_config(tmp_path / "c.yaml")


def test_only_a_written_null_removes_a_key(tmp_path):
    checks = "figure:\n  checks:\n    peak_g:"
    assert "peak_g" in config_of(tmp_path, checks).figure.checks
    assert "peak_g" not in config_of(tmp_path, f"{checks} null").figure.checks


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Extends: roll", "'Extends' appears twice"),
        ("figure: {checks: {peak_g: null, Peak_G: null}}", "'Peak_G' appears twice"),
        ("training: {searches: 2000000000}", "searches: .* less than or equal to 1000"),
        ("figure: {starts: {airspeed_kt: [-1.0e+308, 1.0e+308]}}", "airspeed_kt: keep it within"),
        ("script: {styles: {steady: {reaction_s: -1}}}", "reaction_s: give a time from 0"),
        ("training: {refinement: {margins: {s: {measure: straying, clean: 3}}}}", "needs a track"),
    ],
)
def test_a_config_that_cannot_be_meant_is_refused(tmp_path, text, message):
    with pytest.raises(aerobat.AerobatError, match=message):
        config_of(tmp_path, text)


def test_every_count_of_a_config_has_a_ceiling(config):
    models = (
        type(config.training),
        type(config.training.refinement),
        type(aerobat.load_config("paper-published").published),
    )
    counts = [
        field
        for model in models
        for field in model.model_fields.values()
        if field.annotation is int
    ]
    assert len(counts) > 12
    assert all(any(hasattr(limit, "le") for limit in field.metadata) for field in counts)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"pilot": "Human"}, "did you mean 'human'"),
        ({"pilot": "scripted", "sim": "embeded"}, "did you mean 'embedded'"),
        (
            {"pilot": "scripted", "sim": "embedded", "aircraft": "cessna"},
            "no aircraft 'cessna'|was not found",
        ),
    ],
)
def test_record_refuses_what_it_does_not_know(tmp_path, options, message):
    with pytest.raises(aerobat.AerobatError, match=message):
        aerobat.record(tmp_path, **options)


def test_an_autopilot_engaged_with_the_engine_out_leaves_the_magnetos(flights):
    out = flights[0].samples[100]._replace(engine_running=0)
    assert aerobat.load_autopilot("level").pilot(guard=False).act(out).magnetos == out.magnetos == 3


def test_the_papers_method_learns_no_switching_off_that_no_take_shows(flights, listener):
    pytest.importorskip("numba")
    late = [
        replace(f, samples=[s._replace(magnetos=3 * (s.time_s > 9)) for s in f.samples])
        for f in flights
    ]
    config = aerobat.load_config("paper-published").changed({"published": {"generations": 3}})
    trained = aerobat.train(late, config=config, sim="none", workers=1, observer=listener)
    assert set(trained.autopilot.automaton.settings[..., 0].flat) == {-1, 3}


def test_a_leg_that_is_there_already_is_passed_over(tmp_path, fg_data):
    there = "{autopilot: level, until: {height_agl_ft: 2000}}"
    (tmp_path / "r.yaml").write_text(f"routine: r\nlegs: [{there}, {there}, level]")
    routine, simulator = load_flyer(tmp_path / "r.yaml"), EmbeddedSimulator("c172p")
    flight = fly(simulator, routine.pilot(release=simulator.release), Start(engine="running"), 99)
    assert (routine.judge(flight).clean, flight.seconds) == (True, pytest.approx(25, abs=0.2))


def test_a_report_takes_upsets_and_credits_only_the_autopilots_own(tmp_path, fg_data, listener):
    for name, conditions in (("loop", "standard"), ("loop", "upset"), ("paper", "standard")):
        aerobat.evaluate(name, flights=2, conditions=conditions, out=tmp_path, observer=listener)
    page = aerobat.report(["loop", tmp_path], tmp_path / "r.html", observer=listener)
    assert " of 4 clean" in page.read_text("utf-8")
    assert [n.split()[2] for n in listener.notices if "another autopilot" in n] == [
        "loop-05.csv,",
        "loop-06.csv,",
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows such a name")
def test_a_name_that_is_no_text_gets_its_report(tmp_path, lines):
    (odd := tmp_path / os.fsdecode(b"caf\xe9.csv")).write_text("\n".join(lines))
    assert "caf?.csv" in aerobat.report(odd, tmp_path / "r.html").read_text("utf-8")
