"""The controller under Pebble, seen from a follower that has no Pod object."""

import contextlib
import dataclasses
import json

import ops
import pytest
from ops import testing

from any_ingress import controllers
from any_ingress.charm_files import default_config
from charm import AnyIngressCharm
from tests.support.deployment import Deployment
from tests.support.memory import MemoryServer


@pytest.fixture(autouse=True)
def _empty_cluster():
    with contextlib.closing(Deployment(MemoryServer(), "edge")) as empty, empty.connected():
        yield


def follower(config=None, prepared="traefik", accepted=None, **container):
    shared = {"prepared-for": prepared} if prepared else {}
    if accepted is not None:
        shared["config"] = json.dumps(default_config() | accepted)
    return testing.State(
        config=config or {},
        relations={testing.PeerRelation("peers", local_app_data=shared)},
        containers={testing.Container("controller", **{"can_connect": True, **container})},
    )


def settle(state):
    context = testing.Context(AnyIngressCharm)
    return context.run(context.on.config_changed(), state)


def switch(state, config, prepared):
    peers = testing.PeerRelation("peers", local_app_data={"prepared-for": prepared})
    return settle(dataclasses.replace(state, config=config, relations={peers}))


def running(state):
    statuses = state.get_container("controller").service_statuses
    return {name for name, status in statuses.items() if status == ops.pebble.ServiceStatus.ACTIVE}


def image_with(controller, folder):
    (folder / "program").touch()
    program = controllers.load(controller).program
    return {"program": testing.Mount(location=program, source=folder / "program")}


@pytest.mark.parametrize("controller", controllers.available())
def test_it_starts_with_one_ready_check_and_then_nothing_is_written(
    controller, monkeypatch, tmp_path
):
    # Unless they are in a mount, ops.testing forgets pushed files between hooks.
    mounts = {top: testing.Mount(location=f"/{top}", source=tmp_path) for top in ("etc", "tmp")}
    state = settle(follower({"controller": controller}, prepared=controller, mounts=mounts))
    plan = state.get_container("controller").plan
    assert running(state) == set(plan.services) != set()
    assert [check.level for check in plan.checks.values()] == [ops.pebble.CheckLevel.READY]
    assert state.unit_status == ops.ActiveStatus()

    for write in ("add_layer", "push", "start", "stop", "restart"):
        monkeypatch.setattr(ops.Container, write, lambda *_, w=write, **__: pytest.fail(w))
    assert settle(state).unit_status == ops.ActiveStatus()


def test_it_waits_until_the_leader_has_prepared_the_cluster():
    state = settle(follower(prepared=None))
    assert running(state) == set()
    assert state.unit_status == ops.WaitingStatus("waiting for the controller to start")


def test_it_waits_for_the_container():
    state = settle(follower(can_connect=False))
    assert state.unit_status == ops.WaitingStatus("waiting for the controller's container")


def test_a_change_of_controller_stops_the_old_one():
    before = settle(follower())
    after = switch(before, {"controller": "haproxy"}, "haproxy")
    assert (running(before), running(after)) == (
        {"traefik", "drain"},
        {"haproxy", "controller", "drain"},
    )


def test_the_clusters_own_class_stops_ours_and_leaves_the_pod_ready():
    state = switch(settle(follower()), {"ingress-class": "public"}, "none")
    checks = state.get_container("controller").plan.checks.values()
    assert running(state) == set()
    assert [check.level for check in checks] == [ops.pebble.CheckLevel.UNSET]
    assert state.unit_status == ops.ActiveStatus()


def test_a_new_pod_starts_from_the_last_good_config_while_the_current_one_is_bad():
    state = settle(follower({"hostname": "a.test:1"}, accepted={"tcp-ports": "5432"}))
    service = state.get_container("controller").plan.services["traefik"]
    assert running(state) and "25432" in json.dumps(service.to_dict())
    assert state.unit_status.name == "blocked" and "'a.test:1'" in state.unit_status.message


def test_bad_config_blocks_during_install_when_peer_data_cannot_be_read(monkeypatch):
    def refuse(_):
        raise ops.ModelError("permission denied")

    monkeypatch.setattr(ops.RelationDataContent, "_load", refuse)
    context = testing.Context(AnyIngressCharm)
    status = context.run(context.on.install(), follower({"hostname": "a.test:1"})).unit_status
    assert status.name == "blocked" and "'a.test:1'" in status.message


def test_another_controllers_image_blocks_and_what_it_fits_goes_on(tmp_path):
    mounts = image_with("traefik", tmp_path)
    state = settle(follower({"controller": "haproxy"}, accepted={}, mounts=mounts))
    assert running(state) == running(settle(follower()))
    assert state.unit_status.name == "blocked"
    assert f"controller-image={controllers.load('haproxy').image}" in state.unit_status.message


def test_dialects_that_share_an_image_all_fit_it(tmp_path):
    mounts = image_with("traefik", tmp_path)
    state = settle(follower({"controller": "nginx"}, prepared="nginx", mounts=mounts))
    assert state.unit_status == ops.ActiveStatus()


def test_an_unknown_image_that_cannot_start_the_controller_names_the_right_one(monkeypatch):
    def fail(*_):
        raise ops.pebble.ChangeError("cannot start service: no such file", change=_change())

    monkeypatch.setattr(ops.Container, "start", fail)
    status = settle(follower()).unit_status
    assert status.name == "blocked" and controllers.load("traefik").image in status.message


def test_correcting_the_controller_after_a_failed_start_gives_an_active_unit(monkeypatch):
    def fail(*_):
        raise ops.pebble.ChangeError("cannot start service: no such file", change=_change())

    with monkeypatch.context() as patch:
        patch.setattr(ops.Container, "start", fail)
        state = settle(follower({"controller": "haproxy"}, prepared="haproxy"))
    state = switch(state, {}, "traefik")
    assert (running(state), state.unit_status) == ({"traefik", "drain"}, ops.ActiveStatus())


def _change():
    times = {"spawn-time": "2026-01-01T00:00:00Z", "ready": True}
    return ops.pebble.Change.from_dict(
        {"id": "1", "kind": "start", "summary": "", "status": "Error", **times}
    )
