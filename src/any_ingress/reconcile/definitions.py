"""The CRDs that a controller needs. We create those that are absent, and never change one."""

import time

from ..controllers import Controller
from ..kube.client import Cluster
from ..kube.errors import ForeignObjectError, OutdatedKindError, RejectedError, UnavailableError
from ..model import Manifest, kinds
from ..model.kinds import Kind
from ..rendering.renderer import Renderer

_POLLS = 25
_POLL_SECONDS = 0.2


def check_kinds(cluster: Cluster, controller: Controller) -> dict[Kind, Manifest | None]:
    """Return each kind's CRD, if it has one. Raises OutdatedKindError if one will not do.

    A controller that cannot watch one of its kinds serves nothing, and does not say so.
    """
    found = {}
    for kind in controller.crds:
        definition = found[kind] = cluster.get(kinds.CRD, None, _name(kind))
        if definition is None:
            continue
        served = [
            version["name"] for version in definition["spec"]["versions"] if version["served"]
        ]
        if kind.version not in served:
            raise OutdatedKindError(
                f"controller {controller.name} needs {kind.version} of the CRD {_name(kind)}, "
                f"and the cluster serves {', '.join(served) or 'none'}: upgrade that CRD"
            )
    return found


def define_kinds(cluster: Cluster, controller: Controller, renderer: Renderer) -> None:
    """Create the CRDs that are absent, and wait a few seconds until they are served."""
    found = check_kinds(cluster, controller)
    absent = {_name(kind) for kind, definition in found.items() if definition is None}
    if absent:
        for manifest in renderer.definitions():
            if manifest["metadata"]["name"] in absent:
                _create(cluster, manifest)

    polls = _POLLS if absent else 0
    for kind, definition in found.items():
        definition = definition or cluster.get(kinds.CRD, None, _name(kind))
        while not _is_established(definition):
            if polls == 0:
                raise UnavailableError(f"the API server does not serve {_name(kind)} yet")
            polls -= 1
            time.sleep(_POLL_SECONDS)
            definition = cluster.get(kinds.CRD, None, _name(kind))


def _name(kind: Kind) -> str:
    return f"{kind.plural}.{kind.group}"


def _create(cluster: Cluster, manifest: Manifest) -> None:
    try:
        cluster.apply(kinds.CRD, manifest, None)
    except ForeignObjectError:
        pass  # Another provider was quicker.
    except RejectedError as error:
        raise UnavailableError(f"cannot create {error}") from None


def _is_established(definition: Manifest | None) -> bool:
    conditions = (definition or {}).get("status", {}).get("conditions") or ()
    return any(c["type"] == "Established" and c["status"] == "True" for c in conditions)
