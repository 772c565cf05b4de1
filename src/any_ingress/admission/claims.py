"""What a route lays claim to, and the table of who has what.

A claim is a few tokens, such as `host shop.example.com`. Their text is released: each is hashed
into a label on the consumer's record.
"""

import collections
import dataclasses
import urllib.parse
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..model import Problem, ResolvedRoute, wildcard_over

# Each level of a path is a label on the record, so there must be a limit.
_MAX_LEVELS = 8


@dataclasses.dataclass(frozen=True)
class Claim:
    """A thing that only one party may have.

    Attributes:
        party: Who wants it. Routes of the same party do not compete for it.
        takes: The tokens that the party has while it holds the claim.
        needs: The tokens that no other party may have.
        refusal: What the loser is told.
        labelled: Whether the record gets a label for it. A path needs none if every rival for it
            is already found by another label, such as its host's.
    """

    party: object
    takes: tuple[str, ...]
    needs: tuple[str, ...]
    refusal: str
    labelled: bool = True


class _Route(NamedTuple):
    """The party to a claim on a path or a port."""

    owner: str
    name: str


def claims(resolved: ResolvedRoute) -> Iterator[Claim]:
    route, site, requested = resolved.route, resolved.site, resolved.requested
    itself = _Route(resolved.owner, route.name)
    if route.public_port:
        yield _sole(itself, f"port {route.public_port}", f"port {route.public_port} is taken")
    if site is None:
        return
    if site.host and not site.shared:
        yield _host(resolved.tenant, site.host, f"host {site.host} overlaps another model's")
    for host in resolved.covers:
        message = f"tls-secret {route.tls_secret!r} also covers a host of another model"
        yield _host(resolved.tenant, host, message)
    if requested.is_on_providers_address and not requested.at_root:
        name = requested.default_name
        message = f"another application has the default name {name}: ask for a host"
        yield _sole((resolved.tenant, requested.app), f"default {name}", message)
    if route.tls_secret:
        message = f"another route has a different tls-secret for {site.host}"
        yield _sole(route.tls_secret, f"secret {site.host}", message, labelled=False)
    if route.client_ca_secret:
        message = f"another route has a different client-ca-secret for {site.host}"
        yield _sole(route.client_ca_secret, f"client-ca {site.host}", message, labelled=False)
    if route.public_port:
        return
    if site.host and not site.shared:
        message = f"protocol tls takes the whole of {site.host}, which another route is on"
        yield _sole(route.protocol == "tls", f"passthrough {site.host}", message, labelled=False)
        if route.protocol == "tls" or (route.client_ca_secret and site.host.startswith("*.")):
            # A wildcard that asks for clients' certificates ends the TLS of every name under it.
            wildcard = wildcard_over(site.host)
            message = f"protocol tls and client-ca-secret cannot both be under {wildcard}"
            yield _sole(route.protocol == "tls", f"handshake {wildcard}", message, labelled=False)
    if _is_on_providers_host(resolved):
        path = route.path if requested.at_root else f"/{requested.default_name}"
        yield _subtree(resolved.tenant, path)
    is_shared = is_on_shared_host(resolved)
    if is_shared:
        # Nobody competes for this. It keeps one application's relations in one scope.
        application = (resolved.tenant, requested.app)
        yield _sole(application, f"application {resolved.tenant} {requested.app}", "")
    yield from _place_claims(resolved, itself, labelled=is_shared)


def _place_claims(resolved: ResolvedRoute, itself: _Route, labelled: bool) -> Iterator[Claim]:
    """Claim a host and path. One route holds it, and one more of that model may be its canary."""
    route = resolved.route
    token = _path_token(route.host, route.match, route.path)
    where = f"{route.match} {route.path} on {route.host or 'this address'}"
    yield _sole(resolved.tenant, token, f"another route has {where}", labelled)
    if route.is_canary:
        message = f"{where} already has a canary: remove that one's weight and match keys"
        yield _sole(itself, f"canary {token}", message, labelled=False)
    else:
        yield _sole(itself, f"holder {token}", f"another route has {where}", labelled=False)


def is_on_shared_host(resolved: ResolvedRoute) -> bool:
    """Say whether models take a host's paths one by one, so that a wider route is no rival."""
    site = resolved.site
    return site is not None and site.shared and not _is_on_providers_host(resolved)


def _is_on_providers_host(resolved: ResolvedRoute) -> bool:
    """Say whether a route is where the first segment of its path finds every rival for it."""
    requested, host = resolved.requested, resolved.route.host or ""
    if not requested.is_on_providers_address:
        return False
    return requested.at_root or not host.startswith(f"{requested.default_name}.")


