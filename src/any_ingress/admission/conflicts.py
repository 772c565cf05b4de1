"""Settles the conflicts between routes: the incumbent stays, and then the oldest relation wins."""

import collections
import dataclasses
from collections.abc import Collection, Iterable, Iterator, Mapping

from ..model import Exclusion, Problem, ResolvedRoute
from .candidates import Candidates
from .claims import ClaimTable


@dataclasses.dataclass(frozen=True)
class Decision:
    """What becomes of one route.

    Attributes:
        serving: The version to apply.
        reserved: A version that is not applied, but whose place is kept.
        problem: Why `serving` is not what was asked for.
        delayed: Whether `reserved` is accepted, and only a blocker keeps it from being served.
        denials: What answers 403 at the guarded places where the route is not served.
        undenied: The denials that it has no right to, or that cannot be applied.
        exclusions: The requests that `serving` must refuse, for the sake of guards beside it.
        is_wider: Whether `serving` would get some guard's requests if that guard were absent.
        same_as: The identical route of another relation of its application, which serves it.
        instead: What is rendered in place of `serving`: its answer while it is closed, or the
            route as it shares its place with a canary or a holder.
        idle: Whether nothing is rendered for `serving`, though its consumer keeps the URL.
    """

    serving: ResolvedRoute | None = None
    reserved: ResolvedRoute | None = None
    problem: Problem | None = None
    delayed: bool = False
    denials: tuple[ResolvedRoute, ...] = ()
    undenied: tuple[ResolvedRoute, ...] = ()
    exclusions: tuple[Exclusion, ...] = ()
    is_wider: bool = False
    same_as: ResolvedRoute | None = None
    instead: ResolvedRoute | None = None
    idle: bool = False

    @property
    def note(self) -> str:
        return self.serving.note if self.serving else ""

    @property
    def rendered(self) -> ResolvedRoute | None:
        return None if self.idle else self.instead or self.serving

    def active(self) -> list[ResolvedRoute]:
        """Return what is served, and what will be once its blocker is gone."""
        versions = [self.serving] if self.serving else []
        if self.reserved and self.delayed:
            versions.append(self.reserved)
        return [*versions, *self.denials]


Decisions = Mapping[str, Mapping[str, Decision]]
"""By the consumer's key, and then by the route's name."""


def each_decision(decisions: Decisions) -> Iterator[Decision]:
    for routes in decisions.values():
        yield from routes.values()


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
    if not (chosen and blockers.of(chosen)) and table.take_first_free(route.awaiting):
        return Decision(chosen, route.awaiting, problem, delayed=True)
    if chosen is None:
        return Decision(reserved=table.take_first_free(*route.places), problem=problem)

    blocker = blockers.of(chosen)
    if blocker is None:
        return Decision(serving=chosen, problem=problem)
    previous = route.previous
    if previous and blockers.missing_certificate(previous):
        previous = None
    return Decision(table.take_first_free(previous), chosen, problem or blocker, delayed=True)
