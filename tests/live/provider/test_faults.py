"""In each fault no hook fails, what was served still is, and the first hook after it converges."""

import itertools
from unittest import mock

import pytest

from tests.support import wire
from tests.support.kubernetes import manifest_of

SHOP = {"host": "shop.test", "tls": True}
FAULTS = {
    "down": wire.down(),
    "silent": wire.silent(),
    "writes are silent": wire.silent(wire.changes),
    **{str(code): wire.answering(code) for code in (403, 429)},
    **{f"writes get {code}": wire.answering(code, wire.changes) for code in (403, 409, 422, 429)},
}


@pytest.mark.parametrize("fault", FAULTS)
def test_the_api_server_fails(provider, fault):
    leaving = provider.relate("gamma", {"host": "old.test"})
    alpha = provider.relate("alpha", SHOP)

    provider.wire.fault = FAULTS[fault]
    alpha.ask(SHOP | {"host": "moved.test"})
    beta = provider.relate("beta", {"host": "old.test"})
    leaving.leave()
    assert provider.status.name != "active"
    assert (alpha.reply["url"], "url" in beta.reply) == ("https://shop.test/", False)
    assert provider.hosts()["shop.test"] == {alpha.key}

    provider.wire.fault = None
    provider.run("start")
    assert provider.hosts() == {"moved.test": {alpha.key}, "old.test": {beta.key}}
    assert (alpha.outcome, beta.outcome, provider.status.name) == ("ready", "ready", "active")
    provider.assert_settled()


@pytest.mark.parametrize(("when", "timeouts"), [(wire.anything, 1), (wire.changes, 3)])
def test_a_silent_server_is_given_up_on_soon(provider, when, timeouts):
    for model in ("alpha", "beta", "gamma"):
        provider.relate(model, {})
    provider.wire.fault = fault = mock.Mock(side_effect=wire.silent(when))
    provider.configure(hostname="new.test")
    assert fault.call_count - len(provider.wire.calls) == timeouts


@pytest.mark.parametrize("fault", [wire.silent, lambda when: wire.answering(403, when)])
def test_one_namespace_that_takes_no_writes_holds_up_no_other(provider, fault):
    alpha, beta = provider.relate("alpha", {}), provider.relate("beta", {})
    provider.wire.fault = fault(lambda call: wire.changes(call) and call.namespace == "alpha")
    provider.configure(hostname="new.test")
    assert provider.hosts() == {"edge.test": {alpha.key}, "new.test": {beta.key}}
    assert (alpha.reply["url"], provider.status.name) == ("http://edge.test/alpha-web", "active")

    provider.wire.fault = None
    gamma = provider.relate("gamma", {})
    assert provider.hosts() == {"new.test": {alpha.key, beta.key, gamma.key}}


def test_an_unreadable_kind_matters_only_while_there_are_objects_of_it(deploy):
    provider = deploy(controller="ambassador")
    alpha = provider.relate("alpha", SHOP)
    provider.wire.fault = wire.answering(429, lambda call: call.plural == "mappings")
    provider.configure(controller="haproxy")
    provider.run("update_status")
    assert alpha.objects("Ingress") and "cannot read mappings" in provider.status.message

    unreadable, provider.wire.fault = provider.wire.fault, None
    provider.run("start")
    assert alpha.objects("Mapping") == []
    provider.wire.fault = unreadable
    provider.run("update_status")
    assert provider.status.name == "active"


def test_a_terminating_namespace_gives_up_its_host(provider, tenant):
    going, beta = provider.relate(tenant, SHOP), provider.relate("beta", SHOP)
    provider.admin.delete(manifest_of("v1", "Namespace", None, tenant))
    going.ask(SHOP, {"name": "more"})
    assert "is being deleted" in going.reply["message"]
    assert provider.hosts() == {"shop.test": {beta.key}}
    provider.assert_settled()


def test_a_namespace_that_starts_terminating_during_the_hook(provider, tenant):
    going = provider.relate(tenant)
    namespace = manifest_of("v1", "Namespace", None, tenant)

    def terminate(call):
        if call.writes:
            provider.wire.fault = None
            provider.admin.delete(namespace)
            provider.admin.await_refusal(manifest_of("v1", "Secret", tenant, "x"), "terminated")

    provider.wire.fault = terminate
    going.ask(SHOP)
    assert (going.outcome, provider.hosts()) == ("provider-error", {})
    provider.run("start")
    assert going.outcome == "unverified"


