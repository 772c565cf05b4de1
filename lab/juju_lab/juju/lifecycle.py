"""Brings units, relations, applications and models into being, and takes them away."""

import shutil

from juju_lab.cluster import provisioning, stateful_sets, teardown
from juju_lab.juju import resolver
from juju_lab.juju.secrets import Store
from juju_lab.juju.state import Application, Hook, Model, Relation, Unit
from juju_lab.juju.substrate import Substrate
from juju_lab.workloads.pod import Pod

_ELECTED = Hook("leader-elected")
_SIGTERM = Hook("stop", fired=True)


class Lifecycle:
    """Verbs only say what is wanted, as in Juju; `converge` runs between hooks and acts on it."""

    def __init__(self, models: dict[str, Model], secrets: Store, substrate: Substrate) -> None:
        self._models = models
        self._secrets = secrets
        self._substrate = substrate
        self._leaving: list[Pod] = []
        """The pods that still run, of units that are gone."""

    @property
    def is_stopping_pods(self) -> bool:
        units = [unit for app in self._applications() for unit in app.units.values()]
        return bool(self._leaving) or any(unit.pod.terminating for unit in units)

    def converge(self) -> None:
        for pod in [pod for pod in self._leaving if pod.stopped]:
            pod.close()
            self._leaving.remove(pod)
        apps = self._applications()
        for app in apps:
            self._scale(app)
            for unit in app.units.values():
                self._follow_pod(unit)
            self._roll(app)
        for relation in {end.relation for app in apps for end in app.ends}:
            if relation.dying and not any(end.in_scope for end in relation.ends):
                remove_relation(relation)
        for app in apps:
            if app.dying and not app.units:
                self._remove_application(app)
        for model in list(self._models.values()):
            if model.dying and not model.applications:
                self._remove_model(model)

    def remove_unit(self, unit: Unit) -> None:
        app, ports = unit.app, unit.app.ports
        if app.dying or unit.forced:
            unit.pod.close()
        else:
            unit.pod.terminate()
            self._leaving.append(unit.pod)
        del app.units[unit.number]
        for end in app.ends:
            end.in_scope.discard(unit.number)
        if unit.is_leader:
            app.leader = None
        self._secrets.forget(unit)
        if app.ports != ports and not app.dying:
            provisioning.apply_services(self._substrate.api, app.owner, app.ports)

    def _applications(self) -> list[Application]:
        return [app for model in self._models.values() for app in model.applications.values()]

    def _follow_pod(self, unit: Unit) -> None:
        if self._substrate.is_deleted(unit.pod):
            _terminate(unit, gently=unit.pod.read() is not None)
        if not unit.pod.terminating:
            _hear_checks(unit)
        elif unit.pod.stopped and (unit.failure or _SIGTERM not in unit.queue):
            unit.pod.close()
            unit.pod = self._substrate.start_pod(unit.app, unit.number, unit.pod)
            unit.charm = unit.app.charm
            unit.stored, unit.deferred, unit.failure, unit.lost = frozenset(), [], None, []
            if not unit.dying:
                leadership = _ELECTED.kind if _ELECTED in unit.queue else None
                unit.queue = resolver.startup(unit, leadership)

    def _roll(self, app: Application) -> None:
        """Replace the highest outdated pod once those above it are Ready, like a StatefulSet."""
        known = self._substrate.stateful_sets.last_seen(app.owner)
        units = [unit for unit in app.units.values() if not unit.dying]
        if all(stateful_sets.is_current(unit.pod.manifest, known) for unit in units):
            self._substrate.stateful_sets.finish_update(app.owner)
            return
        if any(unit.pod.terminating for unit in units):
            return
        stateful_set = self._substrate.stateful_sets.read(app.owner)
        for unit in sorted(units, key=lambda unit: -unit.number):
            if unit.number < stateful_sets.partition(stateful_set):
                return
            if not stateful_sets.is_current(unit.pod.manifest, stateful_set):
                _terminate(unit, gently=True)
                return
            if unit.pod.uid and not unit.pod.ready:
                return

    def _scale(self, app: Application) -> None:
        for unit in list(app.units.values()):
            if unit.number >= app.scale and not unit.dying:
                unit.dying = True
                unit.queue = [Hook("stop"), Hook("remove")] if unit.installed else []
            if unit.dying and not unit.queue:
                self.remove_unit(unit)
        living = [unit for unit in app.units.values() if not unit.dying]
        if app.leader is None and living:
            app.leader = living[0]
            app.leader.enqueue(_ELECTED)
        for number in range(app.scale):
            if number not in app.units:
                unit = Unit(app, number, app.charm, self._substrate.start_pod(app, number))
                app.units[number] = unit
                app.leader = app.leader or unit
                told = _ELECTED.kind if unit.is_leader else "leader-settings-changed"
                unit.queue = resolver.startup(unit, told)

    def _remove_application(self, app: Application) -> None:
        self._substrate.sweep(app)
        self._secrets.forget(app)
        del app.model.applications[app.name]
        shutil.rmtree(app.folder, ignore_errors=True)

    def _remove_model(self, model: Model) -> None:
        teardown.sweep_model(self._substrate.api, model.name, model.uuid)
        self._secrets.forget(model)
        del self._models[model.name]
        shutil.rmtree(model.folder, ignore_errors=True)


def remove_relation(relation: Relation) -> None:
    """Remove a relation at once, with no more hooks."""
    for end in relation.ends:
        end.forget()
        end.app.ends.remove(end)


def sync_peer_relations(app: Application) -> None:
    """Give an application exactly the peer relations that its charm declares."""
    wanted = [endpoint for endpoint in app.charm.endpoints.values() if endpoint.role == "peer"]
    for end in [end for end in app.ends if end.is_peer and end.endpoint not in wanted]:
        remove_relation(end.relation)
    for endpoint in wanted:
        if all(end.endpoint != endpoint for end in app.ends):
            Relation().add_end(app, endpoint, app.name)


def _terminate(unit: Unit, gently: bool) -> None:
    """The unit's agent gets SIGTERM at the same moment as its workloads, and then runs `stop`."""
    if not gently:
        unit.pod.terminate(grace=0)
        return
    unit.pod.terminate()
    if unit.installed and not unit.failure and not unit.dying:
        unit.queue.insert(0, _SIGTERM)


def _hear_checks(unit: Unit) -> None:
    for container in unit.pod.containers.values():
        while container.transitions:
            name, down = container.transitions.popleft()
            kind = "pebble-check-failed" if down else "pebble-check-recovered"
            environment = {"JUJU_PEBBLE_CHECK_NAME": name}
            unit.enqueue(Hook(kind, container=container.name, environment=environment))
