"""The one reconciler: read, admit, render, apply, prune, record. It knows nothing of Juju."""

import contextlib
import dataclasses
import datetime
import functools
from collections.abc import Collection
from typing import TYPE_CHECKING, Protocol

from . import controllers, events, foundation, kinds, verdicts
from .admission import Policy
from .certificates import Issuer, Supplied
from .cluster import Cluster
from .controllers import Controller
from .delivery import Delivery
from .errors import RejectedError, UnreadableError
from .facts import Facts
from .inventory import Inventory, every_kind, kinds_of, selector
from .model import Answer, Consumer, Provider, Site
from .records import Record, Records
from .settings import Settings
from .sites import SiteUse
from .survey import Directory, Survey

if TYPE_CHECKING:
    from .certificates.authority import Authority
    from .certificates.sources import Sources


class Vault(Protocol):
    """The sources of certificates. Each is asked for only when a host needs one."""

    def has_source(self) -> bool:
        """Say whether the operator has set up any."""
        ...

    def supplied(self) -> Supplied | None: ...

    def issuer(self) -> Issuer | None: ...

    def authority(self) -> "Authority": ...


@dataclasses.dataclass
class Report:
    """What a reconcile leaves its caller to publish.

    Attributes:
        provider: The provider, with the address at which it was found.
        complete: Whether every consumer was in scope.
        answers: The answer for each consumer in scope; None if it is gone or asks for nothing.
        requests: The signing request for each site in scope; None if it has none.
        retry: The consumers for which a write failed.
        failures: Failed writes that only a reconcile of everyone can make good.
    """

    provider: Provider
    complete: bool
    answers: dict[str, Answer | None] = dataclasses.field(default_factory=dict)
    requests: dict[str, str | None] = dataclasses.field(default_factory=dict)
    retry: set[str] = dataclasses.field(default_factory=set)
    failures: list[str] = dataclasses.field(default_factory=list)


