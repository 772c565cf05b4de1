"""Faults that other ingress charms have had."""

import json
from unittest import mock

import ops
import pytest
from scenario.mocking import _MockModelBackend

from tests.support.deployment import Deployment, request

SHOP = {"host": "shop.test"}


def plain(**changes):
    values = {"model": "beta", "name": "web", "port": 80, **changes}
    return {key: json.dumps(value) for key, value in values.items() if value is not None}


def unit(number):
    return {"model": "alpha", "name": f"db/{number}", "host": f"db-{number}", "port": "80"}


def test_a_bad_request_is_refused_and_everyone_else_is_served(provider):
    alpha = provider.relate("alpha", SHOP)
    bad = [
        (plain() | {"port": "{"}, "invalid", "not JSON"),
        (plain(port="abc"), "invalid", "port 'abc'"),
        (plain(port=70000), "invalid", "port 70000"),
        (plain(model=None), "invalid", "no model"),
        (plain(name="my_app"), "invalid", "my_app"),
        (plain(name="x" * 200), "invalid", "63"),
        (plain(name="\ud800"), "invalid", "application name"),
        (plain(model="nowhere"), "unverified", "no namespace"),
    ]
    for databag, reason, cause in bad:
        beta = provider.relate("beta")
        beta.send(databag)
        assert beta.outcome == reason and cause in beta.reply["message"]
        assert "ingress" not in beta.relation.local_app_data

    gamma = provider.relate("gamma", {"host": "new.test"})
    assert provider.hosts() == {"shop.test": {alpha.key}, "new.test": {gamma.key}}
    assert provider.status.name == "active"
    provider.assert_settled()


def test_two_models_with_one_application_name_get_all_their_own(provider):
    for model in ("alpha", "beta"):
        assert provider.relate(model, {"host": f"{model}.test", "tls": True}).outcome == "ready"
    for kind in ("Service", "Secret"):
        theirs = [
            m for m in provider.objects(kind) if m["metadata"]["namespace"] != provider.model
        ]
        assert [m["metadata"]["namespace"] for m in theirs] == ["alpha", "beta"]
        assert theirs[0]["metadata"]["name"] != theirs[1]["metadata"]["name"]


@pytest.mark.parametrize("mode", ["path", "subdomain"])
def test_names_that_run_together_do_not_share_a_default_url(deploy, mode):
    provider = deploy(routing_mode=mode)
    first = provider.relate("a-b", {}, app="c")
    second = provider.relate("a", {"path": "/deeper"}, app="b-c")
    assert (first.outcome, second.outcome) == ("ready", "conflict")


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


def test_a_relation_with_no_application_is_cleaned_up_by_label(provider):
    alpha = provider.relate("alpha", SHOP | {"tls": True})
    alpha.update(remote_units_data={}, remote_app_data={})
    with mock.patch.object(_MockModelBackend, "relation_remote_app_name", return_value=None):
        provider.run("config_changed")
    assert list(provider.hosts()) == ["shop.test"]

    alpha.leave()
    left = provider.objects() + provider.objects("Event")
    assert [m for m in left if m["metadata"].get("namespace") == "alpha"] == []
    assert alpha.objects() == []


def test_an_empty_relation_holds_nobody_up_and_no_unit_is_needed(provider):
    empty = provider.relate("beta")
    empty.send({})
    alpha = provider.relate("alpha", remote_units_data={})
    alpha.send(plain(model="alpha", port=8080))
    assert (empty.replies, empty.objects(), alpha.outcome) == ({}, [], "ready")
    (service,) = alpha.objects("Service")
    assert service["spec"]["ports"][0]["targetPort"] == 8080


def test_a_unit_that_departs_takes_its_route_along(provider):
    alpha = provider.relate("alpha", endpoint="ingress-per-unit")
    steps = [("changed", [0]), ("changed", [0, 1]), ("departed", [0]), ("departed", [])]
    for hook, numbers in steps:
        alpha.update(remote_units_data={number: unit(number) for number in numbers})
        provider.run(f"relation_{hook}", alpha.relation, remote_unit=1)
        routes = {
            m["metadata"]["labels"]["any-ingress.io/route"] for m in alpha.objects("Service")
        }
        assert routes == alpha.replies.keys() == {f"unit-{number}" for number in numbers}


def test_urls_and_certificates_follow_the_load_balancer(deploy):
    provider = deploy(hostname="")
    alpha = provider.relate("alpha", {"tls": True})
    assert alpha.outcome == "provider-error"
    provider.set_address("192.0.2.1")
    provider.relate("beta", SHOP)
    before = alpha.reply
    assert before["url"] == "https://192.0.2.1/alpha-web"

    provider.set_address("192.0.2.2")
    provider.run("update_status")
    assert alpha.reply["url"] == "https://192.0.2.2/alpha-web"
    assert alpha.reply["fingerprint"] != before["fingerprint"]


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


def test_a_typo_leaves_the_last_accepted_route_serving(provider):
    provider.relate("beta", {"host": "taken.test"})
    alpha = provider.relate("alpha", SHOP | {"tls": True})
    typos = [
        request("alpha", SHOP | {"port": "80a"}),
        request("alpha", SHOP | {"pth": "/"}),
        request("alpha", SHOP | {"name": "ma in"}),
        request("alpha", {"host": "taken.test"}),
        request("alpha", SHOP | {"tls-secret": "absent"}),
        request("alpha", SHOP | {"health-path": "/up"}),
        request("alhpa", SHOP),
        request("alpha") | {"routes": "[{"},
    ]
    for databag in typos:
        alpha.send(databag)
        assert alpha.replies["main"]["state"] != "ready"
        assert alpha.replies["main"]["url"] == "https://shop.test/"
        assert {c.plural for c in provider.wire.calls if c.writes} <= {"configmaps", "events"}


@pytest.mark.parametrize(
    "guard",
    [{"allow-from": ["10.0.0.1/8"]}, {"basic-auth-secret": "absent"}, {"client-ca": "newer"}],
)
def test_access_control_that_cannot_be_applied_closes_the_route_and_keeps_its_host(
    provider, guard
):
    alpha, beta = provider.relate("alpha", SHOP), provider.relate("beta", SHOP)
    alpha.ask(SHOP | guard)
    assert ("url" in alpha.reply, beta.outcome, provider.hosts()) == (False, "conflict", {})


def test_without_trust_it_blocks_with_the_command_and_recovers(api_server):
    provider = Deployment(api_server, hostname="edge.test")
    provider.wire.trusted = False
    alpha = provider.start().relate("alpha", SHOP)
    assert provider.status.name == "blocked"
    assert provider.status.message.endswith("run juju trust ingress --scope=cluster")
    assert (alpha.outcome, alpha.reply["fix-by"]) == ("provider-error", "operator")
    assert "trust" not in alpha.reply["message"]

    provider.wire.trusted = True
    provider.run("update_status")
    provider.await_definitions()
    assert (provider.status.name, alpha.outcome) == ("active", "ready")
    provider.close()
