import pytest

from flightgear.aircraft.profile import load_profile
from flightgear.errors import AerobatError
from flightgear.files.names import shipped_names
from induction.config import load_config


def typed(folder, text):
    (folder / "mine.yaml").write_text(text)
    return load_config(folder / "mine.yaml")


@pytest.mark.parametrize("name", shipped_names(""))
def test_every_shipped_config_loads(name):
    assert load_config(name).figure.checks


def test_a_config_changes_only_what_it_names(tmp_path, config):
    mine = typed(tmp_path, "Extends: loop\nFigure: {checks: {peak_g: {Clean: 3.5}, peak_kt: null}}")
    assert (mine.figure.checks["peak_g"].clean, mine.figure.checks["peak_g"].completed) == (
        3.5,
        4.7,
    )
    assert "peak_kt" not in mine.figure.checks
    assert mine.training == config.training


@pytest.mark.parametrize(
    "text",
    [
        "elements:\n  - loop 1/2\n  - roll 1/2 left",
        "Elements: Loop 1/2, Roll 1/2\nSide: Left",
        "elements:\n- loop: 0.5\n- left roll: 180 deg",
    ],
)
def test_a_figure_is_the_same_however_it_is_typed(tmp_path, text):
    assert typed(tmp_path, text).figure.checks == load_config("immelmann-left").figure.checks


def test_a_figure_takes_its_speeds_and_loads_from_the_aircraft(config):
    faster = config.suited(load_profile("t6texan2")).figure
    assert (faster.checks["peak_g"].clean, faster.starts.airspeed_kt) == (5, (190, 230))
    assert faster.checks["off_plane_deg"] == config.figure.checks["off_plane_deg"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("extends: loop\ntraining: {serches: 3}", "training: unknown key 'serches'; did you mean"),
        ("extends: loop\ntraining: {states: [2, 33]}", "less than or equal to 32"),
        ("extends: loop\nfigure: {starts: {airspeed_kt: [110, 80]}}", "lower end first"),
        ("extends: loop\nfigure: {checks: {off_plane_deg: null}}", "unknown check 'off_plane_deg'"),
        ("extends: lop", "no config"),
        ("extends: mine.yaml", "extends itself"),
        ("", "key: value"),
        ("a: " + "[" * 5000, "not valid"),
    ],
    ids=range(8),
)
def test_a_broken_config_is_refused_with_the_cause(tmp_path, text, message):
    with pytest.raises(AerobatError, match=message):
        typed(tmp_path, text)
