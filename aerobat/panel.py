"""What a live flight looks like in the terminal."""

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.text import Text

from flightgear.state import CONTINUOUS, LOWEST, Sample

WIDTH = 21  # of a control's bar


def line(sample: Sample, doing: str) -> str:
    flying = f"{sample.time_s:5.1f} s {sample.airspeed_kt:4.0f} kt {sample.altitude_ft:6.0f} ft"
    return f"{flying} {sample.load_factor_g:4.1f} g" + f"  {doing}" * bool(doing)


def plain(sample: Sample, doing: str, predicates: tuple[bool, ...]) -> str:
    controls = " ".join(f"{name} {value:.2g}" for name, value in sample.controls._asdict().items())
    return f"{line(sample, doing)}  x0-12 {''.join('01'[p] for p in predicates)}  {controls}"


def panel(sample: Sample, doing: str, predicates: tuple[bool, ...]) -> RenderableType:
    lights = Text(" ").join(
        Text(f"x{n}", "reverse" if p else "dim") for n, p in enumerate(predicates)
    )
    rows = [Text(line(sample, doing), "bold"), lights]
    rows.append(
        Text(f"magnetos {sample.magnetos:.0f}   starter {'on' if sample.starter else 'off'}")
    )
    for name in CONTINUOUS:
        value, low = getattr(sample, name), getattr(LOWEST, name)
        place = round((value - low) / (1 - low) * (WIDTH - 1))
        rows.append(Text(f"{name:9}{'-' * place}#{'-' * (WIDTH - 1 - place)} {value:+.2f}"))
    return Panel(Group(*rows), expand=False)
