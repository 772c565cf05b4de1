"""The provider's StatefulSet and pods, for a Deployment that has no lab to make them."""

import dataclasses
import datetime

from any_ingress import controllers
from any_ingress.model import names
from tests.support.deployment import APP
from tests.support.kubernetes import manifest_of


class Pods:
    """The Deployment's own unit is number 0. The test speaks for the others."""

    def __init__(self, provider, count, controller="traefik"):
        self._provider = provider
        self._template = _spec(controller)
        self.update(revision="one", replicas=count)
        for number in range(count):
            self.create(number, runs=controller)

    def update(self, revision, replicas=None, image_of=None):
        """Change the StatefulSet, as a refresh, a new image or a new scale does."""
        self._revision = revision
        if image_of:
            self._template = _spec(image_of)
        stateful_set = self._provider.admin.get(self._stateful_set())
        spec = stateful_set["spec"] if stateful_set else {}
        spec = spec | {"template": {"spec": self._template}}
        if replicas is not None:
            spec["replicas"] = replicas
        if not stateful_set:
            self._provider.admin.apply(self._stateful_set() | {"spec": spec})
        changes = {"spec": spec, "status": {"updateRevision": revision}}
        self._provider.admin.patch(self._stateful_set(), changes)

    def create(self, number, runs=None, ready=True, minutes_old=0):
        """Give a unit a new pod. With `runs`, its hooks have started that controller."""
        labels = {"app.kubernetes.io/name": APP, "controller-revision-hash": self._revision}
        if runs:
            labels |= {names.CONTROLLER_LABEL: runs, names.SERVING_LABEL: "true"}
        born = datetime.datetime.now(datetime.UTC) - datetime.timedelta(minutes=minutes_old)
        pod = self._pod(number) | {"spec": self._template}
        pod["metadata"] |= {"labels": labels, "creationTimestamp": born.isoformat()}
        self._provider.admin.apply(pod)
        self.set_ready(number, ready)
        if number:
            self.say(number, controller=runs or "none")

    def set_ready(self, number, ready):
        self.patch(number, {"status": {"conditions": [{"type": "Ready", "status": str(ready)}]}})

    def patch(self, number, changes):
        self._provider.admin.patch(self._pod(number), changes)

    def say(self, number, **values):
        """Change another unit's peer databag. An empty value removes its key."""
        said = {**self.peers.peers_data.get(number, {}), **values}
        data = {**self.peers.peers_data, number: {k: v for k, v in said.items() if v}}
        self._provider.put(dataclasses.replace(self.peers, peers_data=data))

    def wake(self):
        return self._provider.run("relation_changed", self.peers, remote_unit=1)

    def labels(self, number):
        return self._provider.admin.get(self._pod(number))["metadata"]["labels"]

    def hold(self, partition, since):
        annotations = {names.HELD_ANNOTATION: since and since.isoformat()}
        spec = {"updateStrategy": {"rollingUpdate": {"partition": partition}}}
        changes = {"metadata": {"annotations": annotations}, "spec": spec}
        self._provider.admin.patch(self._stateful_set(), changes)

    @property
    def partition(self):
        strategy = self._provider.admin.get(self._stateful_set())["spec"].get("updateStrategy", {})
        return strategy.get("rollingUpdate", {}).get("partition", 0)

    @property
    def peers(self):
        return self._provider.state.get_relation(0)

    def _pod(self, number):
        return manifest_of("v1", "Pod", self._provider.model, f"{APP}-{number}")

    def _stateful_set(self):
        return manifest_of("apps/v1", "StatefulSet", self._provider.model, APP)


def _spec(controller):
    return {"containers": [{"name": "controller", "image": controllers.load(controller).image}]}
