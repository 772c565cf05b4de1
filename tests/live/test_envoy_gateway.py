"""Puts `gateway-api` through the behaviour table on a second implementation, Envoy Gateway."""

import os
import pathlib
import shutil
import subprocess
import sys

import pytest

from juju_lab import programs
from tests.support.envoy_gateway.running import VARIABLE

ROOT = pathlib.Path(__file__).parents[2]
ISOLATED = ["unshare", "--user", "--map-root-user", "--net"]


def test_the_table_in_a_network_of_its_own(tmp_path):
    """Envoy Gateway listens on every address, and its Envoy needs ports 80 and 443."""
    if not os.environ.get(VARIABLE):
        pytest.skip(f"needs envoy-gateway, envoy and crds/ in a folder that {VARIABLE} names")
    if not (shutil.which("unshare") and shutil.which("ip")):
        pytest.skip("needs unshare and ip")
    for name in programs.PACKAGES:  # Nothing can be installed from inside.
        programs.require(name)

    with_loopback = ["sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
    table = [sys.executable, "-m", "pytest", "tests/support/envoy_gateway/table.py"]
    table += ["-q", "--tb=line", f"--basetemp={tmp_path}"]
    done = subprocess.run([*ISOLATED, *with_loopback, *table], cwd=ROOT)
    assert done.returncode == 0
