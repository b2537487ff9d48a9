"""The elements that figures are made of, and where each leaves the aircraft.

An element is written as a pilot would say it: `loop 5/8`, `roll 1/2 left`, `line 4 s`.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import cos, radians, sin

from flightgear.files.names import unknown

# The words that may follow each kind.
KINDS = {
    "line": (),
    "loop": ("inside", "outside"),
    "roll": ("left", "right", "slow"),
    "turn": ("left", "right"),
    "pivot": ("left", "right"),
    "spin": ("left", "right"),
    "takeoff": (),
    "recovery": (),
}
ALONE = ("turn", "takeoff", "recovery")
FALLING = ("pivot", "spin")
USUAL_DEG = {"loop": 360.0, "roll": 360.0, "turn": 180.0, "pivot": 180.0, "spin": 360.0}
MOST_TURNS, LEAST_DEG, LONGEST_S = 4, 30, 20
_AMOUNT = re.compile(
    r"(?:(\d+) +(?=\d+ */))?(\d*[.,]?\d+)(?: */ *([1-9]\d*))? *"
    r"(seconds?\b|secs?\b|s\b|degrees\b|deg\b|\N{DEGREE SIGN}|turns?\b)?"
)


@dataclass(frozen=True)
class Element:
    kind: str
    size_deg: float = 0.0
    sense: int = 1  # to the right or inside, or -1 for to the left or outside
    seconds: float = 0.0  # of a line, where it is given
    slow: bool = False
    # The attitude as it begins, in the signals of these names.
    rotation_deg: float = 0.0
    rolled_deg: float = 0.0
    by_pitch: bool = False  # beside a pivot or a spin, which leave those two in doubt

    @property
    def facing(self) -> int:
        """1 where a pull adds to the rotation, and -1 where it takes from it."""
        return round(cos(radians(self.rolled_deg)))

    @property
    def climb(self) -> float:
        """The sine of the pitch as it begins."""
        return round(sin(radians(self.rotation_deg)), 6)

    @property
    def upright(self) -> float:
        return round(cos(radians(self.rotation_deg)) * self.facing, 6)

    @property
    def progress(self) -> tuple[str, float, int] | None:
        """The signal that it moves by its size, from which value, and which way."""
        if self.kind == "loop" and not (self.by_pitch and self.climb):
            return "rotation_deg", self.rotation_deg, self.sense * self.facing
        return {
            "loop": ("pitch_deg", 90 * self.climb, 1),
            "roll": ("rolled_deg", self.rolled_deg, self.sense),
            "pivot": ("pitch_deg", 90.0, -1),
            "turn": ("swung_deg", 0.0, self.sense),
            "spin": ("rolled_deg", 0.0, self.sense),
        }.get(self.kind)

    @property
    def after(self) -> Element:
        """The line that it leaves the aircraft on."""
        rotation_deg, rolled_deg = self.rotation_deg, self.rolled_deg
        if self.kind == "loop":
            rotation_deg += self.sense * self.facing * self.size_deg
        elif self.kind == "roll":
            rolled_deg += self.sense * self.size_deg
        elif self.kind in FALLING:
            rotation_deg, rolled_deg = -90.0, self.size_deg % 360
        return Element("line", rotation_deg=rotation_deg, rolled_deg=rolled_deg)

    def __str__(self) -> str:
        words = [
            self.kind,
            f"{self.size_deg:g} deg" * (self.size_deg != USUAL_DEG.get(self.kind, 0)),
        ]
        words += [f"{self.seconds:g} s" * bool(self.seconds), "slow" * self.slow]
        if "left" in KINDS[self.kind]:
            words.append("right" if self.sense > 0 else "left")
        return " ".join(
            filter(None, [*words, "outside" * (self.kind == "loop" and self.sense < 0)])
        )


def _size_deg(kind: str, amount: float, unit: str) -> float:
    if unit.startswith("s"):
        raise ValueError(f"give a {kind} as a part of a turn, such as 1/2, or in degrees")
    in_turns = unit.startswith("t") or (not unit and amount <= MOST_TURNS)
    size_deg = 360 * amount if in_turns else amount
    if not LEAST_DEG <= size_deg <= 360 * MOST_TURNS:
        raise ValueError(f"give from {LEAST_DEG} degrees to {MOST_TURNS} turns")
    return size_deg


def element(text: str, side: str = "") -> Element:
    """`side` is for one that does not say. Else it goes right, but a pivot or a spin goes left,
    where most propellers help it."""
    text = text.lower().replace("take-off", "takeoff")
    amounts, words = _AMOUNT.findall(text), re.findall(r"[^\s,:]+", _AMOUNT.sub(" ", text))
    if not (kind := next((word for word in words if word in KINDS), None)):
        raise ValueError(unknown("element", " ".join(words[:1]), list(KINDS)))
    words.remove(kind)
    if odd := [word for word in words if word not in KINDS[kind]]:
        raise ValueError(f"a {kind} takes {' or '.join(KINDS[kind]) or 'no word'}, not {odd[0]!r}")
    if len(amounts) > 1 or len(set(words) - {"slow"}) > 1:
        raise ValueError("give one amount and one direction")
    side = side or ("left" if kind in FALLING else "right")
    left = "left" in KINDS[kind] and "right" not in words and (side == "left" or "left" in words)
    result = Element(
        kind, USUAL_DEG.get(kind, 0), -1 if left or "outside" in words else 1, slow="slow" in words
    )
    for whole, number, parts, unit in amounts:
        amount = float(whole or 0) + float(number.replace(",", ".")) / float(parts or 1)
        if kind == "line":
            if unit[:1] not in "s" or not 0 < amount <= LONGEST_S:
                raise ValueError(
                    f"give a line up to {LONGEST_S} s; a loop before it sets its angle"
                )
            return replace(result, seconds=amount)
        if kind not in USUAL_DEG or kind == "pivot":
            raise ValueError(f"a {kind} takes no amount")
        return replace(result, size_deg=_size_deg(kind, amount, unit))
    return result


def _placed(elements: Sequence[Element]) -> tuple[Element, ...]:
    placed, at = [], Element("line")
    by_pitch = any(each.kind in FALLING for each in elements)
    for each in elements:
        placed.append(
            replace(each, rotation_deg=at.rotation_deg, rolled_deg=at.rolled_deg, by_pitch=by_pitch)
        )
        at = placed[-1].after
    return tuple(placed)


def _fault(each: Element, shape: Sequence[Element]) -> str:
    kinds = [other.kind for other in shape if other.kind != "line"]
    if each.kind in ALONE and len(shape) > 1:
        return f"a {each.kind} is a figure by itself; join it to others in a routine"
    if each.kind in ("roll", "spin") and each.size_deg % 180:
        return f"a {each.kind} goes by halves, such as 1/2, 1 or 1 1/2"
    if each.kind in FALLING:
        wanted = ["loop", "pivot", "loop"] if each.kind == "pivot" else ["spin", "loop"]
        loops = {(other.size_deg, other.sense) for other in shape if other.kind == "loop"}
        if kinds != wanted or loops != {(90, 1)}:
            order = ", ".join(wanted).replace("loop", "loop 1/4")
            return f"write {order}, with only lines between them"
    return ""


@lru_cache(maxsize=256)
def shape_of(texts: tuple[str, ...], side: str = "") -> tuple[Element, ...]:
    """The elements in their places. Raises ValueError unless they make a figure."""
    read = []
    for text in texts:
        try:
            read.append(element(text, side))
        except ValueError as error:
            raise ValueError(f"{text!r}: {error}") from None
    shape = _placed(read)
    for text, each in zip(texts, shape, strict=True):
        if fault := _fault(each, shape):
            raise ValueError(f"{text!r}: {fault}")
    if shape and (end := shape[-1].after).upright != 1:
        how = "inverted: add a half roll" if not end.climb else "climbing: add a part of a loop"
        how = how.replace("climbing", "diving") if end.climb < 0 else how
        raise ValueError(f"a figure ends level and upright, and this one ends {how}")
    return shape


def implied(targets: Mapping[str, float]) -> tuple[Element, ...]:
    """For a figure that is given only by its checks, from where they have it end."""
    sizes = {
        "turn": targets.get("swung_deg", 0),
        "loop": max(targets.get("rotation_deg", 0), 0),
        "roll": targets.get("rolled_deg", 0),
    }
    found = [Element(kind, abs(deg), 1 if deg > 0 else -1) for kind, deg in sizes.items() if deg]
    return _placed(found or [Element("line")] * bool(targets))
