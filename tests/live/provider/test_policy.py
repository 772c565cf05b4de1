"""The operator's policy, and who may have which host."""

import json

import ops
import pytest

from tests.support.deployment import request
from tests.support.kubernetes import manifest_of, model_uuid

SHOP = {"host": "shop.test"}


def test_allowed_models_refuses_a_newcomer_and_closes_an_incumbent(deploy):
    provider = deploy(allowed_models="al*")
    alpha, beta = provider.relate("alpha", SHOP), provider.relate("beta", {"host": "b.test"})
    assert (alpha.outcome, beta.outcome) == ("ready", "not-allowed")
    assert beta.reply["fix-by"] == "operator"

    provider.configure(allowed_models="beta")
    assert (alpha.outcome, beta.outcome) == ("not-allowed", "ready")
    assert provider.hosts() == {"b.test": {beta.key}}


def test_allowed_hosts_go_by_pattern_and_by_model(deploy):
    provider = deploy(allowed_hosts="*.apps.test, alpha=shop.test")
    hosts = {"any": "x.apps.test", "own": "shop.test", "other": "bank.test", "tail": "xapps.test"}
    routes = [{"name": name, "host": host} for name, host in hosts.items()]
    beta = provider.relate("beta", routes[1], {"name": "default"})
    alpha = provider.relate("alpha", *routes)
    assert [name for name, reply in alpha.replies.items() if "url" in reply] == ["any", "own"]
    assert (beta.outcome, beta.replies["default"]["state"]) == ("not-allowed", "ready")


def test_a_host_is_the_first_models_and_passes_to_the_next_with_a_new_key(provider):
    beta = provider.relate("beta")
    alpha = provider.relate("alpha", SHOP | {"path": "/api", "tls": True})
    beta.ask(SHOP | {"path": "/other", "tls": True})
    gamma = provider.relate("gamma", SHOP)
    assert (beta.outcome, gamma.outcome) == ("conflict", "conflict")
    assert "alpha" not in json.dumps(beta.relation.local_app_data)
    provider.assert_settled()

    (old,) = provider.objects("Secret")
    alpha.leave()
    (new,) = provider.objects("Secret")
    assert (beta.outcome, gamma.outcome) == ("ready", "conflict")
    assert new["metadata"]["namespace"] == "beta"
    assert new["data"]["tls.key"] != old["data"]["tls.key"]
    provider.assert_settled()


def test_models_share_a_shared_host_but_not_a_path_or_its_key(deploy):
    provider = deploy(shared_hosts="shop.test")
    alpha = provider.relate("alpha", SHOP | {"path": "/api", "tls": True})
    beta = provider.relate("beta", SHOP | {"path": "/blog"})
    gamma = provider.relate("gamma", SHOP | {"path": "/api/"})
    assert [c.outcome for c in (alpha, beta, gamma)] == ["ready", "ready", "conflict"]
    assert [s["metadata"]["namespace"] for s in provider.objects("Secret")] == [provider.model]

    alpha.leave()
    assert provider.hosts() == {"shop.test": {beta.key, gamma.key}}
    assert provider.objects("Secret") == []
    provider.assert_settled()


def test_two_applications_of_one_model_share_a_host_but_not_a_path(provider):
    first = provider.relate("alpha", SHOP | {"path": "/api", "tls": True}, app="first")
    second = provider.relate("alpha", SHOP | {"path": "/api"}, app="second")
    third = provider.relate("alpha", SHOP | {"tls": True}, app="third")
    assert [c.outcome for c in (first, second, third)] == ["ready", "conflict", "ready"]
    fingerprint = first.reply["fingerprint"]
    first.leave()
    assert (second.outcome, third.reply["fingerprint"]) == ("ready", fingerprint)


def test_require_tls_upgrades_the_undecided_and_closes_the_unwilling(provider):
    routes = [SHOP | {"redirect": False}, {"name": "plain", "host": "plain.test", "tls": False}]
    alpha = provider.relate("alpha", *routes)
    provider.configure(require_tls=True)
    assert alpha.reply["url"] == "https://shop.test/"
    assert alpha.replies["plain"]["reason"] == "not-allowed"
    assert list(provider.hosts()) == ["shop.test"]
    (plain,) = (m for m in alpha.objects("Ingress") if m["metadata"]["name"].endswith("-http"))
    assert "redirect" in json.dumps(plain["metadata"]["annotations"])


def test_max_routes_keeps_those_that_are_served(deploy):
    provider = deploy(max_routes=2)
    routes = [{"name": name, "path": f"/{name}"} for name in "abc"]
    alpha = provider.relate("alpha", *routes[1:])
    alpha.ask(*routes)
    assert [reply["state"] for reply in alpha.replies.values()] == ["refused", "ready", "ready"]
    assert "max-routes is 2" in alpha.reply["message"]


