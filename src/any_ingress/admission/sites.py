"""Works out what each host needs, from the routes that are on it."""

import dataclasses
from collections.abc import Collection, Iterable, Mapping

from ..model import ResolvedRoute, Site, names
from .decision import Decision
from .policy import Policy


@dataclasses.dataclass
class SiteUse:
    """What the routes on one host need of it.

    Attributes:
        site: The host.
        model: That of its routes, unless the site is shared.
        served: Whether its objects are needed, and not only a request for its certificate.
        tls: Whether it needs a certificate.
        own: A route whose `tls-secret` is that certificate.
        is_fallback: Whether only the controller needs that certificate, and no route.
        verifying: A route whose `client-ca-secret` the host asks clients for a certificate from.
        passthrough: Whether its TLS connections are passed through.
    """

    site: Site
    model: str = ""
    served: bool = False
    tls: bool = False
    own: ResolvedRoute | None = None
    is_fallback: bool = False
    verifying: ResolvedRoute | None = None
    passthrough: bool = False


def sites_of(decisions: Iterable[Decision]) -> dict[str, SiteUse]:
    """Return the sites of these routes, by name."""
    uses: dict[str, SiteUse] = {}
    for decision in decisions:
        for resolved in decision.active():
            site = resolved.site
            if site is None:
                continue
            use = uses.setdefault(site.name, SiteUse(site, resolved.requested.model))
            if site.shared or resolved is decision.serving or resolved.is_denial:
                use.served = True
            if resolved.route.tls:
                use.tls = True
            if resolved.route.tls_secret and use.own is None:
                use.own = resolved
            if resolved is decision.serving and resolved.route.client_ca_secret:
                use.verifying = resolved
            if resolved is decision.rendered and resolved.route.protocol == "tls":
                use.passthrough = True
    return uses


def with_default_certificate(
    policy: Policy, sites: Mapping[str, SiteUse], in_scope: Collection[str] | None = None
) -> Mapping[str, SiteUse]:
    """Give the site that has no host a certificate, if the controller cannot do without one.

    `in_scope` names the sites that this reconcile looks after, unless that is all of them.
    """
    provider = policy.provider
    name = names.site_name(provider.name, None, None)
    if provider.foreign_class or not policy.controller.needs_default_certificate:
        return sites
    if (in_scope is not None and name not in in_scope) or (name in sites and sites[name].tls):
        return sites
    site = Site(None, provider.namespace, name, shared=True)
    return {**sites, name: SiteUse(site, served=True, tls=True, is_fallback=True)}
