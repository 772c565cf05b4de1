"""A certificate that clients may refuse, now or soon, is served with a warning."""

import pytest
from ops import testing

from any_ingress.certificates import pem
from any_ingress.certificates.warnings import warnings_for
from tests.support import pki
from tests.support.pki import DAY, NOW

ROOT = pki.root()
MIDDLE = ROOT.intermediate()
FRESH = MIDDLE.issue("shop.test")
AGED = MIDDLE.issue("shop.test", start=NOW - 87 * DAY)


@pytest.mark.parametrize("source", ["tls-secret", "tls-certificates"])
@pytest.mark.parametrize(
    ("leaf", "rest", "warning"),
    [
        (FRESH, MIDDLE.pem, None),
        (pki.self_signed("shop.test"), "", None),
        (FRESH, "", "comes without its issuer's"),
        (FRESH, ROOT.pem, "comes without its issuer's"),
        (AGED, MIDDLE.pem, f"expires on {NOW + 3 * DAY:%Y-%m-%d}"),
    ],
    ids=["whole", "self-signed", "leaf-alone", "root-but-no-intermediate", "three-days-left"],
)
def test_the_route_is_ready_and_both_sides_are_warned(provider, source, leaf, rest, warning):
    route = {"host": "shop.test"}
    if source == "tls-secret":
        provider.admin.add_model("shop")
        data = {"tls.crt": leaf.pem + rest, "tls.key": leaf.key}
        provider.admin.add_secret("shop", "own", "kubernetes.io/tls", data)
        route["tls-secret"] = "own"
    else:
        secret = testing.Secret({"pem": leaf.both + rest})
        provider.update(secrets={*provider.state.secrets, secret})
        provider.configure(tls_certificates=secret.id)
    reply = provider.relate("shop", route).reply

    assert (reply["state"], reply["fingerprint"]) == ("ready", leaf.fingerprint)
    if warning:
        assert warning in reply["message"]
        assert "1 with a warning" in provider.status.message
    else:
        assert ("message" in reply, provider.status.message) == (False, "1 route")


def test_a_short_lived_certificate_that_we_renew_has_a_warning_only_once_it_is_overdue():
    certificate = pem.load(MIDDLE.issue("shop.test", start=NOW, days=6).both + MIDDLE.pem)
    assert not warnings_for(certificate, NOW + 4 * DAY, is_renewed=True)
    assert "expires on" in warnings_for(certificate, NOW + 5 * DAY, is_renewed=True)[0]
    assert "expired on" in warnings_for(certificate, NOW + 7 * DAY, is_renewed=True)[0]


def test_a_secrets_ca_completes_its_chain_and_cannot_spoil_it():
    data = {"tls.crt": FRESH.pem, "tls.key": FRESH.key}
    assert pem.load_secret(data | {"ca.crt": MIDDLE.pem}).chain == FRESH.pem + MIDDLE.pem
    assert pem.load_secret(data | {"ca.crt": MIDDLE.pem[:200]}).chain == FRESH.pem
