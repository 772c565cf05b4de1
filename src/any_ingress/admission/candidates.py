"""Puts each route that a consumer asks for beside the version that it had before."""

import dataclasses
import json
import urllib.parse
from collections.abc import Iterator, Mapping

from ingress_routes.wire import MAX_REQUEST_BYTES, WHOLE_REQUEST

from ..model import Consumer, InvalidRoute, Problem, RequestedRoute, ResolvedRoute
from .policy import Policy

# Both bound what a consumer holds, earlier versions included, so that its record always fits.
MAX_HELD_BYTES = 4 * MAX_REQUEST_BYTES
MAX_COVERED_HOSTS = 1000


@dataclasses.dataclass(frozen=True)
class Accepted:
    """What a route has been granted: a version that is served, and one whose place is kept."""

    serving: ResolvedRoute | None = None
    reserved: ResolvedRoute | None = None

    def versions(self) -> list[ResolvedRoute]:
        return [resolved for resolved in (self.serving, self.reserved) if resolved]


@dataclasses.dataclass(frozen=True)
class Candidates:
    """One route's case.

    Attributes:
        wanted: The route as now asked for, or why it cannot be; None if it is withdrawn.
        fallback: The last accepted request under today's settings, if it may still be served.
        previous: That request exactly as it was applied, for when nothing new can be.
        places: Where the route is the incumbent, whether or not it is served there.
    """

    wanted: ResolvedRoute | Problem | None
    fallback: ResolvedRoute | None = None
    previous: ResolvedRoute | None = None
    places: tuple[ResolvedRoute, ...] = ()

    def versions(self) -> Iterator[ResolvedRoute]:
        found = (self.wanted, self.fallback, self.previous, *self.places)
        return (resolved for resolved in found if isinstance(resolved, ResolvedRoute))


def bids(
    policy: Policy,
    consumer: Consumer,
    held: Mapping[str, Accepted],
    urls: Mapping[str, str] | None = None,
) -> dict[str, Candidates]:
    """Return a bid for each route that the consumer asks for or holds, by name.

    If what it held has been lost, the `urls` that it was told still show where it was.
    """
    requested: dict[str, RequestedRoute | InvalidRoute | None] = dict(consumer.routes)
    for name in held:
        # What cannot be read may be a slip in one of the routes that seem to be gone.
        requested.setdefault(name, _stand_in(consumer) if consumer.unreadable else None)

    urls = urls or {}
    limit = policy.settings.max_routes
    asked = [name for name, route in requested.items() if route and name != WHOLE_REQUEST]
    excess = set(sorted(asked, key=lambda name: name not in held and name not in urls)[limit:])
    too_many = Problem("not-allowed", f"the provider's max-routes is {limit}", "operator")
    found = {
        name: Candidates(too_many)
        if name in excess
        else _bid(policy, consumer, route, held.get(name))
        for name, route in requested.items()
    }
    for name, url in urls.items():
        if name not in held and (bid := found.get(name)) and isinstance(bid.wanted, ResolvedRoute):
            found[name] = (
                Candidates(bid.wanted, places=(bid.wanted,)) if _is_at(bid.wanted, url) else bid
            )
    return _within_limits(found, held)


def _stand_in(consumer: Consumer) -> InvalidRoute:
    flaws = [route for route in consumer.routes.values() if isinstance(route, InvalidRoute)]
    return max(flaws, key=lambda flaw: len(flaw.guards))


def _is_at(resolved: ResolvedRoute, url: str) -> bool:
    """Leave aside what a rebuilt provider may have anew: its address and its public ports."""
    parts, route = urllib.parse.urlsplit(url), resolved.route
    if resolved.site is None:
        return parts.scheme == "tcp"
    if resolved.requested.route.host is None:
        return resolved.requested.default_name in url
    return (parts.hostname, parts.path) == (route.host, route.path)


def _within_limits(
    found: dict[str, Candidates], held: Mapping[str, Accepted]
) -> dict[str, Candidates]:
    """Refuse the new versions for which those that are held leave no room."""
    kept = [resolved for versions in held.values() for resolved in versions.versions()]
    texts = set(map(_text, kept))
    size, hosts = sum(map(len, texts)), {host for p in kept for host in p.covers}
    for name, bid in found.items():
        if not isinstance(bid.wanted, ResolvedRoute):
            continue
        more = 0 if (text := _text(bid.wanted)) in texts else len(text)
        if more and size + more > MAX_HELD_BYTES:
            excess = f"take more than {MAX_HELD_BYTES} bytes"
        elif len(hosts) + len(set(bid.wanted.covers) - hosts) > MAX_COVERED_HOSTS:
            excess = f"cover more than {MAX_COVERED_HOSTS} other hosts with their tls-secrets"
        else:
            size += more
            hosts.update(bid.wanted.covers)
            continue
        message = f"the routes, with earlier versions that are still served, would {excess}"
        found[name] = dataclasses.replace(bid, wanted=Problem("invalid", message))
    return found


def _text(resolved: ResolvedRoute) -> str:
    return json.dumps(resolved.requested.route.to_wire())


def _bid(
    policy: Policy,
    consumer: Consumer,
    route: RequestedRoute | InvalidRoute | None,
    held: Accepted | None,
) -> Candidates:
    located = policy.locate(consumer, route) if isinstance(route, RequestedRoute) else None
    if isinstance(route, InvalidRoute):
        wanted = route.problem
    else:
        wanted = policy.equip(located) if isinstance(located, ResolvedRoute) else located
    if held is None:
        return Candidates(wanted)

    def relocate(old: ResolvedRoute | None) -> ResolvedRoute | None:
        if old is None:
            return None
        if (
            old.requested == route
            and isinstance(located, ResolvedRoute)
            and old.covers == located.covers
        ):
            return located
        again = policy.locate(consumer, old.requested, old.covers)
        return again if isinstance(again, ResolvedRoute) else None

    old, place = held.serving, relocate(held.serving)
    places = tuple(filter(None, (place, relocate(held.reserved))))
    # The old version may not go on if it lets in someone whom the new one would keep out.
    if not (old and place and route) or not set(route.guards) <= set(old.requested.guards):
        return Candidates(wanted, places=places)
    fallback = wanted if place is located else policy.equip(place)
    if not isinstance(fallback, ResolvedRoute):
        return Candidates(wanted, places=places)
    outdated = (
        (policy.settings.require_tls and old.site and not old.route.tls)
        or old.forward_auth != place.forward_auth
        or policy.controller.unsupported(old, policy.provider)
    )
    return Candidates(wanted, fallback, None if outdated else old, places)
