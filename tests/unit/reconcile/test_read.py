"""What a hook learns: requests, their models, the tenants' Secrets and the provider's address."""

from unittest import mock

import ops
import pytest
from scenario.mocking import _MockModelBackend

from tests.support.deployment import request
from tests.support.kubernetes import model_uuid

SHOP = {"host": "shop.test"}
SECURE = {"host": "shop.test", "tls": True}


@pytest.mark.parametrize(
    ("routes", "limit"),
    [
        ("[" + "0," * 5_000_000 + "0]", "65536"),
        ("[" * 20 + "]" * 20, "16 deep"),
        ("[" * 30_000 + "]" * 30_000, "16 deep"),
        ("[" + "{}," * 500 + "{}]", "500"),
        (request("alpha", {"path": "/" + "a" * 256})["routes"], "256"),
    ],
    ids=["size", "nesting", "recursion", "routes", "path"],
)
def test_a_request_past_a_limit_is_refused_and_the_old_one_served(provider, routes, limit):
    alpha = provider.relate("alpha", SHOP)
    alpha.send(request("alpha") | {"routes": routes})
    assert alpha.outcome == "invalid" and limit in alpha.reply["message"]
    assert provider.hosts() == {"shop.test": {alpha.key}}


@pytest.mark.parametrize("tool", ["relation_get", "relation_model_get", "relation_list"])
def test_a_relation_that_cannot_be_read_keeps_its_routes_and_is_read_later(provider, tool):
    alpha, beta = provider.relate("alpha", SHOP), provider.relate("beta")
    real = getattr(_MockModelBackend, tool)

    def flaky(backend, relation_id, *args, **kwargs):
        if relation_id in (alpha.id, beta.id):
            raise ops.ModelError("ERROR connection is shut down")
        return real(backend, relation_id, *args, **kwargs)

    alpha.ask(SHOP, {"name": "new", "host": "new.test"}, quietly=True)
    beta.ask({"host": "b.test"}, quietly=True)
    with mock.patch.object(_MockModelBackend, tool, flaky):
        provider.run("config_changed")
    assert "shop.test" in provider.hosts()
    provider.run("update_status")
    assert provider.hosts().keys() == {"shop.test", "new.test", "b.test"}


def test_an_empty_relation_holds_nobody_up_and_no_unit_is_needed(provider):
    empty = provider.relate("beta")
    empty.send({})
    alpha = provider.relate("alpha", remote_units_data={})
    alpha.send({"model": '"alpha"', "name": '"web"', "port": "8080"})
    assert (empty.replies, empty.objects(), alpha.outcome) == ({}, [], "ready")
    (service,) = alpha.objects("Service")
    assert service["spec"]["ports"][0]["targetPort"] == 8080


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


def test_a_missing_secret_is_named_and_is_used_once_it_is_there(provider):
    routes = [SHOP | {"tls-secret": "own"}, {"name": "guarded", "basic-auth-secret": "login"}]
    consumer = provider.relate("alpha", *routes)
    assert "tls-secret 'own'" in consumer.reply["message"]
    assert "basic-auth-secret 'login'" in consumer.replies["guarded"]["message"]
    assert {reply["fix-by"] for reply in consumer.replies.values()} == {"consumer"}

    provider.admin.add_tls_secret("alpha", "own", "shop.test")
    login = {"username": "ann", "password": "secret"}
    provider.admin.add_secret("alpha", "login", "kubernetes.io/basic-auth", login)
    provider.run("update_status")
    assert {reply["state"] for reply in consumer.replies.values()} == {"ready"}


def test_a_load_balancer_that_has_lost_its_address_takes_no_route_down(deploy):
    provider = deploy(hostname="")
    provider.set_address("192.0.2.1")
    alpha = provider.relate("alpha", {"tls": True})
    provider.set_address(None)
    assert provider.run("update_status") == []
    assert (alpha.outcome, alpha.reply["url"]) == ("ready", "https://192.0.2.1/alpha-web")


@pytest.mark.parametrize(
    ("config", "named"),
    [
        ({"hostname": "example.com:9090"}, "example.com:9090"),
        ({"hostname": "http://example.com"}, "http://example.com"),
        ({"hostname": "192.0.2.1", "routing_mode": "subdomain"}, "hostname"),
        ({"allowed_models": "al pha!"}, "pha!"),
    ],
)
def test_bad_config_blocks_and_the_last_good_one_goes_on(provider, config, named):
    alpha = provider.relate("alpha", {})
    provider.configure(**config)
    assert provider.status.name == "blocked" and named in provider.status.message
    provider.replace_unit("leader_elected")
    beta = provider.relate("beta", {})
    assert provider.hosts() == {"edge.test": {alpha.key, beta.key}}


def test_a_follower_asks_the_cluster_only_about_its_pod(provider):
    alpha = provider.relate("alpha", SECURE)
    provider.update(leader=False)
    for step in (lambda: alpha.ask({}), provider.configure, alpha.leave):
        step()
        assert {call.plural for call in provider.wire.calls} <= {"pods", "statefulsets"}
        assert not any(call.writes for call in provider.wire.calls)
