"""Durations as Juju and Pebble write them."""

import re

_UNITS = {"ms": 0.001, "s": 1, "m": 60, "h": 3600}
_PART = re.compile(r"(\d+(?:\.\d+)?)(ms|s|m|h)")


def duration(text: str) -> float:
    """The seconds in a text such as `1m30s`."""
    if not text or _PART.sub("", text):
        raise ValueError(f"{text!r} is not a duration such as 30s or 2m")
    return sum(float(number) * _UNITS[unit] for number, unit in _PART.findall(text))