def _subtree(tenant: str, path: str) -> Claim:
    """Claim a path on the provider's hostname. No other model may be around it or inside it."""
    segments = _segments(path)
    levels = ["/".join(segments[: count + 1]) for count in range(len(segments))]
    takes = (f"tree {levels[-1]}", *(f"within {level}" for level in levels[:-1]))
    needs = (f"within {levels[-1]}", *(f"tree {level}" for level in levels))
    refusal = f"{path} overlaps another model's path on the provider's hostname"
    return Claim(tenant, takes, needs, refusal, labelled=False)


def _segments(path: str) -> list[str]:
    """Split a path so that all its spellings, such as /a%40b and /a@b;x, come out the same."""
    return [urllib.parse.unquote(part).partition(";")[0] for part in path.strip("/").split("/")]


def _path_token(host: str | None, match: str, path: str) -> str:
    return f"path {host} {match} {path}"


def _wider_tokens(resolved: ResolvedRoute) -> Iterator[str]:
    """Name the places on a shared host whose routes decide whether a denial may be there."""
    if resolved.is_denial and is_on_shared_host(resolved):
        for place in resolved.wider_places():
            if place.path.count("/") <= _MAX_LEVELS:
                yield _path_token(place.host, place.match, place.path)


def claims_taken(routes: Iterable[ResolvedRoute]) -> set[str]:
    """Return the tokens by which rivals must be able to find the record with these routes."""
    tokens: set[str] = set()
    for claim in _labelled(routes):
        tokens.update(claim.takes)
    return tokens


def claims_sought(routes: Iterable[ResolvedRoute]) -> set[str]:
    """Return the tokens of everyone who competes with these routes, or is on a host of theirs."""
    tokens: set[str] = set()
    for claim in _labelled(routes):
        tokens.update(claim.needs)
    return tokens


def _labelled(routes: Iterable[ResolvedRoute]) -> Iterator[Claim]:
    for resolved in routes:
        for claim in claims(resolved):
            if claim.labelled:
                yield claim
        for token in _wider_tokens(resolved):
            yield _sole(None, token, "")
        if resolved.requested.at_root and _is_on_providers_host(resolved):
            # The label that the record of a default URL has for the same segment.
            yield _sole(None, f"default {_segments(resolved.route.path)[0]}", "")


def _sole(party: object, token: str, refusal: str, labelled: bool = True) -> Claim:
    return Claim(party, (token,), (token,), refusal, labelled)


def _host(tenant: str, host: str, refusal: str) -> Claim:
    """Claim a host. A wildcard competes with every name one label below its parent."""
    label, _, parent = host.partition(".")
    own, below, wildcard = f"host {host}", f"below {parent}", f"host *.{parent}"
    if label == "*":
        return Claim(tenant, (own,), (own, below), refusal)
    return Claim(tenant, (own, below), (own, wildcard), refusal)


class ClaimTable:
    """Who has each token."""

    def __init__(self) -> None:
        self._holders: dict[str, collections.Counter[object]] = collections.defaultdict(
            collections.Counter
        )
        self._taken: dict[str, set[tuple[str, object]]] = collections.defaultdict(set)

    def conflict(self, resolved: ResolvedRoute) -> Problem | None:
        for claim in claims(resolved):
            for token in claim.needs:
                if any(party != claim.party for party in self._holders.get(token, ())):
                    return Problem("conflict", claim.refusal)
        return None

    def take_first_free(self, *versions: ResolvedRoute | None) -> ResolvedRoute | None:
        """Take the claims of the first version that has no conflict, and return that version."""
        for version in versions:
            if version and not self.conflict(version):
                self._take(version)
                return version
        return None

    def take_if_free(self, denial: ResolvedRoute) -> bool:
        """Take a denial's claims, unless anyone but its own consumer's routes has one of them."""
        for claim in claims(denial):
            for token in claim.needs:
                for party in self._holders.get(token, ()):
                    is_own = isinstance(party, _Route) and party.owner == denial.owner
                    if party != claim.party and not is_own:
                        return False
        self._take(denial)
        return True

    def taken_by(self, owner: str) -> set[tuple[str, object]]:
        return self._taken[owner]

    def release(self, owner: str) -> set[tuple[str, object]]:
        """Give up, and return, all that one consumer has."""
        released = self._taken.pop(owner, set())
        for token, party in released:
            self._holders[token][party] -= 1
            if not self._holders[token][party]:
                del self._holders[token][party]
        return released

    def _take(self, resolved: ResolvedRoute) -> None:
        taken = self._taken[resolved.owner]
        for claim in claims(resolved):
            for token in claim.takes:
                if (token, claim.party) not in taken:
                    taken.add((token, claim.party))
                    self._holders[token][claim.party] += 1
