"""The controller's processes, under Pebble."""

import logging
import pathlib
from typing import Any

import ops
import yaml

from .. import controllers
from ..controllers import Controller, Workload
from ..model import Provider

logger = logging.getLogger(__name__)

CONTAINER = "controller"
RESOURCE = "controller-image"
LAYER = "any-ingress"
CHECK = "ready"


class Sidecar:
    """The workload container of this unit."""

    def __init__(self, model: ops.Model):
        self._model = model
        self._container = model.unit.get_container(CONTAINER)

    def misfit(self, controller: Controller) -> str | None:
        """Say so if the image is recognisably another controller's."""
        if self._has(controller):
            return None
        others = [c for c in controllers.every() if c.program != controller.program]
        named = self._image_name()
        if any(self._has(other) or _repository(other.image) == named for other in others):
            return self._wrong_image(controller)
        return None

    def run(self, controller: Controller, provider: Provider) -> str | None:
        """Start, restart or stop what must be, and say what the operator must fix, if anything."""
        try:
            if provider.foreign_class:
                self._converge(None)
            else:
                pod = self._model.unit.name.replace("/", "-")
                self._converge(controller.workload(provider, pod, self._address()))
        except (ops.pebble.ChangeError, ops.pebble.PathError) as error:
            logger.error("%s did not start: %s", controller.name, error)
            if not self._has(controller):
                return self._wrong_image(controller)
            return f"{controller.name} did not start: {str(error).splitlines()[-1][:160]}"
        except (ops.pebble.Error, OSError) as error:
            logger.debug("Pebble is not answering; pebble-ready follows when it does: %s", error)
        return None

    def status(self) -> ops.StatusBase:
        try:
            check = self._container.get_checks(CHECK).get(CHECK)
            services = self._container.get_services().values()
        except (ops.pebble.Error, OSError):
            return ops.WaitingStatus("waiting for the controller's container")
        enabled = [s for s in services if s.startup == ops.pebble.ServiceStartup.ENABLED]
        if not enabled or not all(service.is_running() for service in enabled):
            return ops.WaitingStatus("waiting for the controller to start")
        if check and check.status == ops.pebble.CheckStatus.DOWN:
            return ops.WaitingStatus("the controller's health check is failing")
        return ops.ActiveStatus()

    def _converge(self, workload: Workload | None) -> None:
        container = self._container
        plan = container.get_plan()
        layer = ops.pebble.Layer(_layer(plan, workload))
        for path, text in workload.files.items() if workload else ():
            if not self._holds(path, text):
                container.push(path, text, make_dirs=True, permissions=0o664)
        changed = any(plan.services.get(n) != s for n, s in layer.services.items()) or any(
            _essence(plan.checks.get(n)) != _essence(c) for n, c in layer.checks.items()
        )
        if changed:
            container.add_layer(LAYER, layer, combine=True)
        wanted = workload.services if workload else {}
        running = {name for name, s in container.get_services().items() if s.is_running()}
        if unwanted := running - wanted.keys():
            container.stop(*sorted(unwanted))
        if wanted and (changed or wanted.keys() - running):
            container.replan()

    def _holds(self, path: str, text: str) -> bool:
        try:
            with self._container.pull(path) as file:
                return file.read() == text
        except ops.pebble.PathError:
            return False

    def _has(self, controller: Controller) -> bool:
        try:
            return self._container.exists(controller.program)
        except (ops.pebble.Error, OSError):
            return False

    def _image_name(self) -> str | None:
        try:
            details = self._model.resources.fetch(RESOURCE).read_text()
            return _repository(yaml.safe_load(details)["registrypath"])
        except (RuntimeError, ops.ModelError, OSError, LookupError, TypeError, yaml.YAMLError):
            return None

    def _address(self) -> str:
        try:
            binding = self._model.get_binding("peers")
            return str((binding and binding.network.bind_address) or "")
        except ops.ModelError:
            return ""

    def _wrong_image(self, controller: Controller) -> str:
        return (
            f"the image does not fit controller {controller.name}: run juju attach-resource "
            f"{self._model.app.name} {RESOURCE}={controller.image}"
        )


def _layer(plan: ops.pebble.Plan, workload: Workload | None) -> Any:
    # Pebble cannot forget a service or a check, so what is no longer wanted is switched off.
    services: dict[str, Any] = {
        name: {"override": "replace", "command": service.command, "startup": "disabled"}
        for name, service in plan.services.items()
    }
    checks: dict[str, Any] = {}
    if workload:
        for name, service in workload.services.items():
            services[name] = {"override": "replace", "startup": "enabled", **service}
        checks[CHECK] = {
            "override": "replace",
            "level": "ready",
            "period": "3s",
            "timeout": "2s",
            "threshold": 3,
            "http": {"url": workload.health_url},
        }
    elif (old := plan.checks.get(CHECK)) and old.http:
        # With no level, its failing does not make the pod unready.
        checks[CHECK] = {"override": "replace", "period": "24h0m0s", "http": old.http}
    return {"services": services, "checks": checks}


def _essence(check: ops.pebble.Check | None) -> object:
    """Leave out the fields that Pebble fills in or respells."""
    return check and (check.level, check.http)


def _repository(image: str) -> str:
    return pathlib.PurePosixPath(image.partition("@")[0]).name.partition(":")[0]
