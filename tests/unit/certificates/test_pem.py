"""Reading certificates: from any PEM text, and from a consumer's Secret."""

import base64
import itertools
import ssl
import textwrap

import pytest
from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, rsa
from cryptography.hazmat.primitives.serialization import Encoding, PrivateFormat

from any_ingress.admission.references import Namespace, References
from any_ingress.certificates import pem
from tests.support import pki
from tests.support.pki import DAY, NOW

ROOT = pki.root()
MIDDLE = ROOT.intermediate()
LEAF = MIDDLE.issue("shop.test")
RSA_KEY = rsa.generate_private_key(65537, 2048)
SHORT_KEY = rsa.generate_private_key(65537, 1024)


def as_pem(der):
    return ssl.DER_cert_to_PEM_cert(der)


def labelled_sha1(identity):
    """Change what an RSA signature is said to be, since cryptography makes none with SHA-1."""
    rsa_with = bytes.fromhex("2a864886f70d0101")
    der = identity.certificate.public_bytes(Encoding.DER)
    return as_pem(der.replace(rsa_with + b"\x0b", rsa_with + b"\x05"))


def with_wrong_exponent():
    numbers = RSA_KEY.private_numbers()
    wrong = rsa.RSAPrivateNumbers(
        *(numbers.p, numbers.q, numbers.d, numbers.dmp1 + 2, numbers.dmq1, numbers.iqmp),
        numbers.public_numbers,
    )
    key = wrong.private_key(unsafe_skip_rsa_key_validation=True)
    return ROOT.issue("a.test", key=RSA_KEY).pem + pki.key_pem(key)


def test_the_chain_is_the_leaf_once_and_then_its_issuers_whatever_the_order():
    blocks = [LEAF.pem, LEAF.pem, MIDDLE.pem, ROOT.pem, LEAF.key, pki.root("Stranger").pem]
    loaded = {pem.load("".join(order)) for order in set(itertools.permutations(blocks))}
    assert [(c.chain, c.key, c.ca, c.fingerprint) for c in loaded] == [
        (LEAF.pem + MIDDLE.pem + ROOT.pem, LEAF.key, ROOT.pem, LEAF.fingerprint)
    ]


def test_the_ca_is_the_highest_issuer_given():
    assert pem.load(LEAF.both + MIDDLE.pem).ca == MIDDLE.pem
    assert pem.load(LEAF.both + ROOT.pem).ca == ""
    assert pem.load(ROOT.both).ca == ROOT.pem


def test_an_issuer_is_known_by_its_signature_and_not_its_name():
    assert pem.load(LEAF.both + ROOT.intermediate().pem).chain == LEAF.pem


def test_of_two_versions_of_a_root_the_later_is_taken_alone():
    later = pki.root(key=ROOT.private, days=4000)
    assert pem.load(MIDDLE.both + ROOT.pem + later.pem).chain == MIDDLE.pem + later.pem


def test_a_root_that_signed_itself_with_sha1_is_left_out():
    old = pki.root(key=RSA_KEY)
    leaf = old.issue("a.test")
    assert pem.load(leaf.both + labelled_sha1(old)).chain == leaf.pem


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: textwrap.indent(text, "    "),
        lambda text: text.replace("-----\n-----", "----------"),
        lambda text: f"Bag Attributes\n    friendlyName: shop\n{text}\n# the end",
    ],
)
def test_text_as_people_paste_it(retype):
    text = LEAF.both + MIDDLE.pem
    assert pem.load(retype(text)) == pem.load(text)


@pytest.mark.parametrize("key", [RSA_KEY, ec.generate_private_key(ec.SECP384R1())])
def test_keys_in_the_traditional_form(key):
    leaf = ROOT.issue("a.test", key=key)
    assert pem.load(leaf.pem + pki.key_pem(key, PrivateFormat.TraditionalOpenSSL)).key == leaf.key


STAPLE = x509.TLSFeature([x509.TLSFeatureType.status_request])
AGREEMENT_ONLY = x509.KeyUsage(False, False, False, False, True, False, False, False, False)
WEAK_CA = ROOT.intermediate(key=SHORT_KEY)
UNUSABLE = {
    "has no PEM certificate": LEAF.key,
    "has no unencrypted PEM private key": LEAF.pem + pki.key_pem(LEAF.private, password=b"x"),
    "does not match its key": LEAF.pem + ROOT.key,
    "cannot be read": as_pem(b"junk") + LEAF.key,
    "or key that cannot be read": LEAF.both + MIDDLE.pem[:200],
    "neither RSA of 2048": ROOT.issue("a.test", key=SHORT_KEY).both,
    "nor P-256": ROOT.issue("a.test", key=ed25519.Ed25519PrivateKey.generate()).both,
    "or P-384": ROOT.issue("a.test", key=ec.generate_private_key(ec.SECP256K1())).both,
    "a damaged key": with_wrong_exponent(),
    "an issuer whose key is too short": WEAK_CA.issue("a.test").both + WEAK_CA.pem,
    "weaker than SHA-256": labelled_sha1(pki.root(key=RSA_KEY)) + pki.key_pem(RSA_KEY),
    "demands OCSP stapling": ROOT.issue("a.test", extensions=[STAPLE]).both,
    "lacks digital signature": ROOT.issue("a.test", extensions=[AGREEMENT_ONLY]).both,
    "more than 32": LEAF.both + ROOT.pem * 31,
}


