"""Who gets a host's HTTP-01 challenges, and when."""

import base64
import dataclasses
import json

import pytest
from ops import testing

from any_ingress import controllers
from any_ingress.model import names
from tests.support import pki
from tests.support.acme.solvers import PREFIX, solver_pod
from tests.support.wire import answering

OWN = {"host": "shop.test", "tls-secret": "own"}


def labelled(provider, route, kind=None):
    found = provider.objects(kind)
    return [m for m in found if m["metadata"]["labels"].get(names.ROUTE_LABEL) == route]


def challenges(provider):
    """Return the namespace, the selector and the port behind each host and path, on `traefik`."""
    services = {m["metadata"]["name"]: m for m in labelled(provider, "acme-challenge", "Service")}
    found = {}
    for ingress in labelled(provider, "acme-challenge", "Ingress"):
        (rule,) = ingress["spec"]["rules"]
        path = rule["http"]["paths"][0]
        service = services[path["backend"]["service"]["name"]]
        spec = service["spec"]
        backend = (
            service["metadata"]["namespace"],
            spec["selector"],
            spec["ports"][0]["targetPort"],
        )
        found[rule["host"] + path["path"]] = backend
    return found


def solve(provider, namespace, host="shop.test", token="token"):
    pod = provider.admin.apply(solver_pod(namespace, host, token))
    provider.run("update_status")
    return pod


def routed_to(pod, host="shop.test", token="token"):
    backend = pod["metadata"]["namespace"], pod["metadata"]["labels"], 8089
    return {f"{host}{PREFIX}/{token}": backend}


def test_a_tenants_first_issue_and_its_renewal(provider):
    shop = provider.relate("shop", OWN)
    assert (shop.outcome, challenges(provider)) == ("no-certificate", {})

    pod = solve(provider, "shop")
    assert (shop.outcome, challenges(provider)) == ("no-certificate", routed_to(pod))
    assert provider.hosts()["shop.test"].isdisjoint({shop.key})
    provider.assert_settled()

    provider.admin.delete(pod)
    provider.admin.add_tls_secret("shop", "own", "shop.test")
    provider.run("update_status")
    assert (shop.outcome, challenges(provider)) == ("ready", {})

    pod = solve(provider, "shop", token="second")
    shop.ask(OWN | {"allow-from": ["10.0.0.0/8"]})
    assert (shop.outcome, challenges(provider)) == ("ready", routed_to(pod, token="second"))


@pytest.mark.parametrize("ingress_class", ["", "theirs"])
@pytest.mark.parametrize("controller", controllers.available())
def test_a_challenge_has_its_sites_objects_and_leaves_none(deploy, controller, ingress_class):
    provider = deploy(controller=controller, ingress_class=ingress_class)
    before = {m["metadata"]["uid"] for m in provider.objects()}
    shop = provider.relate("shop", OWN)
    solve(provider, "shop")
    kinds = {m["kind"] for m in provider.objects() if m["metadata"].get("namespace") == "shop"}
    needed = {"gateway-api": {"Gateway", "HTTPRoute"}, "ambassador": {"Host", "Mapping"}}
    assert kinds >= needed.get(controller, {"Ingress"})
    assert "Secret" not in kinds

    shop.leave()
    assert {m["metadata"]["uid"] for m in provider.objects()} == before


def test_a_solver_gets_nothing_for_another_models_host(provider):
    provider.admin.add_model("shop")
    provider.admin.add_tls_secret("shop", "own", "shop.test")
    shop, other = provider.relate("shop", OWN), provider.relate("other", OWN)
    solve(provider, "other")
    other.ask(OWN | {"port": 81})
    assert (shop.outcome, other.outcome, challenges(provider)) == ("ready", "no-certificate", {})


def test_the_host_is_held_while_its_challenge_is_routed(provider):
    provider.relate("shop", OWN)
    pod = solve(provider, "shop")
    assert provider.relate("other", {"host": "shop.test"}).outcome == "conflict"
    assert challenges(provider) == routed_to(pod)


