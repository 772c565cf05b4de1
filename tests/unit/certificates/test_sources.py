"""Which certificate a host gets, and when it is replaced. The time is injected."""

import base64
import dataclasses
import functools

import pytest
from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.x509.verification import PolicyBuilder, Store

from any_ingress.admission.references import References
from any_ingress.certificates import Issuer, Signed, Supplied, pem
from any_ingress.certificates.authority import Authority, signing_request
from any_ingress.certificates.sources import ConsumerSecret, Sources
from any_ingress.model import Site, names
from tests.support import pki
from tests.support.pki import DAY, NOW

HOST = "shop.example.test"
LONG_HOST = f"{'a' * 63}.{'b' * 63}.test"
CA, OTHER_CA = pki.root("A"), pki.root("B")


@functools.cache
def _rsa_key(_number, generate=rsa.generate_private_key):
    return generate(65537, 2048)


@pytest.fixture(autouse=True)
def quick_keys(monkeypatch):
    """RSA keys are slow to make, so each test gets the same few, in the same order."""
    keys = map(_rsa_key, range(10))
    monkeypatch.setattr(rsa, "generate_private_key", lambda **_: next(keys))


class World:
    """One site over time, with its Secrets stored as a reconcile would store them."""

    def __init__(self, host=HOST):
        self.host, self.now = host, NOW
        self.site = Site(host, "shop", "site")
        self.authority = Authority.create("edge/ingress", NOW)
        self.secrets, self.own_secrets = {}, {}
        self.is_named = False
        self.supplied = self.issuer = self.choice = None

    def reconcile(self, days=0):
        self.now += days * DAY
        self.authority = self.authority.renewed(self.now)
        choice = self.choice = Sources(
            "edge",
            self.now,
            lambda _, namespace, name: self.secrets.get((namespace, name)),
            self.supplied,
            self.issuer,
            lambda: self.authority,
        ).choose(self.site, self.host, self._own())
        self.secrets = {}
        if request := choice.request:
            self.secrets["edge", request.name] = secret(request.to_data())
        if served := choice.certificate:
            namespace = "edge" if choice.withheld else "shop"
            self.secrets[namespace, "site"] = tls_secret(served.chain, served.key, choice.source)
        return choice

    def supply(self, *identities):
        whole = (pem.load(identity.both + CA.pem) for identity in identities)
        self.supplied = Supplied(tuple(whole))

    def name_secret(self, identity):
        self.own_secrets["shop", "own"] = tls_secret(identity.pem, identity.key)
        self.is_named = True

    def _own(self):
        references = References(self.now, secrets=self.own_secrets)
        content = references.certificate("shop", "own", self.host)
        return ConsumerSecret("own", content) if self.is_named else None

    def relate(self):
        self.issuer = Issuer()
        return self.reconcile()

    def signed(self, *hosts, ca=CA, **options):
        leaf = ca.sign(self.choice.request.csr, *hosts, **{"start": self.now, **options})
        return Signed(ca.pem + leaf.pem)

    def answer(self, *answers):
        self.issuer = Issuer({self.choice.request.csr.strip(): answers})
        return self.reconcile()


def secret(data):
    return {"data": {key: base64.b64encode(text.encode()).decode() for key, text in data.items()}}


def tls_secret(chain, key, source=None):
    metadata = {"annotations": {names.SOURCE_ANNOTATION: source}}
    kind = {"type": "kubernetes.io/tls", "metadata": metadata}
    return kind | secret({"tls.crt": chain, "tls.key": key})


def verify(certificate, ca, subject, now):
    leaf = x509.load_pem_x509_certificate(certificate.chain.encode())
    policy = PolicyBuilder().store(Store([x509.load_pem_x509_certificate(ca.encode())])).time(now)
    return policy.build_server_verifier(subject).verify(leaf, [])


@pytest.fixture
def world():
    return World()


@pytest.fixture
def enrolled(world):
    world.relate()
    assert world.answer(world.signed()).source == "relation"
    return world


def test_the_order_of_sources(world):
    sources = [world.reconcile().source]
    world.relate()
    sources.append(world.answer(world.signed()).source)
    world.supply(CA.issue(HOST))
    sources.append(world.reconcile().source)
    world.name_secret(CA.issue(HOST))
    sources.append(world.reconcile().source)

    assert sources == ["built-in", "relation", "operator", "consumer"]
    assert world.choice.request is None


