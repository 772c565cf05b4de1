"""Works out what a route holds from the URL that it was told, when its record has been lost.

The records go when the provider scales to zero, but its replies stay in the relations.
"""

import dataclasses
import urllib.parse

from ..model import Consumer, RequestedRoute, ResolvedRoute, ToldUrl
from .policy import Policy


def recover(
    policy: Policy, consumer: Consumer, requested: RequestedRoute, told: ToldUrl
) -> ResolvedRoute | None:
    """Return the request as it can be served where the URL points, or None if it cannot be."""
    if requested.route.public_port:
        port = _public_port(policy, requested, told)
        if port is None:
            return None
        route = dataclasses.replace(requested.route, public_port=port)
        requested = dataclasses.replace(requested, route=route)
    resolved = policy.resolve(consumer, requested)
    if isinstance(resolved, ResolvedRoute):
        resolved = policy.check(resolved)
    if isinstance(resolved, ResolvedRoute) and _is_at(policy, resolved, told):
        return resolved
    return None


def _public_port(policy: Policy, requested: RequestedRoute, told: ToldUrl) -> int | None:
    if (told.scheme == "tcp") != (requested.route.protocol == "tcp"):
        return None
    if not told.refused:
        return requested.route.public_port
    # The URL is that of the version before the refused edit. A node port says nothing of it.
    return told.port if told.port in policy.provider.tcp_ports else None


def _is_at(policy: Policy, resolved: ResolvedRoute, told: ToldUrl) -> bool:
    """Leave aside the address and the ports, which a rebuilt provider may have anew."""
    if resolved.site is None:
        return True
    if resolved.requested.route.host is None:
        if resolved.requested.at_root or resolved.route.public_port:
            return told.path == urllib.parse.urlsplit(policy.url(resolved) or "").path
        return resolved.requested.default_name in told.url
    return (told.host, told.path) == (resolved.route.host, resolved.route.path)
