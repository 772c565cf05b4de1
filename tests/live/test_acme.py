"""The real cert-manager, and the real lego charm, against Let's Encrypt's test server."""

import os

import pytest

from tests.support.acme.running import VARIABLE
from tests.support.empty_network import run_in_empty_network


def test_real_acme_clients_in_a_network_of_their_own(tmp_path):
    """Their solvers listen on every address, and a challenge must come to port 80."""
    if not os.environ.get(VARIABLE):
        pytest.skip(
            f"needs cert-manager's and pebble's programs in a folder that {VARIABLE} names"
        )
    run_in_empty_network("tests/support/acme/issuing.py", tmp_path)
