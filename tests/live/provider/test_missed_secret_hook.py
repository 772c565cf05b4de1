"""A new revision of the operator's secret is served even if secret-changed never arrives."""

import dataclasses
import datetime

from ops import testing

from any_ingress.certificates.authority import Authority


def test_a_hook_about_another_consumer_picks_up_the_revision(deploy):
    now = datetime.datetime.now(datetime.UTC)
    authority = Authority.create("operator", now)
    old, new = (authority.issue("vault.test", now) for _ in range(2))
    secret = testing.Secret({"pem": old.chain + old.key})
    edge = deploy()
    edge.update(secrets=edge.state.secrets | {secret})
    edge.configure(tls_certificates=secret.id)
    vault = edge.relate(f"{edge.model}-vault", {"host": "vault.test"})
    assert vault.reply["fingerprint"] == old.fingerprint

    revised = dataclasses.replace(secret, latest_content={"pem": new.chain + new.key})
    edge.update(secrets={s for s in edge.state.secrets if s.id != secret.id} | {revised})
    edge.relate(f"{edge.model}-shop", {"host": "shop.test", "tls": False})

    assert vault.reply["fingerprint"] == new.fingerprint
    edge.assert_settled()