class Reconciler:
    """Good for one reconcile, which raises ClusterError or NewerFormatError if it must stop.

    It can stop, or be killed, between any two writes: nothing is deleted before all else is
    applied, and the next reconcile of the same scope finishes the work.
    """

    def __init__(
        self,
        cluster: Cluster,
        settings: Settings,
        provider: Provider,
        directory: Directory,
        vault: Vault,
        now: datetime.datetime,
    ):
        self._cluster = cluster
        self._settings = settings
        self._provider = provider
        self._directory = directory
        self._vault = vault
        self._facts = Facts(now)
        self._controller = controllers.load(settings.controller)
        self._records = Records(cluster, provider)

    def check_format(self) -> None:
        """Read the records, so that a later release's are noticed before anything is written."""
        self._records.load_all()

    def everyone(self, reread: Collection[str] | None) -> Report:
        """Reconcile all, reading the requests in `reread` (None for all) and any unrecorded."""
        cluster, controller, records = self._cluster, self._controller, self._records
        records.load_all()
        foundation.define_kinds(cluster, self._provider, controller)
        inventory = Inventory(cluster, self._provider, controller)
        failures = foundation.lay(inventory, self._provider, controller, self._settings)
        service = inventory.find(kinds.SERVICE, self._provider.namespace, self._provider.service)
        self._provider = foundation.reached_at(self._provider, service)

        survey = Survey(cluster, records, self._directory, self._policy)
        keys = {*self._directory.present(), *records.known}
        survey.add(keys if reread is None else reread, reread=True)
        survey.add(keys, reread=False)
        report = Report(self._provider, complete=True, failures=[str(f) for f in failures])
        return self._settle(survey, inventory, every_kind(), report)

    def some(self, keys: Collection[str]) -> Report:
        """Reconcile these consumers, from their requests as they are now, and their rivals."""
        self._records.load(keys)
        if self._policy.address is None and not self._provider.foreign_class:
            provider = self._provider
            service = self._cluster.get(kinds.SERVICE, provider.namespace, provider.service)
            if foundation.reached_at(provider, service).address:
                del self._policy
                return self.everyone(reread=keys)

        survey = Survey(self._cluster, self._records, self._directory, self._policy)
        survey.add(keys, reread=True)
        survey.add_rivals()
        owners = survey.keys | _sites(survey).keys()
        inventory = Inventory(self._cluster, self._provider, self._controller, owners)
        loaded = self._records.loaded
        used = {kind for key in survey.keys & loaded.keys() for kind in loaded[key].kinds}
        # With no record to go by, what a consumer that is gone has left could be of any kind.
        if not all(map(self._directory.exists, survey.keys - loaded.keys())):
            used |= {kind.name for kind in kinds_of(self._controller) if kind.namespaced}
        among = [kind for kind in kinds_of(self._controller) if kind.name in used]
        return self._settle(survey, inventory, among, Report(self._provider, complete=False))

    @functools.cached_property
    def _policy(self) -> Policy:
        has_source = self._vault.has_source()
        return Policy(self._settings, self._provider, self._controller, self._facts, has_source)

    def _settle(
        self, survey: Survey, inventory: Inventory, among: list[kinds.Kind], report: Report
    ) -> Report:
        sites = _sites(survey)
        recorded = survey.keys & self._records.loaded.keys()
        self._write_ahead(survey)
        delivery = Delivery(
            self._policy,
            inventory,
            functools.cache(lambda: self._sources(inventory)),
            lambda uses: None if report.complete else self._add_others(uses, sites, survey.keys),
        )
        delivery.run(survey.ranked_bids())
        undeleted = inventory.prune(among)
        report.failures += [f"cannot delete {error}" for error in undeleted.values()]
        report.requests = dict.fromkeys(sites) | delivery.requests

        # The Services of those that had no record are too new to have endpoints.
        judged = recorded & survey.consumers.keys()
        unready = self._unready(None if report.complete else judged) if judged else set()
        for key in sorted(survey.keys):
            try:
                if consumer := survey.consumers.get(key):
                    answer = verdicts.answer(consumer, self._policy, delivery, unready)
                    report.answers[key] = answer
                    if _has_failed(delivery, key):
                        report.retry.add(key)
                    self._remember(consumer, survey, delivery, answer)
                else:
                    report.answers[key] = None
                    if key in self._records.known and key not in undeleted:
                        events.retract(self._cluster, self._provider, key)
                        self._records.forget(key)
            except RejectedError as error:
                report.failures.append(f"cannot update a record: {error}")
        return report

    def _write_ahead(self, survey: Survey) -> None:
        """Record each edited request first, so that a repair from the records cannot undo it."""
        for key, consumer in survey.consumers.items():
            if (record := self._records.loaded.get(key)) and record.consumer != consumer:
                with contextlib.suppress(RejectedError):  # The final write will report it.
                    self._records.save(dataclasses.replace(record, consumer=consumer))

    def _sources(self, inventory: Inventory) -> "Sources":
        from .certificates.sources import Sources

        vault, ours = self._vault, self._provider.namespace
        return Sources(
            ours, self._facts, inventory.find, vault.supplied(), vault.issuer(), vault.authority
        )

    def _add_others(
        self, uses: dict[str, SiteUse], sites: dict[str, Site], keys: set[str]
    ) -> None:
        for name, site in sites.items():
            use = uses.get(name)
            if not site.shared or (use and use.tls):
                continue
            if self._records.is_used(site, "tls", besides=keys):
                uses[name] = SiteUse(site, served=True, tls=True)
            elif use is None and self._records.is_used(site, None, besides=keys):
                uses[name] = SiteUse(site, served=True)

    def _unready(self, keys: Collection[str] | None) -> set[tuple[str, str]]:
        labels = selector(self._provider, keys)
        try:
            return verdicts.unready_services(
                self._cluster.list(kinds.ENDPOINT_SLICE, labels=labels)
            )
        except UnreadableError:
            return set()

    def _remember(
        self, consumer: Consumer, survey: Survey, delivery: Delivery, answer: Answer
    ) -> None:
        key = consumer.key
        old = self._records.loaded.get(key)
        self._records.save(
            Record.of(consumer, survey.bids[key], delivery.outcomes[key], answer, delivery.kinds)
        )
        if namespace := self._policy.home(consumer, consumer.model):
            before = old.verdicts if old else ()
            events.announce(
                self._cluster, self._provider, consumer, namespace, before, answer, self._facts.now
            )


def tear_down(cluster: Cluster, provider: Provider, controller: Controller) -> list[str]:
    """Delete every object of the provider's, and return what could not be deleted."""
    records = Records(cluster, provider)
    records.load_all()
    inventory = Inventory(cluster, provider, controller)
    failures = [str(error) for error in inventory.prune(every_kind()).values()]
    events.retract(cluster, provider, None)
    for key in list(records.known):
        try:
            records.forget(key)
        except RejectedError as error:
            failures.append(str(error))
    return failures


def _sites(survey: Survey) -> dict[str, Site]:
    return {p.site.name: p.site for p in survey.placements() if p.site}


def _has_failed(delivery: Delivery, key: str) -> bool:
    failed = delivery.obstacles.failed
    placements = (p for outcome in delivery.outcomes[key].values() for p in outcome.active())
    return any(p.name in failed or (p.site and p.site.name in failed) for p in placements)
