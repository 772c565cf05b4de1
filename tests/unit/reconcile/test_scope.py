"""In random histories, tenants stay apart, and scoped reconciles end where a full one does."""

from tests.support import machine
from tests.support.memory import MemoryServer


def test_the_rules_hold_after_every_step():
    machine.assert_rules_hold(MemoryServer, runs=4)
