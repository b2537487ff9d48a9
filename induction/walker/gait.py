"""How a machine's modes divide its gait."""

from collections.abc import Sequence

import numpy as np

from induction.walker.episodes import Episode
from induction.walker.files import NAMES

SHOWN = slice(200, 280)  # steps of the first episode, by which its gait has settled
COLUMNS = {
    "Foot 1 down": ("contact_1", ".0%"),
    "Foot 2 down": ("contact_2", ".0%"),
    "Hip 1 speed": ("hip_speed_1", "+.2f"),
    "Hip 2 speed": ("hip_speed_2", "+.2f"),
    "Rising": ("upward", "+.2f"),
}


def gait(episodes: Sequence[Episode]) -> list[str]:
    """For each mode its time, its mean spell and what the legs do in it; then a few strides."""
    states = np.concatenate([each.states for each in episodes])
    seen = np.concatenate([each.observations for each in episodes])
    entered = np.concatenate([e.states[np.diff(e.states, prepend=-1) != 0] for e in episodes])
    rows = [["Mode", "Time", "Steps a spell", *COLUMNS]]
    for state in np.unique(states):
        own = seen[states == state]
        spell = len(own) / np.count_nonzero(entered == state)
        means = [format(own[:, NAMES.index(name)].mean(), form) for name, form in COLUMNS.values()]
        rows.append([str(state + 1), f"{len(own) / len(seen):.0%}", f"{spell:.1f}", *means])
    lines = ["  ".join(map(str.rjust, row, map(len, rows[0]))) for row in rows]
    first = episodes[0]
    shown = SHOWN if first.steps >= SHOWN.stop else slice(SHOWN.stop - SHOWN.start)
    lines += ["", "Mode    " + "".join(np.base_repr(s + 1, 36) for s in first.states[shown])]
    for leg in (1, 2):
        down = first.observations[shown, NAMES.index(f"contact_{leg}")]
        lines.append(f"Foot {leg}  " + "".join("#" if each else "." for each in down))
    return lines
