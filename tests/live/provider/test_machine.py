"""The API server accepts all that a provider writes in a random history."""

import pytest

from tests.support import machine


@pytest.mark.slow
def test_the_rules_hold_after_every_step(api_server):
    machine.assert_rules_hold(lambda: api_server, runs=2)
