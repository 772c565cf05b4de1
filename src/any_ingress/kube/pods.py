"""Our own pods, and the StatefulSet that replaces them.

Juju's pods are Ready before any hook has run. So the load balancer's Service selects a label that
each unit adds once its pod's readiness tells the truth, and until then an update is held back.
"""

import dataclasses
import datetime

from ..model import Configured, Manifest, kinds, names
from .client import Cluster
from .marks import APPLICATION_LABEL, is_ready_pod

MAX_UNLABELLED = datetime.timedelta(minutes=5)
"""After this long we stop waiting for a pod's label, since its hooks may never add one."""

_REVISION_LABEL = "controller-revision-hash"


@dataclasses.dataclass(frozen=True)
class Pod:
    """One unit's pod.

    Attributes:
        metadata: That of the Pod object.
        images: Each container's image, by the container's name.
        ready: What Kubernetes last found.
    """

    metadata: Manifest
    images: dict[str, str]
    ready: bool

    @classmethod
    def of(cls, manifest: Manifest) -> "Pod":
        conditions = manifest.get("status", {}).get("conditions") or ()
        ready = any(c["type"] == "Ready" and c["status"] == "True" for c in conditions)
        return cls(manifest["metadata"], _images(manifest["spec"]), ready)

    @property
    def name(self) -> str:
        return self.metadata["name"]

    @property
    def ordinal(self) -> int:
        return int(self.name.rpartition("-")[2])

    @property
    def controller(self) -> str | None:
        """What its unit says it runs. A new pod has not said."""
        return self.metadata["labels"].get(names.CONTROLLER_LABEL)

    @property
    def is_labelled(self) -> bool:
        return names.SERVING_LABEL in self.metadata["labels"]

    @property
    def is_terminating(self) -> bool:
        return "deletionTimestamp" in self.metadata

    @property
    def serves(self) -> bool:
        return self.is_labelled and self.ready and not self.is_terminating

    def age(self, now: datetime.datetime) -> datetime.timedelta:
        return now - datetime.datetime.fromisoformat(self.metadata["creationTimestamp"])


class Pods:
    """Reads the pods anew at each call."""

    def __init__(self, cluster: Cluster, provider: Configured):
        self._cluster = cluster
        self._provider = provider

    def list(self) -> dict[str, Pod]:
        provider = self._provider
        found = self._cluster.list(kinds.POD, provider.namespace, provider.pod_labels)
        pods = [Pod.of(manifest) for manifest in found]
        return {pod.name: pod for pod in pods if pod.name.rpartition("-")[2].isdecimal()}

    def label(self, pod: Pod, controller: str, serving: bool) -> None:
        """Say what a pod runs, and whether the load balancer may use it while it is Ready."""
        if (pod.controller, pod.is_labelled) != (controller, serving):
            labels = {
                names.CONTROLLER_LABEL: controller,
                names.SERVING_LABEL: "true" if serving else None,
            }
            self._cluster.edit_metadata(kinds.POD, pod.metadata, {"labels": labels})

    def stateful_set(self) -> "StatefulSet | None":
        found = self._cluster.get(kinds.STATEFUL_SET, self._provider.namespace, self._provider.app)
        return StatefulSet(self._cluster, found) if found else None


def has_ready_pod(cluster: Cluster, namespace: str, app: str) -> bool:
    """Ask any application's pods themselves, for when it has no Service of ours."""
    pods = list(cluster.list(kinds.POD, namespace, {APPLICATION_LABEL: app}))
    is_ready = any(map(is_ready_pod, pods))
    cluster.reads.applications.setdefault(f"{namespace}/{app}", is_ready)
    return is_ready


class StatefulSet:
    """Juju's StatefulSet, of which we change only the partition and an annotation."""

    def __init__(self, cluster: Cluster, manifest: Manifest):
        self._cluster = cluster
        self._manifest = manifest

    @property
    def replicas(self) -> int:
        return self._manifest["spec"]["replicas"]

    @property
    def images(self) -> dict[str, str]:
        """Those that a new pod would get."""
        return _images(self._manifest["spec"]["template"]["spec"])

    def hold_for(self, pod: Pod, now: datetime.datetime) -> None:
        """Keep an update that is replacing this pod from going on to the next one.

        Not `minReadySeconds`, which an update ignores under Juju's Parallel policy.
        """
        latest = self._manifest.get("status", {}).get("updateRevision")
        is_updated = latest not in (None, pod.metadata["labels"].get(_REVISION_LABEL))
        is_operators = self._partition and self._held_since is None
        if is_updated and not is_operators and self._partition < pod.ordinal < self.replicas:
            self._set(pod.ordinal, now.isoformat(timespec="seconds"))

    def release(self, pods: dict[str, Pod], now: datetime.datetime) -> None:
        """End our hold once the new pod's readiness is true. Any unit may, and none has to."""
        since = self._held_since
        if since is None:
            return
        pod = pods.get(f"{self._manifest['metadata']['name']}-{self._partition}")
        has_returned = pod is not None and pod.is_labelled and not pod.is_terminating
        is_pointless = not 0 < self._partition < self.replicas
        if has_returned or is_pointless or now - since > MAX_UNLABELLED:
            self._set(0, None)

    @property
    def _partition(self) -> int:
        strategy = self._manifest["spec"].get("updateStrategy", {})
        return strategy.get("rollingUpdate", {}).get("partition", 0)

    @property
    def _held_since(self) -> datetime.datetime | None:
        text = self._manifest["metadata"].get("annotations", {}).get(names.HELD_ANNOTATION)
        if text is None:
            return None
        try:
            return datetime.datetime.fromisoformat(text).astimezone(datetime.UTC)
        except ValueError:
            return datetime.datetime.fromtimestamp(0, datetime.UTC)

    def _set(self, partition: int, since: str | None) -> None:
        changes = {
            "metadata": {"annotations": {names.HELD_ANNOTATION: since}},
            "spec": {"updateStrategy": {"rollingUpdate": {"partition": partition}}},
        }
        self._cluster.edit(kinds.STATEFUL_SET, self._manifest["metadata"], changes)


def _images(spec: Manifest) -> dict[str, str]:
    return {container["name"]: container["image"] for container in spec["containers"]}
