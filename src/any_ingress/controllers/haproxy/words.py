"""Spells text and names as HAProxy's configuration has them."""

import re

_SPECIAL = re.compile(rb"[^A-Za-z0-9%()*+,./:;=?@^_|~-]")


def word(text: str) -> str:
    """Spell text as one word."""
    # Not quotes: the controller splits and rejoins the lines that it parses.
    return _SPECIAL.sub(lambda byte: rb"\x%02x" % byte[0][0], text.encode()).decode()


def format_word(text: str) -> str:
    """Spell text as one word where HAProxy expects a log format."""
    return word(text.replace("%", "%%"))


def backend_name(service: str, namespace: str) -> str:
    """Return the controller's name for the backend that it makes of one of our Services."""
    return f"{namespace}_svc_{service}_backend"
