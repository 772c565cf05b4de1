"""The StatefulSets as the API server has them, with the revision of each one's pod template."""

import contextlib
import hashlib
import json
import threading
import time

from juju_lab.cluster import labels
from juju_lab.cluster.api import Api, ApiError, Object, collection
from juju_lab.cluster.labels import Owner

REVISION_LABEL = "controller-revision-hash"


class StatefulSets:
    """Follows them in the background, since a charm may patch its own."""

    def __init__(self, api: Api) -> None:
        self._api = api
        self._known: dict[tuple[str, str], Object] = {}
        self._lock = threading.Lock()
        threading.Thread(target=self._watch, daemon=True).start()

    def last_seen(self, owner: Owner) -> Object:
        return self._known[owner.namespace, owner.name]

    def read(self, owner: Owner) -> Object:
        """Return one as it is now, or as it was last seen, and put its revision in its status."""
        path = _path(owner)
        with contextlib.suppress(ApiError):
            if item := self._api.get(path):
                self._keep(item)
                if item["status"].get("updateRevision") != revision(item):
                    status = {"updateRevision": revision(item)}
                    self._api.merge(f"{path}/status", {"status": status})
        return self.last_seen(owner)

    def finish_update(self, owner: Owner) -> None:
        """Say in its status that every pod has the revision that was last seen."""
        item = self.last_seen(owner)
        if item["status"].get("currentRevision") != revision(item):
            status = dict.fromkeys(("currentRevision", "updateRevision"), revision(item))
            with contextlib.suppress(ApiError):
                self._api.merge(f"{_path(owner)}/status", {"status": status})

    def _keep(self, item: Object) -> None:
        metadata = item["metadata"]
        key = (metadata["namespace"], metadata["name"])
        with self._lock:
            old = self._known.get(key)
            if not old or _version(old) < _version(item):
                self._known[key] = item

    def _watch(self) -> None:
        while True:
            with contextlib.suppress(ApiError):
                for event in self._api.watch(collection("apps/v1", "statefulsets")):
                    if event["type"] in ("ADDED", "MODIFIED"):
                        self._keep(event["object"])
            time.sleep(1)


def revision(stateful_set: Object) -> str:
    template = json.dumps(stateful_set["spec"]["template"], sort_keys=True)
    digest = hashlib.sha256(template.encode()).hexdigest()[:9]
    return f"{stateful_set['metadata']['name']}-{digest}"


def partition(stateful_set: Object) -> int:
    """Return the lowest ordinal that an update may replace."""
    strategy = stateful_set["spec"].get("updateStrategy", {})
    return strategy.get("rollingUpdate", {}).get("partition", 0)


def pod_for(stateful_set: Object, number: int) -> Object:
    metadata, template = stateful_set["metadata"], stateful_set["spec"]["template"]
    name = f"{metadata['name']}-{number}"
    own = {
        labels.POD_NAME: name,
        "apps.kubernetes.io/pod-index": str(number),
        REVISION_LABEL: revision(stateful_set),
    }
    # The API server deletes a pod at once, with no grace, unless it is on a node.
    placed = {
        "hostname": name,
        "subdomain": stateful_set["spec"]["serviceName"],
        "nodeName": "lab",
    }
    return {
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": {
            "name": name,
            "namespace": metadata["namespace"],
            "labels": template["metadata"]["labels"] | own,
            "annotations": template["metadata"].get("annotations", {}),
        },
        "spec": template["spec"] | placed,
    }


def is_current(pod: Object, stateful_set: Object) -> bool:
    return pod["metadata"]["labels"][REVISION_LABEL] == revision(stateful_set)


def _path(owner: Owner) -> str:
    return f"{collection('apps/v1', 'statefulsets', owner.namespace)}/{owner.name}"


def _version(item: Object) -> int:
    return int(item["metadata"]["resourceVersion"])
