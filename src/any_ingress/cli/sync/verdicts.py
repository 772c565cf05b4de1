"""Asks the provider what became of the synced routes."""

import json
import time
from collections.abc import Mapping
from typing import Any

from ..errors import CommandError
from ..juju import Juju
from . import tasks
from .plan import Application

_MOST_POLLS = 120
# Juju starts config-changed a moment after `juju config` returns, and lets an action go first.
# One idle poll may therefore come before the hook.
_IDLE_POLLS = 3


def problems(
    juju: Juju, provider: Application, routes: Mapping[Application, str], just_edited: bool
) -> list[str]:
    """Return a line for each route that the provider refuses or has not answered."""
    model, app = provider
    try:
        leader = _idle_leader(juju, provider, _IDLE_POLLS if just_edited else 1)
        verdicts = _verdicts(juju, provider) if routes else {}
    except CommandError as error:
        return [f"cannot tell what {model}.{app} serves: {error}"]

    lines = []
    status = leader.get("workload-status", {})
    # With a bad option, or no API server, the provider goes on serving its last good `exposed`.
    if status.get("current") in ("blocked", "waiting"):
        state, message = status["current"], status.get("message")
        lines.append(f"{model}.{app} is {state}, and may serve earlier routes: {message}")
    for application, route in routes.items():
        name = ".".join(application)
        verdict = verdicts.get((*application, route))
        if verdict is None:
            lines.append(f"{name} has no answer from {model}.{app} yet: see juju status")
        elif verdict.get("state") == "refused":
            lines.append(f"{name} is refused ({verdict.get('reason')}): {verdict.get('message')}")
    return lines


def _idle_leader(juju: Juju, provider: Application, polls: int) -> Mapping[str, Any]:
    """Return the status of the provider's leader, once it is idle so many times in a row."""
    model, app = provider
    idle = 0
    for _ in range(_MOST_POLLS):
        leader = _leader(juju, model, app)
        agent = leader.get("juju-status", {}).get("current")
        if agent == "error" or leader.get("workload-status", {}).get("current") == "error":
            raise CommandError("a hook of its leader has failed")
        idle = idle + 1 if agent == "idle" else 0
        if idle == polls:
            return leader
        time.sleep(1)
    raise CommandError("it has no idle leader")


def _leader(juju: Juju, model: str, app: str) -> Mapping[str, Any]:
    applications = juju.query("status", "--model", model, app).get("applications") or {}
    for unit in applications.get(app, {}).get("units", {}).values():
        if unit.get("leader"):
            return unit
    return {}


def _verdicts(juju: Juju, provider: Application) -> dict[tuple[str, str, str], Any]:
    """Return the rows of `list-routes` by model, application and route."""
    model, app = provider
    results = tasks.run(juju, "run", model, f"{app}/leader", "list-routes")
    try:
        rows = json.loads(results[0]["routes"])
        for number in range(2, int(results[0].get("parts", 1)) + 1):
            rows += json.loads(results[0][f"routes-{number}"])
        return {(row["model"], row["app"], row["name"]): row for row in rows}
    except (LookupError, TypeError, ValueError):
        raise CommandError("list-routes did not give a list of routes") from None
