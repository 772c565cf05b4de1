"""The Pebble layer for a controller: its services, the one that drains it, and its check."""

import dataclasses
import shlex
from typing import Any

import ops

from ..controllers import FINISH_SECONDS, Controller, Workload

CHECK = "ready"
DRAIN = "drain"
FOLDER = "/tmp/any-ingress"
ACCEPT_FILE = f"{FOLDER}/accept-seconds"
ACCEPT_SECONDS = 10
"""How long a pod goes on accepting after SIGTERM, while load balancers learn that it is going."""
STOP_SECONDS = ACCEPT_SECONDS + FINISH_SECONDS + 1
"""The longest that a drain takes. Juju kills a pod 30 s after SIGTERM."""
MAX_STARTING_FAILURES = 240
"""Two minutes of the starting check."""


def with_drain(workload: Workload, controller: Controller) -> Workload:
    """Add the service that `controllers/drain.sh` describes."""
    own = controller.folder / "drain.sh"
    script = own.read_text() if own.exists() else "#!/bin/sh\n"
    files = {
        f"{FOLDER}/drain.sh": controller.folder.with_name("drain.sh").read_text(),
        f"{FOLDER}/drain-{controller.name}.sh": script,
    }
    shell = script.splitlines()[0].removeprefix("#!")
    common, specific = files
    drain = {
        "command": shlex.join([shell, common, ACCEPT_FILE, str(FINISH_SECONDS), specific]),
        "requires": list(workload.services),
        "after": list(workload.services),
        "kill-delay": f"{STOP_SECONDS}s",
    }
    return dataclasses.replace(
        workload, services={**workload.services, DRAIN: drain}, files={**workload.files, **files}
    )


def services(plan: ops.pebble.Plan, workload: Workload | None) -> dict[str, Any]:
    # Pebble cannot forget a service, so one that is no longer wanted is switched off.
    found: dict[str, Any] = {}
    for name, service in plan.services.items():
        found[name] = {"override": "replace", "command": service.command, "startup": "disabled"}
    for name, service in workload.services.items() if workload else ():
        found[name] = {"override": "replace", "startup": "enabled", **service}
    return found


def starting_check(url: str) -> dict[str, Any]:
    """A new check counts as passing until it fails, so this one fails as soon as it can."""
    timing = {"period": "500ms", "timeout": "400ms", "threshold": 1}
    return {"override": "replace", "level": "ready", "http": {"url": url}, **timing}


def steady_check(url: str) -> dict[str, Any]:
    """One slow answer from a busy controller must not take its pod out of the load balancer."""
    timing = {"period": "3s", "timeout": "2s", "threshold": 3}
    return {"override": "replace", "level": "ready", "http": {"url": url}, **timing}


def idle_check(old: ops.pebble.Check) -> dict[str, Any]:
    """Pebble cannot forget a check either. With no level, this one cannot make the pod unready."""
    return {"override": "replace", "period": "24h0m0s", "http": old.http}


def is_starting(check: ops.pebble.Check | None) -> bool:
    return check is not None and check.threshold == 1
