"""Puts each route that a consumer asks for beside the version that it had before."""

import dataclasses
from collections.abc import Iterator, Mapping

from ingress_routes.wire import WHOLE_REQUEST

from ..model import Ask, Consumer, Flaw, Placement, Problem
from .policy import Policy


@dataclasses.dataclass(frozen=True)
class Held:
    """What a route has been granted: a version that is served, and one whose place is kept."""

    serving: Placement | None = None
    reserved: Placement | None = None


@dataclasses.dataclass(frozen=True)
class Bid:
    """One route's case.

    Attributes:
        wanted: The route as now asked for, or why it cannot be; None if it is withdrawn.
        fallback: The last accepted request under today's settings, if it may still be served.
        previous: That request exactly as it was applied, for when nothing new can be.
        places: Where the route is the incumbent, whether or not it is served there.
    """

    wanted: Placement | Problem | None
    fallback: Placement | None = None
    previous: Placement | None = None
    places: tuple[Placement, ...] = ()

    def placements(self) -> Iterator[Placement]:
        found = (self.wanted, self.fallback, self.previous, *self.places)
        return (placement for placement in found if isinstance(placement, Placement))


def bids(policy: Policy, consumer: Consumer, held: Mapping[str, Held]) -> dict[str, Bid]:
    """Return a bid for each route that the consumer asks for or holds, by name."""
    requested: dict[str, Ask | Flaw | None] = dict(consumer.routes)
    for name in held:
        # What cannot be read may be a slip in one of the routes that seem to be gone.
        requested.setdefault(name, _stand_in(consumer) if consumer.unreadable else None)

    limit = policy.settings.max_routes
    asked = [name for name, route in requested.items() if route and name != WHOLE_REQUEST]
    excess = set(sorted(asked, key=lambda name: name not in held)[limit:])
    too_many = Problem("not-allowed", f"the provider's max-routes is {limit}", "operator")
    return {
        name: Bid(too_many) if name in excess else _bid(policy, consumer, route, held.get(name))
        for name, route in requested.items()
    }


def _stand_in(consumer: Consumer) -> Flaw:
    flaws = [route for route in consumer.routes.values() if isinstance(route, Flaw)]
    return max(flaws, key=lambda flaw: len(flaw.guards))


def _bid(policy: Policy, consumer: Consumer, route: Ask | Flaw | None, held: Held | None) -> Bid:
    located = policy.locate(consumer, route) if isinstance(route, Ask) else None
    if isinstance(route, Flaw):
        wanted = route.problem
    else:
        wanted = policy.equip(located) if isinstance(located, Placement) else located
    if held is None:
        return Bid(wanted)

    def relocate(old: Placement | None) -> Placement | None:
        if old is None:
            return None
        if old.ask == route and isinstance(located, Placement) and old.covers == located.covers:
            return located
        again = policy.locate(consumer, old.ask, old.covers)
        return again if isinstance(again, Placement) else None

    old, place = held.serving, relocate(held.serving)
    places = tuple(filter(None, (place, relocate(held.reserved))))
    # The old version may not go on if it lets in someone whom the new one would keep out.
    if not (old and place and route) or not set(route.guards) <= set(old.ask.guards):
        return Bid(wanted, places=places)
    fallback = wanted if place is located else policy.equip(place)
    if not isinstance(fallback, Placement):
        return Bid(wanted, places=places)
    outdated = (
        (policy.settings.require_tls and old.site and not old.route.tls)
        or old.forward_auth != place.forward_auth
        or policy.controller.lacks(old, policy.provider)
    )
    return Bid(wanted, fallback, None if outdated else old, places)
