"""Decides to which Gateway or ListenerSet a route attaches, and where its HTTPRoutes lie."""

import json

from ...model import Manifest, Provider, ResolvedRoute, Site, names
from ...model.gateways import GATEWAY, HTTP_ROUTE, LISTENER_SET, PORTS
from ...model.kinds import Kind


def parent_name(site: Site, provider: Provider) -> str:
    """Name a site's Gateway or ListenerSet so that a route's reference shows it to be ours."""
    return site.name + _suffix(provider)


def route_namespace(site: Site, provider: Provider) -> str:
    """Return the namespace of a site's HTTPRoutes.

    The operator's Gateway need then admit only ours, and no tenant can attach a route to it.
    """
    return provider.namespace if provider.gateway else site.namespace


def own_listeners(site: Site, provider: Provider, tls: bool) -> list[str]:
    """Return the schemes for which we write a site a listener."""
    schemes = ["http", "https"] if tls else ["http"]
    return [scheme for scheme in schemes if _is_ours(site, provider, scheme)]


def parents(site: Site, provider: Provider, schemes: list[str]) -> list[Manifest]:
    """Return the references to the listeners that a site has for these schemes."""
    references = []
    for scheme in schemes:
        if _is_ours(site, provider, scheme):
            references.append(_our_parent(site, provider) | {"sectionName": scheme})
            continue
        listener = provider.implementation.listener_for(site.host, scheme)
        if listener:
            references.append(operators_gateway(provider) | {"sectionName": listener.name})
    return references


def every_parent(site: Site, provider: Provider) -> list[Manifest]:
    """Return references to all of a site's listeners, whether or not it has TLS yet."""
    theirs = [scheme for scheme in PORTS if not _is_ours(site, provider, scheme)]
    references = parents(site, provider, theirs)
    if len(theirs) < len(PORTS):
        references.append(_our_parent(site, provider))
    return references


def operators_gateway(provider: Provider) -> Manifest:
    assert provider.gateway
    namespace, name = provider.gateway
    return _reference(GATEWAY, name) | {"namespace": namespace}


def lacking_listener(resolved: ResolvedRoute, provider: Provider) -> str | None:
    """Name what a route needs of the operator's Gateway, and does not get."""
    route, site = resolved.route, resolved.site
    if not (provider.gateway and site):
        return None
    if resolved.is_denial:
        return None if every_parent(site, provider) else "a host that has no listener"
    schemes = list(resolved.served_schemes)
    if route.redirect and resolved.requested.route.redirect:
        schemes.append("http")  # A redirect that nobody asked for is left to the operator.
    for scheme in schemes:
        if not parents(site, provider, [scheme]):
            listener = f"listener for it on port {PORTS[scheme]} that admits the provider"
            return f"{scheme.upper()} on this host, as the operator's Gateway has no {listener}"
    if route.tls_secret and not _is_ours(site, provider, "https"):
        return "tls-secret, as the operator's Gateway has its own certificate for this host"
    return None


def attachment_tests(provider: Provider) -> dict[Kind, str]:
    """Give a CEL test, for each kind, of whether `object` adds to what serves our routes."""
    ours = f"p.name.endsWith({json.dumps(_suffix(provider))})"
    if provider.gateway is None:
        return {
            GATEWAY: f"object.spec.gatewayClassName == {json.dumps(provider.ingress_class)}",
            HTTP_ROUTE: f"object.spec.?parentRefs.orValue([]).exists(p, {ours})",
        }
    namespace, name = map(json.dumps, provider.gateway)
    named = f"p.name == {name} && p.?namespace.orValue(request.namespace) == {namespace}"
    return {
        LISTENER_SET: f"[object.spec.parentRef].exists(p, {named})",
        HTTP_ROUTE: f"object.spec.?parentRefs.orValue([]).exists(p, {ours} || {named})",
    }


def _is_ours(site: Site, provider: Provider, scheme: str) -> bool:
    return not provider.gateway or provider.implementation.adds_listener(site.host, scheme)


def _our_parent(site: Site, provider: Provider) -> Manifest:
    return _reference(LISTENER_SET if provider.gateway else GATEWAY, parent_name(site, provider))


def _reference(kind: Kind, name: str) -> Manifest:
    return {"group": kind.group, "kind": kind.name, "name": name}


def _suffix(provider: Provider) -> str:
    return f"-{names.digest(provider.uuid, provider.app, length=10)}"
