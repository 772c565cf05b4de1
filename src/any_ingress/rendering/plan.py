"""The render stage: every object that some decisions call for, in the order of writing."""

import dataclasses
from collections.abc import Mapping

from ..admission import Decisions, Policy, Served, SiteUse, each_decision
from ..admission.challenges import challenge_routes
from ..admission.claims import is_on_shared_host
from ..certificates import Choice
from ..model import Backend, Credentials, Manifest, ResolvedRoute, Site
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
        may_come_early: Whether only its own and its rivals' requests could fail, and nothing
            leak, if the controller saw the route before the objects that it names.
    """

    name: str
    owner: str
    objects: list[Manifest] = dataclasses.field(repr=False)
    route: str | None = None
    site: str | None = None
    is_guard: bool = False
    is_wider: bool = False
    may_come_early: bool = False


Plan = list[Batch]


def render(
    policy: Policy,
    decisions: Decisions,
    sites: Mapping[str, SiteUse],
    choices: Mapping[str, Choice],
    acme_charm: Backend | None = None,
) -> Plan:
    """Render the sites, then the guards from the narrowest outwards, then the other routes.

    `choices` has the certificate of each site.
    """
    renderer, ours = Renderer(policy.provider, policy.controller), policy.provider.namespace
    challenges = challenge_routes(policy, decisions, sites, choices, acme_charm)
    challenged = {challenge.rendered.owner for challenge in challenges}
    plan, whole_sites = [], {}
    for name, use in sites.items():
        choice = choices.get(name, Choice())
        if name in challenged:
            use = dataclasses.replace(use, served=True)
        if choice.order:  # A batch of its own, so that its failure takes no route down.
            plan.append(Batch(choice.order.name, name, renderer.order(use.site, choice.order)))
        site = whole_sites[name] = whole_site(policy, use, choice)
        plan.append(Batch(name, name, _site_objects(renderer, site, use, choice, ours)))

    routes = []
    for decision in each_decision(decisions):
        routes += map(Served.plain, decision.denials)
        if isinstance(decision.outcome, Served):
            routes.append(decision.outcome)
        elif decision.rendered:
            routes.append(Served.plain(decision.rendered))
    routes += challenges
    # A holder's objects may name its canary's.
    routes.sort(key=lambda served: (-served.rendered.guard_rank, not served.rendered.is_canary))
    for served in routes:
        resolved = _on_its_site(served.rendered, whole_sites, choices)
        batch = Batch(
            name=resolved.name,
            owner=resolved.owner,
            objects=renderer.route(resolved, _credentials(policy, resolved), served.exclusions),
            route=resolved.route.name,
            site=resolved.site and resolved.site.name,
            is_guard=resolved.guard_rank > 0,
            is_wider=served.is_wider,
            may_come_early=_may_come_early(resolved),
        )
        plan.append(batch)
    return plan


def _may_come_early(resolved: ResolvedRoute) -> bool:
    if resolved.guards or resolved.is_denial or resolved.route.protocol == "https":
        return False  # A passive object may hold its passwords, or ask for TLS to its backend.
    return not is_on_shared_host(resolved)


def _site_objects(
    renderer: Renderer, site: Site, use: SiteUse, choice: Choice, our_namespace: str
) -> list[Manifest]:
    objects = []
    if choice.request:
        data = choice.request.to_data()
        objects.append(renderer.secret(site, choice.request.name, our_namespace, data))
    if not use.served:
        return objects
    if choice.certificate:
        data = {"tls.crt": choice.certificate.chain, "tls.key": choice.certificate.key}
        objects.append(renderer.secret(site, site.name, site.namespace, data, choice.source))
    return objects + renderer.site(site, tls=choice.certificate is not None)


def _on_its_site(
    resolved: ResolvedRoute, sites: Mapping[str, Site], choices: Mapping[str, Choice]
) -> ResolvedRoute:
    if resolved.site is None:
        return resolved
    choice, route = choices.get(resolved.site.name, Choice()), resolved.route
    if resolved.is_denial:
        # A denial waits for no certificate, and uses any that its site has.
        route = dataclasses.replace(route, tls=choice.certificate is not None, tls_secret=None)
    return dataclasses.replace(resolved, route=route, site=sites[resolved.site.name])


def whole_site(policy: Policy, use: SiteUse, choice: Choice) -> Site:
    """Add to a site what follows from its certificate and from all of its routes."""
    site = dataclasses.replace(
        use.site,
        passthrough=use.passthrough,
        fenced=use.site.host is not None and policy.default_host is None,
        shadowed=choice.shadowed,
    )
    if use.verifying and use.verifying.route.client_ca_secret:
        name = use.verifying.route.client_ca_secret
        client_ca = policy.references.client_ca(use.verifying.namespace, name)
        assert isinstance(client_ca, str), "admission has checked it"
        site = dataclasses.replace(site, client_ca=client_ca)
    if choice.withheld:  # No tenant may read its key.
        site = dataclasses.replace(site, namespace=policy.provider.namespace, shared=True)
    return site


def _credentials(policy: Policy, resolved: ResolvedRoute) -> Credentials | None:
    secret = resolved.route.basic_auth_secret
    if secret is None:
        return None
    credentials = policy.references.credentials(resolved.namespace, secret)
    assert isinstance(credentials, Credentials), "admission has checked it"
    return credentials
