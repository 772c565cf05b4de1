"""`cert-manager-issuer`. The conditions here are worded as cert-manager 1.21's are."""

import base64

import pytest
from ops import testing

from tests.support import pki
from tests.support.acme.solvers import PREFIX, solver_pod
from tests.support.kubernetes import manifest_of
from tests.support.wire import answering

API = "cert-manager.io/v1"
CRDS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions"
ROOT = pki.root()
MIDDLE = ROOT.intermediate()
SHOP = {"host": "shop.test"}


def add_issuer(provider, ready="True", solver=None):
    spec = {"acme": {"solvers": [{"http01": {"ingress": solver or {}}}]}}
    issuer = provider.admin.apply(manifest_of(API, "ClusterIssuer", None, "public", spec=spec))
    condition = {"type": "Ready", "status": ready, "message": "Failed to register ACME account"}
    provider.admin.patch(issuer, {"status": {"conditions": [condition]}})


@pytest.fixture
def provider(deploy):
    provider = deploy()
    add_issuer(provider)
    provider.configure(cert_manager_issuer="public")
    return provider


def order_for(provider, host):
    (order,) = (m for m in provider.objects("Certificate") if m["spec"]["dnsNames"] == [host])
    return order


def issue(provider, host, *more, **options):
    order, leaf = order_for(provider, host), MIDDLE.issue(host, *more, **options)
    metadata = {
        "labels": order["spec"]["secretTemplate"]["labels"],
        "annotations": {"cert-manager.io/certificate-name": order["metadata"]["name"]},
    }
    texts = {"tls.crt": leaf.pem + MIDDLE.pem, "tls.key": leaf.key}
    data = {key: base64.b64encode(text.encode()).decode() for key, text in texts.items()}
    place = order["metadata"]["namespace"], order["spec"]["secretName"]
    secret = manifest_of("v1", "Secret", *place, metadata, type="kubernetes.io/tls", data=data)
    provider.admin.apply(secret, manager="cert-manager-certificates-issuing")
    provider.run("update_status")
    return leaf


def set_issuing(provider, host, status, reason, message):
    condition = {"type": "Issuing", "status": status, "reason": reason, "message": message}
    provider.admin.patch(order_for(provider, host), {"status": {"conditions": [condition]}})
    provider.run("update_status")


def homes_of(provider, leaf):
    key = base64.b64encode(leaf.key.encode()).decode()
    secrets = (m for m in provider.objects("Secret") if m["data"]["tls.key"] == key)
    return {secret["metadata"]["namespace"] for secret in secrets}


def test_a_host_waits_for_its_certificate_follows_renewals_and_leaves_nothing(provider):
    shop = provider.relate("shop", SHOP)
    assert (shop.outcome, shop.reply["fix-by"]) == ("no-certificate", "operator")
    assert order_for(provider, "shop.test")["spec"]["issuerRef"]["name"] == "public"

    for _ in range(2):
        leaf = issue(provider, "shop.test")
        assert (shop.outcome, shop.reply["url"]) == ("ready", "https://shop.test/")
        assert (shop.reply["fingerprint"], shop.reply.get("message")) == (leaf.fingerprint, None)
        assert homes_of(provider, leaf) == {"edge", "shop"}
    provider.assert_settled()

    shop.leave()
    assert provider.objects("Certificate") == provider.objects("Secret") == []


def test_all_goes_with_the_provider(provider):
    provider.relate("shop", SHOP)
    issue(provider, "shop.test")
    provider.remove()
    assert provider.objects() == []


def test_a_key_that_is_good_for_more_than_one_tenant_stays_with_us(provider):
    provider.configure(shared_hosts="shared.test")
    provider.relate("shop", SHOP, {"name": "shared", "host": "shared.test"})
    assert homes_of(provider, issue(provider, "shop.test", "blog.test")) == {"edge"}
    assert homes_of(provider, issue(provider, "shared.test")) == {"edge"}


def test_a_hosts_next_owner_does_not_get_the_last_ones_key(provider):
    shop = provider.relate("shop", SHOP)
    leaf = issue(provider, "shop.test")
    heir = provider.relate("heir", SHOP)
    shop.leave()
    assert (heir.outcome, homes_of(provider, leaf)) == ("no-certificate", set())


def test_only_our_own_solver_gets_the_challenge(provider):
    def solvers():
        ingresses = (m for m in provider.objects("Ingress") if PREFIX in str(m["spec"]))
        return [ingress["metadata"]["namespace"] for ingress in ingresses]

    shop = provider.relate("shop", SHOP)
    provider.admin.apply(solver_pod("shop", "shop.test", "theirs"))
    provider.run("update_status")
    assert solvers() == []
    provider.admin.apply(solver_pod("edge", "shop.test", "ours"))
    shop.ask(SHOP | {"port": 81})
    assert solvers() == ["edge"]


