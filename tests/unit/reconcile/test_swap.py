"""The swap in place, as the leader sees it."""

import itertools

import pytest
from ops import testing

from any_ingress import controllers
from any_ingress.model import names
from any_ingress.model.kinds import INGRESS
from tests.support import wire
from tests.support.kubernetes import manifest_of
from tests.support.pods import Pods
from tests.unit.golden.scenarios import every_route_key

SECURE = {"host": "shop.test", "tls": True}
PROBED = {"name": "probed", "host": "probed.test", "health-path": "/up"}


def identities(objects):
    return {(m["kind"], m["metadata"].get("namespace"), m["metadata"]["name"]) for m in objects}


def kinds(consumer):
    return {manifest["kind"] for manifest in consumer.objects()}


def move(provider, pods, number, controller):
    if number:
        pods.create(number, runs=controller)
        pods.wake()
    else:
        pods.create(0)
        provider.replace_unit("upgrade_charm")


def test_both_have_objects_until_the_last_old_pod_has_gone(deploy):
    provider = deploy(controller="haproxy")
    pods, shop = Pods(provider, 3, "haproxy"), provider.relate("shop", SECURE)
    told, (key,) = shop.relation.local_app_data, provider.objects("Secret")

    provider.configure(controller="ambassador")
    assert kinds(shop) >= {"Ingress", "Mapping"}
    assert "attach-resource" in provider.status.message
    provider.assert_settled()

    pods.update("two", image_of="ambassador")
    move(provider, pods, 2, "ambassador")
    assert provider.status == testing.MaintenanceStatus(
        "swapping from haproxy to ambassador: 1 of 3 units have moved"
    )
    late = provider.relate("late", {"host": "late.test"})
    assert kinds(late) >= {"Ingress", "Mapping"}
    move(provider, pods, 0, "ambassador")
    pods.create(1)  # Its hooks have yet to say what it runs.
    pods.wake()
    assert "Ingress" in kinds(shop)

    move(provider, pods, 1, "ambassador")
    assert "Ingress" not in kinds(shop) | kinds(late)
    assert provider.status == testing.ActiveStatus("2 routes")
    assert shop.relation.local_app_data == told and key in provider.objects("Secret")
    provider.assert_settled()

    pods.update("two", replicas=4)
    pods.create(3)
    pods.wake()
    assert "Ingress" not in kinds(shop)


def test_going_back_halfway_leaves_what_there_was(deploy):
    provider = deploy(controller="haproxy")
    pods, _ = Pods(provider, 2, "haproxy"), provider.relate("shop", SECURE)
    before = identities(provider.objects())
    provider.configure(controller="ambassador")
    move(provider, pods, 1, "ambassador")

    provider.configure(controller="haproxy")
    assert provider.objects("Mapping")
    move(provider, pods, 1, "haproxy")
    assert identities(provider.objects()) == before


def test_routes_that_would_be_refused_are_named_before_anything_moves(deploy):
    provider = deploy(controller="haproxy")
    pods, shop = Pods(provider, 2, "haproxy"), provider.relate("shop", SECURE, PROBED)
    with pytest.raises(testing.ActionFailed, match="no swap is waiting"):
        provider.action("confirm-swap")
    before = provider.objects()

    provider.configure(controller="traefik")
    provider.relate("idle").send({})
    assert provider.status.name == "blocked"
    assert "traefik would refuse shop.web probed" in provider.status.message
    assert provider.objects() == before
    assert pods.peers.local_app_data["prepared-for"] == "haproxy"

    provider.action("confirm-swap")
    assert shop.replies["probed"]["reason"] == "unsupported"
    assert pods.peers.local_app_data["prepared-for"] == "traefik"
    assert "confirmed-swap" not in pods.peers.local_app_data


def test_the_swap_begins_by_itself_once_those_routes_are_gone(deploy):
    provider = deploy(controller="haproxy")
    pods, shop = Pods(provider, 2, "haproxy"), provider.relate("shop", SECURE, PROBED)
    provider.configure(controller="traefik")
    shop.ask(SECURE)
    provider.run("update_status")
    assert pods.peers.local_app_data["prepared-for"] == "traefik"


