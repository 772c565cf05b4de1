"""The render stage: every object that some decisions call for, in the order of writing."""

import dataclasses
from collections.abc import Mapping

from ..admission import Decisions, Policy, SiteUse, each_decision
from ..certificates import Choice
from ..model import Credentials, Exclusion, Manifest, ResolvedRoute, Site
from .renderer import Renderer


@dataclasses.dataclass(frozen=True)
class Batch:
    """The objects of one site or one route, which are applied or given up together.

    Attributes:
        name: The site's name, or the resolved route's.
        owner: The value of the objects' owner label.
        objects: Those that others refer to come first.
        route: The value of their route label; None for a site.
        site: The name of the site that a route depends on.
        is_guard: Whether it is a guarded route or a denial.
        is_wider: Whether it would get a guard's requests if that guard were absent.
    """

    name: str
    owner: str
    objects: list[Manifest] = dataclasses.field(repr=False)
    route: str | None = None
    site: str | None = None
    is_guard: bool = False
    is_wider: bool = False


Plan = list[Batch]


def render(
    policy: Policy,
    decisions: Decisions,
    sites: Mapping[str, SiteUse],
    choices: Mapping[str, Choice],
) -> Plan:
    """Render the sites, then the guards from the narrowest outwards, then the other routes.

    `choices` has the certificate of each site.
    """
    renderer, ours = Renderer(policy.provider, policy.controller), policy.provider.namespace
    plan = []
    for name, use in sites.items():
        plan.append(Batch(name, name, _site_objects(renderer, use, choices.get(name), ours)))

    routes: list[tuple[ResolvedRoute, tuple[Exclusion, ...], bool]] = []
    for decision in each_decision(decisions):
        routes += [(denial, (), False) for denial in decision.denials]
        if decision.serving:
            routes.append((decision.serving, decision.exclusions, decision.is_wider))
    routes.sort(key=lambda route: -route[0].guard_rank)
    for resolved, exclusions, is_wider in routes:
        resolved = _with_its_certificate(resolved, choices, ours)
        batch = Batch(
            name=resolved.name,
            owner=resolved.owner,
            objects=renderer.route(resolved, _credentials(policy, resolved), exclusions),
            route=resolved.route.name,
            site=resolved.site and resolved.site.name,
            is_guard=resolved.guard_rank > 0,
            is_wider=is_wider,
        )
        plan.append(batch)
    return plan


def _site_objects(
    renderer: Renderer, use: SiteUse, choice: Choice | None, our_namespace: str
) -> list[Manifest]:
    choice = choice or Choice()
    site, objects = _beside_its_key(use.site, choice, our_namespace), []
    if choice.request:
        data = choice.request.to_data()
        objects.append(renderer.secret(site, choice.request.name, our_namespace, data))
    if not use.served:
        return objects
    if choice.certificate:
        data = {"tls.crt": choice.certificate.chain, "tls.key": choice.certificate.key}
        objects.append(renderer.secret(site, site.name, site.namespace, data, choice.source))
    return objects + renderer.site(site, tls=choice.certificate is not None)


def _with_its_certificate(
    resolved: ResolvedRoute, choices: Mapping[str, Choice], our_namespace: str
) -> ResolvedRoute:
    if resolved.site is None:
        return resolved
    choice, route = choices.get(resolved.site.name, Choice()), resolved.route
    if resolved.answer:
        # A denial waits for no certificate, and uses any that its site has.
        route = dataclasses.replace(route, tls=choice.certificate is not None, tls_secret=None)
    site = _beside_its_key(resolved.site, choice, our_namespace)
    return dataclasses.replace(resolved, route=route, site=site)


def _beside_its_key(site: Site, choice: Choice, our_namespace: str) -> Site:
    """Move a site to our own namespace if no tenant may read its key."""
    if choice.withheld:
        return dataclasses.replace(site, namespace=our_namespace, shared=True)
    return site


def _credentials(policy: Policy, resolved: ResolvedRoute) -> Credentials | None:
    secret = resolved.route.basic_auth_secret
    if secret is None:
        return None
    credentials = policy.references.credentials(resolved.namespace, secret)
    assert isinstance(credentials, Credentials), "admission has checked it"
    return credentials
