"""Puts each route that a consumer asks for beside the version that was accepted before."""

import dataclasses
import json
import urllib.parse
from collections.abc import Collection, Mapping

from ingress_routes.wire import MAX_REQUEST_BYTES, WHOLE_REQUEST

from ..model import Consumer, InvalidRoute, Problem, RequestedRoute, ResolvedRoute
from .policy import Policy

# Both bound what a consumer holds, earlier versions included, so that its record always fits.
MAX_ACCEPTED_BYTES = 4 * MAX_REQUEST_BYTES
MAX_COVERED_HOSTS = 1000


@dataclasses.dataclass(frozen=True)
class Accepted:
    """The versions of a route that a record keeps: one that is served, one that holds a place."""

    serving: ResolvedRoute | None = None
    reserved: ResolvedRoute | None = None

    def versions(self) -> list[ResolvedRoute]:
        return [version for version in (self.serving, self.reserved) if version]


@dataclasses.dataclass(frozen=True)
class Candidates:
    """The versions of one route that `decide` may choose from, the most preferred first.

    Attributes:
        wanted: The route as now asked for, or why it cannot be; None if it is withdrawn.
        fallback: The last accepted request under today's settings, if it may still be served.
        previous: That request exactly as it was applied, for when nothing new can be applied.
        places: Where the route is the incumbent, whether or not it is served there.
    """

    wanted: ResolvedRoute | Problem | None
    fallback: ResolvedRoute | None = None
    previous: ResolvedRoute | None = None
    places: tuple[ResolvedRoute, ...] = ()

    def versions(self) -> list[ResolvedRoute]:
        found = (self.wanted, self.fallback, self.previous, *self.places)
        return [version for version in found if isinstance(version, ResolvedRoute)]


def candidates_for(
    policy: Policy,
    consumer: Consumer,
    accepted: Mapping[str, Accepted],
    urls: Mapping[str, str] | None = None,
) -> dict[str, Candidates]:
    """Return the candidates for each route that the consumer asks for or holds, by name.

    If the consumer's record has been lost, the `urls` that it was told still show what it holds.
    """
    urls = urls or {}
    requests = _requests(consumer, accepted)
    limit = policy.settings.max_routes
    excess = _excess(requests, limit, incumbents={*accepted, *urls})

    found = {}
    for name, request in requests.items():
        if name in excess:
            message = f"the provider's max-routes is {limit}"
            found[name] = Candidates(Problem("not-allowed", message, "operator"))
        elif name in accepted:
            found[name] = _beside_accepted(policy, consumer, request, accepted[name])
        else:
            found[name] = _alone(policy, consumer, request, urls.get(name))
    return _within_limits(found, accepted)


_Request = RequestedRoute | InvalidRoute | None


def _requests(consumer: Consumer, accepted: Mapping[str, Accepted]) -> dict[str, _Request]:
    """Return the request for each route, with None for one that is held and not asked for."""
    missing = None
    if consumer.unreadable:
        # The part that cannot be read may be a mistyped edit of a route that seems to be gone.
        invalid = [route for route in consumer.routes.values() if isinstance(route, InvalidRoute)]
        missing = max(invalid, key=lambda route: len(route.guards))
    requests: dict[str, _Request] = dict(consumer.routes)
    for name in accepted:
        requests.setdefault(name, missing)
    return requests


def _excess(requests: Mapping[str, _Request], limit: int, incumbents: Collection[str]) -> set[str]:
    """Name the routes beyond `max-routes`. New routes are refused before incumbents are."""
    asked = [name for name, request in requests.items() if request and name != WHOLE_REQUEST]
    asked.sort(key=lambda name: name not in incumbents)
    return set(asked[limit:])


def _resolve(
    policy: Policy, consumer: Consumer, request: _Request
) -> ResolvedRoute | Problem | None:
    if isinstance(request, RequestedRoute):
        return policy.resolve(consumer, request)
    return request and request.problem


