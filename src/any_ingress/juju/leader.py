"""One hook's work on the leader: runs the reconcile, and publishes what it reports."""

import dataclasses
import datetime
import logging

import ops

from .. import controllers
from ..kube.client import Cluster
from ..kube.errors import ClusterError, ForbiddenError, OutdatedKindError, UnavailableError
from ..kube.records import Records
from ..model import Provider, names
from ..model.scope import EVERYTHING, FROM_RECORDS, Scope
from ..reconcile.context import Context
from ..reconcile.prepare import NoAddressFamilyError
from ..reconcile.run import Report, reconcile
from ..reconcile.teardown import tear_down
from ..settings import Settings
from . import identity, idle
from .cache import LeaderCache
from .certificates import JujuCertificates
from .configuration import Configuration
from .consumers import Consumers
from .integrations import Integrations
from .peers import NO_CONTROLLER, Peers
from .swap import SwapPlanner, SwapStep
from .unit import Unit
from .watcher import streams
from .watcher.control import Watcher

logger = logging.getLogger(__name__)

PROBES = 4
"""How many relations each update-status asks about, since each costs a hook tool call."""


@dataclasses.dataclass(frozen=True)
class Leader:
    """Never fails a hook for a fault in the cluster or a relation: the cache keeps the work."""

    model: ops.Model
    peers: Peers
    cache: LeaderCache
    integrations: Integrations
    watcher: Watcher
    unit: Unit | None
    """None while there are no settings."""
    is_routine: bool = False
    """Whether the hook is update-status, which brings no news of its own."""

    def reconcile(self, configuration: Configuration, scope: Scope) -> None:
        consumers = Consumers(self.model, configuration.settings)
        self.cache.unfinished = True
        try:
            if not self._attempt(configuration, consumers, scope):
                keys = consumers.present() if scope.everyone else sorted(scope.keys)
                for key in keys:
                    if key not in self.cache.consumers:
                        consumers.report_delay(key)
        except names.NewerFormatError as error:
            self.cache.stopped(blocked=str(error))
        except ops.ModelError as error:
            # A list of relations that failed half way must not be taken for the whole.
            logger.warning("Juju did not answer: %s", error)
            self.cache.stopped(waiting="Juju did not answer")

    def _attempt(self, configuration: Configuration, consumers: Consumers, scope: Scope) -> bool:
        """Say whether the settings and the cluster let the reconcile run to its end."""
        if configuration.settings is None:
            return False
        try:
            with self.watcher.paused():
                self._run(configuration, consumers, scope)
        except ForbiddenError as error:
            command = f"juju trust {self.model.app.name} --scope=cluster"
            self.cache.stopped(blocked=f"{error}: run {command}")
            return False
        except (OutdatedKindError, NoAddressFamilyError) as error:
            self.cache.stopped(blocked=str(error))
            return False
        except ClusterError as error:
            logger.warning("%s", error)
            self.cache.stopped(waiting=str(error))
            self.watcher.ask_for_retry()
            if self.unit and isinstance(error, UnavailableError):
                self.unit.note_failure(error)
            return False
        return True

    def _run(self, configuration: Configuration, consumers: Consumers, scope: Scope) -> None:
        settings, now = configuration.settings, datetime.datetime.now(datetime.UTC)
        assert settings and self.unit
        certificates = JujuCertificates(self.model, self.peers, settings.tls_certificates, now)
        supplied = certificates.supplied()
        # secret-changed does not always arrive, and never once this hook has read the revision.
        if not scope.everyone and self.cache.supplied != names.digest(supplied):
            scope = EVERYTHING
        if (
            self.is_routine
            and not scope.reread_all
            and self._is_idle(settings, certificates, consumers, now)
        ):
            scope = Scope(scope.keys)
        if scope.is_empty:
            self.cache.unfinished = False
            return

        provider = self._provider(settings, certificates, scope)
        cluster = self.unit.cluster
        records = Records(cluster, provider)
        swap = SwapStep(
            tuple(self.cache.controllers), provider.first_controller, obstacle=self.cache.obstacle
        )
        if scope.everyone:
            self.cache.idle = None
            records.load_all()  # A later release's records must stop us before any write.
            # The CA is made or renewed even if no host needs it, for get-ca.
            self.cache.ca_fault = certificates.built_in.follow(settings.built_in_ca)
            self.peers.accept(configuration.config)
            self.peers.take_lead()
            certificates.note_sources(bool(settings.cert_manager_issuer))
            planner = SwapPlanner(self.model, self.peers, self.unit, cluster, provider)
            swap = planner.decide(settings.controller, records)
            provider = dataclasses.replace(provider, first_controller=swap.first)
        controller = controllers.standing_for(swap.written)
        context = Context(
            settings, provider, controller, cluster, records, consumers, certificates, now
        )
        report = reconcile(context, scope, self.cache.record_versions)
        if scope.everyone:
            swap = swap.after(report.retry)
            self._start_units(swap, settings)

        certificates.request(report.signing_requests, report.complete)
        self._reply(report, consumers, check_all=scope.reread_all or not scope.everyone)
        self.integrations.publish(report, settings, swap.runnable)
        self._remember(report)
        if self.watcher.is_possible:
            marks = streams.marks_of(cluster.reads, report.provider, controller, report.complete)
            self.watcher.tell(marks, report.complete)
        if report.complete:
            self.cache.warnings = report.warnings
            self.cache.supplied = names.digest(supplied)
        if scope.everyone and not (swap.progress or swap.obstacle or consumers.any_unverified):
            told = self._told_by_juju(provider, certificates, consumers)
            self.cache.idle = idle.after(told, cluster, report.replies.values(), now)
        self.cache.blocked = (
            report.blocked or swap.obstacle or (supplied.fault if supplied else "")
        )

    def _is_idle(
        self,
        settings: Settings,
        certificates: JujuCertificates,
        consumers: Consumers,
        now: datetime.datetime,
    ) -> bool:
        """Say whether a reconcile of everyone would find just what the last one did."""
        assert self.unit
        if self.watcher.is_possible and not self.watcher.is_wanted:
            return False  # It needs a reconcile of everyone to start from.
        last = self.cache.idle
        alive = [consumers.is_alive(key) for key in self.cache.next_to_probe(PROBES)]
        if not (last and all(alive) and idle.still_holds(last, self.unit.cluster, now)):
            return False
        provider = self._provider(settings, certificates, FROM_RECORDS)
        self.cache.ca_fault = certificates.built_in.follow(settings.built_in_ca)
        return last["juju"] == self._told_by_juju(provider, certificates, consumers)

    def _told_by_juju(
        self, provider: Provider, certificates: JujuCertificates, consumers: Consumers
    ) -> str:
        """Return a digest of what Juju can change with no hook, or with one that is lost."""
        related = dataclasses.replace(provider, address=None, first_controller="")
        secrets = (certificates.supplied(), certificates.authority().certificate)
        issuer = certificates.issuer()
        answers = issuer and dataclasses.astuple(issuer)  # Its repr leaves the certificates out.
        return names.digest(related, consumers.present(), answers, *secrets)

    def _start_units(self, swap: SwapStep, settings: Settings) -> None:
        """Tell the units what they may run, now that its objects are in place."""
        runnable = (NO_CONTROLLER,) if settings.ingress_class else swap.runnable
        self.peers.set_prepared(runnable, swap.first)
        if self.peers.confirmed_swap != settings.controller or not swap.obstacle:
            self.peers.confirm_swap(None)
        self.cache.controllers, self.cache.swap = list(swap.written), swap.progress
        self.cache.obstacle = swap.obstacle

    def _provider(
        self, settings: Settings, certificates: JujuCertificates, scope: Scope
    ) -> Provider:
        """Describe the provider. Only a reconcile of everyone reads its relations from Juju."""
        provider = identity.provider(self.model, settings)
        if not scope.everyone:
            return self.cache.recall_provider(provider)
        self.peers.check_format()
        provider = dataclasses.replace(
            provider,
            address=self.cache.provider.get("address"),
            backend_cas=certificates.backend_cas(),
            is_down=self.peers.is_down,
        )
        return self.integrations.add_to(provider)

    def _reply(self, report: Report, consumers: Consumers, check_all: bool) -> None:
        """Publish the replies. Unless `check_all`, skip each consumer that was told the same."""
        cache, retry = self.cache, report.retry | consumers.unread
        if report.complete:
            cache.consumers = {k: v for k, v in cache.consumers.items() if k in report.replies}
        for key, reply in report.replies.items():
            is_news = not cache.has_told(key, reply)
            if not (is_news or check_all):
                continue
            if not consumers.reply(key, reply):
                retry.add(key)
            elif is_news:
                cache.told(key, reply)
        cache.retry = sorted(retry)

    def _remember(self, report: Report) -> None:
        self.cache.keep_provider(report.provider)
        self.cache.record_versions = report.record_versions
        self.cache.unfinished = bool(report.failures) or report.any_pod
        self.cache.waiting = ""
        if report.failures:
            self.cache.waiting = report.failures[0]
            logger.warning("%d failed, the first: %s", len(report.failures), report.failures[0])


def remove_everything(model: ops.Model, settings: Settings | None) -> None:
    """Delete the provider's objects everywhere: Juju sweeps only our own namespace."""
    provider = identity.provider(model, settings)
    controller = controllers.load(settings.controller if settings else controllers.available()[0])
    try:
        failures = tear_down(Cluster(provider.name), provider, controller)
    except (ClusterError, names.NewerFormatError) as error:
        failures = [str(error)]
    if failures:
        logger.error("objects labelled %s are left behind: %s", provider.selector, failures[0])
