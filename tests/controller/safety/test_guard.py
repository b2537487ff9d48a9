import pytest

from controller.safety.guard import Guard
from flightgear.aircraft.profile import load_profile
from flightgear.embedded.simulator import EmbeddedSimulator
from flightgear.simulator import Start
from flightgear.state import Controls
from recorder.flight import Pilot, fly
from recorder.judging.judge import judge_whole as judge


class Jammed(Pilot):
    def __init__(self, **stick):
        self.controls = Controls(3, 0, 1)._replace(**stick)

    def act(self, sample):
        return self.controls


@pytest.fixture(params=["jsbsim-c172p", "c172p"])
def aircraft(request):
    return request.param if request.param != "c172p" or request.getfixturevalue("fg_data") else None


@pytest.mark.parametrize(
    ("stick", "start", "reason"),
    [
        ({"elevator": -1}, {"airspeed_kt": 140}, "overstress"),
        ({"elevator": 1}, {"airspeed_kt": 140}, "overstress"),
        ({"elevator": 0.35}, {"altitude_ft": 7000}, "overspeed"),
        ({"elevator": 0.1, "throttle": 0}, {"altitude_ft": 900}, "ground"),
        ({"elevator": 0.1, "aileron": 0.2}, {"altitude_ft": 3500}, "over"),
        ({"elevator": float("nan")}, {}, "not a number"),
    ],
)
def test_the_guard_levels_the_aircraft_unharmed_and_says_why(
    aircraft, config, stick, start, reason
):
    guard = Guard(Jammed(**stick), load_profile(aircraft))
    flight = fly(EmbeddedSimulator(aircraft), guard, Start(engine="running", **start), 90)
    assert reason in flight.notes["guard"]
    assert guard.finished
    assert abs(flight["vertical_speed_fps"][-1]) < 10
    assert flight["height_agl_ft"].min() > 400
    assert flight["airspeed_kt"].max() < 179
    assert -1.5 < flight["load_factor_g"].min() < flight["load_factor_g"].max() < 4.7
    assert (flight["damage"].max(), judge(flight, config.figure).completed) == (0, False)


def test_it_leaves_good_loops_alone(flights, config):
    for flight in flights:
        guard = Guard(Pilot(), load_profile(flight.aircraft), config.figure)
        assert [guard.act(sample) for sample in flight.samples] == [None] * len(flight.samples)


@pytest.mark.parametrize("start", [{"altitude_ft": 1500}, {"airspeed_kt": 55}, {"roll_deg": 60}])
def test_no_loop_is_begun_from_a_start_far_outside_the_trained_ones(config, start):
    guard = Guard(Jammed(elevator=-0.3), load_profile("jsbsim-c172p"), config.figure)
    flight = fly(EmbeddedSimulator("jsbsim-c172p"), guard, Start(**start), 50)
    assert flight.notes["guard"].startswith("the start")
    assert abs(flight["pitch_deg"]).max() < 30


@pytest.mark.parametrize(
    ("stick", "start"), [({"throttle": 0}, {"altitude_ft": 900}), ({"aileron": 0.2}, {})]
)
def test_an_aircraft_with_no_feel_or_envelope_is_guarded_too(config, stick, start):
    bare = load_profile("jsbsim-c172p").model_copy(update={"feel": None, "envelope": None})
    guard = Guard(Jammed(elevator=0.1, **stick), bare, config.figure.with_running_engine())
    guard._starts = None  # so that the low start is flown
    flight = fly(EmbeddedSimulator("jsbsim-c172p"), guard, Start(engine="running", **start), 120)
    assert (guard.finished, "guard" in flight.notes, "crashed" in flight.notes) == (
        True,
        True,
        False,
    )


def test_a_hard_pull_is_eased_where_a_recovery_skill_has_not_woken(config):
    for can_recover, note in ((True, "eased"), (False, "guard")):
        pilot = Jammed(elevator=-1)
        pilot.can_recover = can_recover
        guard = Guard(pilot, load_profile("jsbsim-c172p"))
        start = Start(engine="running", airspeed_kt=140)
        flight = fly(EmbeddedSimulator("jsbsim-c172p"), guard, start, 2)
        assert flight.notes.keys() & {"eased", "guard"} == {note}
        assert flight["load_factor_g"].max() < 4.7


def test_a_recovery_is_eased_and_keeps_the_controls_until_the_danger_lasts(config):
    profile, figure = load_profile("jsbsim-c172p"), config.figure.as_recovery()
    start = Start(engine="running", airspeed_kt=140)
    pull = Guard(Jammed(elevator=-1), profile, figure)
    flight = fly(EmbeddedSimulator("jsbsim-c172p"), pull, start, 2)
    assert ("eased" in flight.notes, "guard" in flight.notes) == (True, False)
    assert 3 < flight["load_factor_g"].max() < 4.7
    dive = Guard(Jammed(elevator=0.5), profile, figure)
    assert "overspeed" in fly(EmbeddedSimulator("jsbsim-c172p"), dive, start, 30).notes["guard"]
