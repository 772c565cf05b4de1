"""No request, however large or ill-formed, makes the API server refuse what the charm writes."""

import json
import random

from any_ingress import controllers
from any_ingress.model import names

SHOP = {"host": "shop.test"}
HEADER_KEYS = ("request-headers", "response-headers")


def bulky(name, seed):
    """Return a route of nearly the size of a whole request, which cannot be compressed."""
    noise = random.Random(seed)
    headers = {f"h{number}": noise.randbytes(500).hex() for number in range(31)}
    return SHOP | {"name": name, "path": f"/{name}"} | dict.fromkeys(HEADER_KEYS, headers)


def test_earlier_versions_cannot_be_piled_up_until_the_record_overflows(provider):
    alpha, mistyped = provider.relate("alpha"), []
    for number in range(5):
        alpha.ask(*mistyped, bulky(f"r{number}", number))
        mistyped.append({"name": f"r{number}", "port": 0})
    assert ["url" in reply for reply in alpha.replies.values()] == [True] * 4 + [False]
    assert "262144 bytes" in alpha.replies["r4"]["message"]
    assert "binaryData" in alpha.objects("ConfigMap")[0]
    assert provider.status.name == "active"
    provider.assert_settled()


def test_tls_secrets_cannot_claim_hosts_without_end(provider, tenant):
    consumer, routes = provider.relate(tenant), []
    for number in range(11):
        others = (f"{'x' * 60}.{'y' * 60}.h{other}.n{number}.test" for other in range(100))
        provider.admin.add_tls_secret(tenant, f"s{number}", f"n{number}.test", *others)
        routes.append(
            {"name": f"r{number}", "host": f"n{number}.test", "tls-secret": f"s{number}"}
        )
    consumer.ask(*routes)
    assert [reply["state"] for reply in consumer.replies.values()] == ["ready"] * 10 + ["refused"]
    assert "1000 other hosts" in consumer.replies["r10"]["message"]
    assert provider.status.name == "active"
    provider.assert_settled()


def plain(**changes):
    values = {"model": "beta", "name": "web", "port": 80, **changes}
    return {key: json.dumps(value) for key, value in values.items() if value is not None}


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


def test_routes_take_no_address_of_a_range_that_has_254(deploy, tenant):
    provider = deploy(max_routes=300)
    routes = [{"name": f"r{number}", "path": f"/{number}"} for number in range(260)]
    consumer = provider.relate(tenant, *routes)
    assert {reply["state"] for reply in consumer.replies.values()} == {"ready"}
    assert {service["spec"]["clusterIP"] for service in consumer.objects("Service")} == {"None"}


def test_a_service_gains_an_address_when_it_needs_one_and_never_loses_it(
    deploy, tenant, monkeypatch
):
    def address_when(needed):
        traefik = controllers.load("traefik")
        monkeypatch.setattr(type(traefik), "needs_cluster_ip", lambda *_: needed)
        provider.configure()
        provider.assert_settled()
        (service,) = consumer.objects("Service")
        return service["spec"]["clusterIP"]

    provider = deploy()
    consumer = provider.relate(tenant, {})
    assert address_when(needed=False) == "None"
    address = address_when(needed=True)
    assert address_when(needed=False) == address != "None"
    (service,) = consumer.objects("Service")
    provider.admin.patch(service, {"metadata": {"labels": {names.APP_LABEL: None}}})
    assert address_when(needed=False) == address
