"""The claims for a charm's storage. Charms read their size, and nothing mounts them."""

import contextlib
from collections.abc import Iterable

from juju_lab.cluster.api import Api, ApiError, Object, collection
from juju_lab.cluster.labels import Owner

_SIZE = {"storage": "1Gi"}


def claim(api: Api, owner: Owner, pod: str, storage: Iterable[str], suffix: str) -> list[Object]:
    """Make a bound claim for each storage name, and return the pod's `volumes`."""
    claims = collection("v1", "persistentvolumeclaims", owner.namespace)
    volumes: list[Object] = []
    for name in storage:
        volume = f"{owner.name}-{name}-{suffix}"
        item = {
            "apiVersion": "v1",
            "kind": "PersistentVolumeClaim",
            "metadata": {"name": f"{volume}-{pod}", "namespace": owner.namespace},
            "spec": {"accessModes": ["ReadWriteOnce"], "resources": {"requests": _SIZE}},
        }
        # A terminating namespace refuses the pod too, and the lab warns of that.
        with contextlib.suppress(ApiError):
            api.apply(item)
            status = {"status": {"phase": "Bound", "capacity": _SIZE}}
            api.merge(f"{claims}/{volume}-{pod}/status", status)
        volumes.append({"name": volume, "persistentVolumeClaim": {"claimName": f"{volume}-{pod}"}})
    return volumes
