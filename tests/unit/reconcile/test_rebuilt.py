"""Nothing becomes public because something else was removed, renamed or built again."""

import uuid

import pytest

from any_ingress.settings import ConfigError, settings_with
from tests.support.kubernetes import manifest_of, model_uuid

NOTES = "- {model: app, app: notes, port: 80, host: notes.test%s}"
OTHER = str(uuid.uuid4())


def destroy(provider, model):
    provider.admin.delete(manifest_of("v1", "Namespace", None, model))


def build_again(provider, model):
    destroy(provider, model)
    provider.admin.add_model(model, **{"model.juju.is/id": OTHER})


@pytest.mark.parametrize("keys", ["", f", model-uuid: {model_uuid('app').upper()}"])
@pytest.mark.parametrize("is_seen_gone", [False, True])
def test_an_exposed_entry_does_not_serve_the_next_model_of_its_name(provider, keys, is_seen_gone):
    provider.admin.add_model("app")
    provider.configure(exposed=NOTES % keys)
    assert "notes.test" in provider.hosts()
    if is_seen_gone:
        destroy(provider, "app")
        provider.run("update_status")
        provider.admin.add_model("app")

    build_again(provider, "app")
    for hook in ("update_status", "config_changed"):
        provider.replace_unit(hook)
        assert provider.hosts() == {}
    (route,) = provider.routes()
    assert route["message"].endswith(f"remove it, or give it model-uuid: {OTHER}")

    provider.configure(exposed=NOTES % f", model-uuid: {OTHER}")
    assert "notes.test" in provider.hosts()


@pytest.mark.parametrize(
    ("uuids", "message"),
    [(["app"], "line 1: entry 1 needs the model-uuid"), ([OTHER, model_uuid("app")], "another")],
)
def test_a_bad_model_uuid_is_named(uuids, message):
    with pytest.raises(ConfigError, match=message):
        settings_with({"exposed": "\n".join(NOTES % f", model-uuid: {one}" for one in uuids)})


@pytest.mark.parametrize("change", [destroy, build_again])
def test_the_relation_of_a_destroyed_model_says_how_to_clear_it(deploy, change):
    provider = deploy(allow_external=True)
    unit = {"ip": '"10.1.0.7"', "host": '"notes-0"'}
    notes = provider.relate("app", {"host": "notes.test"}, remote_units_data={0: unit})
    change(provider, "app")
    provider.run("update_status")
    advice = f"its model has been destroyed: run juju remove-relation {notes.id}"
    assert (notes.reply["message"], provider.hosts()) == (advice, {})


def test_trace_does_not_give_a_cause_that_has_passed(provider):
    provider.configure(exposed=NOTES % "")
    assert "no namespace" in provider.action("trace", app="notes")["cause"]
    provider.admin.add_model("app")
    assert "run the reconcile action" in provider.action("trace", app="notes")["cause"]


def test_trace_shows_what_the_overrides_have_changed(deploy):
    provider = deploy(overrides="- {model: app, app: web, host: moved.test}")
    provider.relate("app", {})
    heading, asked, overridden, *_ = provider.action("trace", app="web")["trace"].splitlines()
    assert "overrides line 1" in heading
    assert ("moved.test" in asked, "moved.test" in overridden) == (False, True)


@pytest.mark.parametrize("fault", [{"port": "typo"}, {"tls-secret": "absent"}])
def test_a_renamed_route_that_is_refused_goes_on_as_it_was(provider, fault):
    route = {"host": "shop.test"}
    shop = provider.relate("shop", route)
    shop.ask(route | {"name": "new"} | fault)
    assert (list(shop.replies), shop.reply["url"]) == (["new"], "http://shop.test/")
    assert (shop.reply["state"] != "ready", provider.hosts()) == (True, {"shop.test": {shop.key}})
    provider.assert_settled()

    shop.ask(route | {"name": "new"} | fault, {"host": "other.test"})
    assert provider.hosts() == {"other.test": {shop.key}}
    shop.ask(route | {"name": "new"})
    assert (shop.outcome, provider.hosts()) == ("ready", {"shop.test": {shop.key}})


def test_a_renamed_route_that_asks_for_a_guard_does_not_stay_open(provider):
    shop = provider.relate("shop", {"host": "shop.test"})
    shop.ask({"name": "new", "host": "shop.test", "allow-from": ["typo"]})
    assert (provider.hosts(), provider.denials()) == ({}, {"shop.test/"})