def test_no_unit_moves_while_a_namespace_refuses_the_new_objects(deploy):
    provider = deploy(controller="haproxy")
    pods, shop = Pods(provider, 2, "haproxy"), provider.relate("shop", SECURE)
    before = identities(provider.objects())
    provider.wire.fault = wire.answering(403, lambda c: c.writes and c.plural == "mappings")
    provider.configure(controller="ambassador")
    assert f"objects of {shop.key} were refused" in provider.status.message
    assert pods.peers.local_app_data["prepared-for"] == "haproxy"
    assert identities(provider.objects()) >= before

    provider.wire.fault = None
    provider.run("update_status")
    assert pods.peers.local_app_data["prepared-for"] == "ambassador"


def test_the_only_unit_keeps_the_old_controller_until_it_has_the_image(deploy):
    provider = deploy(controller="haproxy")
    pods, shop = Pods(provider, 1, "haproxy"), provider.relate("shop", SECURE, PROBED)
    before = provider.objects()
    provider.configure(controller="traefik")
    assert "would refuse shop.web probed" in provider.status.message
    assert "attach-resource" in provider.status.message
    assert provider.objects() == before

    pods.update("two", image_of="traefik")
    move(provider, pods, 0, "traefik")
    assert provider.status.name == "active"
    assert "ServersTransport" in kinds(shop)


def test_the_only_unit_waits_for_confirm_swap_though_its_image_fits(provider):
    Pods(provider, 1)
    shop = provider.relate("shop", {"host": "shop.test", "timeout": 5})
    provider.configure(controller="gateway-api")
    assert (shop.outcome, provider.status.name) == ("ready", "blocked")
    assert provider.status.message.endswith("or run confirm-swap")
    provider.action("confirm-swap")
    assert shop.outcome == "unsupported"


def test_ingresses_made_during_a_swap_get_the_address(provider):
    Pods(provider, 2)
    provider.set_address("192.0.2.1")
    provider.configure(controller="ambassador")
    (ingress,) = provider.relate("shop", {"host": "shop.test"}).objects("Ingress")
    assert ingress["status"]["loadBalancer"]["ingress"] == [{"ip": "192.0.2.1"}]


def test_a_pod_with_the_image_of_no_prepared_controller_runs_nothing(deploy):
    provider = deploy(controller="haproxy")
    pods = Pods(provider, 2, "haproxy")
    pods.update("two", image_of="ambassador")
    move(provider, pods, 0, "ambassador")
    plan = provider.state.get_container("controller").plan
    assert not plan.services and plan.checks["ready"].threshold == 1
    assert pods.labels(0)[names.CONTROLLER_LABEL] == "none"
    assert "or set controller to ambassador" in provider.state.unit_status.message


def test_an_ipv6_cluster_blocks_a_controller_that_cannot_hear_it(deploy):
    provider = deploy(controller="haproxy")
    service = manifest_of("v1", "Service", provider.model, "ingress-lb")
    provider.admin.patch(service, {"spec": {"ipFamilies": ["IPv6"]}})
    provider.run("update_status")
    assert provider.status.name == "blocked" and "IPv6" in provider.status.message


@pytest.mark.parametrize(("old", "new"), list(itertools.combinations(controllers.available(), 2)))
def test_no_two_controllers_want_one_name_for_different_objects(deploy, old, new):
    provider = deploy(controller=old)
    Pods(provider, 2, old)
    every_route_key(provider)
    provider.configure(controller=new)
    if "confirm-swap" in provider.status.message:
        provider.action("confirm-swap")
    assert provider.state.get_relation(0).local_app_data["leaving"] == old
    # Two versions of one object would overwrite each other in every hook.
    assert [call for call in provider.run("update_status") if call.plural != "pods"] == []

    classes = {m["spec"].get("ingressClassName") for m in provider.objects("Ingress")}
    assert len(classes) == sum(INGRESS in controllers.load(name).kinds for name in (old, new))


def test_check_swap_prints_only_the_differences_that_the_swap_would_bring(deploy):
    provider, differences = (
        deploy(controller="haproxy"),
        controllers.load("ambassador").differences,
    )
    printed = provider.action("check-swap", controller="ambassador")["differences"]
    assert differences["server-header"] in printed
    assert differences["header-case"] not in printed, "HAProxy has that one too"
    assert provider.action("check-swap", controller="haproxy")["differences"] == "none"
