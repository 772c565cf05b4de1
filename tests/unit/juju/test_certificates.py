"""The sources of certificates as Juju presents them: secrets, and the databags of CAs."""

import contextlib
import datetime
import json

import ops
import pytest
from ops import testing

from any_ingress.juju.certificates import JujuCertificates
from any_ingress.juju.peers import Peers
from any_ingress.model.names import NewerFormatError
from tests.support import pki
from tests.support.pki import DAY, NOW

META = {
    "name": "ingress",
    "requires": {
        "certificates": {"interface": "tls-certificates"},
        "receive-ca-cert": {"interface": "certificate_transfer"},
    },
    "peers": {"peers": {"interface": "peers"}},
}
CA, OTHER_CA = pki.root("A"), pki.root("B")


@contextlib.contextmanager
def model_with(*relations, secrets=()):
    context = testing.Context(ops.CharmBase, meta=META)
    state = testing.State(leader=True, relations=relations, secrets=secrets)
    with context(context.on.update_status(), state) as manager:
        yield manager.charm.model


def vault(model, secret_id="", now=NOW):
    return JujuCertificates(model, Peers(model), secret_id, now)


def encoded(**databag):
    return {key: json.dumps(value) for key, value in databag.items()}


def ca_relation(**databag):
    return testing.Relation("certificates", remote_app_data=encoded(**databag))


def test_answers_are_gathered_from_every_ca_the_oldest_first():
    signed = {"certificate_signing_request": "CSR\n", "certificate": "LEAF", "ca": "CA"}
    first = ca_relation(request_errors=[{"csr": "CSR", "error": {"message": "no\nway"}}])
    second = ca_relation(certificates=[signed | {"chain": ["MIDDLE"], "revoked": True}])
    with model_with(second, first) as model:
        refusal, answer = vault(model).issuer().answers["CSR"]
    assert refusal.error == "'no\\nway'"
    assert (answer.pem.split(), answer.revoked) == (["LEAF", "CA", "MIDDLE"], True)


@pytest.mark.parametrize(
    "junk", ["{", "{}", "null", "[1, null, []]", '[{"chain": 1, "error": 1}]']
)
def test_a_cas_junk_answers_no_request(junk):
    databag = dict.fromkeys(["certificates", "request_errors"], junk)
    with model_with(testing.Relation("certificates", remote_app_data=databag)) as model:
        assert not any("CERTIFICATE REQUEST" in csr for csr in vault(model).issuer().answers)


def test_a_partial_reconcile_leaves_other_sites_requests():
    with model_with(ca_relation(), ca_relation()) as model:

        def after(requests, complete):
            vault(model).request(requests, complete)
            bags = [relation.data[model.app] for relation in model.relations["certificates"]]
            (asked,) = {bag["certificate_signing_requests"] for bag in bags}
            return [entry["certificate_signing_request"] for entry in json.loads(asked)]

        assert after({"b": "B\n", "a": "A", "c": "C"}, complete=True) == ["A", "B", "C"]
        assert after({"a": None, "b": "B2", "d": "D"}, complete=False) == ["B2", "C", "D"]
        assert after({"d": "D"}, complete=True) == ["D"]


def test_a_removed_ca_counts_as_a_source_for_an_hour():
    with model_with(testing.PeerRelation("peers", local_app_data={"issuer": "related"})) as model:
        seen = []
        for minutes in (0, 59, 61):
            later = vault(model, now=NOW + datetime.timedelta(minutes=minutes))
            later.note_sources(has_cert_manager=False)
            seen.append((later.has_issuer(), later.issuer() and later.issuer().left))
    assert seen == [(True, True), (True, True), (False, None)]


@pytest.mark.parametrize(
    ("app", "unit", "trusted"),
    [
        (encoded(certificates=[CA.pem, "junk", OTHER_CA.pem], version=1), {}, [CA, OTHER_CA]),
        ({}, encoded(ca=CA.pem, chain=[CA.pem, OTHER_CA.pem]), [CA, OTHER_CA]),
        ({}, {"ca": CA.pem}, [CA]),
        ({}, encoded(ca=CA.both), [CA]),
        (encoded(certificates=[], version=1), encoded(ca=CA.pem), []),
    ],
    ids=["v1", "v0", "early v0", "with a key", "withdrawn"],
)
def test_backend_cas(app, unit, trusted):
    relation = testing.Relation(
        "receive-ca-cert", remote_app_data=app, remote_units_data={0: unit}
    )
    with model_with(relation) as model:
        assert vault(model).backend_cas() == "".join(sorted(ca.pem for ca in trusted))


@pytest.mark.parametrize(
    ("bad", "fault"),
    [
        (CA.issue("old.test", start=NOW - 100 * DAY).both, "for old.test that expired on"),
        (CA.issue(name="no-names.test").both, "with no subject alternative name"),
        (CA.issue("lost.test").pem + OTHER_CA.key, "does not match its key"),
    ],
    ids=["expired", "nameless", "mismatched"],
)
def test_the_operators_secret_is_read_at_its_latest_and_its_faults_are_named(bad, fault):
    good = CA.issue("a.test")
    secret = testing.Secret(
        {"old": "x"}, latest_content={"crt": good.pem, "key": good.key, "other": bad}
    )
    with model_with(secrets=[secret]) as model:
        supplied = vault(model, secret.id).supplied()
    assert good.fingerprint in [certificate.fingerprint for certificate in supplied.certificates]
    assert fault in supplied.fault
    assert supplied.fault.endswith(f"run juju update-secret {secret.id}")


def test_a_secret_that_was_not_granted_names_the_command():
    with model_with() as model:
        supplied = vault(model, "secret:abc").supplied()
    assert supplied.fault.endswith(
        "run juju grant-secret secret:abc ingress, and then juju run ingress/leader reconcile"
    )


def test_the_built_in_ca_is_made_once_and_its_renewal_is_stored():
    with model_with() as model:
        first, again, renewed, later = (
            vault(model, now=NOW + days * DAY).authority() for days in (0, 2000, 2500, 2600)
        )
    assert first.certificate == again.certificate != renewed.certificate == later.certificate
    assert later.key == first.key


def test_a_later_releases_ca_is_left_alone():
    secret = testing.Secret({"format": "2"}, label="built-in-ca", owner="app")
    with model_with(secrets=[secret]) as model, pytest.raises(NewerFormatError):
        vault(model).authority()
