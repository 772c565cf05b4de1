"""Runs `juju run` and `juju exec`, which report in the same form."""

from typing import Any

from ..errors import CommandError
from ..juju import Juju

_WAIT = "30s"


def run(juju: Juju, verb: str, model: str, *arguments: str) -> list[dict[str, Any]]:
    """Return each unit's results. Juju can exit with 0 though a task has failed."""
    results = []
    for unit, task in juju.query(verb, "--model", model, "--wait", _WAIT, *arguments).items():
        if task.get("status") != "completed":
            cause = task.get("message") or task.get("status")
            raise CommandError(f"juju {verb} failed on {unit}: {cause}")
        results.append(task.get("results") or {})
    return results
