"""The operator's policy, who may have which host, and what is served in place of a refusal."""

import json

import pytest

from tests.support.deployment import request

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


@pytest.mark.parametrize("mode", ["path", "subdomain"])
def test_names_that_run_together_do_not_share_a_default_url(deploy, mode):
    provider = deploy(routing_mode=mode)
    first = provider.relate("a-b", {}, app="c")
    second = provider.relate("a", {"path": "/deeper"}, app="b-c")
    assert (first.outcome, second.outcome) == ("ready", "conflict")


def test_a_typo_leaves_the_last_accepted_route_serving(provider):
    provider.relate("beta", {"host": "taken.test"})
    alpha = provider.relate("alpha", SHOP | {"tls": True})
    typos = [
        request("alpha", SHOP | {"port": "80a"}),
        request("alpha", SHOP | {"path": "app"}),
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
    [{"allow-from": ["10.0.0.1/8"]}, {"basic-auth-secret": "absent"}, {"mtls": True}],
)
def test_access_control_that_cannot_be_applied_closes_the_route_and_keeps_its_host(
    provider, guard
):
    alpha, beta = provider.relate("alpha", SHOP), provider.relate("beta", SHOP)
    alpha.ask(SHOP | guard)
    assert ("url" in alpha.reply, beta.outcome, provider.hosts()) == (False, "conflict", {})


def test_a_newcomer_cannot_take_a_default_host_that_is_shared(deploy):
    provider = deploy(routing_mode="subdomain", shared_hosts="*.edge.test")
    blog, shop = provider.relate("blog"), provider.relate("shop", {})
    blog.ask({"host": "shop-web.edge.test"})
    assert (shop.outcome, blog.outcome) == ("ready", "conflict")
    provider.assert_settled()


def test_a_reserved_host_waits_for_its_model_while_that_relation_is_away(deploy):
    provider = deploy(reserved_hosts="alpha = shop.test")
    alpha, rival = provider.relate("alpha", SHOP), provider.relate("beta", SHOP)
    alpha.leave()  # To the provider, a suspension looks the same.
    assert (rival.outcome, rival.reply["fix-by"]) == ("not-allowed", "operator")
    assert provider.relate("alpha", SHOP).outcome == "ready"


@pytest.mark.parametrize("held", ["pay.corp.test", "*.corp.test"])
@pytest.mark.parametrize("reserved", ["pay.corp.test", "*.corp.test", "p*.test"])
def test_reserving_a_host_takes_it_from_whoever_holds_it(provider, held, reserved):
    holder = provider.relate("alpha", {"host": held}, {"name": "other", "host": "other.example"})
    waiter = provider.relate("beta", {"host": "pay.corp.test"})
    provider.configure(reserved_hosts=f"beta={reserved}")
    assert (holder.outcome, waiter.outcome) == ("not-allowed", "ready")
    assert holder.replies["other"]["state"] == "ready"
    provider.assert_settled()
