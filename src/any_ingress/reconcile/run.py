"""The one reconciler: read, admit, render, apply, prune, record. It knows nothing of Juju.

It may stop, or be killed, between any two writes. So a request is recorded before any object is
written for it, nothing is deleted before all else is applied, and a record goes last.
"""

import contextlib
import dataclasses
import datetime
from collections.abc import Collection, Mapping

from .. import controllers
from ..admission import Policy
from ..admission.references import References
from ..controllers import Controller
from ..kube import events
from ..kube.client import Cluster
from ..kube.errors import RejectedError
from ..kube.inventory import Inventory, Leftovers, every_kind, kinds_of
from ..kube.records import Record, Records, summarise
from ..model import Provider, Reply
from ..model.kinds import Kind
from ..settings import Settings
from . import provider as foundation
from . import verdicts
from .apply import Delivery, Vault
from .read import Directory, Survey


@dataclasses.dataclass(frozen=True)
class Report:
    """What a reconcile leaves its caller to publish, or to keep.

    Attributes:
        provider: The provider, with the address at which it was found.
        complete: Whether every consumer was in scope.
        answers: The answer for each consumer in scope; None if it is gone or asks for nothing.
        requests: The signing request for each site in scope; None if it has none.
        stamps: The version of every record, for the next call of `some`.
        retry: The consumers for which a write failed.
        failures: What failed that only a reconcile of everyone can make good.
    """

    provider: Provider
    complete: bool
    answers: dict[str, Reply | None]
    requests: dict[str, str | None]
    stamps: dict[str, str]
    retry: set[str]
    failures: list[str]


class Reconciler:
    """Good for one reconcile, which raises ClusterError or NewerFormatError if it must stop."""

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
        self._now = now
        self._controller = controllers.load(settings.controller)
        self._records = Records(cluster, provider)

    def check_format(self) -> None:
        """Read the records, so that a later release's are noticed before anything is written."""
        self._records.load_all()

    def everyone(self, reread: Collection[str] | None) -> Report:
        """Reconcile all, reading the requests in `reread` (None for all) and any unrecorded."""
        self.check_format()
        foundation.define_kinds(self._cluster, self._provider, self._controller)
        inventory = Inventory(self._cluster, self._provider, self._controller)
        failures = foundation.lay(inventory, self._provider, self._controller, self._settings)

        survey = self._survey(foundation.reached_at(self._provider, inventory))
        survey.add_everyone(reread)
        report = self._settle(survey, inventory, every_kind())
        return dataclasses.replace(report, failures=failures + report.failures)

    def some(self, keys: Collection[str], stamps: Mapping[str, str]) -> Report:
        """Reconcile these consumers, from their requests as they are now, and their rivals.

        `stamps` is from the last report that the caller kept. A record that has changed since
        was written by a hook that was killed, and may no longer lead to all that hook touched.
        """
        survey = self._survey(self._provider)
        survey.add_with_rivals(keys)
        if survey.stamps() != {key: stamps[key] for key in survey.keys if key in stamps}:
            return self.everyone(reread=keys)
        if not survey.policy.address and foundation.has_address(self._cluster, self._provider):
            return self.everyone(reread=keys)

        inventory = Inventory(self._cluster, self._provider, self._controller, survey.owners())
        among = [kind for kind in kinds_of(self._controller) if kind.name in survey.kinds()]
        report = self._settle(survey, inventory, among)
        others = {key: stamp for key, stamp in stamps.items() if key not in survey.keys}
        return dataclasses.replace(report, stamps=others | report.stamps)

    def _survey(self, provider: Provider) -> Survey:
        facts, has_source = References(self._now), self._vault.has_source()
        policy = Policy(self._settings, provider, self._controller, facts, has_source)
        return Survey(self._cluster, self._records, self._directory, policy)

    def _settle(self, survey: Survey, inventory: Inventory, among: list[Kind]) -> Report:
        unready = survey.unready_services()
        self._record_requests(survey)
        delivery = Delivery(survey, inventory, self._vault)
        delivery.run()
        left = inventory.prune(among)
        answers = {k: verdicts.answer(k, survey.policy, delivery, unready) for k in survey.bids}

        # Another controller's kind may be broken for good: that matters only while it is in use.
        failures = left.failures(survey.kinds() | {k.name for k in kinds_of(self._controller)})
        for key in sorted(survey.keys):
            try:
                self._record_outcome(key, survey, delivery, answers.get(key), left)
            except RejectedError as error:
                failures.append(f"cannot update a record: {error}")
        return Report(
            provider=survey.policy.provider,
            complete=survey.complete,
            answers={key: answers.get(key) for key in sorted(survey.keys)},
            requests=dict.fromkeys(survey.sites()) | delivery.requests(),
            stamps=survey.stamps(),
            retry={key for key in answers if delivery.failures(key)},
            failures=failures,
        )

    def _record_requests(self, survey: Survey) -> None:
        for key, consumer in survey.consumers.items():
            old = survey.before.get(key)
            # A reconcile of everyone finds a newcomer's objects without a record's help.
            is_news = old.consumer != consumer if old else not survey.complete
            if is_news:
                record = dataclasses.replace(old or Record(consumer), consumer=consumer)
                with contextlib.suppress(RejectedError):  # The final write will report it.
                    self._records.save(record)

    def _record_outcome(
        self, key: str, survey: Survey, delivery: Delivery, answer: Reply | None, left: Leftovers
    ) -> None:
        old = self._records.loaded.get(key)
        unpruned = left.unlisted.keys() & (old.kinds if old else ())
        if answer is None:
            if not unpruned and key not in left.undeleted:
                _forget(self._cluster, self._provider, self._records, key)
            return
        consumer = survey.consumers[key]
        new = summarise(
            consumer,
            survey.bids[key],
            delivery.outcomes[key],
            answer,
            namespace=survey.policy.home(consumer, consumer.model) or (old and old.namespace),
            kinds=delivery.kinds(key) | unpruned,
            failed=delivery.failures(key),
        )
        events.announce(self._cluster, self._provider, old, new, answer, self._now)
        self._records.save(new)


def tear_down(cluster: Cluster, provider: Provider, controller: Controller) -> list[str]:
    """Delete every object of the provider's, and return what stood in the way."""
    records = Records(cluster, provider)
    records.load_all()
    left = Inventory(cluster, provider, controller).prune(every_kind())
    failures = left.failures(left.unlisted)
    for key in records.stamps:
        try:
            _forget(cluster, provider, records, key)
        except RejectedError as error:
            failures.append(str(error))
    return failures


def _forget(cluster: Cluster, provider: Provider, records: Records, key: str) -> None:
    events.retract(cluster, provider, records.loaded.get(key))
    records.forget(key)
