"""fly --here and record --here, against a fake FlightGear that has no helper."""

import pytest

import aerobat
from aerobat.commands import here
from controller.pilot import AutomatonPilot
from flightgear.live.protocol import KEY
from flightgear.simulator import Start
from flightgear.state import Controls
from tests.conftest import Listener
from tests.fake_flightgear import free_port, running

ELEVATOR, TRIM = "/controls/flight/elevator", "/controls/flight/elevator-trim"
MIXTURE = "/controls/engines/current-engine/mixture"


class Person(Listener):
    """Presses the key when told to, in cruise at these heights, and then gives up."""

    def __init__(self, fake, heights):
        super().__init__()
        self.fake, self.heights, self.waited = fake, list(heights), None

    def notify(self, text):
        super().notify(text)
        if text.startswith("To fly the"):
            if not self.heights:
                raise KeyboardInterrupt
            self.fake.cruise(Start(altitude_ft=self.heights.pop(0), engine="running"))
            self.waited = 0

    def key_pressed(self):
        if self.waited is not None:
            self.waited += 1
            if self.waited == 5:
                self.fake.properties[KEY] += 1
        return False


@pytest.fixture
def port():
    return free_port()


@pytest.fixture
def fake(port, fg_data):
    with running(port, "c172p") as fake:
        fake.properties |= {TRIM: 0.05, MIXTURE: 0.7}
        yield fake


def flown(fake, port, heights, **options):
    person = Person(fake, heights)
    connection = aerobat.Connection(port=port)
    return aerobat.fly("loop", here=True, connection=connection, observer=person, **options), person


def test_it_refuses_then_flies_hands_back_trimmed_and_waits_again(fake, port, tmp_path):
    grade, person = flown(fake, port, [2750, 5000, 4000], out=tmp_path)
    assert person.heard("Not from here: climb 800 ft first.")
    assert (grade.flights, grade.clean) == (2, 2)
    assert "place" not in {name for name, _ in fake.written}
    last = aerobat.load_flight(tmp_path / "loop-02.csv")
    assert aerobat.judge(last, aerobat.load_autopilot("loop").figure).clean
    assert fake.properties[TRIM] == pytest.approx(last["elevator"][-20:].mean(), abs=0.02)
    assert (fake.properties[ELEVATOR], fake.properties[MIXTURE]) == (0, 0.7)


def test_a_joystick_that_lies_still_does_not_stop_it(fake, port):
    def jitter(fake):
        if round(10 * fake.flown_s) % 7 == 0:
            fake.properties[ELEVATOR] = 0.004

    fake.each_frame = jitter
    assert flown(fake, port, [5000])[0].completed == 1


def test_the_same_key_hands_back_with_the_pilots_own_trim(fake, port):
    def press(fake):
        if fake.flown_s > 5 and fake.properties[KEY] == 1:
            fake.properties[KEY] += 1

    fake.each_frame = press
    grade, _ = flown(fake, port, [5000])
    assert "a person took over" in str(grade.verdicts[0])
    assert (fake.properties[ELEVATOR], fake.properties[TRIM]) == (0, 0.05)


def test_a_correction_is_saved_though_no_folder_is_named(fake, port, tmp_path, monkeypatch):
    monkeypatch.setattr(here, "CORRECTIONS", tmp_path)
    level = aerobat.load_autopilot("level").pilot(guard=False)

    def correct(fake):
        if fake.flown_s > 28:
            fake.set_controls(level.act(fake.sample)._replace(throttle=0.3))

    fake.each_frame = correct
    grade, person = flown(fake, port, [5000])
    flight = aerobat.load_flight(tmp_path / "loop-01.csv")
    assert (grade.flights, flight.notes["pilot"]) == (0, "corrected")
    assert flight.states[0] == 1 and flight.states[-100:] == [0] * 100
    assert flight["throttle"][-100:] == pytest.approx(0.3)
    assert person.heard("Saved your correction")


def test_record_finds_the_figures_in_a_flight_and_sends_no_control(fake, port, tmp_path, listener):
    pilots = {name: aerobat.load_autopilot(name).automaton for name in ("level", "loop", "roll")}
    plan = [(0, "level"), (15, "loop"), (75, "level"), (85, "roll")]
    hands = {since: AutomatonPilot(pilots[name]) for since, name in plan}

    def person(fake):
        if not fake.written:
            return fake.cruise(Start(engine="running"))
        pilot = hands[max(since for since in hands if since <= fake.flown_s)]
        return fake.set_controls(Controls(*pilot.act(fake.sample)))

    fake.properties[TRIM], fake.each_frame = 0, person
    connection = aerobat.Connection(port=port)
    paths = aerobat.record(tmp_path, here=True, count=2, connection=connection, observer=listener)
    assert [path.name for path in paths] == ["flight-01.csv", "flight-02.csv"]
    assert listener.heard("loop, in flight-01.csv") and listener.heard("roll, in flight-02.csv")
    assert {name for name, _ in fake.written} == {"assist", "message"}


@pytest.mark.parametrize(
    "call",
    [
        lambda out: aerobat.record(out, here=True, pilot="scripted"),
        lambda out: aerobat.fly("loop", here=True, conditions="upset"),
    ],
)
def test_what_needs_a_teleport_is_refused(call, tmp_path):
    with pytest.raises(aerobat.AerobatError, match="--here"):
        call(tmp_path)
