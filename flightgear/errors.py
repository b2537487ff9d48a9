"""The root exception."""


class AerobatError(Exception):
    """Something the user can put right. The message names the cause and the cure."""
