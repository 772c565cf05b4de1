"""One hook's work on the leader: runs the reconciler, and publishes what it reports."""

import dataclasses
import datetime
import json
import logging

import ops

from .. import controllers
from ..kube.client import Cluster
from ..kube.errors import ClusterError, ForbiddenError
from ..model import Provider, names
from ..reconcile.run import Reconciler, Report, tear_down
from ..settings import Settings
from .cache import LeaderCache
from .certificates import JujuCertificates
from .configuration import Configuration
from .consumers import Consumers
from .integrations import Integrations
from .peers import Peers
from .scope import Scope

logger = logging.getLogger(__name__)

# Each line is a process, and list-routes has them all.
_MAX_LOGGED = 3


@dataclasses.dataclass(frozen=True)
class Leader:
    """Never fails a hook for a fault in the cluster or a relation: the ledger keeps the work."""

    model: ops.Model
    peers: Peers
    ledger: LeaderCache
    integrations: Integrations

    def reconcile(self, configuration: Configuration, scope: Scope) -> None:
        ledger, settings = self.ledger, configuration.settings
        consumers = Consumers(self.model, settings)
        ledger.unfinished = True
        try:
            if settings is None or not self._attempt(configuration, consumers, scope):
                for key in consumers.present() if scope.keys is None else scope.keys:
                    if key not in ledger.consumers:
                        consumers.excuse(key)
        except names.NewerFormatError as error:
            ledger.stopped(blocked=str(error))
        except ops.ModelError as error:
            # A list of relations that failed half way must not be taken for the whole.
            logger.warning("Juju did not answer: %s", error)
            ledger.stopped(waiting="Juju did not answer")

    def _attempt(self, configuration: Configuration, consumers: Consumers, scope: Scope) -> bool:
        """Say whether the cluster let the reconcile run to its end."""
        try:
            self._run(configuration, consumers, scope)
        except ForbiddenError as error:
            command = f"juju trust {self.model.app.name} --scope=cluster"
            self.ledger.stopped(blocked=f"{error}: run {command}")
        except ClusterError as error:
            logger.warning("%s", error)
            self.ledger.stopped(waiting=str(error))
        else:
            return True
        return False

    def _run(self, configuration: Configuration, consumers: Consumers, scope: Scope) -> None:
        settings, now = configuration.settings, datetime.datetime.now(datetime.UTC)
        assert settings
        vault = JujuCertificates(self.model, self.peers, settings.tls_certificates, now)
        supplied = vault.supplied()
        # secret-changed does not always arrive, and never once this hook has read the revision.
        if scope.keys and self.ledger.supplied != names.digest(supplied):
            scope = Scope.EVERYTHING
        provider = (
            self.ledger.recall_provider() if scope.keys else self._look_around(settings, vault)
        )
        reconciler = Reconciler(Cluster(provider.name), settings, provider, consumers, vault, now)
        if scope.keys:
            report = reconciler.some(scope.keys, self.ledger.stamps)
        else:
            reconciler.check_format()
            vault.authority()  # Made or renewed even if no host needs it, for get-ca.
            self.peers.accept(configuration.config)
            vault.note_issuer()
            report = reconciler.everyone(reread=None if scope.reread else self.ledger.retry)
            self.peers.set_prepared(settings.runs)

        vault.request(report.requests, report.complete)
        self._reply(report, consumers, check_all=scope.reread)
        self.integrations.publish(report, settings)
        self.ledger.keep_provider(report.provider)
        self.ledger.stamps = report.stamps
        if report.complete:
            self.ledger.supplied = names.digest(supplied)
            self.ledger.blocked = supplied.fault if supplied else ""
        self.ledger.unfinished = bool(report.failures)
        self.ledger.waiting = next(iter(report.failures), "")
        if report.failures:
            logger.warning("%d failed, the first: %s", len(report.failures), report.failures[0])

    def _look_around(self, settings: Settings, vault: JujuCertificates) -> Provider:
        """Read the relations that bear on every route, which a scoped hook cannot afford to."""
        self.peers.check_format()
        provider = settings.provider(self.model.name, self.model.app.name, self.model.uuid)
        known = self.ledger.provider.get("address")
        provider = dataclasses.replace(provider, address=known, backend_cas=vault.backend_cas())
        return self.integrations.surround(provider)

    def _reply(self, report: Report, consumers: Consumers, check_all: bool) -> None:
        """Unless `check_all`, a consumer that was last told the same is not even looked at."""
        ledger, retry, news = self.ledger, report.retry | consumers.unread, []
        if report.complete:
            ledger.consumers = {k: v for k, v in ledger.consumers.items() if k in report.answers}
        for key, answer in report.answers.items():
            known = ledger.has_told(key, answer)
            if (check_all or not known) and not consumers.reply(key, answer):
                retry.add(key)
            elif not known:
                ledger.told(key, answer)
                news += [(key, v) for v in (answer.verdicts if answer else ()) if v.problem]
        ledger.retry = sorted(retry)
        for key, verdict in news[:_MAX_LOGGED]:
            logger.info("%s: %s", key, json.dumps(verdict.to_wire(for_operator=True)))


def remove_everything(model: ops.Model, settings: Settings | None) -> None:
    """Delete the provider's objects everywhere: Juju sweeps only our own namespace."""
    provider = Provider(model.name, model.app.name, model.uuid)
    controller = controllers.load(settings.controller if settings else controllers.available()[0])
    try:
        failures = tear_down(Cluster(provider.name), provider, controller)
    except (ClusterError, names.NewerFormatError) as error:
        failures = [str(error)]
    if failures:
        selector = ",".join(f"{key}={value}" for key, value in provider.labels.items())
        logger.error("objects labelled %s are left behind: %s", selector, failures[0])