@pytest.mark.parametrize("message", UNUSABLE)
def test_unusable_text_is_refused_without_being_quoted(message):
    with pytest.raises(pem.PemError, match=message) as raised:
        pem.load(UNUSABLE[message])
    assert len(str(raised.value)) < 80
    assert raised.value.__context__ is None


def test_one_bad_certificate_in_a_bundle_spoils_no_other():
    bad = ("neither RSA of 2048", "cannot be read")
    text = "".join(UNUSABLE[key] for key in bad) + ROOT.issue("keyless.test").pem
    found, faults = pem.load_all(text + ROOT.pem + MIDDLE.pem + LEAF.both)

    assert [certificate.chain for certificate in found] == [LEAF.pem + MIDDLE.pem + ROOT.pem]
    assert len(faults) == 3
    assert all(key in " ".join(faults) for key in (*bad, "does not match its key"))


@pytest.mark.parametrize(
    ("host", "covered"),
    [
        ("a.shop.test", True),
        ("*.shop.test", True),
        ("upper.test", True),
        ("192.0.2.1", True),
        ("2001:db8::1", True),
        ("shop.test", False),
        ("a.b.shop.test", False),
        ("*.test", False),
        ("common.test", False),
    ],
)
def test_what_a_certificate_covers(host, covered):
    names = ("*.shop.test", "UPPER.test", "192.0.2.1", "2001:db8:0::1")
    assert pem.load(ROOT.issue(*names, name="common.test").both).covers(host) is covered


def test_validity_allows_for_a_clock_that_is_a_little_slow():
    certificate = pem.load(ROOT.issue("a.test", start=NOW, days=10).both)
    assert certificate.fault(NOW - DAY / 1440) is None
    assert certificate.fault(NOW - DAY) == f"is not valid before {NOW:%Y-%m-%d}"
    assert certificate.fault(NOW + 10 * DAY) == f"expired on {NOW + 10 * DAY:%Y-%m-%d}"


def facts_with(identity, kind="kubernetes.io/tls", key=None):
    data = {"tls.crt": identity.pem, "tls.key": key or identity.key}
    encoded = {name: base64.b64encode(text.encode()).decode() for name, text in data.items()}
    return References(NOW, secrets={("shop", "own"): {"type": kind, "data": encoded}})


@pytest.mark.parametrize(
    ("facts", "message"),
    [
        (References(NOW), "does not exist in namespace shop"),
        (facts_with(LEAF, "Opaque"), "is not of type kubernetes.io/tls"),
        (facts_with(LEAF, key=ROOT.key), "does not match its key"),
        (facts_with(ROOT.issue("other.test")), "does not cover shop.test"),
        (facts_with(ROOT.issue("shop.test", start=NOW - 100 * DAY)), "expired on"),
    ],
)
def test_a_consumers_secret_that_cannot_be_served(facts, message):
    problem = facts.covers("shop", "own", "shop.test")
    assert (problem.reason, problem.fix_by) == ("no-certificate", "consumer")
    assert problem.message.startswith("tls-secret 'own' ")
    assert message in problem.message


def test_a_consumers_secret_claims_every_host_that_a_controller_may_read_in_it():
    own = ROOT.issue("shop.test", "*.shop.test", name="My shop,Bank.test")
    assert facts_with(own).covers("shop", "own", "shop.test") == ("*.shop.test", "bank.test")


@pytest.mark.parametrize(
    "others", [["*.*.test"], ["a*.test"], ["a.test,b.test"], [f"h{n}.test" for n in range(101)]]
)
def test_a_consumers_secret_with_hosts_that_cannot_be_accounted_for(others):
    facts = facts_with(ROOT.issue("shop.test", *others))
    assert facts.covers("shop", "own", "shop.test").reason == "invalid"


def test_no_key_is_in_a_repr():
    facts = facts_with(LEAF)
    shown = repr([facts.certificate("shop", "own", "shop.test"), facts])
    assert LEAF.fingerprint in shown
    assert "PRIVATE" not in shown
    assert facts.secrets["shop", "own"]["data"]["tls.key"] not in shown


def test_only_a_juju_controllers_namespace_answers_to_the_name_controller():
    def namespace(name, **marks):
        annotations = {"model.juju.is/id": f"{name}-uuid", **marks}
        return Namespace.from_manifest({"metadata": {"name": name, "annotations": annotations}})

    mark = {"controller.juju.is/is-controller": "true"}
    found = [namespace("controller-x"), *(namespace(f"controller-{n}", **mark) for n in "ab")]
    facts = References(NOW, {namespace.name: namespace for namespace in found})

    assert facts.namespace("controller", "controller-b-uuid").name == "controller-b"
    assert facts.namespace("controller", "controller-x-uuid").is_controller
