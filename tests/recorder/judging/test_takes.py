import pytest

from flightgear.aircraft.profile import load_profile
from flightgear.embedded.simulator import EmbeddedSimulator
from recorder.flight import Flight, fly
from recorder.judging.judge import Grade
from recorder.judging.takes import judge, sort_takes
from recorder.pilots.person import Person
from recorder.pilots.scripted import ScriptedPilot
from recorder.starts import generator
from tests.figures import loop


def joined(*flights):
    samples = [sample for flight in flights for sample in flight.samples]
    return Flight([s._replace(time_s=t / 10, engine_running=1) for t, s in enumerate(samples)])


def scripted(config, style, count):
    simulator, figure = EmbeddedSimulator("jsbsim-c172p"), config.figure
    plan, manner = config.script.plan, config.script.style(style)
    for index in range(count):
        pilot = ScriptedPilot(
            plan, manner, load_profile("jsbsim-c172p").feel, generator(0, "", index)
        )
        yield fly(simulator, pilot, figure.starts.draw(0, "record", index), figure.seconds)


def test_figures_are_found_amid_cruising_on_other_headings(config):
    cruise = loop(turns=0, heading=200)
    botched = loop(heading=200, roll=lambda rotation: 80 * (150 < rotation < 200))
    recording = joined(cruise, cruise, loop(heading=10), cruise, botched, loop(heading=90), cruise)
    good, bad = sort_takes([recording], config.figure)
    assert [round(take.flight.samples[0].heading_deg) for take in good] == [10, 90]
    assert all(take.verdict.completed and take.flight.seconds <= 50.01 for take in good)
    assert [(take.flight.name, list(take.verdict.faults)) for take in bad] == [
        ("flight at 204 s", ["wing_tilt_deg"])
    ]


def test_a_turn_soon_after_the_figure_does_not_spoil_it(config):
    turning = loop(heading=0)
    samples = [s._replace(roll_deg=40) if s.time_s > 35 else s for s in turning.samples]
    (take,), bad = sort_takes([Flight(samples)], config.figure)
    assert (take.verdict.clean, bad) == (True, [])


def test_a_persons_take_ends_once_the_exit_has_been_held(config):
    person, samples = Person(config.figure), loop().samples
    end = next(n for n, s in enumerate(samples) if person.act(s) is None and person.finished)
    assert 30 < samples[end].time_s < 31  # the loop ends at 19.9 s
    assert judge(Flight(samples[: end + 1]), config.figure, trial=False).clean


def test_a_take_with_no_figure_does_not_end_by_itself(config):
    person = Person(config.figure)
    assert not any(person.act(sample) or person.finished for sample in loop(turns=0).samples)


@pytest.mark.parametrize(("style", "least", "most"), [("steady", 9, 10), ("sloppy", 0, 6)])
def test_scripted_styles_differ_in_skill(config, style, least, most):
    flights = list(scripted(config, style, 10))
    assert least <= Grade([judge(flight, config.figure) for flight in flights]).clean <= most
    assert {flight.notes["pilot"] for flight in flights} == {"scripted"}
    assert len({flight["throttle"][-1] for flight in flights}) == 10


def test_the_keyboard_pilot_moves_in_steps_and_holds(config):
    (flight,) = scripted(config, "keyboard", 1)
    steps = flight["aileron"] / 0.05
    assert steps == pytest.approx(steps.round())
    assert (steps[1:] == steps[:-1]).mean() > 0.7
