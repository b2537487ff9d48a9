import re

import pytest

import aerobat
from flightgear.files.names import shipped_names
from recorder.judging.figure import Check
from recorder.judging.judge import judge_whole
from recorder.judging.stages import stages
from recorder.judging.wording import fault_of
from tests.figures import loop


def test_a_fault_says_what_where_and_how_much(config):
    flight = loop(airspeed_kt=lambda time: 29 if 12.3 < time < 12.5 else 100)
    (fault,) = judge_whole(flight, config.figure).found.values()
    assert fault.text == "Slowed to 29 kt over the top; a clean loop keeps 35 kt."
    assert (fault.row, fault.fatal) == (124, False)


def test_a_failed_flight_is_told_by_the_fault_that_failed_it(config):
    flight = loop(
        load_factor_g=lambda time: 5.2 if 16 < time < 17 else 1,
        yaw=lambda deg: 12 * (80 < deg < 99),
    )
    assert str(judge_whole(flight, config.figure)) == (
        "failed: Pulled 5.2 g on the way down; a completed loop stays under 4.7 g."
    )


def test_a_value_never_reads_the_same_as_its_limit(config):
    verdict = judge_whole(loop(load_factor_g=lambda _: 3.81), config.figure)
    assert "just over 3.8 g" in verdict.faults["peak_g"]


@pytest.mark.parametrize("name", sorted({*shipped_names("")} - {"any"}))
def test_every_check_of_every_figure_has_plain_words(name):
    figure, flight = aerobat.load_config(name).figure, loop()
    for check in figure.checks.values():
        if check.measure != "missed":
            fault = fault_of(flight, figure, check, check.strictest + 1)
            assert not re.search(
                r"[_{}]|^The [a-z ]+ was [-\d.,]+ (rad/s )?(in|on|over) ", fault.text
            )
            assert 0 <= fault.row < len(flight.samples)


def test_a_check_on_any_other_signal_is_told_too(config):
    check = Check(signal="engine_rpm", measure="shortfall", reference=900, clean=0)
    assert fault_of(loop(), config.figure, check, 900).text == (
        "The engine rpm was 0 in the entry; a clean loop keeps 900."
    )


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("loop", "entry pull-up up top down pull-out exit"),
        ("split-s", "entry roll top down pull-out exit"),
        ("hammerhead", "entry pull-up up line pivot line down pull-out exit"),
    ],
)
def test_the_stages_of_a_figure(name, words):
    found = stages(aerobat.load_config(name).figure)
    assert " ".join(stage.where.split()[-1] for stage in found) == words
