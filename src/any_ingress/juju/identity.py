"""Says which provider this charm is, and where this unit runs."""

import dataclasses
import pathlib

import ops

from ..model import Configured
from ..settings import Settings
from . import peers

NAMESPACE_FILE = pathlib.Path("/var/run/secrets/kubernetes.io/serviceaccount/namespace")


def namespace(model: ops.Model) -> str:
    """Return the model's name, but for the model `controller`, which is in `controller-NAME`."""
    if model.name == "controller" and NAMESPACE_FILE.is_file():
        return NAMESPACE_FILE.read_text().strip()
    return model.name


def pod(model: ops.Model) -> str:
    return model.unit.name.replace("/", "-")


def address(model: ops.Model) -> str:
    """Return the pod's IP address, or nothing if Juju does not know it yet."""
    try:
        binding = model.get_binding(peers.ENDPOINT)
        return str((binding and binding.network.bind_address) or "")
    except ops.ModelError:
        return ""


def provider(
    model: ops.Model, settings: Settings | None, first_controller: str | None = None
) -> Configured:
    whose = (namespace(model), model.app.name, model.uuid)
    configured = settings.provider(*whose) if settings else Configured(*whose)
    return dataclasses.replace(configured, first_controller=first_controller or "")
