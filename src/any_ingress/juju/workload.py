"""The workload container: starts and stops a controller under Pebble.

A method raises `ops.pebble.Error` or `OSError` while Pebble is not answering, unless it says not.
"""

import contextlib
import time
from collections.abc import Callable, Iterable
from typing import Any

import ops

from .. import controllers
from ..controllers import Workload
from . import layer

CONTAINER = "controller"
RESOURCE = "controller-image"
LAYER = "any-ingress"

POLL_SECONDS = 0.25
_QUICK_STOP_SECONDS = 3
_MAX_CAUSE = 300
_PEBBLE = "/charm/bin/pebble"


class Sidecar:
    """The workload container of this unit."""

    def __init__(self, model: ops.Model):
        self._container = model.unit.get_container(CONTAINER)

    def program(self) -> str | None:
        """Return the controller's program that the image has, if it has any."""
        programs = dict.fromkeys(controller.program for controller in controllers.every())
        return next(filter(self._container.exists, programs), None)

    def has_plan_for(self, workload: Workload) -> bool:
        plan = self._container.get_plan()
        wanted = ops.pebble.Layer({"services": layer.services(plan, workload)})
        return wanted.services == plan.services

    def is_running(self) -> bool:
        services = self._container.get_services().values()
        enabled = [s for s in services if s.startup == ops.pebble.ServiceStartup.ENABLED]
        return bool(enabled) and all(service.is_running() for service in enabled)

    def passes_check(self) -> bool:
        check = self._container.get_checks(layer.CHECK).get(layer.CHECK)
        return check is None or check.status != ops.pebble.CheckStatus.DOWN

    def failure(self) -> str:
        """Return the last words of a controller that has exited, or that never gets ready.

        `start` fails only for an exit in the first second.
        """
        for name, service in self._container.get_services().items():
            if service.current in ("backoff", ops.pebble.ServiceStatus.ERROR):
                return self._last_words(name) or "it has exited"
        check = self._container.get_checks(layer.CHECK).get(layer.CHECK)
        if check and check.failures > layer.MAX_STARTING_FAILURES:
            return self._last_words() or "its health check keeps failing"
        return ""

    def push(self, path: str, text: str) -> None:
        """Write a file, unless it has this text."""
        with contextlib.suppress(ops.pebble.PathError), self._container.pull(path) as file:
            if file.read() == text:
                return
        self._container.push(path, text, make_dirs=True, permissions=0o664)

    def start(self, workload: Workload, url: str) -> None:
        """Start what is not running. The pod is unready until `url` answers."""
        for path, text in workload.files.items():
            self.push(path, text)
        self._set(workload, layer.starting_check(url))
        # Not replan, which would also start each service that has just been switched off.
        self._container.start(*workload.services)

    def finish_starting(self, workload: Workload) -> None:
        """Go over to the steady check. Call it only when the controller has passed the first."""
        if layer.is_starting(self._container.get_plan().checks.get(layer.CHECK)):
            self._set(workload, layer.steady_check(workload.health_url))

    def stay_unready(self, url: str) -> None:
        """Run nothing, under a check that fails for that reason."""
        self.stop_quickly()
        self._set(None, layer.starting_check(url))

    def stay_ready(self) -> None:
        """Run nothing, and leave the pod Ready."""
        self.stop_quickly()
        old = self._container.get_plan().checks.get(layer.CHECK)
        if old:
            self._set(None, layer.idle_check(old))

    def drain(self) -> None:
        """Stop as the pod does on SIGTERM."""
        if names := self._not_stopped():
            self._container.pebble.stop_services(names, timeout=2 * layer.STOP_SECONDS)

    def stop_quickly(self) -> None:
        """Stop within seconds, for when no other pod takes the traffic meanwhile."""
        names = [name for name in self._running() if name != layer.DRAIN]
        if names:
            self._container.send_signal("SIGTERM", *names)
            wait_for(lambda: self._running().isdisjoint(names), _QUICK_STOP_SECONDS)
        for name in self._running():
            with contextlib.suppress(ops.pebble.APIError):  # It has ended meanwhile.
                self._container.send_signal("SIGKILL", name)
        self.drain()

    def status(self) -> ops.StatusBase:
        """Sum up, whether Pebble answers or not."""
        try:
            if not self.is_running():
                return ops.WaitingStatus("waiting for the controller to start")
            if not self.passes_check():
                return ops.WaitingStatus("the controller's health check is failing")
        except (ops.pebble.Error, OSError):
            return ops.WaitingStatus("waiting for the controller's container")
        return ops.ActiveStatus()

    def _last_words(self, *services: str) -> str:
        # ops has no call for Pebble's logs.
        command = [_PEBBLE, "logs", "-n", "10", *services]
        try:
            output, _ = self._container.exec(command, timeout=5).wait_output()
        except (ops.pebble.Error, ValueError):
            return ""
        return _last_of(line.partition("] ")[2] for line in output.splitlines())

    def _running(self) -> set[str]:
        return {name for name, s in self._container.get_services().items() if s.is_running()}

    def _not_stopped(self) -> list[str]:
        """Include those that have exited, which Pebble would soon start again."""
        services = self._container.get_services().items()
        return [name for name, s in services if s.current != ops.pebble.ServiceStatus.INACTIVE]

    def _set(self, workload: Workload | None, check: dict[str, Any]) -> None:
        plan = self._container.get_plan()
        parts: Any = {"services": layer.services(plan, workload), "checks": {layer.CHECK: check}}
        wanted = ops.pebble.Layer(parts)
        checks = (wanted.checks[layer.CHECK], plan.checks.get(layer.CHECK))
        if wanted.services != plan.services or _essence(checks[0]) != _essence(checks[1]):
            self._container.add_layer(LAYER, wanted, combine=True)


def cause_of(error: ops.pebble.Error) -> str:
    """Return the program's last words, which Pebble indents in its error, or else Pebble's."""
    lines = str(error).splitlines()
    own = _last_of(line for line in lines if line.startswith("    "))
    return own or _last_of(line.partition(" ERROR ")[2] for line in lines) or _last_of(lines)


def _last_of(lines: Iterable[str]) -> str:
    said = [line.strip() for line in lines if line.strip()]
    return said[-1][:_MAX_CAUSE] if said else ""


def wait_for(condition: Callable[[], object], seconds: int) -> bool:
    """Poll for about so many seconds, and say whether the condition came true."""
    for _ in range(4 * seconds):
        if condition():
            return True
        time.sleep(POLL_SECONDS)
    return bool(condition())


def _essence(check: ops.pebble.Check | None) -> object:
    """Leave out the fields that Pebble fills in or respells."""
    return check and (check.level, check.http, layer.is_starting(check))
