"""Faults that a provider must get over, on a real API server and on the one in memory alike."""

import itertools

from tests.support import wire

SHOP = {"host": "shop.test", "tls": True}
FAULTS = {
    "down": wire.down(),
    "silent": wire.silent(),
    "writes are silent": wire.silent(wire.changes),
    "403": wire.answering(403),
    "429": wire.answering(429),
    "writes get 403": wire.answering(403, wire.changes),
    "writes get 409": wire.answering(409, wire.changes),
    "writes get 422": wire.answering(422, wire.changes),
    "writes get 429": wire.answering(429, wire.changes),
}


def assert_recovers(provider, fault):
    """Check that no hook fails, what was served still is, and the next hook converges."""
    leaving = provider.relate("gamma", {"host": "old.test"})
    alpha = provider.relate("alpha", SHOP)

    provider.wire.fault = fault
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


def assert_survives_each_kill(deploy, scenario):
    """Kill a hook after none of its writes, then after one, and so on, and retry it each time.

    A scenario returns its change, who must stay served throughout, and who has each host after.
    """
    # HAProxy's routes are the fewest objects, which keeps this quick.
    provider = deploy(controller="haproxy")
    for survived in itertools.count():
        provider.update(relations={provider.state.get_relation(0)})
        change, staying, after = scenario(provider)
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


def join(provider):
    provider.run("update_status")
    new = provider.relate("alpha")
    return lambda: new.ask(SHOP), [], {"shop.test": new}


def edit(provider):
    alpha = provider.relate("alpha", SHOP, quietly=True)
    provider.run("update_status")
    return lambda: alpha.ask(SHOP | {"host": "new.test"}), [alpha], {"new.test": alpha}


def hand_over(provider):
    holder, waiter, last = _queue(provider)
    after = {"new.test": holder, "a.test": waiter, "b.test": last}
    return lambda: holder.ask({"host": "new.test"}), [holder, waiter], after


def removal(provider):
    holder, waiter, last = _queue(provider)
    return holder.leave, [waiter], {"a.test": waiter, "b.test": last}


def _queue(provider):
    """The waiter leaves b.test as soon as it can have a.test, and the last in line gets that."""
    holder = provider.relate("alpha", {"host": "a.test"}, quietly=True)
    waiter, last = (
        provider.relate(m, {"host": "b.test"}, quietly=True) for m in ("beta", "gamma")
    )
    provider.run("update_status")
    waiter.ask({"host": "a.test"})
    return holder, waiter, last
