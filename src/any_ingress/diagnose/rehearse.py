"""What a reconcile of everyone would decide under some settings. It writes nothing."""

import dataclasses
import functools
from collections.abc import Collection, Mapping

from ..admission import Blockers, Decisions, SiteUse, admit, each_decision, sites_of
from ..admission.overrides import unmatched
from ..certificates import Choice
from ..kube.record_format import Record
from ..kube.records import Records
from ..model import Consumer, ResolvedRoute, ToldUrl
from ..reconcile import read, record
from ..reconcile.apply import Applied
from ..reconcile.context import Context
from ..reconcile.listing import ListedRoute, listed
from ..reconcile.reply import replies_to
from ..rendering.plan import whole_site


@dataclasses.dataclass(frozen=True)
class RecordedConsumers:
    """A ConsumerSource that has the requests on record, and so asks Juju nothing."""

    records: Records

    def present(self) -> Collection[str]:
        return self.records.loaded.keys()

    def exists(self, key: str) -> bool:
        return key in self.records.loaded

    def is_staying(self, key: str) -> bool:
        return False

    def read(self, key: str) -> Consumer | None:
        return self.records.loaded[key].consumer

    def urls(self, key: str) -> Mapping[str, ToldUrl]:
        return {}


class Rehearsal:
    """Assumes that each certificate is issued, and that the API server takes each object."""

    def __init__(self, context: Context):
        self._inputs = read.everyone(context, lambda _: True, context.provider)
        self.policy = self._inputs.policy
        self._decisions: Decisions = admit(self.policy, self._inputs.candidates, Blockers())

    def routes(self) -> list[ListedRoute]:
        """Return the routes as they would be recorded."""
        consumers, records = self._inputs.consumers, []
        replies = replies_to(self.policy, consumers, self._decisions, {}, Applied(), unready=())
        for key, routes in self._decisions.items():
            verdicts = tuple(v.to_wire(for_operator=True) for v in replies[key].verdicts)
            records.append(Record(consumers[key], record.accepted_of(routes), verdicts))
        return listed(records, self.policy)

    def warnings(self) -> list[str]:
        warnings = unmatched(self.policy.settings.overrides, self._inputs.consumers.values())
        if self.policy.provider.hidden_clients:
            warnings.append(self.policy.provider.hidden_clients)
        return warnings

    def has_new_verdict(self, route: ListedRoute) -> bool:
        """Say whether a route that is refused on record would now be judged otherwise."""
        decision = self._decisions.get(route.record.consumer.key, {}).get(route.name)
        if decision is None or route.verdict.get("reason") not in ("unverified", "not-allowed"):
            return False  # Other refusals may come from what a rehearsal only assumes.
        return (decision.problem and decision.problem.in_full) != route.verdict.get("message")

    def rendered(self, route: ListedRoute) -> ResolvedRoute | None:
        """Return what is written for a route on record, which does not keep that.

        It is an answer if the route is closed, and nothing if it is a canary with no requests.
        """
        decision = self._decisions.get(route.record.consumer.key, {}).get(route.name)
        if route.serving is None or decision is None or decision.serving != route.serving:
            return route.serving  # An assumption does not hold, or a hook has yet to run.
        resolved = decision.rendered
        if resolved is None or resolved.site is None:
            return resolved
        site = whole_site(self.policy, self._sites[resolved.site.name], Choice())
        return dataclasses.replace(resolved, site=site)

    @functools.cached_property
    def _sites(self) -> Mapping[str, SiteUse]:
        return sites_of(each_decision(self._decisions))
