"""Placements made by hand, for tests that need no admission."""

import dataclasses

from any_ingress.model import Provider, RequestedRoute, ResolvedRoute, Site, names
from ingress_routes import Route

PROVIDER = Provider("edge", "ingress", "0b1c5d1e-8f0a-4c57-9d3b-6a2e7f4c9a10")


def place(keys, model="shop", provider=PROVIDER, shared=False, **details):
    """Place a route, given by its wire keys, as admission would in path mode with no hostname."""
    asked = Route.from_wire({"name": "web", "port": 8080, **keys})
    name = names.object_name(f"echo-{asked.name}", provider.name, model, asked.name)
    route, site = asked, None
    if asked.protocol != "tcp":
        route = _with_defaults(asked, model)
        shared = shared or route.host is None
        site_name = names.site_name(provider.name, route.host, None if shared else model)
        site = Site(route.host, provider.namespace if shared else model, site_name, shared)
    return ResolvedRoute(
        "ingress-1",
        RequestedRoute(model, "echo", asked),
        route,
        name,
        model,
        site,
        model,
        **details,
    )


def _with_defaults(route, model):
    path = route.path if route.host else f"/{model}-echo{route.path}"
    rewrite = route.rewrite
    if route.match == "prefix":
        path = path.rstrip("/") or "/"
        rewrite = rewrite and (rewrite.rstrip("/") or "/")
    tls = bool(route.tls or route.tls_secret)
    return dataclasses.replace(
        route,
        path=path,
        rewrite=None if rewrite == path else rewrite,
        tls=tls,
        redirect=tls and route.redirect is not False,
    )
