"""Two applications in two models get HTTPS through one charm in a third. Runs in file order."""

import dataclasses
import json

import jubilant
import pytest

from any_ingress import controllers
from any_ingress.model import names
from tests.support.traffic import Client, eventually

VAULT = "https://stable.mk8s.lxd/"
SHOP = "https://shop.mk8s.lxd/legacy"
SHOP_ROUTE = {
    "name": "web",
    "port": 8080,
    "host": "shop.mk8s.lxd",
    "path": "/legacy",
    "rewrite": "/",
    "tls": True,
}
TRAEFIK = controllers.load("traefik")
KINDS = {"services", "secrets", "configmaps"} | {
    f"{kind.plural}.{kind.group}" for kind in (*TRAEFIK.kinds, *TRAEFIK.provider_kinds)
}


@dataclasses.dataclass(frozen=True)
class Model:
    juju: jubilant.Juju
    name: str

    def wait(self, app, state, message=""):
        def reached(status):
            workload = status.apps[app].app_status
            return workload.current == state and message in workload.message

        self.juju.wait(
            lambda status: reached(status) and jubilant.all_agents_idle(status),
            error=jubilant.any_error,
            successes=1,
        )


@pytest.fixture(scope="module")
def edge(cloud):
    model = Model(*cloud.add_model("edge"))
    cloud.deploy(model.juju, "any-ingress-k8s", "traefik", trust=True)
    model.wait("traefik", "active")
    model.juju.offer(f"{model.name}.traefik", endpoint="ingress")
    return model


def consumer(cloud, edge, purpose, charm, config):
    model = Model(*cloud.add_model(purpose))
    cloud.deploy(model.juju, charm, charm, config=config)
    model.juju.consume(f"{edge.name}.traefik")
    model.juju.integrate(charm, "traefik")
    model.wait(charm, "active")
    return model


@pytest.fixture(scope="module")
def vault(cloud, edge):
    return consumer(cloud, edge, "vault", "bitwarden", {"web-port": 8080})


@pytest.fixture(scope="module")
def shop(cloud, edge):
    return consumer(cloud, edge, "shop", "echo", {"routes": json.dumps([SHOP_ROUTE])})


@pytest.fixture(scope="module")
def client(cloud, edge, vault, shop):
    ca = edge.juju.run("traefik/leader", "get-ca").results["ca"]
    return Client(cloud.endpoints(edge.name, "traefik"), [ca])


@pytest.fixture(scope="module")
def written(cloud, edge):
    """List the kinds of the objects that the provider has, in one namespace or everywhere."""
    selector = f"{names.MODEL_LABEL}={edge.juju.show_model().model_uuid}"

    def written(model=None):
        scope = ["-n", model.name] if model else ["-A"]
        found = cloud.get(",".join(KINDS), *scope, "-l", selector)["items"]
        return [o["kind"] for o in found if not model or "namespace" in o["metadata"]]

    return written


def test_each_application_gets_its_urls(edge, vault, shop):
    vault.wait("bitwarden", "active", VAULT)
    shop.wait("echo", "active", SHOP)
    routes = json.loads(edge.juju.run("traefik/leader", "list-routes").results["routes"])
    assert {(r["model"], r["app"], r["name"], r["state"], r["url"]) for r in routes} == {
        (vault.name, "bitwarden", "web", "ready", VAULT),
        (vault.name, "bitwarden", "hub", "ready", f"{VAULT}notifications/hub"),
        (shop.name, "echo", "web", "ready", SHOP),
    }


def test_the_offering_side_sees_the_consumers_model_uuid(cloud, edge, vault):
    (record,) = [
        json.dumps(found["data"])
        for found in cloud.get("configmaps", "-n", edge.name, "-l", names.RECORD_LABEL)["items"]
        if vault.name in json.dumps(found["data"])
    ]
    assert vault.juju.show_model().model_uuid in record


def test_objects_and_keys_are_in_each_applications_namespace(edge, vault, shop, written):
    for model in (vault, shop):
        assert {"Service", "Ingress", "Secret"} <= set(written(model))
    assert "Secret" not in written(edge)


def test_https_is_verified_against_the_built_in_ca(client, vault):
    seen = eventually(lambda: client.request(VAULT).echo)
    assert (seen["app"], seen["model"], seen["port"]) == ("bitwarden", vault.name, 8080)


def test_http_is_redirected(client):
    answer = client.request("http://stable.mk8s.lxd/login?next=1")
    assert answer.status in (301, 308)
    assert answer.headers["location"] == f"{VAULT}login?next=1"


def test_the_websocket_reaches_the_second_port(client):
    def converse():
        with client.websocket("wss://stable.mk8s.lxd/notifications/hub") as websocket:
            assert websocket.response.headers["x-echo-port"] == "3012"
            websocket.send("sync")
            return websocket.recv(30)

    assert eventually(converse) == "sync"


def test_the_prefix_is_rewritten(client):
    seen = eventually(lambda: client.request(f"{SHOP}/cart?item=7").echo)
    assert (seen["app"], seen["path"]) == ("echo", "/cart?item=7")
    assert seen["headers"]["x-forwarded-prefix"] == "/legacy"
    assert client.request(f"{SHOP}-admin").status == 404


def test_a_bad_route_is_refused_alone(client, shop):
    shop.juju.config("echo", {"routes": json.dumps([SHOP_ROUTE, {"name": "b", "port": 70000}])})
    shop.wait("echo", "blocked", "route b refused (invalid): port 70000")
    assert client.request(SHOP).echo["path"] == "/"


def test_removing_a_relation_empties_that_namespace(client, shop, written):
    def withdrawn():
        assert written(shop) == []
        assert client.but(verify=False).request(SHOP).status == 404

    shop.juju.remove_relation("echo", "traefik")
    eventually(withdrawn, timeout=300)
    assert client.request(VAULT).status == 200


def test_removing_the_provider_removes_the_rest(edge, vault, written):
    def gone():
        assert written() == []

    assert written(vault)
    # Juju will not remove an application while it is offered. This command needs a current model.
    edge.juju.cli("switch", edge.name, include_model=False)
    edge.juju.cli("remove-offer", f"{edge.name}.traefik", "--force", "--yes", include_model=False)
    edge.juju.remove_application("traefik")
    eventually(gone, timeout=300)
