"""A mark is a short text that changes when an object changes in a way that matters.

Hooks and the watcher both make them. This imports neither ops nor lightkube.
"""

import hashlib
import json
from typing import Any, Literal, NamedTuple

READY, UNREADY = "ready", "unready"
APPLICATION_LABEL = "app.kubernetes.io/name"

Json = dict[str, Any]
KindFields = tuple[str, str, str, bool]
"""A kind's API version, name and plural, and whether it is namespaced."""


class Stream(NamedTuple):
    """A collection in all namespaces.

    Attributes:
        kind: That of its objects.
        labels: A label selector.
        by: What counts as a change: any write; one that is not only to the status; an object
            that comes or goes; an EndpointSlice's first or last ready endpoint; or an
            application's first or last ready pod.
        only_named: Whether only the objects that a hook has asked for by name count.
    """

    kind: KindFields
    labels: str = ""
    by: Literal["version", "spec", "presence", "readiness", "application"] = "version"
    only_named: bool = False

    def mark(self, manifest: Json) -> str | None:
        metadata = manifest["metadata"]
        if self.by == "readiness":
            return READY if any(map(is_ready, manifest.get("endpoints") or ())) else UNREADY
        if self.by == "presence":
            return None if "deletionTimestamp" in metadata else metadata["uid"]
        if self.by == "spec" and "generation" in metadata:
            parts = [metadata.get(key) for key in ("uid", "generation", "labels", "annotations")]
            return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:12]
        return metadata["resourceVersion"]


class Seen(NamedTuple):
    """An object's mark, which is None if it is absent, and the value of its owner label."""

    mark: str | None = None
    owner: str | None = None


def is_ready(endpoint: Json) -> bool:
    return endpoint.get("conditions", {}).get("ready") is not False


def is_ready_pod(pod: Json) -> bool:
    conditions = pod.get("status", {}).get("conditions") or ()
    is_ready = any(c["type"] == "Ready" and c["status"] == "True" for c in conditions)
    return is_ready and "deletionTimestamp" not in pod["metadata"]


def key_of(metadata: Json) -> str:
    return f"{metadata.get('namespace', '')}/{metadata['name']}"
