"""What consumers are told, and what only the operator is."""

import json

import ops

from tests.support import wire

SHOP = {"host": "shop.test"}


def test_a_backend_with_no_ready_pod_is_reported_and_keeps_its_url(provider):
    alpha = provider.relate("alpha", SHOP)
    (service,) = alpha.objects("Service")
    for ready, outcome in ((False, "no-backend"), (True, "ready")):
        endpoints = provider.admin.add_endpoints(service, ready)
        provider.run("update_status")
        assert (alpha.outcome, alpha.reply["url"]) == (outcome, "http://shop.test/")
        assert provider.admin.get(endpoints)


def test_what_only_the_operator_can_fix_reaches_only_the_operator(provider):
    provider.wire.fault = wire.answering(
        500,
        lambda call: wire.changes(call) and call.plural == "ingresses",
        "webhook vault is down",
    )
    alpha = provider.relate("alpha", SHOP)
    assert (alpha.outcome, alpha.reply["fix-by"]) == ("provider-error", "operator")
    assert "vault" not in json.dumps([alpha.replies, alpha.objects("Event")])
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


def test_a_tenants_mistake_is_counted_and_does_not_block(provider):
    provider.relate("alpha", SHOP, {"name": "second"})
    provider.relate("beta", SHOP)
    assert provider.status == ops.ActiveStatus("3 routes, 1 refused: run list-routes")
