"""Which certificate each host gets, and where its key may go."""

import base64
import dataclasses
import datetime
import itertools
import json

from ops import testing

from any_ingress.certificates import pem
from any_ingress.certificates.authority import Authority
from any_ingress.kube.inventory import Inventory
from any_ingress.model import names, secret_text
from tests.support import pki

SHOP = {"host": "shop.test"}


def test_two_models_with_one_application_name_get_all_their_own(provider):
    for model in ("alpha", "beta"):
        assert provider.relate(model, {"host": f"{model}.test", "tls": True}).outcome == "ready"
    for kind in ("Service", "Secret"):
        theirs = [
            m for m in provider.objects(kind) if m["metadata"]["namespace"] != provider.model
        ]
        assert [m["metadata"]["namespace"] for m in theirs] == ["alpha", "beta"]
        assert theirs[0]["metadata"]["name"] != theirs[1]["metadata"]["name"]


def test_urls_and_certificates_follow_the_load_balancer(deploy):
    provider = deploy(hostname="")
    alpha = provider.relate("alpha", {"tls": True})
    assert alpha.outcome == "provider-error"
    provider.set_address("192.0.2.1")
    provider.relate("beta", SHOP)
    before = alpha.reply
    assert before["url"] == "https://192.0.2.1/alpha-web"

    provider.set_address("192.0.2.2")
    provider.run("update_status")
    assert alpha.reply["url"] == "https://192.0.2.2/alpha-web"
    assert alpha.reply["fingerprint"] != before["fingerprint"]


def test_any_hook_picks_up_a_new_revision_of_the_operators_secret(deploy):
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


def test_a_certificate_that_moves_is_in_both_namespaces_for_a_while(provider, monkeypatch):
    def pause(_):
        homes.append({m["metadata"]["namespace"] for m in provider.objects("Secret")})

    homes = []
    provider.relate("shop", SHOP | {"tls": True})
    monkeypatch.setattr(Inventory, "pause", pause)
    secret = testing.Secret({"pem": pki.root().issue("shop.test").both})
    provider.update(secrets={*provider.state.secrets, secret})
    provider.configure(tls_certificates=secret.id)
    provider.run("update_status")
    assert homes == [{"shop", provider.model}] * 2


def test_no_key_is_in_two_models_or_anywhere_but_a_secret(deploy):
    provider = deploy(shared_hosts="shared.test", require_tls=True)
    for model in ("alpha", "beta"):
        shared = {"name": "shared", "host": "shared.test", "path": f"/{model}"}
        provider.relate(model, {"host": f"{model}.test"}, shared, {"name": "default"})
    secrets = provider.objects("Secret")
    homes = sorted(secret["metadata"]["namespace"] for secret in secrets)
    assert homes == ["alpha", "beta", provider.model, provider.model]

    keys = [base64.b64decode(secret["data"]["tls.key"]).decode() for secret in secrets]
    keys += [secret.latest_content["private-key"] for secret in provider.state.secrets]
    assert all(one != other for one, other in itertools.combinations(keys, 2))
    public = [
        [relation.local_app_data for relation in provider.state.relations],
        [state.content for state in provider.state.stored_states],
        [m for m in provider.objects() + provider.objects("Event") if m["kind"] != "Secret"],
        [provider.action(name) for name in ("list-routes", "get-ca")],
        provider.action("trace", app="web"),
        provider.log,
    ]
    text = json.dumps(public, default=str)
    assert not any(key.splitlines()[2] in text for key in keys)


def test_the_operators_certificates_bring_tls_only_to_the_hosts_that_they_cover(provider):
    def supply(*hosts):
        secret = testing.Secret({"pem": pki.root().issue(*hosts).both})
        provider.update(secrets={*provider.state.secrets, secret})
        provider.configure(tls_certificates=secret.id)

    def schemes():
        return [reply["url"].partition(":")[0] for reply in shop.replies.values()]

    routes = [{"name": name, "host": f"{name}.test"} for name in ("covered", "other", "asks")]
    shop = provider.relate("shop", *routes[:2], routes[2] | {"tls": True})
    supply("covered.test")
    assert schemes() == ["https", "http", "https"]

    supply("elsewhere.test")
    assert schemes() == ["https", "http", "https"]
    provider.remove()
    provider.replace_unit("leader_elected")
    assert schemes() == ["https", "http", "https"]
    provider.assert_settled()

    provider.configure(require_tls=True)
    assert schemes() == ["https"] * 3


def test_a_controller_with_no_default_certificate_always_gets_one(deploy):
    def names_in_default():
        provider.assert_settled()
        (secret,) = provider.objects("Secret")
        return pem.load("\n".join(secret_text(secret).values())).names

    provider = deploy(controller="ambassador", hostname="192.0.2.1")
    assert names_in_default() == (names.FALLBACK_HOST,)
    shop = provider.relate("shop", {})
    assert names_in_default() == (names.FALLBACK_HOST,)
    assert shop.reply["url"].startswith("http://")
    shop.ask({"tls": True})
    assert names_in_default() == ("192.0.2.1",)
    shop.leave()
    assert names_in_default() == (names.FALLBACK_HOST,)
