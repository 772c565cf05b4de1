"""Pods come and go as they do under Juju and a StatefulSet, with no regard for the charm."""

import ipaddress
import json
import types

import pytest

from juju_lab.cluster import delay
from tests.lab.probe import Hooks, deploy, eventually, names, python

OWN_POD = """
import lightkube
from lightkube.resources.core_v1 import Pod
pod = lightkube.Client().get(Pod, charm.unit.name.replace("/", "-"))
"""
SLEEPER = {"services": {"sleep": {"override": "replace", "command": "sleep 600"}}}
HOOKS = {
    "install": OWN_POD + "charm.stored.ready = pod.status.conditions[0].status",
    # Nothing in this hook stops the service.
    "stop": OWN_POD
    + """
import time
while any(service.is_running() for service in box.get_services().values()):
    time.sleep(0.1)
deleted = bool(pod.metadata.deletionTimestamp)
charm.unit.status = ops.ActiveStatus(f"{list(box.get_services())} ended, deleted: {deleted}")
""",
}


@pytest.fixture(scope="module")
def juju(lab):
    with lab.model("lab-pods") as model:
        deploy(model, "app", HOOKS, num_units=2)
        yield model
        model.config("app", reset="hooks")


def test_a_pod_is_ready_before_its_first_hook(juju):
    assert python(juju, "app/0", "result = charm.stored.ready") == "True"


def test_sigterm_reaches_the_workload_without_waiting_for_the_stop_hook(lab, juju):
    python(juju, "app/1", f"box.add_layer('sleep', {SLEEPER!r}); box.start('sleep')")
    lab.kubectl("delete", "pod", "-n", juju.model, "app-1")
    status = juju.status().apps["app"].units["app/1"].workload_status
    assert status.message == "['sleep'] ended, deleted: True"


def test_pods_follow_the_template_down_to_the_partition(lab, juju):
    where = ("statefulset", "app", "-n", juju.model)

    def patch(partition, **spec):
        spec["updateStrategy"] = {"rollingUpdate": {"partition": partition}}
        lab.kubectl("patch", *where, "-p", json.dumps({"spec": spec}))

    def limits():
        pods = lab.get("pods", "-n", juju.model)["items"]
        boxes = [c for pod in pods for c in pod["spec"]["containers"] if c["name"] == "box"]
        return [box["resources"].get("limits") for box in boxes]

    def is_updated():
        status = lab.get(*where)["status"]
        return status["currentRevision"] == status["updateRevision"]

    hooks, limit = Hooks(juju), {"memory": "1Gi"}
    patch(1, template={"spec": {"containers": [{"name": "box", "resources": {"limits": limit}}]}})
    eventually(lambda: limits() == [None, limit])
    assert not is_updated()
    assert names(hooks.take(), "app/0") == []
    patch(0)
    eventually(is_updated)
    assert limits() == [limit, limit]


def test_a_pod_has_a_bound_claim_for_each_storage(lab, juju):
    volumes = lab.get("pod", "app-0", "-n", juju.model)["spec"]["volumes"]
    (volume,) = [volume for volume in volumes if "persistentVolumeClaim" in volume]
    name = volume["persistentVolumeClaim"]["claimName"]
    assert name.startswith("app-data-") and name.endswith("-app-0")
    assert lab.get("pvc", name, "-n", juju.model)["status"]["capacity"] == {"storage": "1Gi"}


def test_services_have_a_range_of_256_addresses(lab):
    (ranges,) = lab.get("servicecidrs")["items"]
    assert [ipaddress.ip_network(cidr).num_addresses for cidr in ranges["spec"]["cidrs"]] == [256]


def test_an_endpoint_comes_at_once_and_goes_late(monkeypatch):
    clock = types.SimpleNamespace(monotonic=lambda: now)
    monkeypatch.setattr(delay, "time", clock)
    ready = {"conditions": [{"type": "Ready", "status": "True"}]}
    pod, late, now = {"metadata": {"uid": "1"}, "status": ready}, delay.Delay(), 0
    assert late.apply([pod]) == [pod]
    assert late.apply([]) == [pod]
    now = 1.4
    assert late.apply([]) == [pod] and late.pending
    now = 1.5
    assert late.apply([]) == [] and not late.pending
