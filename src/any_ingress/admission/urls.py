"""The URL under which a consumer builds its own, where its format gives it no whole URL."""

from collections.abc import Iterable

from ..model import ResolvedRoute
from .decision import Decision
from .policy import Policy


def root_url_for(policy: Policy, decisions: Iterable[Decision]) -> str | None:
    """Return the scheme and host of the consumer's routes, or else the provider's own."""
    served = [decision.reached for decision in decisions]
    routes = [resolved for resolved in served if resolved and _is_ours_to_place(policy, resolved)]
    if not routes:
        return policy.root_url()
    first = min(routes, key=lambda resolved: bool(resolved.route.public_port))
    url = policy.url(first)
    if url is None:
        return None
    if first.site is None:
        url = url.replace("tcp", "http", 1)
    else:
        url = url.removesuffix(first.route.path)
    if first.route.public_port:
        return url.rpartition(":")[0]  # The consumer adds each of its ports itself.
    return url


def _is_ours_to_place(policy: Policy, resolved: ResolvedRoute) -> bool:
    """Leave out a host that the consumer chose: it may have derived that from our last answer."""
    host = resolved.requested.route.host
    if host is None:
        return True
    return any(entry.host == host for entry in policy.settings.overrides)
