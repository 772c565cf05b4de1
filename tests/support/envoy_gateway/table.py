"""The behaviour table on Envoy Gateway. tests/live/test_envoy_gateway.py gives it a network."""

import contextlib

import pytest

from tests.support.envoy_gateway.running import CLASS, ENDPOINTS, NAMESPACE, envoy_gateway
from tests.support.foreign import API, await_verdicts
from tests.support.kubernetes import Admin, KubeconfigServer, manifest_of
from tests.support.table import cases, expected, guards, runner
from tests.support.table.provider import table_provider, table_tenants
from tests.support.table.steps import Request, redirected, refused

REFUSALS = expected.refusals("gateway-api", ingress_class=True)
REFUSALS["add-prefix-0"] = "a rewrite of the prefix /"
# By case: what it does in place of the step that has this URL. Every other step must pass.
DIFFERENCES = {
    "root": refused("/a%2Fb/c%20d", 307, gets={"location": "/a/b/c%20d"}),
    "rewrite-keeps-escapes": refused("/app/a%2Fb/c%20d%3F?q=%26", 307),
    "redirect-to": refused("/old/a%2Fb/c%20d%3F", 307),
    "tls": redirected("http://HOST:8080/app", "https://HOST:8080/app"),
    "redirect-keeps-method": refused("/", 301, method="POST", body=10),
}


class Case(cases.Case):
    """Has its backends on other ports, since Envoy Gateway takes 8080 and 8081 everywhere."""

    def requests(self):
        moved = []
        for model, route in super().requests():
            moved.append((model, route | {"port": route["port"] + 10_000}))
        return moved


def as_served(case):
    instead, steps = DIFFERENCES.get(case.name), []
    for step in case.steps:
        steps.append(instead if instead and step.url == instead.url else step)
    return Case(case.name, case.routes, steps)


# The others need a guard, or an option of the operator's.
CANARIES = ("0", "100", "header", "headers", "header-and-weight", "has-holders-keys", "siblings")
CASES = [as_served(case) for case in cases.CASES]
CASES += [as_served(cases.EVERY[f"canary-{name}"]) for name in CANARIES]
OURS = [
    Case("longer-than-15-s", [{}], [Request("/?stream=17")]),
    Case(
        "shut",
        [guards.BOTH, {"path": "/admin", **guards.TYPO}],
        [*guards.served("/", "https://HOST/"), *guards.denied(*guards.PLACE, status=500)],
    ),
]


@pytest.fixture(scope="module")
def admin(lab, tmp_path_factory):
    with (
        contextlib.closing(Admin(KubeconfigServer(lab.kubeconfig))) as admin,
        envoy_gateway(lab, admin, tmp_path_factory.mktemp("envoy")),
    ):
        yield admin


@pytest.fixture(scope="module")
def provider(lab, admin):
    with table_tenants(lab) as tenants:
        tenants.ask([*CASES, *OURS])
        with table_provider(tenants, "gateway-api", CLASS) as provider:
            yield provider


@pytest.fixture(scope="module", params=["gateway-for-each-host", "operators-gateway"])
def results(request, provider, admin):
    """Return each route's verdict, and the failure of each case that is served."""
    if request.param == "operators-gateway":
        ours = {"matchLabels": {"kubernetes.io/metadata.name": provider.model}}
        allowed = {"namespaces": {"from": "Selector", "selector": ours}}
        listener = {"name": "web", "protocol": "HTTP", "port": 80, "allowedRoutes": allowed}
        spec = {"gatewayClassName": CLASS, "allowedListeners": allowed, "listeners": [listener]}
        admin.apply(manifest_of(API, "Gateway", NAMESPACE, "public", spec=spec))
        provider.configure({"gateway": f"{NAMESPACE}/public"})
    await_verdicts(provider)

    served = list(OURS)
    for case in CASES:
        if REFUSALS.keys().isdisjoint(case.route_names()):
            served.append(case)
    return provider.verdicts(), runner.failures(provider, served, provider.client_at(ENDPOINTS))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_case(results, case):
    verdicts, failures = results
    for route in case.route_names():
        expected.assert_verdict(verdicts[route], REFUSALS.get(route))
    if failures.get(case.name):
        raise failures[case.name]


@pytest.mark.parametrize("case", OURS, ids=lambda case: case.name)
def test_what_the_table_lacks(results, case):
    _, failures = results
    if failures[case.name]:
        raise failures[case.name]
