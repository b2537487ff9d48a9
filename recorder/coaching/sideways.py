"""Why a figure left its plane or its heading: the entry, the ailerons or the rudder."""

import numpy as np

from flightgear.state import RATE_HZ
from recorder.coaching.tips import Seen, Tip, side, sign_of
from recorder.judging.elements import Element
from recorder.judging.finding import PULLING_G

BANKED_DEG = 5.0
CROSSED_DEG = 2.5  # of sideslip, which shows that the rudder is already against the error


def in_entry(seen: Seen, first: int) -> Tip | None:
    """A wing that is low as the pull begins tips the whole figure."""
    unloaded = np.flatnonzero(seen.flight["load_factor_g"][: first + 1] < PULLING_G)
    pull = int(unloaded[-1]) if len(unloaded) else 0
    bank_deg = seen.mean("wing_tilt_deg", slice(pull - 2 * RATE_HZ, pull))
    if abs(bank_deg) < BANKED_DEG or pull < 2 * RATE_HZ:
        return None
    change = f"Level the wings with {side(-bank_deg)} aileron before you pull"
    reason = f"the {side(bank_deg)} wing was {abs(bank_deg):.0f} degrees low"
    return Tip("entry bank", "aileron", -sign_of(bank_deg), change, reason, pull)


def in_element(seen: Seen, element: Element, rows: slice) -> Tip:
    """Bank turns into heading and back as a loop goes round, so it looks at how the error grew."""
    flight, looping = seen.flight, element.kind == "loop"
    errors = np.hypot(looping * flight["lean_deg"][rows], flight["off_plane_deg"][rows])
    worst = int(errors.argmax())
    grown = slice(rows.start + int((errors > 0.4 * errors[worst]).argmax()), rows.start + worst + 1)
    lean, nose, slip = (
        seen.mean(n, grown) for n in ("lean_right_deg", "nose_right_deg", "beta_deg")
    )
    row, size = (grown.start + grown.stop) // 2, f"{errors[worst]:.0f} degrees"
    leaning = looping and abs(lean) > abs(nose)
    if leaning or (looping and slip * sign_of(nose) > CROSSED_DEG):
        towards = lean if leaning else nose
        change = f"Hold the stick a little more to the {side(-towards)} {seen.where(row)}"
        reason = f"the loop tipped {size} to the {side(towards)}"
        return Tip("aileron", "aileron", -sign_of(towards), change, reason, row)
    change = f"Use more {side(-nose)} rudder {seen.where(row)}"
    return Tip(
        "rudder",
        "rudder",
        -sign_of(nose),
        change,
        f"the nose went {size} to your {side(nose)}",
        row,
    )


def in_exit(seen: Seen, rows: slice) -> Tip:
    swing_deg = seen.figure.targets.get("swung_deg") or 0
    astray = seen.flight["swung_deg" if swing_deg else "nose_right_deg"][rows] - swing_deg
    banks = seen.flight["wing_tilt_deg"][rows]
    (astray_deg, when), (bank_deg, row) = (
        (float(each[k]), rows.start + int(k))
        for each in (astray, banks)
        for k in [np.abs(each).argmax()]
    )
    if abs(astray_deg) > abs(bank_deg) and banks.mean() * sign_of(astray_deg) < BANKED_DEG / 2:
        change = f"Bank a little to the {side(-astray_deg)} as you level off"
        reason = f"the heading was {abs(astray_deg):.0f} degrees too far {side(astray_deg)}"
        return Tip("exit heading", "aileron", -sign_of(astray_deg), change, reason, when)
    change = f"Keep the wings level in the exit, with {side(-bank_deg)} aileron"
    reason = f"the {side(bank_deg)} wing was up to {abs(bank_deg):.0f} degrees low"
    return Tip("exit bank", "aileron", -sign_of(bank_deg), change, reason, row)
