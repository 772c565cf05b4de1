"""The failure that a command explains to its user."""


class CommandError(Exception):
    """The command cannot go on. The message is printed with no traceback."""
