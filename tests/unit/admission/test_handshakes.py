"""The keys that change a whole host's TLS handshake: `client-ca-secret` and `protocol: tls`."""

import pytest

from any_ingress.admission import each_decision, sites_of
from tests.support import pki
from tests.support.admitting import Admission

SHOP = {"host": "shop.test"}
MUTUAL = SHOP | {"path": "/api", "client-ca-secret": "clients"}
THROUGH = SHOP | {"protocol": "tls"}
ROOT = pki.root()


def with_ca(text=ROOT.pem, **config):
    admission = Admission(**config)
    admission.add_secret("clients", {"ca.crt": text})
    return admission


def test_client_certificates_bring_tls_and_the_redirect_and_are_a_guard():
    admission = with_ca()
    admission.ask("front", SHOP)
    admission.ask("api", MUTUAL)
    assert admission["api"].rendered.served_schemes == ("https",)
    assert admission["front"].outcome.exclusions
    (use,) = sites_of(each_decision(admission.decisions)).values()
    assert use.verifying is admission["api"].serving


def test_only_the_certificates_are_taken_from_the_secret():
    admission = with_ca(f"a note\n{ROOT.both}{ROOT.pem}")
    admission.run()
    assert admission.policy.references.client_ca("shop", "clients") == ROOT.pem


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "does not exist in namespace shop"),
        ({"tls.crt": ROOT.pem}, "has no key ca.crt"),
        ({"ca.crt": ROOT.key}, "is not one or more certificates"),
        ({"ca.crt": ROOT.intermediate().pem}, "add the root CA"),
        ({"ca.crt": ROOT.pem * 100}, "more than 32768 bytes"),
    ],
)
def test_a_secret_that_goes_bad_closes_its_route(content, message):
    admission = with_ca()
    admission.ask("api", MUTUAL)
    admission.secrets.clear()
    if content:
        admission.add_secret("clients", content)
    admission.run()
    assert message in admission["api"].problem.message
    assert admission["api"].rendered is None
    assert [denial.route.path for denial in admission["api"].denials] == ["/api"]


def test_a_host_has_one_client_ca():
    admission = with_ca()
    admission.add_secret("others", {"ca.crt": pki.root("Other").pem})
    admission.ask("api", MUTUAL)
    admission.ask("more", MUTUAL | {"path": "/more", "client-ca-secret": "others"})
    assert "a different client-ca-secret" in admission["more"].problem.message
    assert [denial.route.path for denial in admission["more"].denials] == ["/more"]


def test_all_of_an_applications_routes_can_change_their_ca_at_once():
    admission = with_ca()
    admission.add_secret("others", {"ca.crt": pki.root("Other").pem})
    for name in ("clients", "others"):
        first = MUTUAL | {"client-ca-secret": name}
        admission.ask("api", first, first | {"name": "more", "path": "/more"})
        served = [d.rendered.route for d in admission.decisions["api"].values()]
        assert [route.client_ca_secret for route in served] == [name, name]


@pytest.mark.parametrize("keys", [MUTUAL, THROUGH, MUTUAL | {"host": None}])
def test_neither_is_allowed_on_a_host_that_models_share(keys):
    admission = with_ca(**{"shared-hosts": "shop.test"})
    admission.ask("api", keys)
    assert "needs a host of its own" in admission["api"].problem.message


@pytest.mark.parametrize("first", [THROUGH, SHOP | {"path": "/a"}])
def test_passthrough_shares_its_host_with_no_other_route(first):
    admission = Admission()
    admission.ask("first", first)
    admission.ask("second", SHOP | {"path": "/a"} if first is THROUGH else THROUGH)
    assert "takes the whole of shop.test" in admission["second"].problem.message
    admission.leave("first")
    assert admission["second"].problem is None


def test_passthrough_needs_no_certificate_even_with_require_tls():
    admission = Admission(**{"require-tls": True})
    admission.ask("web", THROUGH)
    (use,) = sites_of(each_decision(admission.decisions)).values()
    assert (use.tls, use.passthrough) == (False, True)
    assert admission.policy.url(admission["web"].rendered) == "https://shop.test/"
