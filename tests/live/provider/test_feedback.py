"""What consumers are told, in replies and Events, and what only the operator is."""

import json

import pytest
from ops import testing

from any_ingress.reconcile.trace import MARK
from tests.support import wire
from tests.support.kubernetes import manifest_of

SHOP = {"host": "shop.test"}


def events(consumer):
    return sorted(consumer.objects("Event"), key=lambda event: event["eventTime"])


def broken_link(provider, **params):
    (line,) = (t for t in provider.action("trace", **params)["trace"].splitlines() if MARK in t)
    return line


def test_each_change_of_state_gives_one_event(provider):
    alpha, beta = provider.relate("alpha", SHOP), provider.relate("beta", SHOP)
    provider.run("update_status")
    beta.ask(SHOP | {"port": 81})
    provider.replace_unit("leader_elected")
    (refused,) = events(beta)
    assert (refused["type"], refused["reason"]) == ("Warning", "RouteRefused")
    assert (refused["metadata"]["namespace"], refused["regarding"]["name"]) == ("beta", "web")
    assert refused["related"]["name"] == "ingress"
    assert "shop.test" in refused["note"] and "alpha" not in refused["note"]

    alpha.leave()
    beta.ask(SHOP | {"port": 0})
    beta.ask(SHOP)
    assert [event["reason"] for event in events(beta)] == ["RouteRefused", "RouteReady"] * 2


def test_a_missing_secret_is_named_and_is_used_once_it_is_there(provider, tenant):
    routes = [SHOP | {"tls-secret": "own"}, {"name": "guarded", "basic-auth-secret": "login"}]
    consumer = provider.relate(tenant, *routes)
    assert "tls-secret 'own'" in consumer.reply["message"]
    assert "basic-auth-secret 'login'" in consumer.replies["guarded"]["message"]
    assert {reply["fix-by"] for reply in consumer.replies.values()} == {"consumer"}

    provider.admin.add_tls_secret(tenant, "own", "shop.test")
    login = {"username": "ann", "password": "secret"}
    provider.admin.add_secret(tenant, "login", "kubernetes.io/basic-auth", login)
    provider.run("update_status")
    assert {reply["state"] for reply in consumer.replies.values()} == {"ready"}


def test_a_backend_with_no_ready_pod_is_reported_and_keeps_its_url(provider):
    alpha = provider.relate("alpha", SHOP)
    (service,) = alpha.objects("Service")
    for ready, outcome in ((False, "no-backend"), (True, "ready")):
        endpoints = provider.admin.add_endpoints(service, ready)
        provider.run("update_status")
        assert (alpha.outcome, alpha.reply["url"]) == (outcome, "http://shop.test/")
        assert provider.admin.get(endpoints)


def test_a_full_quota_is_the_consumers_to_fix(provider, tenant):
    consumer = provider.relate(tenant)
    limits = {"services": "0"}
    quota = manifest_of("v1", "ResourceQuota", tenant, "none", spec={"hard": limits})
    provider.admin.apply(quota)
    provider.admin.patch(quota, {"status": {"hard": limits, "used": limits}}, "/status")
    provider.admin.await_refusal(
        manifest_of("v1", "Service", tenant, "probe", spec={"ports": [{"port": 1}]}), "quota"
    )
    consumer.ask(SHOP | {"tls": True})
    assert "has no room for a Service" in consumer.reply["message"]
    assert (consumer.reply["fix-by"], provider.status.name) == ("consumer", "active")
    assert provider.objects("Secret") == []
    provider.assert_settled()


def test_a_rejected_edit_is_undone_and_not_half_applied_again(provider, tenant):
    consumer = provider.relate(tenant, SHOP)
    (ingress,) = consumer.objects("Ingress")
    with provider.admin.forbidding(ingress, "/admin", "ask the secret-team"):
        consumer.ask(SHOP | {"port": 81, "path": "/admin"})
        assert (consumer.outcome, consumer.reply["url"]) == ("invalid", "http://shop.test/")
        assert "the API server rejected this route's Ingress" in consumer.reply["message"]
        assert "secret-team" not in json.dumps([consumer.replies, events(consumer)])
        assert "secret-team" in provider.routes()[0]["message"]
        (service,) = consumer.objects("Service")
        assert service["spec"]["ports"][0]["targetPort"] == 80
        provider.assert_settled()


