"""Works out what each host needs, from the routes that are on it."""

import dataclasses
from collections.abc import Iterable

from ..model import ResolvedRoute, Site
from .conflicts import Decision


@dataclasses.dataclass
class SiteUse:
    """What the routes on one host need of it.

    Attributes:
        site: The host.
        served: Whether its objects are needed, and not only a request for its certificate.
        tls: Whether it needs a certificate.
        own: A route whose `tls-secret` is that certificate.
    """

    site: Site
    served: bool = False
    tls: bool = False
    own: ResolvedRoute | None = None


def sites_of(decisions: Iterable[Decision]) -> dict[str, SiteUse]:
    """Return the sites of these routes, by name."""
    uses: dict[str, SiteUse] = {}
    for decision in decisions:
        for resolved in decision.active():
            site = resolved.site
            if site is None:
                continue
            use = uses.setdefault(site.name, SiteUse(site))
            if site.shared or resolved is decision.serving or resolved.answer:
                use.served = True
            if resolved.route.tls:
                use.tls = True
            if resolved.route.tls_secret and use.own is None:
                use.own = resolved
    return uses
