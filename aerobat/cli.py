"""The command line. Each command imports what it needs, so that --help and refusals are quick."""

import json
import os
import signal
import sys
from io import TextIOWrapper
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import aerobat
from aerobat.options import (
    COUNT,
    PATH,
    autopilot_name,
    choice,
    config_option,
    connection_options,
    flights_out_option,
    guard_option,
    seed_option,
    subject_name,
    workers_option,
)
from flightgear.errors import AerobatError
from flightgear.files.names import existing

if TYPE_CHECKING:
    from aerobat.terminal import Terminal

INTERRUPTED = 130


def terminal() -> Terminal:
    from aerobat.terminal import Terminal

    return Terminal()


@click.group(context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(package_name="aerobat")
def commands() -> None:
    """Learn a small automaton from recorded flights, and let it fly in FlightGear."""


@commands.command()
@click.option("--out", type=PATH, default="aerobat-demo", help="A folder for all that it makes.")
@seed_option
def demo(out: Path, seed: int) -> None:
    """Record, train and fly, with no FlightGear needed."""
    from controller.words import describe

    with terminal() as observer:
        autopilot, grade = aerobat.demo(out, seed=seed, observer=observer)
    click.echo("\n".join(["", *describe(autopilot.automaton), ""]))
    click.echo(f"Verdict: {grade}.\nOpen {out / 'autopilot.html'} to watch it fly.")


@commands.command()
@click.option("--out", type=PATH, required=True, help="A folder that gets one new CSV a take.")
@config_option("A shipped name or a YAML file.  [default: loop; with --here, any figure]")
@click.option(
    "--count", type=COUNT, help="How many takes.  [default: 10; with --here, until Ctrl-C]"
)
@click.option("--here", is_flag=True, help="Record your own flight, with no teleport.")
@seed_option
@choice("--pilot", "human", "scripted", help="Who flies.")
@click.option("--style", help="The scripted pilot's manner: steady, keyboard or sloppy.")
@choice("--sim", "flightgear", "embedded", help="Where to fly.")
@click.option("--aircraft", help="Its name in FlightGear, or a YAML profile.  [default: c172p]")
@connection_options
def record(out: Path, **options: Any) -> None:
    """Record takes of a figure at 10 Hz."""
    with terminal() as observer:
        paths = aerobat.record(out, observer=observer, **options)
    click.echo(f"Recorded {len(paths)} in {out}")


@commands.command("import")
@click.argument("files", nargs=-1, required=True, type=existing)
@click.option("--out", type=PATH, required=True, help="A folder that gets the flight files.")
@click.option("--protocol", type=PATH, help="The XML of the generic protocol, or of the logger.")
@click.option("--rate", type=float, metavar="HZ", help="For a log that has no time column.")
@click.option("--aircraft", help="What the logs were flown in. A tape names its own.")
def import_(files: tuple[Path, ...], out: Path, **options: Any) -> None:
    """Turn FlightGear's own tapes (.fgtape) and logs into flight files."""
    with terminal() as observer:
        paths = aerobat.import_logs(files, out, observer=observer, **options)
    click.echo(f"Imported {len(paths)} into {out}")


@commands.command()
@click.argument("flights", nargs=-1, required=True, type=existing)
@click.option("--out", type=PATH, required=True, help="The autopilot file to write.")
@config_option("A shipped name or a YAML file.  [default: loop, or what the takes show]")
@seed_option
@click.option(
    "--sim",
    type=click.Choice(["embedded", "flightgear", "none"], False),
    help="Where true flights are flown.  [default: the first of these that has the aircraft]",
)
@click.option(
    "--also",
    type=existing,
    multiple=True,
    metavar="FOLDER",
    help="The data of another FlightGear release, whose aircraft it must fly too.",
)
@workers_option
def train(flights: tuple[Path, ...], out: Path, **options: Any) -> None:
    """Learn an autopilot from FLIGHTS (files or folders). Ctrl-C keeps the best so far."""
    from controller.words import describe

    with terminal() as observer:
        trained = aerobat.train(flights, out=out, observer=observer, **options)
    saved = f"{trained.path} and {trained.report}" if trained.report else trained.path
    click.echo(
        "\n".join([*describe(trained.autopilot.automaton), "", f"Saved {saved}", trained.verdict])
    )
    if trained.interrupted:
        sys.exit(INTERRUPTED)


@commands.command()
@click.argument("autopilot", type=autopilot_name)
@click.argument(
    "skill", metavar="FLIGHTS_OR_AUTOPILOT...", nargs=-1, required=True, type=subject_name
)
@click.option("--out", type=PATH, required=True, help="The autopilot file to write.")
@config_option("What the flights show.  [default: recovery]")
@seed_option
@workers_option
def extend(autopilot: str, skill: tuple[str, ...], out: Path, **options: Any) -> None:
    """Add a skill to AUTOPILOT, from flights or another autopilot. The old one stays as it is."""
    from controller.diagram import as_text

    with terminal() as observer:
        result = aerobat.extend(autopilot, skill, out=out, observer=observer, **options)
    diagram = as_text(result.autopilot)
    click.echo("\n".join([diagram, "", f"Saved {result.path}", result.verdict]))


@commands.command()
@click.argument("autopilot", type=autopilot_name)
@click.option("--flights", type=COUNT, default=100, help="How many.")
@seed_option
@choice(
    "--conditions",
    "standard",
    "hard",
    "upset",
    help="Hard adds wind, weight, latency and losses. Upset counts recoveries as completed.",
)
@flights_out_option
@guard_option
@click.option("--json", "as_json", is_flag=True, help="Print the result as one JSON object.")
@workers_option
def evaluate(autopilot: str, as_json: bool, **options: Any) -> None:
    """Grade AUTOPILOT (a shipped name, a file or a routine) in embedded JSBSim, or FlightGear."""
    with terminal() as observer:
        grade = aerobat.evaluate(autopilot, observer=observer, **options)
    if as_json:
        click.echo(json.dumps(grade.summary()))
        return
    failures = [f"Flight {n}: {v}" for n, v in enumerate(grade.verdicts, 1) if not v.clean]
    more = [f"and {len(failures) - 20} more"] if len(failures) > 20 else []
    click.echo("\n".join([*failures[:20], *more, str(grade)]))


@commands.command()
@click.argument("autopilot", type=autopilot_name)
@connection_options
@click.option("--flights", type=COUNT, help="How many.  [default: 1; with --here, until Ctrl-C]")
@click.option("--here", is_flag=True, help="From wherever you are, at each press of a key.")
@seed_option
@choice("--conditions", "standard", "upset", help="An upset throws the aircraft out of its figure.")
@flights_out_option
@guard_option
def fly(autopilot: str, **options: Any) -> None:
    """Let AUTOPILOT (a shipped name, a file or a routine) fly in FlightGear."""
    with terminal() as observer:
        grade = aerobat.fly(autopilot, observer=observer, **options)
    click.echo(str(grade))


@commands.command()
@click.argument("autopilots", metavar="AUTOPILOT...", nargs=-1, required=True, type=autopilot_name)
@click.option("--out", type=PATH, required=True, help="The add-on's folder.")
def export(autopilots: tuple[str, ...], out: Path) -> None:
    """Write autopilots and routines as a FlightGear add-on, which needs no Python."""
    folder = aerobat.export(autopilots, out).resolve()
    click.echo(f"Saved {folder}\nAdd that folder on the Add-ons page of FlightGear's launcher.")


@commands.command()
@click.argument(
    "subjects", metavar="AUTOPILOT_OR_FLIGHTS...", nargs=-1, required=True, type=subject_name
)
@click.option("--out", type=PATH, help="The HTML file to write.")
@click.option("--json", "as_json", is_flag=True, help="Print a list of the takes and flights.")
@config_option("The figure of flights with no autopilot.  [default: what they show]")
@click.option(
    "--flights",
    type=click.IntRange(1, 2000),
    help="For an autopilot.  [default: 200; 20 of a routine; 8 in FlightGear]",
)
@seed_option
def report(subjects: tuple[str, ...], out: Path | None, as_json: bool, **options: Any) -> None:
    """Write one offline HTML page on an autopilot or a routine, on flights, or on both."""
    if not (out or as_json):
        raise click.UsageError("Give --out FILE, or --json, or both.")
    from aerobat.commands.report import listed, survey
    from aerobat.page.render import check_destination, write_report

    if out:
        check_destination(out)
    with terminal() as observer:
        subject = survey(subjects, observer=observer, **options)
    if out:
        click.echo(f"Saved {write_report(subject, out)}", err=as_json)
    if as_json:
        click.echo(json.dumps(listed(subject)))


@commands.command()
@click.argument("autopilot", type=autopilot_name)
@choice("--format", "words", "dot", "mermaid", help="How to show it.")
def show(autopilot: str, format: str) -> None:
    """Print AUTOPILOT (a shipped name, a file or a routine) in words, or as a diagram."""
    from controller import diagram
    from controller.routine import load_flyer

    loaded = load_flyer(autopilot)
    if format == "words":
        click.echo(f"{diagram.as_text(loaded)}\n\n{diagram.in_words(loaded)}")
    else:
        click.echo((diagram.as_dot if format == "dot" else diagram.as_mermaid)(loaded))


@commands.command()
@click.option("--out", type=PATH, required=True, help="A folder for the tests and every run.")
@click.option("--repeats", type=click.IntRange(1, 40), default=2, help="Of the 24 settings.")
@click.option("--generations", type=COUNT, default=2000, help="In each run.")
@click.option("--flights", type=COUNT, default=50, help="For each result.")
@seed_option
@workers_option
def study(out: Path, **options: Any) -> None:
    """Repeat the paper's study. Run it again with the same --out to resume."""
    with terminal() as observer:
        findings = aerobat.study(out, observer=observer, **options)
    click.echo(str(findings))


@commands.command()
@click.argument("machine", type=existing, required=False)
@click.option(
    "--out", type=PATH, help="Evolve a machine, or extend MACHINE to Hardcore, into this."
)
@click.option(
    "--steps", type=click.IntRange(1), help="To train for.  [default: 100 or 500 million]"
)
@choice("--method", "mirrored", "post", help="An evolution strategy, or the post's algorithm.")
@choice("--encoder", "linear", "fourier", help="For new conditions, with --method post.")
@choice("--evolve", "points", "vectors", help="In observation space, or in 10,000 dimensions.")
@click.option("--episodes", type=COUNT, default=100, help="Unseen seeds to score it on.")
@seed_option
@workers_option
def walk(machine: Path | None, **options: Any) -> None:
    """Evolve, extend or score a machine for BipedalWalker. Needs the extra `walker`."""
    with terminal() as observer:
        walked = aerobat.walk(machine, observer=observer, **options)
    click.echo(str(walked))
    if walked.interrupted:
        sys.exit(INTERRUPTED)


@commands.command()
@click.option("--aircraft", default="c172p", help="Its name in FlightGear, or a YAML profile.")
@click.option("--out", type=PATH, help="Write what it finds of the aircraft as a profile.")
@connection_options
def doctor(connection: aerobat.Connection | None, aircraft: str, out: Path | None) -> None:
    """Check the installation. With --launch or --telnet, also try each control in FlightGear."""
    with terminal() as observer:
        findings = aerobat.doctor(
            aircraft=aircraft,
            out=out,
            port=connection.port if connection else None,
            connection=connection
            if connection and (connection.launch or connection.telnet)
            else None,
            observer=observer,
        )
    for finding in findings:
        status = "ok" if finding.ok else "FAILED" if finding.needed else "absent"
        click.echo(f"{status:7}{finding.subject}: {finding.detail}")
    sys.exit(any(finding.needed and not finding.ok for finding in findings))


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our matrices are small, and idle ones spin
    for stream in (sys.stdout, sys.stderr):  # a file's name need not fit the console's code page
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace")
    for name in ("SIGTERM", "SIGHUP"):  # end as tidily as on Ctrl-C
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    try:
        commands(prog_name="aerobat", standalone_mode=False)
    except click.ClickException as error:
        error.show()
        sys.exit(error.exit_code)
    except click.Abort:
        click.echo("Stopped.", err=True)
        sys.exit(INTERRUPTED)
    except AerobatError as error:
        sys.exit(f"Error: {error}")
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        sys.exit(f"Error: {place}{error.strerror or error}. Check the path and its permissions.")
