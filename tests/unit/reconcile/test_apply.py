"""When the API server fails, what was served still is, and the next hook converges."""

from unittest import mock

import pytest

from any_ingress import controllers
from tests.support import faults, wire


@pytest.mark.parametrize("fault", faults.FAULTS)
def test_the_api_server_fails(provider, fault):
    faults.assert_recovers(provider, faults.FAULTS[fault])


@pytest.mark.parametrize(("when", "timeouts"), [(wire.anything, 1), (wire.changes, 3)])
def test_a_silent_server_is_given_up_on_soon(provider, when, timeouts):
    for model in ("alpha", "beta", "gamma"):
        provider.relate(model, {})
    provider.wire.fault = fault = mock.Mock(side_effect=wire.silent(when))
    provider.configure(hostname="new.test")
    assert fault.call_count - len(provider.wire.calls) == timeouts


@pytest.mark.parametrize("fault", [wire.silent, lambda when: wire.answering(403, when)])
def test_one_namespace_that_takes_no_writes_holds_up_no_other(provider, fault):
    alpha, beta = provider.relate("alpha", {}), provider.relate("beta", {})
    provider.wire.fault = fault(lambda call: wire.changes(call) and call.namespace == "alpha")
    provider.configure(hostname="new.test")
    assert provider.hosts() == {"edge.test": {alpha.key}, "new.test": {beta.key}}
    assert (alpha.reply["url"], provider.status.name) == ("http://edge.test/alpha-web", "active")

    provider.wire.fault = None
    gamma = provider.relate("gamma", {})
    assert provider.hosts() == {"new.test": {alpha.key, beta.key, gamma.key}}


@pytest.mark.parametrize("controller", controllers.available())
def test_a_tcp_route_can_be_edited(deploy, controller):
    tcp = {"protocol": "tcp", "public-port": 5432}
    provider = deploy(controller=controller, tcp_ports="5432 5433")
    shop = provider.relate("shop", tcp)
    shop.ask(tcp | {"public-port": 5433})
    assert shop.reply["url"] == "tcp://edge.test:5433"
    provider.assert_settled()


def test_jujus_webhook_is_not_asked_about_objects_in_a_tenants_namespace(provider):
    provider.relate("shop", {"host": "shop.test", "tls": True})
    spared = {
        (
            m["metadata"].get("namespace"),
            "model.juju.is/disable-webhook" in m["metadata"]["labels"],
        )
        for m in provider.objects()
    }
    # Juju sweeps our own namespace by the labels that its webhook adds.
    assert spared == {("shop", True), ("edge", False), (None, False)}
