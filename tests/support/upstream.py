"""Finds the upstream charm libraries, which are not on PyPI and are not copied here."""

import os
import pathlib

import pytest

VARIABLE = "UPSTREAM_CHARM_LIBS"


def library(charm):
    """Return the folder of one charm's libraries, or skip the test."""
    for folder in filter(None, os.environ.get(VARIABLE, "").split(os.pathsep)):
        if (found := pathlib.Path(folder, "charms", charm)).is_dir():
            return found
    pytest.skip(f"needs charms/{charm} in one of the lib folders that {VARIABLE} lists")