@pytest.mark.parametrize(
    ("config", "host"),
    [
        ({"shared_hosts": "shop.test"}, "shop.test"),
        ({"allowed_hosts": "*.corp.test"}, "shop.test"),
        ({"reserved_hosts": "other=shop.test"}, "shop.test"),
        ({}, "edge.test"),
    ],
    ids=["shared", "not-allowed", "reserved", "hostname"],
)
def test_a_solver_gets_nothing_for_a_host_that_its_model_cannot_own(deploy, config, host):
    provider = deploy(**config)
    provider.relate("shop", OWN | {"host": host}, {"name": "default"})
    solve(provider, "shop", host)
    assert challenges(provider) == {}


def test_a_served_route_stays_while_its_first_tls_secret_is_issued(provider):
    shop = provider.relate("shop", {"host": "shop.test", "tls": True})
    before = shop.reply["fingerprint"]
    shop.ask(OWN)
    pod = solve(provider, "shop")
    assert (shop.outcome, shop.reply["fingerprint"]) == ("no-certificate", before)
    assert challenges(provider) == routed_to(pod)

    shop.ask(OWN | {"host": "new.test"})
    moved = solve(provider, "shop", "new.test")
    assert shop.reply["url"] == "https://shop.test/"
    assert challenges(provider) == routed_to(moved, "new.test")


def test_a_certificates_second_name_can_be_a_redirect(provider):
    www = {"name": "www", "host": "www.shop.test", "redirect-to": "https://shop.test/"}
    shop = provider.relate("shop", OWN, OWN | www | {"port": None})
    first, second = solve(provider, "shop"), solve(provider, "shop", "www.shop.test", "other")
    assert challenges(provider) == routed_to(first) | routed_to(second, "www.shop.test", "other")
    provider.admin.add_tls_secret("shop", "own", "shop.test", "www.shop.test")
    provider.run("update_status")
    assert [reply["state"] for reply in shop.replies.values()] == ["ready", "ready"]


@pytest.mark.parametrize("token", ["", "a/../b", "a b", "x" * 300])
def test_a_pod_with_no_usable_token_is_no_solver(provider, token):
    provider.relate("shop", OWN)
    solve(provider, "shop", token=token)
    assert challenges(provider) == {}


def test_a_challenge_that_cannot_be_written_takes_no_route_down(provider):
    provider.admin.add_model("shop")
    provider.admin.add_tls_secret("shop", "own", "shop.test")
    shop = provider.relate("shop", OWN)
    provider.wire.fault = answering(403, lambda call: call.writes and "acme-" in call.name)
    solve(provider, "shop")
    assert shop.outcome == "ready"
    assert provider.status.name == "active"
    assert "cannot route ACME challenges" in provider.status.message


@pytest.mark.parametrize("path", [PREFIX, f"{PREFIX}/", f"{PREFIX}/token", PREFIX.upper()])
def test_the_prefix_is_a_tenants_only_on_its_own_host(deploy, path):
    provider = deploy(shared_hosts="shared.test")
    routes = [{"name": host, "host": f"{host}.test", "path": path} for host in ("shared", "own")]
    replies = provider.relate("shop", *routes).replies
    assert (replies["shared"]["reason"], replies["own"]["state"]) == ("not-allowed", "ready")


def test_a_shared_host_denies_the_prefix_while_any_model_is_on_it(deploy):
    provider = deploy(shared_hosts="shared.test")
    first = provider.relate("first", {"host": "shared.test"})
    second = provider.relate("second", {"host": "shared.test", "path": "/second"})
    second.leave()
    assert PREFIX in json.dumps(labelled(provider, "denied-acme-challenge"))
    first.leave()
    assert labelled(provider, "denied-acme-challenge") == []


