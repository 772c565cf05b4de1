"""What a route lays claim to, and the table of who has what."""

import collections
import dataclasses
from collections.abc import Iterable, Iterator

from ..model import Problem, ResolvedRoute


@dataclasses.dataclass(frozen=True)
class Claim:
    """A thing that only one party may have.

    Attributes:
        party: Who wants it. Routes of the same party do not compete for it.
        takes: The tokens that having it puts in the table.
        needs: The tokens that no other party may have there.
        refusal: What the loser is told.
        implied: Whether whoever competes for it also competes for a claim that is not implied,
            so that it is no help in finding them.
    """

    party: object
    takes: tuple[str, ...]
    needs: tuple[str, ...]
    refusal: str
    implied: bool = False


def claims(resolved: ResolvedRoute) -> Iterator[Claim]:
    route, site, ask = resolved.route, resolved.site, resolved.requested
    itself = (resolved.owner, route.name)
    if site is None:
        yield _sole(itself, f"port {route.public_port}", f"port {route.public_port} is taken")
        return
    if site.host and not site.shared:
        yield _host(resolved.tenant, site.host, f"host {site.host} overlaps another model's")
    for host in resolved.covers:
        message = f"tls-secret {route.tls_secret!r} also covers a host of another model"
        yield _host(resolved.tenant, host, message)
    if ask.route.host is None:
        party = (resolved.tenant, ask.app)
        message = f"another application has the default name {ask.default_name}: ask for a host"
        yield _sole(party, f"default {ask.default_name}", message)
    if route.tls_secret:
        message = f"another route has a different tls-secret for {site.host}"
        yield _sole(route.tls_secret, f"secret {site.host}", message, implied=True)
    yield _sole(
        itself,
        f"path {site.host} {route.match} {route.path}",
        f"another route has {route.match} {route.path} on {site.host or 'this address'}",
        implied=not site.shared or ask.route.host is None,
    )


def markers(placements: Iterable[ResolvedRoute]) -> set[str]:
    """Return the tokens under which others must be able to find whoever has these routes."""
    return {t for p in placements for claim in claims(p) if not claim.implied for t in claim.takes}


def lookups(placements: Iterable[ResolvedRoute]) -> set[str]:
    """Return the markers of everyone who competes with these routes, or shares a site's host."""
    return {t for p in placements for claim in claims(p) if not claim.implied for t in claim.needs}


def _sole(party: object, token: str, refusal: str, implied: bool = False) -> Claim:
    return Claim(party, (token,), (token,), refusal, implied)


def _host(tenant: str, host: str, refusal: str) -> Claim:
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

    def take(self, resolved: ResolvedRoute) -> None:
        taken = self._taken[resolved.owner]
        for claim in claims(resolved):
            for token in claim.takes:
                if (token, claim.party) not in taken:
                    taken.add((token, claim.party))
                    self._holders[token][claim.party] += 1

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
