import ast
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PACKAGES = ["flightgear", "recorder", "controller", "induction", "aerobat"]


def imported(file):
    nodes = list(ast.walk(ast.parse(file.read_text(encoding="utf-8"))))
    modules = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    modules += [a.name for node in nodes if isinstance(node, ast.Import) for a in node.names]
    return {module.split(".")[0] for module in modules}


@pytest.mark.parametrize("package", PACKAGES[:-1])
def test_a_package_imports_only_those_before_it(package):
    later = set(PACKAGES[PACKAGES.index(package) + 1 :])
    for file in (ROOT / package).rglob("*.py"):
        assert not later & imported(file), file


def test_only_one_package_knows_numba():
    files = [file for package in PACKAGES for file in (ROOT / package).rglob("*.py")]
    knowing = {file.parent.name for file in files if {"numba", "llvmlite"} & imported(file)}
    assert knowing == {"compiling"}


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        (
            "import aerobat.cli; aerobat.Connection(telnet='localhost:1')",
            {"numpy", "pydantic", "rich"},
        ),
        ("import aerobat.terminal; aerobat.fly", {"numba", "jsbsim", "jinja2"}),
    ],
)
def test_light_work_loads_no_heavy_library(code, unwanted):
    script = f"import sys; {code}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "flightgear" in loaded
    assert not unwanted & set(loaded)