def _alone(policy: Policy, consumer: Consumer, request: _Request, url: str | None) -> Candidates:
    """Judge a route of which no version is on record."""
    wanted = _resolve(policy, consumer, request)
    if isinstance(wanted, ResolvedRoute):
        wanted = policy.check(wanted)
    if isinstance(wanted, ResolvedRoute) and url and _is_at(wanted, url):
        return Candidates(wanted, places=(wanted,))
    return Candidates(wanted)


def _is_at(resolved: ResolvedRoute, url: str) -> bool:
    """Say whether a URL is this route's. A rebuilt provider may have a new address and ports."""
    parts, route = urllib.parse.urlsplit(url), resolved.route
    if resolved.site is None:
        return parts.scheme == "tcp"
    if resolved.requested.route.host is None:
        return resolved.requested.default_name in url
    return (parts.hostname, parts.path) == (route.host, route.path)


def _beside_accepted(
    policy: Policy, consumer: Consumer, request: _Request, accepted: Accepted
) -> Candidates:
    """Judge a route, and judge its accepted versions again under today's settings."""
    resolved = _resolve(policy, consumer, request)
    wanted = policy.check(resolved) if isinstance(resolved, ResolvedRoute) else resolved

    def resolve_again(old: ResolvedRoute | None) -> ResolvedRoute | None:
        if old is None:
            return None
        unchanged = old.requested == request
        if unchanged and isinstance(resolved, ResolvedRoute) and old.covers == resolved.covers:
            return resolved
        again = policy.resolve(consumer, old.requested, old.covers)
        return again if isinstance(again, ResolvedRoute) else None

    old, current = accepted.serving, resolve_again(accepted.serving)
    places = tuple(place for place in (current, resolve_again(accepted.reserved)) if place)
    if old is None or current is None or request is None:
        return Candidates(wanted, places=places)
    # The old version may not go on if it lets in someone whom the new one would keep out.
    if not set(request.guards) <= set(old.requested.guards):
        return Candidates(wanted, places=places)
    fallback = wanted if current is resolved else policy.check(current)
    if not isinstance(fallback, ResolvedRoute):
        return Candidates(wanted, places=places)
    previous = None if _is_outdated(policy, old, current) else old
    return Candidates(wanted, fallback, previous, places)


def _is_outdated(policy: Policy, old: ResolvedRoute, current: ResolvedRoute) -> bool:
    """Say whether the operator has since forbidden a version exactly as it was applied."""
    if policy.settings.require_tls and old.site and not old.route.tls:
        return True
    if old.forward_auth != current.forward_auth:
        return True
    return policy.controller.unsupported(old, policy.provider) is not None


def _within_limits(
    found: dict[str, Candidates], accepted: Mapping[str, Accepted]
) -> dict[str, Candidates]:
    """Refuse each new version for which the accepted ones leave no room in the record."""
    texts: set[str] = set()
    hosts: set[str] = set()
    for route in accepted.values():
        for version in route.versions():
            texts.add(_text(version))
            hosts.update(version.covers)
    size = sum(map(len, texts))

    for name, candidates in found.items():
        wanted = candidates.wanted
        if not isinstance(wanted, ResolvedRoute):
            continue
        text = _text(wanted)
        more = 0 if text in texts else len(text)
        if more and size + more > MAX_ACCEPTED_BYTES:
            excess = f"take more than {MAX_ACCEPTED_BYTES} bytes"
        elif len(hosts) + len(set(wanted.covers) - hosts) > MAX_COVERED_HOSTS:
            excess = f"cover more than {MAX_COVERED_HOSTS} other hosts with their tls-secrets"
        else:
            size += more
            hosts.update(wanted.covers)
            continue
        message = f"the routes, with earlier versions that are still served, would {excess}"
        found[name] = dataclasses.replace(candidates, wanted=Problem("invalid", message))
    return found


def _text(resolved: ResolvedRoute) -> str:
    return json.dumps(resolved.requested.route.to_wire())