@pytest.mark.parametrize(
    ("host", "client_asks_for"),
    [(HOST, HOST), (LONG_HOST, LONG_HOST), ("*.example.test", HOST)],
    ids=["plain", "long", "wildcard"],
)
def test_the_built_in_cas_certificates_pass_a_strict_verifier(host, client_asks_for):
    world = World(host)
    certificate = world.reconcile().certificate
    assert verify(certificate, world.authority.certificate, x509.DNSName(client_asks_for), NOW)
    assert certificate.hosts_beside(host) == ()


@pytest.mark.parametrize("host", [LONG_HOST, "*.example.test", "192.0.2.1", "2001:db8::1"])
def test_any_host_can_be_signed_for(host):
    world = World(host)
    assert world.reconcile().certificate.names == (host,)
    world.relate()
    choice = world.answer(world.signed())
    assert (choice.source, choice.certificate.names) == ("relation", (host,))


def test_a_built_in_certificate_is_kept_for_two_thirds_of_its_life(world):
    first = world.reconcile()
    assert world.reconcile(days=59) == first
    second = world.reconcile(days=2).certificate
    assert second.key != first.certificate.key
    assert second.not_after == world.now + 90 * DAY


def test_the_built_in_ca_is_renewed_so_that_clients_of_the_old_one_go_on(world):
    old = world.authority.certificate
    assert world.reconcile(days=2400).certificate.ca == old
    certificate = world.reconcile(days=50).certificate

    assert certificate.ca == world.authority.certificate != old
    for ca in (old, certificate.ca):
        assert verify(certificate, ca, x509.DNSName(HOST), world.now)


@pytest.mark.parametrize("source", ["built-in", "relation", "operator", "other"])
def test_a_tenants_edit_of_its_copy_cannot_add_hosts(world, source):
    forged = CA.issue(HOST, "bank.test")
    world.secrets["shop", "site"] = tls_secret(forged.pem, forged.key, source)
    assert world.relate().certificate is None


def test_the_operators_certificate_for_the_very_host_beats_a_wildcard(world):
    wildcard = CA.issue("*.example.test", days=900)
    exact, later = CA.issue(HOST), CA.issue(HOST, days=91)
    world.supply(wildcard, later, exact, CA.issue(HOST, start=NOW + DAY, days=900))

    choice = world.reconcile()
    assert (choice.certificate.fingerprint, choice.withheld) == (later.fingerprint, True)
    assert world.reconcile(days=901).source == "built-in"


@pytest.mark.parametrize(
    "bad", [(), (CA.issue("other.test"),), (CA.issue(HOST, start=NOW - 100 * DAY),)]
)
def test_the_operators_last_good_certificate_stays_until_it_expires(world, bad):
    world.supply(good := CA.issue(HOST))
    world.reconcile()
    world.supply(*bad)

    kept = world.reconcile()
    assert (kept.certificate.fingerprint, kept.withheld) == (good.fingerprint, True)
    assert (
        kept.note
        == f"tls-certificates has no valid certificate for {HOST}, so the last one is served"
    )
    fallen = world.reconcile(days=90)
    assert (fallen.source, fallen.withheld) == ("built-in", False)
    assert fallen.note.endswith("so the built-in CA's is served")


def test_the_operators_key_stays_withheld_while_another_source_is_awaited(world):
    world.supply(supplied := CA.issue("*.example.test"))
    world.reconcile()
    world.supplied = None
    assert (world.relate().certificate.key, world.choice.withheld) == (supplied.key, True)
    world.name_secret(CA.issue("other.test"))
    assert (world.reconcile().certificate.key, world.choice.withheld) == (supplied.key, True)


def test_the_consumers_last_good_certificate_stays(world):
    world.name_secret(good := CA.issue(HOST))
    world.reconcile()
    world.name_secret(CA.issue(HOST, "bank.test"))
    assert world.reconcile().certificate.fingerprint == good.fingerprint


def test_a_new_host_waits_for_a_related_ca_with_one_request(world):
    waiting = world.relate()
    assert (waiting.certificate, waiting.note) == (None, "")
    assert (waiting.problem.reason, waiting.problem.fix_by) == ("no-certificate", "operator")
    assert world.reconcile(days=400) == waiting


def test_a_served_host_keeps_a_living_built_in_certificate_until_the_ca_signs(world):
    first = world.reconcile().certificate
    assert world.relate().certificate == first
    assert "has not signed" in world.choice.note
    assert world.reconcile(days=100).certificate.fault(world.now) is None


