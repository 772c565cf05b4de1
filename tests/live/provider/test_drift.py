"""Whatever someone does to a rendered object, update-status undoes, and then writes no more."""

import pytest

from any_ingress import controllers
from any_ingress.model import names
from tests.support import wire
from tests.support.kubernetes import manifest_of

ROUTE = {"host": "shop.test", "tls": True, "path": "/a", "rewrite": "/", "allow-from": ["::1"]}
OBEYED = "traefik.ingress.kubernetes.io/router.observability.accesslogs"
ROGUE_RULE = {"host": "bank.test"}
ROGUE_BACKEND = {"service": {"name": "other", "port": {"number": 1}}}
EDITS = {
    "Service": [
        {"spec": {"type": "ExternalName", "externalName": "db.beta.svc", "clusterIP": None}},
        {"spec": {"externalIPs": ["192.0.2.9"], "sessionAffinity": "ClientIP"}},
        {"spec": {"selector": {"extra": "label"}}},
        [{"op": "add", "path": "/spec/ports/-", "value": {"name": "extra", "port": 22}}],
        [{"op": "add", "path": "/spec/ports/0/appProtocol", "value": "https"}],
        [{"op": "replace", "path": "/spec/ports/0/targetPort", "value": 22}],
        {"metadata": {"labels": {names.APP_LABEL: None}}},
        {"metadata": {"labels": {names.OWNER_LABEL: "ingress-99"}}},
    ],
    "Ingress": [
        {"spec": {"defaultBackend": ROGUE_BACKEND}},
        [{"op": "add", "path": "/spec/rules/-", "value": ROGUE_RULE}],
        [{"op": "remove", "path": "/spec/ingressClassName"}],
        {"metadata": {"annotations": {OBEYED: "false"}}},
    ],
    "Middleware": [
        {"spec": {"ipAllowList": {"ipStrategy": {"depth": 1}}}},
        {"spec": None},
    ],
    "Secret": [
        {"data": {"extra": "eA=="}},
        {"immutable": True},
    ],
}


def content(manifest):
    """Leave out what the API server chooses."""
    found = {key: manifest[key] for key in manifest.keys() - {"metadata", "status"}}
    found["spec"] = {k: v for k, v in found.get("spec", {}).items() if "clusterIP" not in k}
    return found | {key: manifest["metadata"].get(key) for key in ("labels", "annotations")}


def pick(provider, kind):
    return next(m for m in provider.objects(kind) if m["metadata"].get("namespace") == "alpha")


@pytest.mark.parametrize("kind", EDITS)
def test_an_edit_is_undone(provider, kind):
    provider.relate("alpha", ROUTE)
    original = pick(provider, kind)
    for edit in EDITS[kind]:
        assert content(provider.admin.patch(original, edit)) != content(original)
        provider.run("update_status")
        assert content(provider.admin.get(original)) == content(original), edit
        assert provider.run("update_status") == [], edit


def test_a_field_added_inside_a_list_is_removed_even_if_the_repair_is_killed(deploy):
    provider = deploy(hostname="192.0.2.1")
    provider.relate("alpha", {})
    original = pick(provider, "Ingress")
    provider.admin.patch(
        original, [{"op": "add", "path": "/spec/rules/0/host", "value": "a.test"}]
    )
    with provider.killed(wire.after_writes(1)):
        provider.run("update_status")
    provider.retry()
    assert content(provider.admin.get(original)) == content(original)


def test_an_annotation_with_no_prefix_is_removed_where_it_would_be_obeyed(deploy):
    provider = deploy(controller="haproxy")
    provider.relate("alpha", {})
    original = pick(provider, "Service")
    provider.admin.patch(original, {"metadata": {"annotations": {"load-balance": "first"}}})
    provider.run("update_status")
    assert content(provider.admin.get(original)) == content(original)


def test_what_is_others_to_add_stays(provider):
    provider.relate("alpha", ROUTE)
    notes = {"labels": {"team": "a"}, "annotations": {"backup.test/seen": "yes"}}
    provider.admin.patch(pick(provider, "Ingress"), {"metadata": notes})
    balancer = manifest_of("v1", "Service", provider.model, "ingress-lb")
    provider.admin.patch(balancer, {"spec": {"loadBalancerIP": "192.0.2.9"}})
    assert provider.run("update_status") == []


@pytest.mark.parametrize("controller", controllers.available())
def test_everything_is_deleted_and_comes_back(deploy, controller):
    provider = deploy(controller=controller)
    beta = provider.relate("beta")
    route = ROUTE | {"allow-from": None}
    alpha = provider.relate("alpha", route, {"name": "default", "tls": True})
    beta.ask(route)
    assert provider.run("update_status") == []
    before = provider.objects()
    for manifest in before:
        provider.admin.delete(manifest)

    provider.run("update_status")
    after = provider.objects()
    assert [m["metadata"]["name"] for m in after] == [m["metadata"]["name"] for m in before]
    assert (alpha.outcome, beta.outcome) == ("ready", "conflict")
    provider.assert_settled()
