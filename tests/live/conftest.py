import collections
import contextlib
import dataclasses

import pytest

from any_ingress import controllers
from tests.support.deployment import Deployment

OUTCOMES = ("passed", "refused", "differs", "skipped", "failed")


@pytest.fixture
def deploy(api_server):
    """Makes providers that have run their first hook, all on the one real API server."""
    with contextlib.ExitStack() as stack:

        def deploy(model_uuid=None, hostname="edge.test", **config):
            provider = Deployment(api_server, hostname=hostname, **config)
            stack.callback(provider.close)
            if model_uuid:
                provider.update(model=dataclasses.replace(provider.state.model, uuid=model_uuid))
            return provider.start()

        yield deploy


def pytest_terminal_summary(terminalreporter):
    """Count the behaviour table's outcomes for each controller."""
    counts = collections.defaultdict(collections.Counter)
    for status in ("passed", "skipped", "failed", "error"):
        for report in terminalreporter.getreports(status):
            outcome = dict(getattr(report, "user_properties", ())).get("outcome", status)
            for controller in controllers.available():
                if f"test_behaviours.py::test_case[{controller}-" in report.nodeid:
                    counts[controller]["failed" if status == "error" else outcome] += 1
    if counts:
        terminalreporter.section("behaviour table")
    for controller, counted in sorted(counts.items()):
        summary = ", ".join(f"{counted[outcome]} {outcome}" for outcome in OUTCOMES)
        terminalreporter.line(f"{controller}: {summary}")
