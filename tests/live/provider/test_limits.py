"""Past a limit comes a refusal that names it. Within them, nothing overflows."""

import random

import pytest

from tests.support.deployment import request

SHOP = {"host": "shop.test"}
HEADER_KEYS = ("request-headers", "response-headers")


def bulky(name, seed):
    """Return a route of nearly the size of a whole request, which cannot be compressed."""
    noise = random.Random(seed)
    headers = {f"h{number}": noise.randbytes(500).hex() for number in range(31)}
    return SHOP | {"name": name, "path": f"/{name}"} | dict.fromkeys(HEADER_KEYS, headers)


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
