"""Runs other programs for a test."""

import shutil
import subprocess
import sys

import pytest


def run(*command, **options):
    """Return a command's output, or fail the test with it."""
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, f"{command} exited {done.returncode}\n{done.stdout}{done.stderr}"
    return done.stdout


def tool(name):
    """Find one of the checkers that `make test` installs, or skip the test."""
    return shutil.which(name) or pytest.skip(f"{name} is not on PATH: make test installs it")


def environment(folder):
    """Make an empty virtual environment, and return a function that runs pip on it."""
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    return lambda *arguments: run(sys.executable, "-m", "pip", "--python", folder, *arguments)
