"""The render stage: every object that some decisions call for, in the order of writing."""

import dataclasses
from collections.abc import Mapping

from ..admission import Decisions, Policy, SiteUse, each_decision
from ..certificates import Choice
from ..model import Credentials, Manifest, ResolvedRoute, Site
from .renderer import Renderer


@dataclasses.dataclass(frozen=True)
class Batch:
    """The objects of one site or one route, which are applied or given up together.

    Attributes:
        name: The site's name, or the resolved route's.
        owner: The value of the objects' owner label.
        route: The value of their route label; None for a site.
        site: The name of the site that a route depends on.
        objects: Those that others refer to come first.
    """

    name: str
    owner: str
    route: str | None
    site: str | None
    objects: list[Manifest] = dataclasses.field(repr=False)


Plan = list[Batch]


def render(
    policy: Policy,
    decisions: Decisions,
    sites: Mapping[str, SiteUse],
    choices: Mapping[str, Choice],
) -> Plan:
    """Render the sites, and then the routes. `choices` has the certificate of each site."""
    renderer, ours = Renderer(policy.provider, policy.controller), policy.provider.namespace
    plan = []
    for name, use in sites.items():
        objects = _site_objects(renderer, use, choices.get(name, Choice()), ours)
        plan.append(Batch(name, name, None, None, objects))
    for decision in each_decision(decisions):
        if decision.serving:
            plan.append(_route_batch(renderer, policy, decision.serving, choices))
    return plan


def _site_objects(renderer: Renderer, use: SiteUse, choice: Choice, ours: str) -> list[Manifest]:
    site, objects = _beside_its_key(use.site, choice, ours), []
    if choice.request:
        objects.append(renderer.secret(site, choice.request.name, ours, choice.request.to_data()))
    if not use.served:
        return objects
    if choice.certificate:
        data = {"tls.crt": choice.certificate.chain, "tls.key": choice.certificate.key}
        objects.append(renderer.secret(site, site.name, site.namespace, data, choice.source))
    return objects + renderer.site(site, tls=choice.certificate is not None)


def _route_batch(
    renderer: Renderer, policy: Policy, resolved: ResolvedRoute, choices: Mapping[str, Choice]
) -> Batch:
    site = resolved.site
    if site:
        site = _beside_its_key(site, choices.get(site.name, Choice()), policy.provider.namespace)
    credentials = None
    if resolved.route.basic_auth_secret:
        secret = resolved.route.basic_auth_secret
        credentials = policy.references.credentials(resolved.namespace, secret)
        assert isinstance(credentials, Credentials), "admission has checked it"
    objects = renderer.route(dataclasses.replace(resolved, site=site), credentials)
    return Batch(resolved.name, resolved.owner, resolved.route.name, site and site.name, objects)


def _beside_its_key(site: Site, choice: Choice, our_namespace: str) -> Site:
    """Move a site to our own namespace if no tenant may read its key."""
    if choice.withheld:
        return dataclasses.replace(site, namespace=our_namespace, shared=True)
    return site
