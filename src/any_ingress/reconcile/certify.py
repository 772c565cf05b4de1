"""The certify stage: chooses a certificate for each site that needs one."""

import dataclasses
import functools
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from ..admission import Policy, SiteUse
from ..certificates import Choice, ClusterIssuer, ConsumerSecret
from ..certificates.overlaps import mark_shadowed, settle_overlaps
from ..kube.inventory import Inventory
from ..model import NO_ADDRESS, Problem, Site, kinds, names, secret_text
from .cluster_issuer import find_cluster_issuer
from .context import Context

if TYPE_CHECKING:
    from ..certificates.sources import Sources

Choose = Callable[[Site, str, ConsumerSecret | None], Choice]
"""Takes a site, the name or address by which it is reached, and a route's `tls-secret`."""


@dataclasses.dataclass(frozen=True)
class Certified:
    """By the site's name: what was chosen, and why a site has no certificate yet."""

    choices: Mapping[str, Choice]
    missing: Mapping[str, Problem]


def certify(policy: Policy, sites: Mapping[str, SiteUse], choose: Choose) -> Certified:
    choices, missing = {}, {}
    for name, use in sites.items():
        if not use.tls or policy.provider.implementation.has_certificate_for(use.site.host):
            continue
        host = names.FALLBACK_HOST if use.is_fallback else use.site.host or policy.address
        if host is None:
            missing[name] = NO_ADDRESS
            continue
        choice = choose(use.site, host, _consumer_secret(policy, use, host))
        choices[use.site] = _kept_from_tenant(policy, use, host, choice)
        if choice.certificate is None and choice.problem:
            missing[name] = choice.problem
    choices = mark_shadowed(settle_overlaps(choices, policy.references.now), policy.supplied)
    return Certified({site.name: choice for site, choice in choices.items()}, missing)


def _kept_from_tenant(policy: Policy, use: SiteUse, host: str, choice: Choice) -> Choice:
    """Withhold a key that a CA of ours has certified for a name that may be someone else's."""
    is_for_tenant = use.site.namespace != policy.provider.namespace and not choice.withheld
    if not is_for_tenant or choice.source in (None, "consumer"):
        return choice
    if policy.settings.vouches_for(use.model, host):
        return choice
    warning = f"the key stays with the provider, whose allowed-hosts does not name {host}"
    return dataclasses.replace(choice, withheld=True, warnings=(*choice.warnings, warning))


def _consumer_secret(policy: Policy, use: SiteUse, host: str) -> ConsumerSecret | None:
    if use.own is None or use.own.route.tls_secret is None:
        return None
    name = use.own.route.tls_secret
    content = policy.references.certificate(use.own.namespace, name, host)
    return ConsumerSecret(name, content, use.own.covers)


class Chooser:
    """Chooses from the real sources, for the length of one reconcile.

    It remembers each choice, since choosing may make a key that a later round must not make again.
    """

    def __init__(self, context: Context, inventory: Inventory):
        self._context = context
        self._inventory = inventory
        self._chosen: dict[tuple[str, ConsumerSecret | None], Choice] = {}

    def __call__(self, site: Site, host: str, own: ConsumerSecret | None) -> Choice:
        if (site.name, own) not in self._chosen:
            self._chosen[site.name, own] = self._sources.choose(site, host, own)
        return self._chosen[site.name, own]

    @property
    def fault(self) -> str:
        """What the operator must mend before `cert-manager-issuer` can issue."""
        return self._cluster_issuer.fault if self._cluster_issuer else ""

    @functools.cached_property
    def _cluster_issuer(self) -> ClusterIssuer | None:
        return find_cluster_issuer(self._context)

    @functools.cached_property
    def _sources(self) -> "Sources":
        from ..certificates.sources import Sources  # Late, since it imports cryptography.

        certificates = self._context.certificates
        return Sources(
            namespace=self._context.provider.namespace,
            now=self._context.now,
            live=self._inventory.find,
            supplied=certificates.supplied(),
            issuer=certificates.issuer(),
            built_in=certificates.authority,
            cluster_issuer=self._cluster_issuer,
        )


def signing_requests(
    choices: Mapping[str, Choice], inventory: Inventory, our_namespace: str
) -> dict[str, str]:
    """Return the requests to send to a related CA, by site: only those whose key is stored."""
    requests = {}
    for name, choice in choices.items():
        if choice.request is None:
            continue
        secret = inventory.find(kinds.SECRET, our_namespace, choice.request.name)
        csr = secret_text(secret or {}).get("csr")
        if csr:
            requests[name] = csr
    return requests