@pytest.mark.parametrize("hook", ["leader_elected", "upgrade_charm"])
def test_a_new_leader_or_pod_changes_nothing_and_finishes_what_was_left(provider, hook):
    beta = provider.relate("beta")
    alpha = provider.relate("alpha", SHOP)
    beta.ask(SHOP)
    alpha.ask(SHOP | {"port": 0})
    assert provider.replace_unit(hook) == []
    assert provider.hosts() == {"shop.test": {alpha.key}}

    provider.wire.fault = wire.down()
    alpha.leave()
    provider.wire.fault = None
    provider.replace_unit(hook)
    assert (beta.outcome, provider.hosts()) == ("ready", {"shop.test": {beta.key}})


def test_a_relation_removed_by_force_is_cleaned_up(provider):
    alpha, beta = provider.relate("alpha", SHOP), provider.relate("beta", {"host": "b.test"})
    alpha.leave(quietly=True)
    beta.leave(quietly=True)
    gamma = provider.relate("gamma", SHOP)
    assert (gamma.outcome, alpha.objects()) == ("ready", [])
    provider.run("update_status")
    left = provider.objects() + provider.objects("Event")
    assert not {"alpha", "beta"} & {m["metadata"].get("namespace") for m in left}
    assert provider.status.message == "1 route"


@pytest.mark.parametrize("kind", ["Service", "Secret", "Ingress"])
def test_someone_elses_object_with_our_name_is_never_touched(provider, kind):
    alpha = provider.relate("alpha", SHOP)
    ours = next(m for m in provider.objects(kind) if m["metadata"]["namespace"] == "alpha")
    provider.admin.delete(ours)
    metadata = {key: ours["metadata"][key] for key in ("name", "namespace")}
    theirs = provider.admin.apply(ours | {"metadata": metadata})

    provider.run("update_status")
    assert (alpha.outcome, provider.status.name) == ("conflict", "active")
    assert f"{kind} {metadata['name']} is in the way" in alpha.reply["message"]
    alpha.ask(SHOP | {"port": 81})
    alpha.leave()
    provider.remove()
    assert provider.admin.get(theirs) == theirs


def test_two_providers_for_one_consumer_leave_each_other_alone(deploy):
    first, second = deploy(), deploy()
    served = [provider.relate("alpha", SHOP) for provider in (first, second)]
    assert [consumer.outcome for consumer in served] == ["ready", "ready"]
    before = second.objects()
    first.remove()
    assert (first.objects(), first.objects("Event"), second.objects()) == ([], [], before)


def join(provider):
    provider.run("update_status")
    new = provider.relate("alpha")
    return lambda: new.ask(SHOP), [], {"shop.test": new}


def edit(provider):
    alpha = provider.relate("alpha", SHOP, quietly=True)
    provider.run("update_status")
    return lambda: alpha.ask(SHOP | {"host": "new.test"}), [alpha], {"new.test": alpha}


def hand_over(provider):
    holder, waiter, last = queue(provider)
    after = {"new.test": holder, "a.test": waiter, "b.test": last}
    return lambda: holder.ask({"host": "new.test"}), [holder, waiter], after


def removal(provider):
    holder, waiter, last = queue(provider)
    return holder.leave, [waiter], {"a.test": waiter, "b.test": last}


def queue(provider):
    """The waiter leaves b.test as soon as it can have a.test, and the last in line gets that."""
    holder = provider.relate("alpha", {"host": "a.test"}, quietly=True)
    waiter, last = (
        provider.relate(m, {"host": "b.test"}, quietly=True) for m in ("beta", "gamma")
    )
    provider.run("update_status")
    waiter.ask({"host": "a.test"})
    return holder, waiter, last


@pytest.mark.parametrize("scene", [join, edit, hand_over, removal])
def test_a_hook_is_killed_between_any_two_writes(deploy, scene):
    """A scene returns its change, who must stay served throughout, and who has each host after."""
    # HAProxy's routes are the fewest objects, which keeps this quick.
    provider = deploy(controller="haproxy")
    for survived in itertools.count():
        provider.update(relations={provider.state.get_relation(0)})
        change, staying, after = scene(provider)
        with provider.killed(wire.after_writes(survived)):
            change()
        was_last = sum(call.writes for call in provider.wire.calls) < survived
        assert set().union(*provider.hosts().values()) >= {consumer.key for consumer in staying}

        provider.retry()
        assert provider.hosts() == {host: {consumer.key} for host, consumer in after.items()}
        assert all(f"//{host}/" in consumer.reply["url"] for host, consumer in after.items())
        notes = [(e["metadata"]["namespace"], e["note"]) for e in provider.objects("Event")]
        assert len(notes) == len(set(notes))
        provider.assert_settled()
        if was_last:
            break
    assert survived > 5