def test_the_controllers_rejection_reaches_the_consumer(deploy):
    provider = deploy(controller="gateway-api")
    alpha = provider.relate("alpha", SHOP)
    (route,) = alpha.objects("HTTPRoute")
    condition = {
        "type": "Accepted",
        "status": "False",
        "reason": "UnsupportedValue",
        "message": "clashes with beta/web",
        "observedGeneration": route["metadata"]["generation"],
        "lastTransitionTime": "2025-01-01T00:00:00Z",
    }
    parent = {"parentRef": route["spec"]["parentRefs"][0], "controllerName": "a.test/b"}
    status = {"parents": [parent | {"conditions": [condition]}]}
    provider.admin.patch(route, {"status": status}, "/status")
    provider.run("update_status")
    assert "UnsupportedValue" in alpha.reply["message"] and "beta" not in alpha.reply["message"]
    assert "Accepted=False" in provider.action("trace", app="web")["trace"]
    provider.assert_settled()


def test_what_only_the_operator_can_fix_reaches_only_the_operator(provider):
    provider.wire.fault = wire.answering(
        500,
        lambda call: wire.changes(call) and call.plural == "ingresses",
        "webhook vault is down",
    )
    alpha = provider.relate("alpha", SHOP)
    assert (alpha.outcome, alpha.reply["fix-by"]) == ("provider-error", "operator")
    assert "vault" not in json.dumps([alpha.replies, events(alpha)])
    assert "webhook vault is down" in provider.routes()[0]["message"]
    assert "webhook vault is down" in provider.status.message


def test_list_routes_has_every_reply_with_its_model_and_application(provider):
    alpha = provider.relate("alpha", SHOP | {"tls": True})
    beta = provider.relate("beta", SHOP, app="blog")
    provider.update(leader=False)
    listed = [
        {"model": "alpha", "app": "web", **alpha.reply},
        {"model": "beta", "app": "blog", **beta.reply},
    ]
    assert provider.routes() == listed
    assert provider.routes(model="beta") == listed[1:]


def test_trace_marks_the_first_broken_link(provider):
    admin = provider.admin
    alpha = provider.relate("alpha", SHOP | {"tls": True, "request-headers": {"Key": "hush"}})
    (service,) = alpha.objects("Service")
    admin.add_endpoints(service, ready=True)
    tree = provider.action("trace", app="alpha.web")["trace"]
    links = [line[3:].partition(":")[0] for line in tree.splitlines() if line[1] == "-"]
    assert links == ["request", "verdict", "objects", "certificate", "endpoints", "warning events"]
    assert MARK not in tree and "hush" not in tree and "PRIVATE" not in tree
    assert alpha.reply["fingerprint"] in tree and "10.1.0.7" in tree

    admin.add_endpoints(service, ready=False)
    provider.run("update_status")
    assert "endpoints: 0 of 1 ready" in broken_link(provider, app="web")
    assert "RouteWaiting" in provider.action("trace", app="web")["trace"]
    admin.delete(*provider.objects("Secret"))
    assert "certificate: Secret" in broken_link(provider, app="web")
    admin.delete(service)
    assert f"Service alpha/{service['metadata']['name']}: missing" in broken_link(
        provider, app="web"
    )
    alpha.ask(SHOP | {"health-path": "/up"})
    assert "verdict: refused unsupported" in broken_link(provider, app="web")
    alpha.ask(SHOP | {"port": 0})
    assert "request: cannot be read" in broken_link(provider, app="web")


def test_trace_finds_the_route_that_a_url_reaches(provider):
    provider.relate(
        "alpha",
        {"name": "wild", "host": "*.w.test", "path": "/api/deep"},
        {"name": "root", "host": "a.w.test"},
        {"name": "api", "host": "a.w.test", "path": "/api"},
        {"name": "exact", "host": "a.w.test", "path": "/api", "match": "exact"},
        {"name": "default"},
    )
    expected = {
        "https://A.w.test/api": "exact",
        "a.w.test/api/deep?q=1": "api",
        "http://a.w.test:8080/apis": "root",
        "http://b.w.test/api/deep": "wild",
        "http://edge.test/alpha-web/x": "default",
    }
    found = {url: provider.action("trace", url=url)["trace"].split()[2] for url in expected}
    assert found == expected


@pytest.mark.parametrize(
    ("params", "fault", "message"),
    [
        ({}, None, "give app=APP"),
        ({"app": "nobody"}, None, "no route matches nobody"),
        ({"url": "http://[x"}, None, "is not a URL"),
        ({"app": "web"}, wire.down(), "cannot talk to the API server"),
    ],
)
def test_trace_says_why_it_has_no_answer(provider, params, fault, message):
    provider.relate("alpha", SHOP)
    provider.wire.fault = fault
    with pytest.raises(testing.ActionFailed, match=message):
        provider.action("trace", **params)
