"""The root exception."""


class AerobatError(Exception):
    """Something the user can put right. The message names the cause and the cure."""


def require_at_least(**limits: tuple[int, int]) -> None:
    """Each keyword gives a value and the least that it may be."""
    for name, (value, least) in limits.items():
        if value < least:
            raise AerobatError(f"{name} is {value}; it must be {least} or more.")
