"""The table of operations: with two units, none of them fails a request."""

import contextlib
import json
import os

import pytest

from any_ingress import controllers
from any_ingress.model import names
from tests.support.lab import require_programs
from tests.support.load import Load
from tests.support.traffic import Client, eventually

APP = "ingress"
FULL_TABLE = bool(os.environ.get("SLOW_TESTS"))
REQUESTS = 1000 if FULL_TABLE else 200
URL = "https://shop.test/app/cart"
ROUTE = {"name": "web", "port": 8080, "host": "shop.test", "path": "/app", "rewrite": "/"}
ROUTES = json.dumps([ROUTE | {"tls": True, "websocket": True}])
# Each controller's table ends with a swap to the next. Traefik's needs no other image.
SWAPS = {"traefik": "gateway-api", "haproxy": "ambassador", "ambassador": "traefik"}


class Edge:
    """A provider, and an application in another model that it serves."""

    def __init__(self, lab, name, controller):
        self.lab, self.controller = lab, controller
        self.juju, self.shop = lab.add_model(f"{name}-edge"), lab.add_model(f"{name}-shop")
        self.juju.deploy(
            "any-ingress-k8s",
            APP,
            trust=True,
            num_units=2,
            config={"controller": controller},
            resources={"controller-image": controllers.load(controller).image},
        )
        lab.cli("offer", f"{self.juju.model}.{APP}:ingress")
        self.shop.deploy("echo", config={"routes": ROUTES})
        self.shop.integrate("echo", f"{self.juju.model}.{APP}")
        ca = self.juju.run(f"{APP}/leader", "get-ca").results["ca"]
        self.client = Client(lab.endpoints(self.juju.model, APP), [ca])
        eventually(self.probe)

    def probe(self):
        for _ in range(4):
            assert self.client.request(URL).status == 200

    def close(self):
        self.juju.remove_application(APP)
        for juju in (self.shop, self.juju):
            juju.destroy_model(juju.model, destroy_storage=True, force=True)

    def lasting(self):
        """Return what no operation may change."""
        secrets = self.lab.get("secrets", "-n", self.shop.model, "-l", self._ours())["items"]
        service = self.lab.get("service", "-n", self.juju.model, f"{APP}-lb")
        return {
            "address": (service["metadata"]["uid"], service["status"]),
            "ca": self.juju.run(f"{APP}/leader", "get-ca").results["ca"],
            "keys": {secret["metadata"]["uid"]: secret["data"] for secret in secrets},
            "routes": self.shop.run("echo/0", "get-routes").results,
        }

    def consumer_hooks(self):
        return [line for line in self.shop.debug_log().splitlines() if '" hook' in line]

    def pods(self):
        """Return the controller that each pod says it runs, by the pod's UID."""
        found = self.lab.get("pods", "-n", self.juju.model, "-l", names.SERVING_LABEL)["items"]
        return {
            p["metadata"]["uid"]: p["metadata"]["labels"][names.CONTROLLER_LABEL] for p in found
        }

    def status(self):
        return self.juju.status().apps[APP].app_status

    def attach(self, controller):
        image = controllers.load(controller).image
        self.juju.cli("attach-resource", APP, f"controller-image={image}")

    def set_partition(self, partition):
        patch = json.dumps(
            {"spec": {"updateStrategy": {"rollingUpdate": {"partition": partition}}}}
        )
        self.lab.kubectl("patch", "statefulset", "-n", self.juju.model, APP, "-p", patch)

    def _ours(self):
        return f"{names.MODEL_LABEL}={self.juju.show_model().model_uuid}"


def scale_up(edge):
    edge.juju.add_unit(APP)
    assert len(edge.pods()) == 2


def leader_change(edge):
    edge.lab.fire(edge.juju.model, f"{APP}/1", "leader-elected")


def pod_replaced(edge):
    before = edge.pods()
    edge.lab.kubectl("delete", "pod", "-n", edge.juju.model, f"{APP}-0", "--wait=false")
    assert len(edge.pods().keys() - before.keys()) == 1


def tcp_ports(edge):
    edge.juju.config(APP, {"tcp-ports": "5432"})
    assert "tcp-5432" in edge.lab.endpoints(edge.juju.model, APP)


def refresh(edge):
    before = edge.pods()
    edge.juju.cli("refresh", APP, "--path", "any-ingress-k8s")
    assert len(edge.pods().keys() - before.keys()) == 2


def swap(edge):
    target, hooks = SWAPS[edge.controller], edge.consumer_hooks()
    edge.juju.config(APP, {"controller": target})
    if controllers.load(target).image != controllers.load(edge.controller).image:
        assert "attach-resource" in edge.status().message
        edge.attach(target)
    assert list(edge.pods().values()) == [target, target]
    assert edge.consumer_hooks() == hooks


def scale_down(edge):
    edge.juju.remove_unit(APP, num_units=1)
    assert len(edge.pods()) == 1


def tabulate(edge, operations, record_property):
    """Run operations in turn under traffic, and return the counts of each."""
    table, lasting = {}, edge.lasting()
    with Load(edge.client, URL, "/cart") as load:
        for operation in operations:
            with load.during(REQUESTS) as table[operation.__name__]:
                operation(edge)
            assert edge.status().current == "active", operation.__name__
    record_property("operations", {edge.controller: table})
    assert edge.lasting() == lasting
    return table, load.failures


@pytest.mark.parametrize("controller", SWAPS)
def test_no_operation_fails_a_request(lab, controller, record_property):
    for name in (controller, SWAPS[controller]):
        require_programs(name)
    more = (leader_change, pod_replaced, tcp_ports) if FULL_TABLE else ()
    operations = (scale_down, scale_up, *more, refresh, swap)
    with contextlib.closing(Edge(lab, f"ops-{controller}", controller)) as edge:
        table, failures = tabulate(edge, operations, record_property)
    assert failures == []
    assert all(counts["answered"] >= REQUESTS for counts in table.values())
    assert table["refresh"]["slow"] > 0 and table["refresh"]["sockets closed"] > 0


def test_the_image_may_come_first_and_a_swap_may_be_given_up(lab, record_property):
    for name in ("haproxy", "ambassador"):
        require_programs(name)

    def image_first_and_back(edge):
        edge.attach("ambassador")
        assert sorted(edge.pods().values()) == ["haproxy", "none"]
        status = edge.juju.status().apps[APP].units[f"{APP}/1"].workload_status
        assert "set controller to ambassador" in status.message
        edge.attach("haproxy")

    def halfway_and_back(edge):
        edge.juju.config(APP, {"controller": "ambassador"})
        # An operator's own partition stops the update after the first pod.
        edge.set_partition(1)
        edge.attach("ambassador")
        assert sorted(edge.pods().values()) == ["ambassador", "haproxy"]
        assert "1 of 2 units have moved" in edge.status().message
        edge.juju.config(APP, {"controller": "haproxy"})
        edge.attach("haproxy")
        edge.set_partition(0)
        assert list(edge.pods().values()) == ["haproxy", "haproxy"]

    def image_first(edge):
        edge.attach("ambassador")
        edge.juju.config(APP, {"controller": "ambassador"})
        assert list(edge.pods().values()) == ["ambassador", "ambassador"]

    with contextlib.closing(Edge(lab, "ops-order", "haproxy")) as edge:
        hooks = edge.consumer_hooks()
        operations = (image_first_and_back, halfway_and_back, image_first)
        assert tabulate(edge, operations, record_property)[1] == []
        assert edge.consumer_hooks() == hooks
