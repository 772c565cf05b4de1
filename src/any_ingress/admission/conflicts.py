"""Settles the conflicts between routes: the incumbent stays, and then the oldest relation wins."""

import collections
import dataclasses
from collections.abc import Collection, Iterable, Mapping

from ..model import Problem, ResolvedRoute
from .candidates import Candidates
from .claims import ClaimTable
from .decision import Decision, Decisions, Reserved, Served, Unserved


@dataclasses.dataclass(frozen=True)
class Blockers:
    """What later stages have found to keep accepted routes from being applied.

    Attributes:
        uncertified: The sites that have no certificate yet, by name.
        failed: The sites and routes whose objects the API server did not take, by name.
    """

    uncertified: Mapping[str, Problem] = dataclasses.field(default_factory=dict)
    failed: Mapping[str, Problem] = dataclasses.field(default_factory=dict)

    def with_uncertified(self, sites: Mapping[str, Problem]) -> "Blockers":
        return Blockers({**self.uncertified, **sites}, self.failed)

    def with_failed(self, names: Mapping[str, Problem]) -> "Blockers":
        # The first failure is the new version's, which is the one that the consumer must hear of.
        return Blockers(self.uncertified, {**names, **self.failed})

    def missing_certificate(self, resolved: ResolvedRoute) -> Problem | None:
        if resolved.site and resolved.route.tls:
            return self.uncertified.get(resolved.site.name)
        return None

    def of(self, resolved: ResolvedRoute) -> Problem | None:
        problem = self.missing_certificate(resolved) or self.failed.get(resolved.name)
        if problem is None and resolved.site:
            problem = self.failed.get(resolved.site.name)
        return problem


def by_seniority(keys: Iterable[str], recorded: Collection[str] = ()) -> list[str]:
    """Sort consumers: those that have a record, then `exposed`, then the oldest relation."""

    def rank(key: str) -> tuple[bool, int, str]:
        endpoint, _, number = key.rpartition("-")
        age = -1 if endpoint == "exposed" else int(number)
        return key not in recorded, age, key

    return sorted(keys, key=rank)


def decide(candidates: Mapping[str, Mapping[str, Candidates]], blockers: Blockers) -> Decisions:
    """Decide every route of every consumer. The consumers come in order of seniority."""
    table = _table_of_incumbents(candidates)
    seniority = {key: index for index, key in enumerate(candidates)}
    queue = collections.deque(candidates)
    waiting: set[str] = set()
    decisions: dict[str, dict[str, Decision]] = {}
    while queue:
        key = queue.popleft()
        before = table.release(key)
        decisions[key] = _decide_consumer(candidates[key], table, blockers)
        if before - table.taken_by(key):
            # It has given something up, so those that lost a conflict try again, the oldest first.
            queue.extendleft(sorted(waiting, key=seniority.__getitem__, reverse=True))
            waiting.clear()
        for decision in decisions[key].values():
            if decision.problem and decision.problem.reason == "conflict":
                waiting.add(key)
    return {key: decisions[key] for key in candidates}


def _table_of_incumbents(candidates: Mapping[str, Mapping[str, Candidates]]) -> ClaimTable:
    places: list[ResolvedRoute] = []
    for routes in candidates.values():
        for route in routes.values():
            places += route.places
    # New settings can move a default URL onto a host that someone named. The named one stays.
    places.sort(key=lambda place: place.requested.route.host is None)
    table = ClaimTable()
    for place in places:
        table.take_first_free(place)
    return table


def _decide_consumer(
    routes: Mapping[str, Candidates], table: ClaimTable, blockers: Blockers
) -> dict[str, Decision]:
    asked = {name: route for name, route in routes.items() if route.wanted}
    # A route that stays where it is goes before a sibling that would move onto its place.
    order = sorted(asked, key=lambda name: (_moves(asked[name]), not asked[name].places))
    decisions = {name: _decide_route(asked[name], table, blockers) for name in order}
    return {name: decisions[name] for name in asked}


def _moves(route: Candidates) -> bool:
    if not isinstance(route.wanted, ResolvedRoute):
        return False
    return _place(route.wanted) not in map(_place, route.places)


def _place(resolved: ResolvedRoute) -> object:
    route = resolved.route
    secrets = route.tls_secret, route.client_ca_secret
    return route.host, route.path, route.match, route.public_port, route.is_canary, secrets


def _decide_route(route: Candidates, table: ClaimTable, blockers: Blockers) -> Decision:
    if isinstance(route.wanted, ResolvedRoute):
        problem = table.conflict(route.wanted)
        chosen = table.take_first_free(route.wanted, route.fallback)
    else:
        problem = route.wanted
        chosen = table.take_first_free(route.fallback)
    blocker = chosen and blockers.of(chosen)
    if not blocker and (awaiting := table.take_first_free(route.awaiting)):
        return Decision(_serving(chosen), problem, Reserved(awaiting, is_delayed=True))
    if chosen is None:
        place = table.take_first_free(*route.places)
        return Decision(Unserved(), problem, place and Reserved(place))
    if blocker is None:
        return Decision(Served.plain(chosen), problem)

    previous = route.previous
    if previous and blockers.missing_certificate(previous):
        previous = None
    outcome = _serving(table.take_first_free(previous))
    return Decision(outcome, problem or blocker, Reserved(chosen, is_delayed=True))


def _serving(version: ResolvedRoute | None) -> Served | Unserved:
    return Served.plain(version) if version else Unserved()
