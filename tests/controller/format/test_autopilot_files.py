from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from controller.autopilot import Autopilot
from controller.format.files import autopilot_text, load_autopilot, save_autopilot
from controller.words import describe
from flightgear.errors import AerobatError
from tests.automata import random_automaton

TYPED = """
format: 1
aircraft: c172p
thresholds: {x13: airspeed_kt > 131}
every_state:
  transitions: [{when: not x0, set: {magnetos: 3, starter: 1}}]
states:
  1:
    gains: {elevator: {constant: 0.2}}
    transitions: [{when: x13, to: 2}]
  2: {}
figure:
  name: loop
  seconds: 50
  starts: {airspeed_kt: 100, altitude_ft: 5000, engine: [stopped]}
  checks: {peak_g: {signal: load_factor_g, completed: 4}}
"""


def read(folder, text):
    (folder / "typed.yaml").write_bytes(text.encode())
    return load_autopilot(folder / "typed.yaml")


@given(st.integers(0, 10**6))
def test_an_autopilot_comes_back_exactly(config, tmp_path_factory, seed):
    one = Autopilot(
        automaton=random_automaton(seed), aircraft="c172p", figure=config.figure, release="2024.10"
    )
    other = read(tmp_path_factory.mktemp("round-trip"), autopilot_text(one))
    assert (other.figure, other.release) == (one.figure, one.release)
    for part in ("settings", "increments", "gains"):
        assert np.array_equal(getattr(one.automaton, part), getattr(other.automaton, part))
    for part in ("table", "watched", "levels"):
        assert np.array_equal(*(getattr(each.automaton.skeleton, part) for each in (one, other)))


@pytest.mark.parametrize(
    "text",
    [
        TYPED,
        "\ufeff" + TYPED.replace("\n", "\r\n"),
        TYPED.replace("x13", "X13").replace("when", "When"),
    ],
)
def test_a_typed_autopilot_reads_as_words(tmp_path, text):
    assert describe(read(tmp_path, text).automaton) == [
        "In every state",
        "  when the engine is off (not x0): magnetos 3, starter 1",
        "State 1",
        "  elevator +0.20",
        "  state 1 -> 2 when airspeed > 131 kt",
    ]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 1", "format: 4", "format 4; update"),
        ("format: 1", "", "not an autopilot"),
        ("to: 2", "to: 3", "no state 3"),
        ("when: x13", "when: x14", "write x0 to x13"),
        ("when: x13", "when: not x0", "two transitions"),
        ("  2: {}", "  3: {}", "number them"),
        ("airspeed_kt >", "airsped_kt >", "did you mean 'airspeed_kt'"),
        ("> 131", "> fast", "a line like"),
        ("0.2", ".nan", "elevator.constant"),
        ("0.2", "0,2", "gains.elevator"),
        ("magnetos: 3", "magnetos: 4", "magnetos"),
        ("seconds", "secnds", "unknown key 'secnds'; did you mean 'seconds'"),
        ("  2: {}", "  1: {}", "line 11 is not valid YAML: the key '1' appears twice"),
        ("  2: {}", "  2: [", "not valid YAML"),
        ("c172p", "!!python/object/apply:os.getcwd []", "not valid YAML"),
        ("c172p", "&a c172p\nflightgear: *a", "aliases"),
        ("  2: {}", "".join(f"  {n}: {{}}\n" for n in range(2, 34)), "at most 32"),
    ],
)
def test_a_broken_autopilot_is_refused_with_the_cause(tmp_path, old, new, message):
    with pytest.raises(AerobatError, match=message):
        read(tmp_path, TYPED.replace(old, new))


def test_saving_loses_nothing(tmp_path, config):
    (tmp_path / "take.csv").write_text("mine")
    autopilot = Autopilot(automaton=random_automaton(0), aircraft="c172p", figure=config.figure)
    with pytest.raises(AerobatError, match="will not be replaced"):
        save_autopilot(autopilot, tmp_path / "take.csv")
    assert (tmp_path / "take.csv").read_text() == "mine"
    (tmp_path / "old.yaml").write_text(TYPED)
    save_autopilot(autopilot, tmp_path / "old.yaml")
    assert (tmp_path / "old.yaml.previous").read_text() == TYPED


def test_an_unknown_release_of_flightgear_gets_a_notice_that_names_both():
    loop = load_autopilot("loop")
    assert loop.release_notice(loop.release) is loop.release_notice("2024.1.9") is None
    assert f"FlightGear {loop.release}, and this is FlightGear 2099.1" in loop.release_notice(
        "2099.1"
    )


def test_the_elevator_is_carried_to_the_other_release_and_back(flights):
    old, sample = replace(load_autopilot("loop"), release="2020.3.16"), flights[0].samples[80]
    new = replace(old, automaton=old.carried(old.automaton, "2024.1.5"), release="2024.1.5")
    own, carried, back = (
        each.pilot(guard=False, release=release).act(sample)
        for each, release in ((old, "2020.3.19"), (old, "2024.1.1"), (new, "2020.3.16"))
    )
    assert carried == pytest.approx(own._replace(elevator=0.86 * own.elevator - 0.01))
    assert back == pytest.approx(own)
