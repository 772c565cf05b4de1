"""When a unit gets traffic, when it restarts, and when it lets an update go on."""

import dataclasses
import datetime

import ops
import pytest
from ops import testing

from any_ingress import controllers
from any_ingress.juju import layer
from any_ingress.juju.workload import Sidecar
from any_ingress.kube.client import Cluster
from any_ingress.kube.pods import Pods as RealPods
from any_ingress.model import Provider, names
from juju_lab.workloads.services import start_error
from tests.support import wire
from tests.support.pods import Pods


def now():
    return datetime.datetime.now(datetime.UTC)


def command(provider):
    return provider.state.get_container("controller").plan.services["traefik"].command


def selector(provider):
    (service,) = (s for s in provider.objects("Service") if s["metadata"]["name"] == "ingress-lb")
    return service["spec"]["selector"]


@pytest.fixture
def pushed(monkeypatch):
    files, push = {}, ops.Container.push

    def record(container, path, text, **options):
        files[path] = text
        push(container, path, text, **options)

    monkeypatch.setattr(ops.Container, "push", record)
    return files


def test_a_new_pod_is_labelled_by_the_hook_that_starts_its_controller(provider):
    pods = Pods(provider, 2)
    pods.create(0)
    provider.replace_unit("upgrade_charm")
    assert pods.labels(0).items() >= selector(provider).items()
    assert pods.labels(0)[names.CONTROLLER_LABEL] == "traefik"
    assert names.SERVING_LABEL in selector(provider)
    (budget,) = provider.objects("PodDisruptionBudget")
    assert budget["spec"]["selector"]["matchLabels"] == selector(provider)
    provider.assert_settled()


def test_a_label_that_could_not_be_written_is_written_by_the_next_hook_of_any_kind(provider):
    pods = Pods(provider, 2)
    pods.create(0)
    provider.wire.fault = wire.answering(503, lambda call: call.plural == "pods" and call.writes)
    provider.replace_unit("upgrade_charm")
    assert "this unit's pod" in provider.state.unit_status.message
    provider.wire.fault = None
    provider.relate("alpha", {})
    assert names.SERVING_LABEL in pods.labels(0)
    assert provider.state.unit_status.name == "active"


@pytest.mark.parametrize(("minutes_old", "any_pod"), [(1, False), (6, True)])
def test_the_load_balancer_falls_back_on_a_pod_that_is_never_labelled(
    provider, minutes_old, any_pod
):
    pods = Pods(provider, 2)
    pods.set_ready(0, False)
    pods.create(1, minutes_old=minutes_old)
    provider.run("update_status")
    assert (names.SERVING_LABEL not in selector(provider)) == any_pod

    pods.set_ready(0, True)
    provider.run("update_status")
    assert names.SERVING_LABEL in selector(provider)


@pytest.mark.parametrize(("units", "seconds"), [(1, "0\n"), (2, f"{layer.ACCEPT_SECONDS}\n")])
def test_a_pod_goes_on_accepting_only_if_another_can_take_over(provider, pushed, units, seconds):
    Pods(provider, units)
    provider.run("update_status")
    assert pushed[layer.ACCEPT_FILE] == seconds


def test_a_restart_waits_for_the_unit_whose_turn_it_is(provider):
    pods = Pods(provider, 3)
    pods.say(2, restart="wanted")
    pods.wake()
    assert pods.peers.local_app_data["restart-turn"] == "ingress/2"

    provider.configure(tcp_ports="5432")
    pods.say(1, restart="wanted")
    pods.wake()
    assert "5432" not in command(provider)
    assert "after ingress/2" in provider.state.unit_status.message

    pods.say(2, restart="")
    writes = pods.wake()
    assert "5432" in command(provider)
    assert [call.plural for call in writes] == ["pods", "pods"]
    assert names.SERVING_LABEL in pods.labels(0)
    assert pods.peers.local_app_data["restart-turn"] == "ingress/1"
    assert "restart" not in pods.peers.local_unit_data


def test_a_follower_restarts_only_when_it_is_given_the_turn(provider):
    pods = Pods(provider, 2)
    provider.update(leader=False)
    provider.configure(tcp_ports="5432")
    assert "5432" not in command(provider)
    assert pods.peers.local_unit_data["restart"] == "wanted"

    granted = pods.peers.local_app_data | {"restart-turn": "ingress/0"}
    provider.put(dataclasses.replace(pods.peers, local_app_data=granted))
    pods.wake()
    assert "5432" in command(provider)


def test_the_only_pod_that_serves_does_not_restart(provider):
    pods = Pods(provider, 2)
    pods.set_ready(1, False)
    provider.configure(tcp_ports="5432")
    assert "5432" not in command(provider)
    assert "until another unit serves" in provider.state.unit_status.message
    assert names.SERVING_LABEL in pods.labels(0)

    pods.set_ready(1, True)
    pods.wake()
    assert "5432" in command(provider)


