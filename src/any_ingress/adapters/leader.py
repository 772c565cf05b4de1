"""One hook's work on the leader: runs the reconciler, and publishes what it reports."""

import dataclasses
import datetime
import json
import logging

import ops

from .. import controllers, names
from ..cluster import Cluster
from ..errors import ClusterError, ForbiddenError
from ..model import Provider
from ..reconciler import Reconciler, Report, tear_down
from ..settings import Settings
from .configuration import Configuration
from .consumers import Consumers
from .ledger import Ledger
from .peers import Peers
from .scope import Scope
from .vault import Vault

logger = logging.getLogger(__name__)


def reconcile(
    model: ops.Model, peers: Peers, ledger: Ledger, configuration: Configuration, scope: Scope
) -> None:
    """Never raises for a fault in the cluster or a relation: the ledger keeps the work."""
    consumers = Consumers(model, configuration.settings)
    ledger.unfinished = True
    try:
        if settings := configuration.settings:
            _reconcile(model, peers, ledger, settings, configuration.config, consumers, scope)
            return
    except names.NewerFormatError as error:
        ledger.blocked, ledger.waiting = str(error), ""
        return
    except ops.ModelError as error:
        # A list of relations that failed half way must not be taken for the whole.
        logger.warning("Juju did not answer: %s", error)
        ledger.blocked, ledger.waiting = "", "Juju did not answer; the next hook tries again"
        return
    except ForbiddenError as error:
        command = f"juju trust {model.app.name} --scope=cluster"
        ledger.blocked, ledger.waiting = f"{error}: run {command}", ""
    except ClusterError as error:
        logger.warning("%s", error)
        ledger.blocked, ledger.waiting = "", f"{error}; the next hook tries again"
    for key in scope.keys if scope.keys is not None else consumers.present():
        if key not in ledger.consumers:
            consumers.excuse(key)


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


def _reconcile(
    model: ops.Model,
    peers: Peers,
    ledger: Ledger,
    settings: Settings,
    config: dict[str, object],
    consumers: Consumers,
    scope: Scope,
) -> None:
    now = datetime.datetime.now(datetime.UTC)
    vault = Vault(model, peers, settings.tls_certificates, now)
    if scope.keys is None:
        peers.check_format()
        provider = dataclasses.replace(
            settings.provider(model.name, model.app.name, model.uuid),
            backend_cas=vault.backend_cas(),
        )
    else:
        provider = ledger.recall_provider()
    reconciler = Reconciler(Cluster(provider.name), settings, provider, consumers, vault, now)

    if scope.keys is None:
        reconciler.check_format()
        vault.authority()
        peers.accept(config)
        vault.note_issuer()
        report = reconciler.everyone(reread=None if scope.reread else ledger.retry)
        peers.set_prepared(settings.runs)
    else:
        report = reconciler.some(scope.keys)
    vault.request(report.requests, report.complete)
    _publish(report, ledger, consumers, check_all=scope.reread)

    if report.complete:
        supplied = vault.supplied()
        ledger.blocked = supplied.fault if supplied else ""
    ledger.waiting = f"{report.failures[0]}; the next hook tries again" if report.failures else ""
    ledger.unfinished = bool(report.failures)
    if report.failures:
        logger.warning("%d failed, the first: %s", len(report.failures), report.failures[0])


def _publish(report: Report, ledger: Ledger, consumers: Consumers, check_all: bool) -> None:
    """Reply to each consumer. Unless `check_all`, one that was told the same is not looked at."""
    ledger.keep_provider(report.provider)
    retry = set(report.retry)
    if report.complete:
        ledger.consumers = {k: v for k, v in ledger.consumers.items() if k in report.answers}
    news = []
    for key, answer in report.answers.items():
        known = ledger.has_told(key, answer)
        if (check_all or not known) and not consumers.reply(key, answer):
            retry.add(key)
        elif not known:
            ledger.told(key, answer)
            news += [(key, v) for v in (answer.verdicts if answer else ()) if v.problem]
    ledger.retry = sorted(retry)
    for key, verdict in news[:3]:
        logger.info("%s: %s", key, json.dumps(verdict.to_wire(for_operator=True)))
