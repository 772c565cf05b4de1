"""The one error that the lab shows without a traceback."""


class LabError(Exception):
    """Something that the user can put right; the message says what."""