def test_an_address_is_ordered_as_an_address(provider):
    provider.configure(hostname="192.0.2.1")
    provider.relate("shop", {})
    (order,) = provider.objects("Certificate")
    assert (order["spec"]["ipAddresses"], order["spec"].get("dnsNames")) == (["192.0.2.1"], None)


def test_the_earlier_sources_come_first(provider):
    provider.admin.add_model("shop")
    provider.admin.add_tls_secret("shop", "own", "shop.test")
    secret = testing.Secret({"pem": pki.self_signed("blog.test").both})
    provider.update(secrets={*provider.state.secrets, secret})
    provider.configure(tls_certificates=secret.id)
    shop = provider.relate("shop", SHOP | {"tls-secret": "own"})
    blog = provider.relate("blog", {"host": "blog.test"})
    assert (shop.outcome, blog.outcome, provider.objects("Certificate")) == ("ready", "ready", [])


def test_a_stuck_challenge_and_a_failed_order_are_explained_to_the_operator_alone(provider):
    shop = provider.relate("shop", SHOP)
    place = ("acme.cert-manager.io/v1", "Challenge", "edge", "one")
    reason = "Waiting for HTTP-01 challenge propagation: wrong status code '404', expected '200'"
    status = {"reason": reason}
    provider.admin.apply(manifest_of(*place, spec={"dnsName": "shop.test"}, status=status))
    set_issuing(provider, "shop.test", "True", "DoesNotExist", "Issuing certificate")
    assert reason in provider.routes()[0]["message"]
    assert reason in provider.status.message

    leaf = issue(provider, "shop.test")
    assert "has not renewed the certificate" in shop.reply["message"]
    passed = {"state": "valid", "reason": "Successfully authorized domain"}
    provider.admin.patch(manifest_of(*place), {"status": passed})
    provider.run("update_status")
    assert provider.status.message == "1 route"
    set_issuing(provider, "shop.test", "False", "Issued", "successfully issued")
    assert provider.status.message == "1 route"

    set_issuing(provider, "shop.test", "False", "Failed", "order is in invalid state")
    assert (shop.outcome, shop.reply["fingerprint"]) == ("ready", leaf.fingerprint)
    assert shop.reply["message"] == (
        "cert-manager failed to get a certificate for shop.test, so the last one is served"
    )
    assert "order is in invalid state" in provider.routes()[0]["message"]


def test_a_certificate_that_cannot_be_served_leaves_the_last_one(provider):
    shop = provider.relate("shop", SHOP)
    leaf = issue(provider, "shop.test")
    issue(provider, "shop.test", start=pki.NOW - 100 * pki.DAY)
    assert shop.reply["fingerprint"] == leaf.fingerprint
    assert "cert-manager's certificate expired on" in shop.reply["message"]


def test_what_is_missing_blocks_and_takes_nothing_down(deploy):
    def blocked():
        provider.run("update_status")
        assert (shop.outcome, shop.reply["fingerprint"]) == ("ready", before)
        assert provider.status.name == "blocked"
        return provider.status.message

    provider = deploy(enforce_class=True)
    shop = provider.relate("shop", SHOP | {"tls": True})
    before = shop.reply["fingerprint"]
    provider.configure(cert_manager_issuer="public")
    assert "cert-manager is not installed" in blocked()
    assert provider.objects("Certificate") == []
    assert "cert-manager" not in str(provider.admin.list(CRDS, ""))

    crd = ("apiextensions.k8s.io/v1", "CustomResourceDefinition")
    provider.admin.apply(manifest_of(*crd, None, "certificates.cert-manager.io"))
    assert "there is no ClusterIssuer public" in blocked()
    add_issuer(provider, ready="False")
    assert "is not ready: Failed to register ACME account" in blocked()
    ours = provider.objects("IngressClass")[0]["metadata"]["name"]
    add_issuer(provider, solver={"ingressClassName": ours})
    assert "enforce-class refuses the solver" in blocked()

    add_issuer(provider, solver={"ingressClassName": "unserved"})
    provider.run("update_status")
    assert provider.status.name == "active"


def test_a_rejected_certificate_is_tried_again_and_takes_nothing_down(deploy):
    provider = deploy()
    add_issuer(provider)
    shop = provider.relate("shop", SHOP | {"tls": True})
    provider.wire.fault = answering(
        500, lambda call: call.writes and call.plural == "certificates"
    )
    provider.configure(cert_manager_issuer="public")
    assert (shop.outcome, provider.status.name) == ("ready", "waiting")
    assert "Certificate edge/" in provider.status.message

    provider.wire.fault = None
    provider.relate("blog", {"tls": False})
    assert order_for(provider, "shop.test")
