"""Runs tests in a network namespace that has only loopback, where they may use any port."""

import pathlib
import shutil
import subprocess
import sys

import pytest

from juju_lab import programs

_ROOT = pathlib.Path(__file__).parents[2]
_ISOLATED = ["unshare", "--user", "--map-root-user", "--net"]
_WITH_LOOPBACK = ["sh", "-c", 'ip link set lo up && exec "$@"', "sh"]


def run_in_empty_network(tests, folder):
    if not (shutil.which("unshare") and shutil.which("ip")):
        pytest.skip("needs unshare and ip")
    for name in programs.PACKAGES:  # Nothing can be installed from inside.
        programs.require(name)
    command = [sys.executable, "-m", "pytest", tests, "-q", "--tb=short", f"--basetemp={folder}"]
    done = subprocess.run([*_ISOLATED, *_WITH_LOOPBACK, *command], cwd=_ROOT)
    assert done.returncode == 0