def test_no_controller_restarts_while_the_api_server_is_away(provider):
    Pods(provider, 1)
    provider.wire.fault = wire.answering(503, wire.anything)
    provider.configure(tcp_ports="5432")
    assert "5432" not in command(provider)
    provider.wire.fault = None
    provider.run("update_status")
    assert "5432" in command(provider)


def stop(provider, number):
    """Do what the stop hook of another unit does."""
    with provider.connected():
        pods = RealPods(Cluster("test"), Provider(provider.model, "ingress", "uuid"))
        pods.stateful_set().hold_for(pods.list()[f"ingress-{number}"], now())


def test_an_update_is_held_until_the_new_pod_has_its_label(provider):
    pods = Pods(provider, 3)
    stop(provider, 2)
    assert pods.partition == 0, "no update is under way"

    pods.update("two")
    pods.patch(2, {"metadata": {"deletionTimestamp": now().isoformat()}})
    stop(provider, 2)
    pods.wake()
    assert pods.partition == 2
    pods.create(2)
    pods.wake()
    assert pods.partition == 2
    pods.create(2, runs="traefik", ready=False)
    pods.wake()
    assert pods.partition == 0


@pytest.mark.parametrize(
    ("partition", "minutes", "left"), [(1, 4, 1), (1, 6, 0), (2, 0, 0), (1, None, 1)]
)
def test_no_hold_of_ours_lasts_and_the_operators_own_stays(provider, partition, minutes, left):
    pods = Pods(provider, 2)
    pods.create(1)
    since = None if minutes is None else now() - datetime.timedelta(minutes=minutes)
    pods.hold(partition, since)
    provider.run("update_status")
    assert pods.partition == left


@pytest.fixture
def broken(monkeypatch):
    """The image has Traefik, which exits at once."""

    def start(*_):
        raise start_error("traefik", 1, "loading\nfailed to decode flags\n")

    monkeypatch.setattr(Sidecar, "program", lambda _: controllers.load("traefik").program)
    with pytest.MonkeyPatch.context() as patch:
        yield lambda on=True: patch.setattr(ops.Container, "start", start) if on else patch.undo()


def test_verdicts_wait_while_the_controller_starts_in_no_pod(provider, broken):
    pods, shop = Pods(provider, 2), provider.relate("shop", {"host": "shop.test"})
    broken()
    provider.replace_unit("upgrade_charm")
    assert provider.status == ops.BlockedStatus("traefik did not start: failed to decode flags")
    assert shop.outcome == "ready"  # The other unit serves.

    pods.say(1, controller="none")
    pods.wake()
    late = provider.relate("late", {"host": "late.test"})
    assert (shop.reply["state"], late.reply["state"]) == ("waiting", "waiting")

    broken(False)
    provider.run("update_status")
    assert (shop.outcome, late.outcome, provider.status.name) == ("ready", "ready", "active")


def test_a_controller_that_exits_after_its_first_second_has_not_started(provider, monkeypatch):
    shop = provider.relate("shop", {"host": "shop.test"})
    monkeypatch.setattr(Sidecar, "program", lambda _: controllers.load("traefik").program)
    monkeypatch.setattr(ops.Container, "start", lambda *_: None)
    logs = testing.Exec(
        ["/charm/bin/pebble", "logs"], stdout="2027-01-02T14:33:30.1Z [traefik] no\n"
    )
    container = provider.state.get_container("controller")
    statuses = {**container.service_statuses, "traefik": ops.pebble.ServiceStatus.ERROR}
    provider.update(
        containers={dataclasses.replace(container, service_statuses=statuses, execs={logs})}
    )
    provider.run("update_status")
    assert (provider.status.message, shop.reply["state"]) == (
        "traefik did not start: no",
        "waiting",
    )


def test_a_restart_changes_no_verdict(provider):
    shop = provider.relate("shop", {"host": "shop.test"})
    provider.update(stored_states=(), containers={testing.Container("controller")})
    provider.run("upgrade_charm")
    assert shop.outcome == "ready"


@pytest.mark.parametrize("name", controllers.available())
def test_a_failed_network_get_changes_no_layer(deploy, monkeypatch, name):
    def plan():
        provider.run("config_changed")
        return provider.state.get_container("controller").plan.to_dict()

    def fail(*_):
        raise ops.ModelError("ERROR connection is shut down")

    provider = deploy(controller=name)
    before = plan()
    monkeypatch.setattr(ops.model.BindingMapping, "get", fail)
    assert before["services"] and plan() == before