def test_the_operators_hostname_cannot_be_claimed(deploy):
    provider = deploy(hostname="apps.edge.test", routing_mode="subdomain")
    provider.admin.add_model("alpha")
    provider.admin.add_tls_secret("alpha", "greedy", "shop.test", "apps.edge.test")
    alpha = provider.relate(
        "alpha",
        {"name": "itself", "host": "APPS.edge.test."},
        {"name": "above", "host": "*.edge.test"},
        {"name": "below", "host": "*.apps.edge.test"},
        {"name": "certified", "host": "shop.test", "tls-secret": "greedy"},
    )
    assert [reply["reason"] for reply in alpha.replies.values()] == ["not-allowed"] * 4


@pytest.mark.parametrize("hosts", [("*.w.test", "a.w.test"), ("a.w.test", "*.w.test")])
def test_a_wildcard_and_another_models_host_exclude_each_other(provider, hosts):
    alpha = provider.relate("alpha", {"host": hosts[0]})
    beta = provider.relate("beta", {"host": hosts[1]})
    assert (alpha.outcome, beta.outcome) == ("ready", "conflict")
    alpha.ask({"host": "a.b.w.test"})
    assert (alpha.outcome, beta.outcome) == ("ready", "ready")


def test_a_tls_secret_may_not_cover_another_models_host(provider):
    provider.relate("beta", {"host": "bank.test"})
    alpha = provider.relate("alpha")
    provider.admin.add_tls_secret("alpha", "wide", "shop.test", "bank.test")
    alpha.ask(SHOP | {"tls-secret": "wide"})
    assert alpha.outcome == "conflict"
    assert list(provider.hosts()) == ["bank.test"]


@pytest.mark.parametrize("claimed", ["beta", "kube-system", "controller", "the provider's"])
def test_a_claim_to_another_model_writes_nothing_there(provider, claimed):
    provider.admin.add_model("beta")
    alpha = provider.relate("alpha")
    alpha.send(request(provider.model if " " in claimed else claimed, SHOP))
    assert alpha.outcome == "unverified"
    assert {call.plural for call in provider.wire.calls if call.writes} == {"configmaps"}


def test_the_controller_model_is_found_in_its_namespace(provider):
    marked = {"controller.juju.is/is-controller": "true"}
    provider.admin.add_model("controller", "controller-home", **marked)
    consumer = provider.relate("controller", SHOP, remote_model_uuid=model_uuid("controller"))
    (service,) = consumer.objects("Service")
    assert service["metadata"]["namespace"] == "controller-home"


def test_our_own_uuid_from_another_model_verifies_nothing(provider):
    consumer = provider.relate(provider.model, SHOP, remote_model_uuid=provider.state.model.uuid)
    assert consumer.outcome == "unverified"


def test_verify_models_can_be_turned_off_and_on(provider):
    provider.admin.add_model("beta")
    consumer = provider.relate("beta", SHOP, remote_model_uuid=model_uuid("elsewhere"))
    provider.configure(verify_models=False)
    assert consumer.outcome == "ready"
    provider.configure(verify_models=True)
    assert (consumer.outcome, provider.hosts()) == ("unverified", {})


def test_no_key_reaches_another_namespace(provider):
    admin = provider.admin
    admin.add_model("beta")
    admin.add_tls_secret("beta", "theirs", "shop.test")
    login = {"username": "ann", "password": "secret"}
    admin.add_secret("beta", "their-login", "kubernetes.io/basic-auth", login)
    alpha = provider.relate(
        "alpha",
        SHOP | {"name": "a", "tls-secret": "theirs"},
        SHOP | {"name": "b", "tls-secret": "beta/theirs"},
        SHOP | {"name": "c", "basic-auth-secret": "their-login"},
        SHOP | {"name": "d", "basic-auth-secret": "../../beta/secrets/their-login"},
        SHOP | {"name": "e", "namespace": "beta"},
    )
    assert "beta" not in {call.namespace for call in provider.wire.calls}
    reasons = [reply["reason"] for reply in alpha.replies.values()]
    assert reasons == ["no-certificate", "invalid", "invalid", "invalid", "unsupported"]

    nginx = provider.relate("alpha", endpoint="nginx-route")
    service = {"service-name": "web", "service-port": "80", "service-hostname": "shop.test"}
    nginx.send(service | {"service-namespace": "beta"})
    assert provider.hosts() == {}


def test_enforce_class_comes_and_goes_with_the_option(deploy):
    provider = deploy(enforce_class=True)
    alpha = provider.relate("alpha", SHOP)
    spec = alpha.objects("Ingress")[0]["spec"]
    rogue = manifest_of("networking.k8s.io/v1", "Ingress", "alpha", "rogue", spec=spec)
    provider.admin.await_refusal(rogue, "only over a Juju relation")
    alpha.ask({"host": "moved.test"})
    assert provider.hosts() == {"moved.test": {alpha.key}}

    provider.configure(enforce_class=False)
    assert [m for m in provider.objects() if "AdmissionPolicy" in m["kind"]] == []


def test_a_tenants_mistake_is_counted_and_does_not_block(provider):
    provider.relate("alpha", SHOP, {"name": "second"})
    provider.relate("beta", SHOP)
    assert provider.status == ops.ActiveStatus("3 routes, 1 refused: run list-routes")
