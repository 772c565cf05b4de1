"""Works out what each host needs from the routes that are on it."""

import dataclasses
from collections.abc import Iterable

from ..model import ResolvedRoute, Site
from . import Decision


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


def site_uses(outcomes: Iterable[Decision]) -> dict[str, SiteUse]:
    """Return the sites of these routes, by name."""
    uses: dict[str, SiteUse] = {}
    for outcome in outcomes:
        for resolved in outcome.active():
            if site := resolved.site:
                use = uses.setdefault(site.name, SiteUse(site))
                use.served |= site.shared or resolved is outcome.serving
                use.tls |= bool(resolved.route.tls)
                if resolved.route.tls_secret and use.own is None:
                    use.own = resolved
    return uses
