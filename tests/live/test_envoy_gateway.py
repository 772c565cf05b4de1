"""Puts `gateway-api` through the behaviour table on a second implementation, Envoy Gateway."""

import os

import pytest

from tests.support.empty_network import run_in_empty_network
from tests.support.envoy_gateway.running import VARIABLE


def test_the_table_in_a_network_of_its_own(tmp_path):
    """Envoy Gateway listens on every address, and its Envoy needs ports 80 and 443."""
    if not os.environ.get(VARIABLE):
        pytest.skip(f"needs envoy-gateway, envoy and crds/ in a folder that {VARIABLE} names")
    run_in_empty_network("tests/support/envoy_gateway/table.py", tmp_path)
