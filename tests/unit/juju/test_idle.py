"""An update-status that finds nothing changed skips the reconcile, and any change ends that."""

import datetime
import json
from unittest import mock

import pytest
from ops import testing

from any_ingress.juju import idle, leader
from any_ingress.kube.reads import Reads
from any_ingress.model import Reply, Verdict
from tests.support import wire
from tests.support.kubernetes import manifest_of

NOW = datetime.datetime(2030, 1, 1, tzinfo=datetime.UTC)


@pytest.fixture
def shop(provider):
    shop = provider.relate("shop", {"host": "shop.test", "tls": True})
    assert scopes(provider) == ["everyone"]
    assert scopes(provider) == []
    return shop


def scopes(provider, hook="update_status"):
    """Run a hook, and return whom it reconciled."""
    with mock.patch.object(leader, "reconcile", wraps=leader.reconcile) as reconcile:
        provider.run(hook)
    given = [call.args[1] for call in reconcile.call_args_list]
    return ["everyone" if scope.everyone else set(scope.keys) for scope in given]


@pytest.mark.parametrize("kind", ["Service", "Ingress", "Secret", "ConfigMap", "IngressClass"])
def test_a_deleted_object_is_restored(provider, shop, kind):
    before = provider.objects(kind)
    provider.admin.delete(before[-1])
    provider.run("update_status")
    assert len(provider.objects(kind)) == len(before)


def test_an_edited_object_is_restored(provider, shop):
    (service,) = shop.objects("Service")
    provider.admin.patch(service, {"spec": {"selector": {"app.kubernetes.io/name": "other"}}})
    provider.run("update_status")
    assert shop.objects("Service")[0]["spec"] == service["spec"]


def test_a_secret_that_was_missing_is_noticed(provider, shop):
    shop.ask({"host": "shop.test", "tls": True, "basic-auth-secret": "users"})
    scopes(provider)
    assert (scopes(provider), shop.reply["state"]) == ([], "refused")
    data = {"username": "YW5u", "password": "c2VzYW1l"}
    secret = manifest_of("v1", "Secret", "shop", "users", type="kubernetes.io/basic-auth")
    provider.admin.apply(secret | {"data": data})
    provider.run("update_status")
    assert shop.outcome == "ready"


def test_a_relation_that_vanishes_is_cleaned_up(provider, shop):
    shop.leave(quietly=True)
    provider.run("update_status")
    assert shop.objects() == []


def test_a_secret_of_the_operators_is_followed_with_no_hook(provider, shop):
    secret = testing.Secret({"pem": "junk"})
    provider.configure(tls_certificates=secret.id)
    scopes(provider)
    assert scopes(provider) == []
    provider.update(secrets={*provider.state.secrets, secret})
    assert scopes(provider) == ["everyone"]


def test_a_rejected_route_is_tried_again_alone(provider, shop):
    provider.wire.fault = wire.answering(422, lambda c: c.method != "GET" and c.namespace == "bad")
    bad = provider.relate("bad", {"host": "bad.test"})
    provider.wire.fault = wire.answering(422, lambda call: call.dry_run or call.plural == "events")
    scopes(provider)
    assert scopes(provider) == [{bad.key}]
    provider.wire.fault = None
    provider.run("update_status")
    assert bad.outcome == "ready"


@pytest.mark.parametrize("shift", [idle.MAX_AGE, -idle.MAX_AGE])
def test_it_does_not_last(provider, shop, shift):
    remembered = next(s for s in provider.state.stored_states if "cache" in s.content)
    cache = json.loads(remembered.content["cache"])
    for moment in ("since", "until"):
        cache["idle"][moment] -= shift.total_seconds()
    remembered.content["cache"] = json.dumps(cache)
    assert scopes(provider) == ["everyone"]


def test_a_short_lived_certificate_shortens_it():
    verdicts = (Verdict("a", expires="2030-01-01T00:10:00Z"), Verdict("b"))
    found = idle.after("", mock.Mock(reads=Reads()), [Reply("web", verdicts), None], NOW)
    assert found["until"] - found["since"] == 60


def test_an_api_server_that_is_down_is_not_taken_for_no_change(provider, shop):
    provider.wire.fault = wire.down()
    provider.run("update_status")
    assert provider.status.name == "waiting"
