"""Refuses a route whose keys are sound, but cannot work where the route has been placed."""

import urllib.parse

from ..model import Problem, ResolvedRoute
from .refusals import RefusedError


def check_forward_auth(resolved: ResolvedRoute) -> None:
    route = resolved.route
    if resolved.forward_auth and (route.redirect_to or route.protocol in ("tcp", "tls")):
        what = "redirect-to" if route.redirect_to else f"protocol {route.protocol}"
        message = f"forward-auth guards this application, and cannot guard {what}"
        raise RefusedError(Problem("unsupported", message, "operator"))


def check_own_host(resolved: ResolvedRoute) -> None:
    """Refuse a change to the TLS handshake of a host that other models are on."""
    route = resolved.route
    if not (resolved.site and resolved.site.shared):
        return
    if route.client_ca_secret or route.protocol == "tls":
        what = "client-ca-secret" if route.client_ca_secret else "protocol tls"
        message = f"{what} needs a host of its own, and this one is shared between models"
        raise RefusedError(Problem("not-allowed", message))


def check_redirect(resolved: ResolvedRoute) -> None:
    """Refuse a redirect to the route itself, which a client would follow for ever."""
    route = resolved.route
    if route.redirect_to is None:
        return
    target = urllib.parse.urlsplit(route.redirect_to)
    if route.match == "exact":
        inside = target.path == route.path
    else:
        inside = f"{target.path}/".startswith(route.path.rstrip("/") + "/")
    if inside and target.port is None and target.hostname == route.host:
        message = (
            f"redirect-to {route.redirect_to} lies within the route itself: "
            "name another host or path, or set match to exact"
        )
        raise RefusedError(Problem("invalid", message))
