"""HAProxy becomes Ambassador under traffic, with the same address, keys and relation."""

import json

import jubilant

from any_ingress import controllers
from any_ingress.model import names
from tests.support.load import Load
from tests.support.traffic import Client, eventually

URL = "https://swap.mk8s.lxd/cart"
ROUTE = {"name": "web", "port": 8080, "host": "swap.mk8s.lxd", "tls": True, "websocket": True}
OLD, NEW = controllers.load("haproxy"), controllers.load("ambassador")


def settled(status):
    return jubilant.all_active(status) and jubilant.all_agents_idle(status)


def test_the_swap_in_place_fails_no_request(cloud):
    cloud.require(OLD.name, NEW.name)
    (edge, edge_name), (shop, shop_name) = cloud.add_model("swap"), cloud.add_model("store")
    cloud.deploy(
        edge,
        "any-ingress-k8s",
        "ingress",
        {"controller-image": OLD.image},
        trust=True,
        num_units=2,
        config={"controller": OLD.name},
    )
    edge.wait(settled, error=jubilant.any_error, successes=1)
    edge.offer(f"{edge_name}.ingress", endpoint="ingress")
    cloud.deploy(shop, "echo", "echo", config={"routes": json.dumps([ROUTE])})
    shop.consume(f"{edge_name}.ingress")
    shop.integrate("echo", "ingress")
    shop.wait(settled, error=jubilant.any_error, successes=1)

    def running():
        pods = cloud.get("pods", "-n", edge_name, "-l", names.SERVING_LABEL)["items"]
        return [pod["metadata"]["labels"][names.CONTROLLER_LABEL] for pod in pods]

    def written(kind):
        found = cloud.get(kind, "-n", shop_name, "-l", names.OWNER_LABEL)["items"]
        return {item["metadata"]["uid"]: item.get("data") for item in found}

    def served_by_both_pods():
        for _ in range(20):
            assert client.request(URL).status == 200

    def has_finished(status):
        return settled(status) and running() == [NEW.name] * 2 and not written("ingresses")

    endpoints = cloud.endpoints(edge_name, "ingress")
    client = Client(endpoints, [edge.run("ingress/leader", "get-ca").results["ca"]])
    eventually(served_by_both_pods)
    keys = written("secrets")
    assert running() == [OLD.name] * 2 and written("ingresses")

    with Load(client, URL, "/cart") as load, load.during(at_least=1000) as counts:
        edge.config("ingress", {"controller": NEW.name})
        edge.cli("attach-resource", "ingress", f"controller-image={NEW.image}")
        edge.wait(has_finished, error=jubilant.any_error, successes=1)

    assert load.failures == []
    assert counts["slow"] > 0
    assert cloud.endpoints(edge_name, "ingress") == endpoints
    assert written("secrets") == keys != {}
