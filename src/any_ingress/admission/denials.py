"""Makes the denial for a guarded place: a route with no backend, which answers 403.

While a guarded route is not served, its denial keeps a wider route from getting its requests.
"""

import dataclasses

from ingress_routes import Route

from ..model import FixedAnswer, Provider, RequestedRoute, ResolvedRoute, names

FORBIDDEN = FixedAnswer(403)


def place_of(requested: RequestedRoute, tls: bool) -> RequestedRoute:
    """Return a request for the same host and path, without whatever got the route refused.

    With `tls`, it gets a certificate whenever the route itself would have got the provider's.
    """
    route = requested.route
    wanted = route.tls if tls and not route.tls_secret else False
    bare = Route(route.name, 1, host=route.host, path=route.path, match=route.match, tls=wanted)
    return requested.stand_in(bare)


def denial_at(resolved: ResolvedRoute, provider: Provider) -> ResolvedRoute:
    """Return the denial for a route's place. It keeps the route's certificate.

    It is named after the place, so that the denials of one consumer's routes never overlap.
    """
    route = resolved.route
    place = (resolved.owner, route.host, route.match, route.path)
    bare = Route(
        f"denied-{names.digest(*place)}",
        1,
        host=route.host,
        path=route.path,
        match=route.match,
        tls=route.tls,
        tls_secret=route.tls_secret,
        redirect=False,
    )
    name = names.object_name(f"{resolved.requested.app}-denied", provider.name, *place)
    return dataclasses.replace(
        resolved,
        requested=place_of(resolved.requested, tls=True),
        route=bare,
        name=name,
        backends=(),
        answer=FORBIDDEN,
        forward_auth=None,
        note="",
    )
