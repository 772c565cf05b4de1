"""In each fault no hook fails, what was served still is, and the first hook after it converges."""

import pytest

from tests.support import faults
from tests.support.deployment import Deployment
from tests.support.kubernetes import manifest_of

SHOP = {"host": "shop.test", "tls": True}


@pytest.mark.parametrize("fault", faults.FAULTS)
def test_the_api_server_fails(provider, fault):
    faults.assert_recovers(provider, faults.FAULTS[fault])


def test_a_hook_is_killed_between_any_two_writes(deploy):
    faults.assert_survives_each_kill(deploy, faults.hand_over)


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


def test_without_trust_it_blocks_with_the_command_and_recovers(api_server):
    provider = Deployment(api_server, hostname="edge.test")
    provider.wire.trusted = False
    alpha = provider.start().relate("alpha", {"host": "shop.test"})
    assert provider.status.name == "blocked"
    assert provider.status.message.endswith("run juju trust ingress --scope=cluster")
    assert (alpha.outcome, alpha.reply["fix-by"]) == ("provider-error", "operator")
    assert "trust" not in alpha.reply["message"]

    provider.wire.trusted = True
    provider.run("update_status")
    provider.await_definitions()
    assert (provider.status.name, alpha.outcome) == ("active", "ready")
    provider.close()
