"""Settles the conflicts between routes: the incumbent stays, and then the oldest relation wins."""

import collections
import dataclasses
from collections.abc import Mapping

from ..model import Problem, ResolvedRoute
from .candidates import Candidates
from .claims import ClaimTable


@dataclasses.dataclass(frozen=True)
class Decision:
    """What becomes of one route.

    Attributes:
        serving: The version to apply.
        reserved: A version that is not applied, but whose place is kept.
        problem: Why `serving` is not what was asked for.
        delayed: Whether `reserved` is accepted, and only an blocker keeps it from being served.
    """

    serving: ResolvedRoute | None = None
    reserved: ResolvedRoute | None = None
    problem: Problem | None = None
    delayed: bool = False

    @property
    def note(self) -> str:
        return self.serving.note if self.serving else ""

    def active(self) -> list[ResolvedRoute]:
        """Return the versions that are served, or that will be once their blocker is gone."""
        return [p for p in (self.serving, self.reserved if self.delayed else None) if p]


@dataclasses.dataclass
class Blockers:
    """What keeps accepted routes from being applied. It grows as a reconcile finds more.

    Attributes:
        uncertified: Sites that have no certificate yet, by name.
        failed: Sites and routes whose objects the API server did not take, by name.
    """

    uncertified: dict[str, Problem] = dataclasses.field(default_factory=dict)
    failed: dict[str, Problem] = dataclasses.field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.uncertified) + len(self.failed)

    def missing_certificate(self, resolved: ResolvedRoute) -> Problem | None:
        site = resolved.site
        return self.uncertified.get(site.name) if site and resolved.route.tls else None

    def of(self, resolved: ResolvedRoute) -> Problem | None:
        return (
            self.missing_certificate(resolved)
            or self.failed.get(resolved.name)
            or (resolved.site and self.failed.get(resolved.site.name))
        )


def decide(
    bids: Mapping[str, Mapping[str, Candidates]], blockers: Blockers
) -> dict[str, dict[str, Decision]]:
    """Decide every route of every consumer. `bids` is in order of seniority."""
    table = ClaimTable()
    places = [place for routes in bids.values() for bid in routes.values() for place in bid.places]
    # New settings can put two incumbents in one place. One that named its host has not moved.
    for place in sorted(places, key=lambda place: place.requested.route.host is None):
        if not table.conflict(place):
            table.take(place)

    outcomes: dict[str, dict[str, Decision]] = {}
    queue, waiting = collections.deque(bids), {}
    seniority = {key: index for index, key in enumerate(bids)}
    while queue:
        key = queue.popleft()
        before = table.release(key)
        outcomes[key] = _seat_consumer(bids[key], table, blockers)
        if before - table.taken_by(key):
            # Those who were turned away get another chance, ahead of anyone more junior.
            queue.extendleft(sorted(waiting, key=seniority.__getitem__, reverse=True))
            waiting.clear()
        if any(o.problem and o.problem.reason == "conflict" for o in outcomes[key].values()):
            waiting[key] = True
    return {key: outcomes[key] for key in bids}


def _seat_consumer(
    bids: Mapping[str, Candidates], table: ClaimTable, blockers: Blockers
) -> dict[str, Decision]:
    def stays_put(bid: Candidates) -> bool:
        return isinstance(bid.wanted, Problem) or any(
            _spot(place) == _spot(bid.wanted) for place in bid.places if bid.wanted
        )

    asked = {name: bid for name, bid in bids.items() if bid.wanted}
    order = sorted(asked, key=lambda name: (not stays_put(asked[name]), not asked[name].places))
    outcomes = {name: _seat_route(asked[name], table, blockers) for name in order}
    return {name: outcomes[name] for name in asked}


def _spot(resolved: ResolvedRoute) -> object:
    route = resolved.route
    return route.host, route.path, route.match, route.public_port, route.tls_secret


def _seat_route(bid: Candidates, table: ClaimTable, blockers: Blockers) -> Decision:
    def first_free(*placements: ResolvedRoute | None) -> ResolvedRoute | None:
        free = next((p for p in placements if p and not table.conflict(p)), None)
        if free:
            table.take(free)
        return free

    if isinstance(bid.wanted, ResolvedRoute):
        problem = table.conflict(bid.wanted)
        chosen = first_free(None if problem else bid.wanted, bid.fallback)
    else:
        problem, chosen = bid.wanted, first_free(bid.fallback)
    if chosen is None:
        return Decision(reserved=first_free(*bid.places), problem=problem)
    if not (blocker := blockers.of(chosen)):
        return Decision(serving=chosen, problem=problem)
    previous = bid.previous
    if previous and blockers.missing_certificate(previous):
        previous = None
    return Decision(first_free(previous), chosen, problem or blocker, delayed=True)