def test_renewal_asks_once_with_a_new_key_and_serves_the_old_certificate_meanwhile(enrolled):
    first = enrolled.choice
    assert enrolled.reconcile(days=59) == first

    due = enrolled.reconcile(days=2)
    assert (due.certificate, due.request.key != first.request.key) == (first.certificate, True)
    del enrolled.secrets["shop", "site"]
    waiting = enrolled.reconcile(days=1)
    assert (waiting.certificate, waiting.request) == (first.certificate, due.request)

    renewed = enrolled.answer(enrolled.signed())
    assert (renewed.certificate.key, renewed.note) == (due.request.key, "")
    assert renewed.request.replaces == ""


def test_a_backdated_certificate_is_not_renewed_on_arrival(world):
    asked = world.relate().request
    assert world.answer(world.signed(start=NOW - 89 * DAY)).request == asked


def test_a_certificate_that_lapsed_unattended_is_renewed(enrolled):
    first = enrolled.choice
    lapsed = enrolled.reconcile(days=100)
    assert lapsed.request.key != first.request.key
    assert "expired on" in lapsed.note


def test_a_revoked_certificate_is_reported_until_one_with_a_new_key_replaces_it(enrolled):
    first = enrolled.choice
    revoked = enrolled.answer(dataclasses.replace(enrolled.signed(), revoked=True))
    assert revoked.request.key != first.request.key
    assert enrolled.reconcile() == revoked
    assert (revoked.certificate, "revoked" in revoked.note) == (first.certificate, True)

    replaced = enrolled.answer(enrolled.signed())
    assert (replaced.certificate.key, replaced.note) == (revoked.request.key, "")


BAD_ANSWERS = {
    "refused to sign": lambda _: Signed(error="vault.internal is sealed"),
    "has no PEM certificate": lambda _: Signed("None"),
    "does not match its key": lambda _: Signed(CA.issue(HOST).pem),
    f"does not cover {HOST}": lambda world: world.signed("other.test"),
    "expired on": lambda world: world.signed(start=NOW - 100 * DAY),
    "is not valid before": lambda world: world.signed(start=NOW + DAY),
}


@pytest.mark.parametrize("message", BAD_ANSWERS)
def test_a_bad_answer_is_reported_and_changes_nothing(enrolled, message):
    first = enrolled.choice
    kept = enrolled.answer(BAD_ANSWERS[message](enrolled))
    assert (kept.certificate, kept.request) == (first.certificate, first.request)
    assert message in kept.note
    assert "vault.internal" not in kept.note


@pytest.mark.parametrize("message", BAD_ANSWERS)
def test_of_two_cas_the_first_with_a_good_answer_is_served(enrolled, message):
    second = enrolled.signed(ca=OTHER_CA)
    assert enrolled.answer(enrolled.signed(), second).certificate.ca == CA.pem
    assert enrolled.answer(BAD_ANSWERS[message](enrolled), second).certificate.ca == OTHER_CA.pem


def test_a_key_stays_with_us_if_the_ca_adds_hosts(enrolled):
    assert not enrolled.choice.withheld
    assert enrolled.answer(enrolled.signed(HOST, "www.example.test")).withheld


def test_a_removed_cas_certificate_stays_for_the_grace_period_only(enrolled):
    first = enrolled.choice.certificate
    enrolled.issuer = Issuer(left=True)
    assert enrolled.reconcile().certificate == first
    assert "no longer related" in enrolled.choice.note
    enrolled.issuer = None
    assert enrolled.reconcile().source == "built-in"


def test_no_key_is_in_a_repr(enrolled):
    renewing = enrolled.reconcile(days=61)
    assert "PRIVATE" in renewing.request.replaces
    assert "PRIVATE" not in repr([renewing, enrolled.authority, Supplied((renewing.certificate,))])


def test_a_ca_that_was_renewed_under_a_clock_far_ahead_is_replaced(world):
    world.reconcile(days=3000)
    certificate = world.reconcile(days=-3000).certificate
    ca = x509.load_pem_x509_certificate(certificate.ca.encode())
    assert ca.not_valid_before_utc <= NOW and certificate.fault(NOW) is None


def test_the_request_for_a_long_host_has_a_subject_and_no_common_name():
    request = x509.load_pem_x509_csr(signing_request(f"{'a' * 60}.example.com")[1].encode())
    assert request.subject.rfc4514_string() == "O=any-ingress"
