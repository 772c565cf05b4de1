"""The operator's own CA, or one from a backup, in place of the generated one."""

import base64
import json

import pytest
import yaml
from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import rsa
from ops import testing

from tests.support import pki

SECURE = {"host": "shop.test", "tls": True}


def supply(provider, text):
    secret = testing.Secret({"pem": text})
    provider.update(secrets={*provider.state.secrets, secret})
    provider.configure(built_in_ca=secret.id)


def signer(provider):
    """Return the CA that get-ca gives, having checked that it signed what is served."""
    ca = provider.action("get-ca")["ca"]
    (secret,) = provider.objects("Secret")
    leaf = x509.load_pem_x509_certificate(base64.b64decode(secret["data"]["tls.crt"]))
    leaf.verify_directly_issued_by(x509.load_pem_x509_certificate(ca.encode()))
    return ca


def test_a_backup_of_one_providers_secret_gives_another_the_same_ca(deploy):
    old, new = deploy(), deploy()
    new.relate("shop", SECURE)
    generated = signer(new)
    (secret,) = old.state.secrets

    supply(new, yaml.safe_dump({"an-id": {"content": secret.latest_content}}, default_style="|"))
    assert signer(new) == old.action("get-ca")["ca"] != generated
    new.assert_settled()

    new.update(config={key: v for key, v in new.state.config.items() if key != "built-in-ca"})
    new.configure()
    assert signer(new) == generated


@pytest.mark.parametrize(
    "show",
    [
        lambda content: yaml.safe_dump({"an-id": {"content": content}}, default_style="|"),
        lambda content: json.dumps({"an-id": {"content": {"Data": content}}}),
    ],
    ids=["yaml", "json"],
)
def test_a_backup_of_a_provider_that_was_given_its_ca_restores_that_one(deploy, show):
    old, new, given = deploy(), deploy(), pki.root("Given", days=1000)
    supply(old, given.both)
    (secret,) = (secret for secret in old.state.secrets if secret.owner)
    new.relate("shop", SECURE)
    supply(new, show(secret.latest_content))
    assert signer(new) == given.pem


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (pki.root().pem, "has no unencrypted PEM private key"),
        (pki.root().issue("a.test").both, "is not a CA's"),
        (pki.root(days=-0.01).both, "has expired"),
        (None, "cannot be read: run juju grant-secret"),
    ],
    ids=["no-key", "leaf", "expired", "not-granted"],
)
def test_an_unfit_secret_blocks_and_the_last_ca_goes_on(provider, text, message):
    ours = pki.root("Ours", key=rsa.generate_private_key(65537, 2048))
    supply(provider, ours.both)
    if text:
        supply(provider, text)
    else:
        provider.configure(built_in_ca=testing.Secret({"pem": "unseen"}).id)
    provider.relate("shop", SECURE)
    assert provider.status.name == "blocked" and message in provider.status.message
    assert signer(provider) == ours.pem


def test_an_issuing_ca_is_served_and_given_with_the_chain_that_came_with_it(deploy):
    root = pki.root()
    policy = root.intermediate("Policy")
    issuing = policy.intermediate("Issuing")
    chain = issuing.pem + policy.pem + root.pem
    old, restored = deploy(), deploy()
    supply(old, root.pem + issuing.both + policy.pem)
    (ours,) = (secret for secret in old.state.secrets if secret.label)
    supply(restored, yaml.safe_dump({"an-id": {"content": ours.latest_content}}))

    for provider in (old, restored):
        provider.relate("shop", SECURE)
        (secret,) = provider.objects("Secret")
        assert base64.b64decode(secret["data"]["tls.crt"]).decode().endswith(chain)
        assert signer(provider) == chain
        provider.assert_settled()
