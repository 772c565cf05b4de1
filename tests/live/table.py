"""Runs many cases at once against a controller that may still be taking in their routes."""

import concurrent.futures
import importlib
import importlib.util
import os
import time

from any_ingress import controllers
from tests.live import behaviours
from tests.support import traffic

PATIENCE = float(os.environ.get("TABLE_PATIENCE", 120))
"""Seconds to wait for one more case to start passing."""


def _declared(controller, name, default):
    module = f"tests.live.behaviours_{controller.replace('-', '_')}"
    found = importlib.util.find_spec(module) and importlib.import_module(module)
    return getattr(found, name, default)


CASES = [
    *behaviours.CASES,
    *(case for name in controllers.available() for case in _declared(name, "CASES", [])),
]
DIFFERENCES = {name: _declared(name, "DIFFERENCES", {}) for name in controllers.available()}


class Outcomes:
    """What became of some cases, whose routes the provider's tenants have asked for."""

    def __init__(self, provider, cases, client):
        self._provider = provider
        self._verdicts = provider.verdicts()
        self._different = DIFFERENCES[provider.controller.name]
        served = [case for case in cases if not any(provider.lacks(case).values())]
        scenes = {case.name: provider.scene(case, client) for case in served}
        expected = [case for case in served if case.name not in self._different]
        with concurrent.futures.ThreadPoolExecutor(12) as pool:

            def attempt(some):
                failures = pool.map(lambda case: _failure(case, scenes[case.name]), some)
                return dict(zip((case.name for case in some), failures, strict=True))

            _settle(expected, attempt)
            # Only this run counts: a case must not pass because a sibling had not arrived yet.
            self._failures = attempt(served)

    def judge(self, case):
        """Return `passed`, `refused` or `differs` if that is as declared, and fail otherwise."""
        lacking = self._provider.lacks(case)
        for route, feature in lacking.items():
            verdict = self._verdicts[route]
            wanted = ("refused", "unsupported") if feature else ("ready", None)
            assert (verdict["state"], verdict.get("reason")) == wanted, verdict
            assert not feature or feature in verdict["message"]
        if any(lacking.values()):
            return "refused"
        failure = self._failures[case.name]
        if case.name in self._different:
            assert failure, "it is listed as a difference, but passes"
            return "differs"
        if failure:
            raise failure
        return "passed"


def _settle(pending, attempt):
    deadline = time.monotonic() + PATIENCE
    while pending and time.monotonic() < deadline:
        failures = attempt(pending)
        if not all(failures.values()):
            deadline = time.monotonic() + PATIENCE
        if pending := [case for case in pending if failures[case.name]]:
            time.sleep(1)


def _failure(case, scene):
    try:
        for step in case.steps:
            step.run(scene)
    except traffic.FAILURES as error:
        return error
    return None
