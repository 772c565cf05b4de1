"""The CRDs that a controller needs. We create those that are absent, and never change one.

What we create is a stand-in with no schema, over which the published CRD can be installed.
"""

import time

from ..controllers import Controller
from ..kube.client import Cluster
from ..kube.errors import ForeignObjectError, OutdatedKindError, RejectedError, UnavailableError
from ..model import Manifest, kinds
from ..model.kinds import Kind
from ..rendering.renderer import Renderer

_POLLS = 25
_POLL_SECONDS = 0.2
_APPROVAL = "api-approved.kubernetes.io"
_ONE_LABEL = {"f:metadata": {"f:labels": {"f:model.juju.is/disable-webhook": {}}}}


def definition_of(cluster: Cluster, kind: Kind) -> Manifest | None:
    return cluster.get(kinds.CRD, None, _name(kind))


def is_stand_in(definition: Manifest) -> bool:
    """Say whether a CRD in one of Kubernetes' own groups is ours, and not the published one."""
    approval = (definition["metadata"].get("annotations") or {}).get(_APPROVAL, "")
    return "schema-less stand-in" in approval


def check_kinds(cluster: Cluster, controller: Controller) -> dict[Kind, Manifest | None]:
    """Return each kind's CRD, if it has one. Raises OutdatedKindError if one will not do.

    A controller that cannot watch one of its kinds serves nothing, and does not say so.
    """
    found = {}
    for kind in controller.crds:
        definition = found[kind] = definition_of(cluster, kind)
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
    _check_none_is_left_out(controller, found)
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
        definition = definition or definition_of(cluster, kind)
        while not _is_established(definition):
            if polls == 0:
                raise UnavailableError(f"the API server does not serve {_name(kind)} yet")
            polls -= 1
            time.sleep(_POLL_SECONDS)
            definition = definition_of(cluster, kind)


def _check_none_is_left_out(controller: Controller, found: dict[Kind, Manifest | None]) -> None:
    """Add no stand-in to a standard API that someone has installed for another implementation.

    That one would take the kind for the real thing, and an older release of the published CRD
    could never replace it, since it would lack the version that has been stored.
    """
    published = set()
    for kind, definition in found.items():
        if definition and kind.group.endswith(".k8s.io") and not is_stand_in(definition):
            published.add(kind.group)
    for kind, definition in found.items():
        if definition is None and kind.group in published:
            raise OutdatedKindError(
                f"controller {controller.name} needs {kind.version} of the CRD {_name(kind)}, "
                f"and the cluster has only others of {kind.group}: install the published one"
            )


def _name(kind: Kind) -> str:
    return f"{kind.plural}.{kind.group}"


def _create(cluster: Cluster, manifest: Manifest) -> None:
    try:
        metadata = cluster.apply(kinds.CRD, manifest, None)["metadata"]
        # Give up the other fields, or a server-side apply of the published CRD would conflict.
        # If we kept none, the server would put them all down to an unknown manager.
        owner = {"manager": cluster.manager, "operation": "Apply"}
        owner |= {"apiVersion": kinds.CRD.api_version, "fieldsType": "FieldsV1"}
        owners = [{**owner, "fieldsV1": _ONE_LABEL}]
        cluster.edit_metadata(kinds.CRD, metadata, {"managedFields": owners})
    except ForeignObjectError:
        pass  # Another provider was quicker.
    except RejectedError as error:
        raise UnavailableError(f"cannot create {error}") from None


def _is_established(definition: Manifest | None) -> bool:
    conditions = (definition or {}).get("status", {}).get("conditions") or ()
    return any(c["type"] == "Established" and c["status"] == "True" for c in conditions)
