"""Telling a hand on the controls from a joystick that lies still. Nasal runs this code too."""

SAME = 2e-3  # a control that reads back this near to what was sent has followed
STILL = 0.04  # how far a joystick that nobody moves may wander
KEY_STEP = 0.05  # of the stick, for each press of a key


def is_moved(value: float, held: float, found: float, springs: bool) -> bool:
    """Whether a person has written `value` to a control that the autopilot `held` elsewhere.

    A joystick keeps writing where it lies. That is where it was `found` as the autopilot took
    over, or, if it `springs` back, anywhere from there to the centre.
    """
    if abs(abs(value - held) - KEY_STEP) < 1e-6:
        return True
    rest = 0 if springs else found
    lying = min(found, rest) - STILL <= value <= max(found, rest) + STILL
    return not lying and abs(value - held) > SAME
