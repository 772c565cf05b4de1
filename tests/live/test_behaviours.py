"""Every controller, with real traffic through the real charm: the table, then changes to it."""

import dataclasses
import ssl

import pytest

from any_ingress import controllers
from tests.live import stage, table
from tests.live.behaviours import MODEL, Case
from tests.live.steps import Request, redirected, refused
from tests.live.table import CASES
from tests.support import pki
from tests.support.lab import CHARMS
from tests.support.traffic import eventually

BY_NAME = {case.name: case for case in CASES}


@pytest.fixture(scope="module")
def tenants(lab):
    with stage.tenants(lab) as tenants:
        yield tenants


@pytest.fixture(scope="module", params=controllers.available())
def controller(request):
    return request.param


@pytest.fixture(scope="module")
def provider(controller, request):
    stage.require_programs(controller)
    tenants = request.getfixturevalue("tenants")
    tenants.ask(CASES)
    with stage.stage(tenants, controller) as provider:
        yield provider


@pytest.fixture(scope="module")
def outcomes(provider):
    return table.Outcomes(provider, CASES, provider.client())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_case(outcomes, case, record_property):
    record_property("outcome", outcomes.judge(case))


def serve(provider, *cases):
    """Replace the tenants' routes with these cases', and wait until they pass."""
    provider.tenants.ask(cases)
    outcomes = table.Outcomes(provider, cases, provider.client())
    return [outcomes.judge(case) for case in cases]


def test_changes_to_routes_and_certificates_restart_nothing(provider, outcomes):
    before, tenants = provider.workload(), provider.tenants
    kept, gone = BY_NAME["tls-secret"], BY_NAME["strip"]
    edited = Case("tls", [{"path": "/b", "tls": True}], [Request("https://HOST/b")])
    added = Case("added", [{"tls": True}], [Request("https://HOST/")])

    assert serve(provider, kept, edited, added) == ["passed"] * 3
    tenants.renew_certificate()
    provider.lab.fire(provider.model, f"{stage.APP}/0", "update-status")

    client, renewed = provider.client(), ssl.PEM_cert_to_DER_cert(tenants.certificate)
    assert eventually(lambda: client.certificate(kept.host)) == renewed
    eventually(lambda: refused("/app", 404).run(provider.scene(gone, client)))
    assert provider.workload() == before


def test_more_than_64_tls_hosts_are_served(provider):
    routes, steps = [{"tls": True, "redirect": False}], [Request("https://HOST/")]
    cases = [Case(f"many-{number}", routes, steps) for number in range(70)]

    assert serve(provider, *cases) == ["passed"] * 70


def test_an_https_backend_is_verified_once_a_ca_is_given(provider):
    case = Case("verified", [{"protocol": "https"}], [Request("/", echo={"tls": True})])
    assert serve(provider, case) == ["passed"]
    scene, echo = provider.scene(case, provider.client()), provider.tenants.jujus[MODEL]
    rejected = refused("/", (500, 502, 503))
    wrong_name = pki.self_signed("other.test")
    right_name = pki.self_signed(f"echo.{MODEL}.svc.cluster.local")
    echo.config("echo", {"certificate": wrong_name.both})

    provider.juju.deploy(CHARMS / "ca-source", config={"ca": wrong_name.pem})
    provider.juju.integrate("ca-source", f"{stage.APP}:receive-ca-cert")
    try:
        if any(provider.lacks(case, backend_cas=wrong_name.pem).values()):
            assert provider.verdicts()["verified-0"]["reason"] == "unsupported"
            return
        eventually(lambda: rejected.run(scene))
        echo.config("echo", {"certificate": right_name.both})
        rejected.run(scene)
        provider.juju.config("ca-source", {"ca": right_name.pem})
        eventually(lambda: case.steps[0].run(scene))
    finally:
        provider.juju.remove_application("ca-source")


def test_a_redirect_goes_to_the_public_port(provider):
    case = BY_NAME["tls-beside-plain"]
    provider.tenants.ask([case])
    provider.juju.config(stage.APP, {"service-type": "NodePort"})

    service = provider.lab.get("service", "-n", provider.model, f"{stage.APP}-lb")
    ports = {port["name"]: port for port in service["spec"]["ports"]}
    pod = provider.lab.get("pod", "-n", provider.model, f"{stage.APP}-0")["status"]["podIP"]
    client = provider.client({name: f"{pod}:{port['targetPort']}" for name, port in ports.items()})
    public = f"https://HOST:{ports['https']['nodePort']}/a/c"
    moved = [redirected("/a/c", public), Request(public), Request("/a/b", route=1)]
    outcomes = table.Outcomes(provider, [case := dataclasses.replace(case, steps=moved)], client)
    assert outcomes.judge(case) == "passed"


def test_case_names_are_unique_and_differences_name_cases():
    assert len(BY_NAME) == len(CASES)
    assert set().union(*table.DIFFERENCES.values()) <= set(BY_NAME)
