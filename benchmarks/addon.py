"""Export an autopilot, engage it from cruise with no Python at the controls, and grade the log."""

import csv
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any

import click

import aerobat
from benchmarks import unattended
from controller.autopilot import Autopilot
from controller.routine import Flyer, legs_of, load_flyer
from controller.safety.levelling import handling
from flightgear.live import launcher
from flightgear.live.protocol import Codec
from flightgear.local import install
from flightgear.simulator import Start
from flightgear.state import COLUMNS, RATE_HZ, Controls, Sample, wrap
from recorder.files import FlightSaver
from recorder.flight import Flight
from recorder.judging.judge import Grade, Verdict
from recorder.judging.takes import judge
from recorder.judging.wording import Fault

GROUND_FT = 350  # the airport's height, and what a first dip may cost
AFTER_S = 20  # hands off, once it has handed back
_SCRIPT = """
once(func {
    if (FPS) setprop("/sim/frame-rate-throttle-hz", FPS);
    var addon = globals[addons.getNamespaceName(addons.registeredAddons()[0])];
    var plain = addon.frame;
    addon.frame = func {
        var began = systime();
        plain();
        append(times, systime() - began);
    };
});
var times = [];
var one = func(start) {
    cruise(start);
    once(func setprop("/aerobat/engage", NAME));
    during(0.5);
    until(func !getprop("/aerobat/state"));
    once(func say(getprop("/aerobat/message")));
    during(AFTER_S);
};
foreach (var start; STARTS) one(start);
once(func {
    var (ordered, total) = (sort(times, func(a, b) a - b), 0);
    foreach (var each; times) total += each;
    var at = func(share) 1000 * ordered[int(share * (size(times) - 1))];
    say(sprintf("%d frames: %.3f ms each; percentiles: %.3f at 50, %.3f at 95, %.3f at 99",
        size(times), 1000 * total / size(times), at(0.5), at(0.95), at(0.99)));
});
quit();
"""


def cruising(flyer: Flyer, start: Start) -> dict[str, Any]:
    """For `cruise` in unattended.nas. The pilot has leaned the mixture, and trimmed."""
    assert flyer.profile.live
    codec, (feel, envelope) = Codec(flyer.profile.live), handling(flyer.profile)
    mixture = 0.62 if flyer.aircraft == "c172p" and not install.find().is_old else 1
    trim = feel.elevator(1, start.airspeed_kt, 0.75)
    flying = Controls(magnetos=3, throttle=0.75)
    held = codec.controls(flying, mixture) | codec.assist()
    parts = {
        "place": codec.place(
            replace(start, altitude_ft=start.altitude_ft + GROUND_FT), (63.99, -22.61), 0
        ),
        "cranking": held | codec.stick(flying._replace(starter=1), {}),
        "flying": held | codec.stick(flying, {"elevator": trim}),
    }
    return {
        name: {path: x for path, x in values.items() if not path.startswith("/aerobat/")}
        for name, values in parts.items()
    } | {"free_s": 0.5 if start.airspeed_kt > 1.1 * envelope.cruise_kt else 1.5}


def _logged(log: Path, flyer: Flyer) -> Iterator[Flight]:
    """Each engagement, with what followed it."""
    with log.open(encoding="utf-8") as file:
        lines = list(csv.reader(file))[1:-1]
    rows = {
        line[1]: [float({"true": 1, "false": 0}.get(x, x) or 0) for x in line[1:]] for line in lines
    }
    table, first = list(rows.values()), 0
    for engaged, spell in groupby(table, lambda row: row[-1] > 0):
        own = table[first : (first := first + len(list(spell))) + (AFTER_S - 1) * RATE_HZ]
        if engaged:
            samples = [Sample(row[0] - own[0][0], *row[1:-1]) for row in own]
            notes = {"aircraft": flyer.aircraft, "pilot": "automaton", "engaged": "by its add-on"}
            states = [int(row[-1]) for row in own]
            yield Flight([s._replace(roll_deg=wrap(s.roll_deg)) for s in samples], notes, states)


def _verdict(flyer: Flyer, flight: Flight) -> Verdict:
    """The log does not show where a routine regains height, so each leg is found in its states."""
    if isinstance(flyer, Autopilot):
        return judge(flight, flyer.figure, trial=False)
    verdicts, before = list[Verdict](), 0
    for leg in legs_of(flyer):
        own = range(before + 1, (before := before + leg.autopilot.states) + 1)
        if not (rows := [k for k, state in enumerate(flight.states) if state in own]):
            return Verdict(
                False,
                {"stopped": Fault("stopped", "A leg was not flown.", 0)},
                {},
                verdicts[0].mark,
            )
        part = replace(flight, samples=flight.samples[rows[0] : rows[-1]], states=[])
        verdicts.append(judge(part, leg.autopilot.figure, trial=False))
    return min(verdicts, key=lambda each: (each.completed, each.clean, each.mark.value))


@click.command()
@click.argument("autopilot")
@click.option("--flights", default=10)
@click.option("--seed", default=1801)
@click.option("--out", type=Path, help="A folder for the flights, as FlightGear logged them.")
@click.option("--hurried", is_flag=True, help="As fast as it will go, at two frames a tick.")
@click.option("--fps", default=60, help="Frames a second at most, in real time.")
def main(
    autopilot: str, flights: int, seed: int, out: Path | None, hurried: bool, fps: int
) -> None:
    flyer, found = load_flyer(autopilot), install.find()
    live = flyer.profile.live
    assert live
    starts = [cruising(flyer, flyer.trial(seed, "test", k, "standard")) for k in range(flights)]
    log = launcher.shared_folder(found) / f"headless{found.series}" / "Export" / "flights.csv"
    paths = [*Codec(live).sampled, (live.damage or ["/aerobat/none"])[0], "/aerobat/state"]
    entries = [
        {"enabled": "true", "title": title, "property": path}
        for title, path in zip((*COLUMNS, "state"), paths, strict=True)
    ]
    logger = {"enabled": "true", "filename": str(log), "interval-ms": 100, "entry": entries}
    with tempfile.TemporaryDirectory() as scratch:
        said = unattended.run(
            [aerobat.export({"it": flyer}, scratch)],
            _SCRIPT,
            {"NAME": "it", "FPS": 0 if hurried else fps, "STARTS": starts, "AFTER_S": AFTER_S},
            aircraft=live.aircraft,
            settings={"logging/log": logger},
            hurried=hurried,
        )
    flown = list(_logged(log, flyer))
    if out:
        list(map(FlightSaver(out, flyer.figure.name), flown))
    print(*sorted(set(said)), sep="\n")
    print(f"FlightGear {found.series}: {Grade([_verdict(flyer, flight) for flight in flown])}")


if __name__ == "__main__":
    main()