class AcmeCharm:
    """Related as the lego charm is: on `certificates`, and with a plain request on `ingress`."""

    BACKEND = ("edge", {"app.kubernetes.io/name": "lego"}, 8080)

    def __init__(self, provider):
        self.provider, self.root = provider, pki.root()
        provider.put(testing.Relation("certificates", id=900, remote_app_name="lego"))
        provider.run("relation_joined", self.relation, remote_unit=0)

    @property
    def relation(self):
        return self.provider.state.get_relation(900)

    def ask(self, model="edge"):
        consumer = self.provider.relate(model, app="lego")
        if model == self.provider.model:
            consumer.update(remote_app_name="lego")
        consumer.send({"model": json.dumps(model), "name": '"lego"', "port": "8080"})
        return consumer

    def sign(self, **options):
        answers = []
        for entry in json.loads(self.relation.local_app_data["certificate_signing_requests"]):
            csr = entry["certificate_signing_request"]
            leaf = self.root.sign(csr, **options).pem
            answers.append(entry | {"certificate": leaf, "ca": self.root.pem})
        databag = {"certificates": json.dumps(answers)}
        self.provider.put(dataclasses.replace(self.relation, remote_app_data=databag))
        self.provider.run("relation_changed", self.relation, remote_unit=0)


def test_the_acme_charm_has_the_prefix_while_it_has_a_request_to_sign(deploy):
    provider = deploy(shared_hosts="shared.test")
    lego = AcmeCharm(provider)
    shop = provider.relate("shop", {"host": "shop.test"})
    assert challenges(provider) == {}

    lego.ask()
    provider.relate("blog", {"host": "shared.test"})
    hosts = ("shop.test", "shared.test", "edge.test")
    assert challenges(provider) == {host + PREFIX: lego.BACKEND for host in hosts}
    assert labelled(provider, "denied-acme-challenge") == []
    provider.assert_settled()

    lego.sign()
    assert (shop.outcome, challenges(provider)) == ("ready", {})
    assert labelled(provider, "denied-acme-challenge")


def test_the_acme_charm_has_the_prefix_in_the_hook_that_asks_for_a_renewal(provider):
    lego = AcmeCharm(provider)
    lego.ask()
    lego.sign(start=pki.NOW - 70 * pki.DAY)
    assert challenges(provider) == {}
    (secret,) = (m for m in provider.objects("Secret") if "csr" in m["data"])
    made = (pki.NOW - 70 * pki.DAY).isoformat().encode()
    provider.admin.patch(secret, {"data": {"made": base64.b64encode(made).decode()}})
    provider.run("update_status")
    assert challenges(provider) == {f"edge.test{PREFIX}": lego.BACKEND}


def test_a_namesake_of_the_ca_in_another_model_gets_no_challenges(provider):
    AcmeCharm(provider).ask(model="other")
    assert challenges(provider) == {}


def test_every_hosts_challenge_route_goes_with_the_acme_charms_relation(provider):
    consumer = AcmeCharm(provider).ask()
    provider.relate("shop", {"host": "shop.test"})
    assert f"shop.test{PREFIX}" in challenges(provider)
    consumer.leave()
    assert challenges(provider) == {}


def test_a_ca_whose_own_route_is_guarded_gets_no_challenges(deploy):
    provider = deploy(overrides="[{model: edge, app: lego, allow-from: [10.0.0.0/8]}]")
    AcmeCharm(provider).ask()
    assert challenges(provider) == {}


def test_an_owners_route_at_the_prefix_keeps_it_and_so_does_a_wildcard(provider):
    AcmeCharm(provider).ask()
    own = {"name": "own", "host": "shop.test", "path": PREFIX, "tls": False}
    shop = provider.relate("shop", own, {"host": "shop.test"}, {"name": "any", "host": "*.a.test"})
    assert (shop.outcome, list(challenges(provider))) == ("ready", [f"edge.test{PREFIX}"])
