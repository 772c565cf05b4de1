#!/usr/bin/env python3
"""The provider charm: observes Juju, reconciles, and reports status.

What talks to Kubernetes is imported where it is used, since many hooks have no need of it.
"""

import functools
import logging

import ops

from any_ingress import controllers, interfaces
from any_ingress.juju import certificates, identity, peers, workload
from any_ingress.juju.cache import LeaderCache
from any_ingress.juju.configuration import Configuration, configure
from any_ingress.juju.consumers import key_of
from any_ingress.juju.integrations import Integrations
from any_ingress.model.scope import EVERYTHING, FROM_RECORDS, NOTHING, Scope

logger = logging.getLogger(__name__)


class AnyIngressCharm(ops.CharmBase):
    """Runs an ingress controller, and writes its objects for every consumer."""

    _stored = ops.StoredState()

    def __init__(self, framework: ops.Framework):
        super().__init__(framework)
        self._stored.set_default(cache="", started=False, leaving=False, workload_problem="")
        self._peers = peers.Peers(self.model)
        self._sidecar = workload.Sidecar(self.model)
        self._integrations = Integrations(self)

        on = self.on
        for event in (on.config_changed, on.leader_elected, on.upgrade_charm):
            framework.observe(event, self._on_everything)
        for event in (on.update_status, on.secret_changed):
            framework.observe(event, self._on_other_change)
        for event in (on.start, on[workload.CONTAINER].pebble_ready, on.peers_relation_changed):
            framework.observe(event, self._on_unit)
        # Not relation-created: a new unit gets it before it can see the other relations.
        for name, relation in self.meta.relations.items():
            if not relation.role.is_peer():
                handler = (
                    self._on_consumer if name in interfaces.ENDPOINTS else self._on_other_change
                )
                for event in (
                    on[name].relation_joined,
                    on[name].relation_changed,
                    on[name].relation_departed,
                    on[name].relation_broken,
                ):
                    framework.observe(event, handler)
        framework.observe(on.secret_remove, self._on_secret_remove)
        framework.observe(on.remove, self._on_remove)
        framework.observe(on.collect_unit_status, self._on_collect_status)
        framework.observe(on.collect_app_status, self._on_collect_status)
        framework.observe(on.get_ca_action, self._on_get_ca)
        for event in (on.list_routes_action, on.check_swap_action, on.trace_action):
            framework.observe(event, self._on_action)

    def _on_everything(self, _: ops.EventBase) -> None:
        self._stored.started = True
        self._lead(EVERYTHING)
        self._run_workload()

    def _on_other_change(self, event: ops.EventBase) -> None:
        if not self._is_leaving(event):
            self._lead(FROM_RECORDS)
            self._run_workload()

    def _on_unit(self, _: ops.EventBase) -> None:
        # pebble-ready can come before a new unit sees its relations, and would prune them all.
        if self._stored.started:
            self._lead(NOTHING)
        self._run_workload()

    def _on_consumer(self, event: ops.RelationEvent) -> None:
        if not self._is_leaving(event) and self._lead(Scope.of(key_of(event.relation))):
            self._run_workload()

    def _on_secret_remove(self, event: ops.SecretRemoveEvent) -> None:
        event.remove_revision()

    def _on_remove(self, _: ops.RemoveEvent) -> None:
        # No unit need be the leader by now. Scaling to zero looks the same; scaling up rebuilds.
        settings = self._configuration.settings
        try:
            is_last = self.app.planned_units() == 0
        except ops.ModelError as error:
            # Juju 3.6 fails so after a relation across models was removed by force.
            selector = identity.provider(self.model, settings).selector
            advice = f"if no unit is left, delete the objects labelled {selector}"
            logger.error("Juju cannot say whether this is the last unit (%s): %s", error, advice)
            return
        if is_last:
            from any_ingress.juju import leader

            leader.remove_everything(self.model, settings)

    def _on_collect_status(self, event: ops.CollectStatusEvent) -> None:
        settings = self._configuration.settings
        for problem in (self._configuration.problem, str(self._stored.workload_problem)):
            if problem:
                event.add_status(ops.BlockedStatus(problem))
        event.add_status(self._cache.status() if self.unit.is_leader() else ops.ActiveStatus())
        event.add_status(self._integrations.status())
        if settings and not settings.ingress_class:
            event.add_status(self._sidecar.status())

    def _on_get_ca(self, event: ops.ActionEvent) -> None:
        if certificate := certificates.ca_certificate(self.model):
            event.set_results({"ca": certificate})
        else:
            event.fail("there is no built-in CA yet: see juju status")

    def _on_action(self, event: ops.ActionEvent) -> None:
        from any_ingress.juju import actions

        if settings := self._configuration.settings:
            actions.run(event, event.handle.kind.removesuffix("_action"), self.model, settings)
        else:
            event.fail(self._configuration.problem)

    def _lead(self, scope: Scope) -> bool:
        """Reconcile if we lead, and say whether that reached beyond a few consumers."""
        if not self.unit.is_leader() or self._stored.leaving:
            return False
        scope = self._cache.widen(scope, self._configuration.config)
        if not scope.is_empty:
            from any_ingress.juju.leader import Leader

            leader = Leader(self.model, self._peers, self._cache, self._integrations)
            leader.reconcile(self._configuration, scope)
            self._stored.cache = self._cache.dump()
        return scope.everyone

    def _run_workload(self) -> None:
        settings = self._configuration.settings
        if settings and self._peers.prepared_for == settings.runs:
            provider = identity.provider(self.model, settings)
            problem = self._sidecar.run(controllers.load(settings.controller), provider)
            self._stored.workload_problem = problem or ""

    def _is_leaving(self, event: ops.EventBase) -> bool:
        """Say whether this unit is going. It then sees every relation break, though none has."""
        if isinstance(event, ops.RelationDepartedEvent) and event.departing_unit == self.unit:
            self._stored.leaving = True
        elif isinstance(event, ops.RelationBrokenEvent) and self.unit.is_leader():
            self._stored.leaving = bool(self._stored.leaving) or peers.is_dying(self.unit)
        return bool(self._stored.leaving)

    @functools.cached_property
    def _configuration(self) -> Configuration:
        return configure(self.model, self._peers, self._sidecar)

    @functools.cached_property
    def _cache(self) -> LeaderCache:
        return LeaderCache.load(str(self._stored.cache))


if __name__ == "__main__":
    ops.main(AnyIngressCharm)
