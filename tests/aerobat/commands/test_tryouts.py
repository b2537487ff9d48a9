"""train --sim flightgear, against the stand-in."""

from dataclasses import replace

import aerobat
from aerobat.commands import train
from aerobat.commands.tryouts import try_out
from tests import fake_flightgear


def test_the_candidate_that_flies_best_live_is_kept(fg_data, listener):
    good = aerobat.load_autopilot("level")
    limp = replace(good, automaton=replace(good.automaton, gains=0 * good.automaton.gains))
    port = fake_flightgear.free_port()
    with fake_flightgear.running(port, "c172p"):
        best, flown = try_out([limp, good], 0, aerobat.Connection(port=port), listener)
    assert best.automaton is good.automaton
    assert [take.verdict.completed for take in flown] == [True] * 5
    assert listener.heard("Candidate 1 in FlightGear 2020.3.16: 0 of 3 clean")


def test_training_is_saved_when_flightgear_fails(
    flights, quick_config, listener, monkeypatch, tmp_path
):
    monkeypatch.setattr(train, "sped_up", aerobat.Connection)
    options = {"config": quick_config, "workers": 1, "observer": listener}
    trained = aerobat.train(flights, out=tmp_path / "a.yaml", sim="flightgear", **options)
    assert listener.heard("No flights in FlightGear")
    assert trained.grade is None
    assert aerobat.load_autopilot(tmp_path / "a.yaml").automaton.gains.any()
