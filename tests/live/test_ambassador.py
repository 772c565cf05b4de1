"""What only Emissary needs, with real traffic."""

import pytest

from tests.support import traffic
from tests.support.lab import require_programs
from tests.support.lab_provider import APP
from tests.support.table.cases import BY_NAME, INSIDE, OUTSIDE, Case
from tests.support.table.provider import table_provider, table_tenants
from tests.support.table.runner import Outcomes
from tests.support.table.steps import Request, redirected

SECURE = Case(
    "secure", [{"tls": True}, {"host": "b.HOST", "tls": True}], [Request("https://HOST/")]
)


@pytest.fixture(scope="module")
def provider(request):
    require_programs("ambassador")
    with table_tenants(request.getfixturevalue("lab")) as tenants:
        tenants.ask([SECURE])
        with table_provider(tenants, "ambassador") as provider:
            assert Outcomes(provider, [SECURE], provider.client).judge(SECURE) == "passed"
            yield provider


def test_the_backend_learns_the_peer_and_the_host_as_it_was_sent(provider):
    Request(
        "https://HOST/",
        source=INSIDE,
        headers={"Host": "Secure.Test:8443", "X-Forwarded-For": OUTSIDE, "X-Forwarded-Host": "x"},
        sees={"host": "HOST", "x-forwarded-host": "Secure.Test:8443", "x-forwarded-for": INSIDE},
    ).run(provider.target(SECURE, provider.client))


def test_a_connection_reused_for_another_host_is_told_to_reconnect(provider):
    class Reusing(traffic.Client):
        def _open(self, url, protocol):
            return super()._open("https://secure.test/", protocol)

    client = provider.client
    traffic.eventually(lambda: client.request_h2("https://b.secure.test/").echo)
    assert Reusing(**vars(client)).request_h2("https://b.secure.test/").status == 421


def test_the_health_port_has_metrics_and_no_configuration(provider):
    pod = provider.lab.get("pod", "-n", provider.model, f"{APP}-0")["status"]["podIP"]
    client = traffic.Client({"http": f"{pod}:{provider.controller.metrics_port}"}, source=INSIDE)
    assert b"envoy_cluster_upstream_rq_total" in client.request("http://pod/metrics").body
    assert client.request("http://pod/ambassador/v0/diag/?json=true").status == 404


def test_the_cluster_s_own_emissary_serves_the_routes(provider):
    """The first provider, with its relations gone, plays the cluster's Emissary."""
    lab, tenants = provider.lab, provider.tenants
    for consumer in tenants.jujus.values():
        consumer.remove_relation("echo", provider.model)
    listener = lab.get("listeners.getambassador.io", "-n", provider.model)["items"][0]
    (their_id,) = listener["spec"]["ambassador_id"]
    secure = [Request("https://HOST/a"), redirected("/a?q=1", "https://HOST/a?q=1")]
    served = [Case("by-host", [{"tls": True}], secure)]
    served += [BY_NAME[name] for name in ("prefix", "exact-first", "strip", "shared-host")]
    refused = [BY_NAME["no-redirect"], BY_NAME["path-variables"]]
    tenants.ask(served + refused)

    with table_provider(tenants, "ambassador", their_id) as foreign:
        client = foreign.client_at(lab.endpoints(provider.model, APP))
        outcomes = Outcomes(foreign, served + refused, client)
        assert {outcomes.judge(case) for case in served} == {"passed"}
        assert {outcomes.judge(case) for case in refused} == {"refused"}
        assert foreign.processes() == {}
