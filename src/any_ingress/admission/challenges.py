"""Adds the routes for ACME's HTTP-01 challenges, which belong to a site and to no consumer.

Whoever answers a host's challenge can get a certificate for it. So only the operator and the
host's owner may, and only while a challenge is due: at other times the application has the path.
The routes are plain HTTP and have no guards, and none leads to an application.
"""

import dataclasses
from collections.abc import Mapping

from ingress_routes import Route

from ..certificates import Choice
from ..model import Backend, Exclusion, HostRank, Place, RequestedRoute, ResolvedRoute, Site, names
from ..model.cert_manager import SOLVER_PORT, Solver
from .decision import Decisions, Served, each_decision
from .denials import FORBIDDEN
from .hosts import CHALLENGE_PREFIX
from .policy import Policy
from .sites import SiteUse

ROUTE = "acme-challenge"


def challenge_routes(
    policy: Policy,
    decisions: Decisions,
    sites: Mapping[str, SiteUse],
    choices: Mapping[str, Choice],
    acme_charm: Backend | None = None,
) -> list[Served]:
    """Return what the sites need. `acme_charm` is the related CA, if it answers challenges."""
    taken: set[Place | None] = set()
    with_tls_secret = set()
    for decision in each_decision(decisions):
        for resolved in decision.active():
            if resolved is not decision.reserved:
                taken.add(resolved.place)
            if resolved.site and resolved.requested.route.tls_secret:
                with_tls_secret.add(resolved.site.name)

    found = []
    for name, use in sites.items():
        site, choice = use.site, choices.get(name, Choice())
        solver = _solver_for(policy, site, choice, name in with_tls_secret)
        if solver:
            found.append(Served.plain(_to_solver(policy, site, solver)))
        # HTTP-01 cannot prove a wildcard.
        if acme_charm and choice.awaits_ca and HostRank.of(site.host) != HostRank.WILDCARD:
            found.append(_to_acme_charm(policy, site, acme_charm))
        elif site.host and policy.settings.shares(site.host):
            # Or the model that has / there could get a certificate for the others' host.
            found.append(Served.plain(_route(policy, site, "denied", CHALLENGE_PREFIX, None)))
    return [served for served in found if _can_serve(policy, served.rendered, taken)]


def _can_serve(policy: Policy, resolved: ResolvedRoute, taken: set[Place | None]) -> bool:
    """A route that the host's owner has at that place stays, and a Gateway may lack port 80."""
    if resolved.place in taken:
        return False
    return policy.controller.unsupported(resolved, policy.provider) is None


def _solver_for(policy: Policy, site: Site, choice: Choice, has_tls_secret: bool) -> Solver | None:
    solvers = policy.references.solvers
    if choice.order and (policy.provider.namespace, choice.order.host) in solvers:
        return solvers[policy.provider.namespace, choice.order.host]
    if has_tls_secret and site.host and not site.shared:
        return solvers.get((site.namespace, site.host))
    return None


def _to_solver(policy: Policy, site: Site, solver: Solver) -> ResolvedRoute:
    backend = Backend(
        service="",
        namespace=solver.namespace,
        app="cert-manager",
        unit=None,
        addresses=(),
        port=SOLVER_PORT,
        protocol="http",
        server_name=solver.host,
        selector=solver.labels,
    )
    return _route(policy, site, "solver", f"{CHALLENGE_PREFIX}/{solver.token}", backend)


def _to_acme_charm(policy: Policy, site: Site, backend: Backend) -> Served:
    """Route the whole prefix, since we do not know its tokens, and let no path climb out."""
    resolved = _route(policy, site, "charm", CHALLENGE_PREFIX, backend)
    if policy.controller.can_exclude(policy.provider):
        return Served(resolved, resolved, (Exclusion(host_has_guard=True),))
    return Served.plain(resolved)


def _route(
    policy: Policy, site: Site, purpose: str, path: str, backend: Backend | None
) -> ResolvedRoute:
    """Return a route to the backend or, with none, a denial."""
    provider = policy.provider
    name = names.object_name(
        f"acme-{purpose}-{site.host or ''}", provider.name, site.name, purpose
    )
    namespace, app = provider.namespace, provider.app
    if backend:
        namespace, app = backend.namespace, backend.app
    route = Route(
        ROUTE if backend else f"denied-{ROUTE}",
        backend.port if backend else 1,
        host=site.host,
        path=path,
        match="prefix" if path == CHALLENGE_PREFIX else "exact",
        tls=False,
        redirect=False,
    )
    return ResolvedRoute(
        owner=site.name,
        requested=RequestedRoute(namespace, app, route),
        route=route,
        name=name,
        namespace=namespace,
        site=site,
        tenant=namespace,
        backends=(dataclasses.replace(backend, service=name),) if backend else (),
        answer=None if backend else FORBIDDEN,
    )
