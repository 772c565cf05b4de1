"""Which hosts a model may name, and which paths it may have on the provider's own hostname."""

from collections.abc import Sequence

from ..model import Problem, RequestedRoute, wildcard_over
from ..settings import Settings
from .refusals import RefusedError, forbidden

CHALLENGE_PREFIX = "/.well-known/acme-challenge"
# Whoever answers under one of these can get a certificate for the hostname.
_VALIDATION_PATHS = (f"{CHALLENGE_PREFIX}/", "/.well-known/pki-validation/")


def check_host(settings: Settings, ours: Sequence[str], model: str, host: str, what: str) -> None:
    """Raise RefusedError, with `what` for the host, unless the model may have it."""
    parent = host.removeprefix("*.") if host.startswith("*.") else None
    if any(host in (own, wildcard_over(own)) for own in ours):
        message = f"{what} would take the provider's own hostname: name another host, or none"
        raise RefusedError(Problem("not-allowed", message))
    if parent == settings.hostname and settings.routing_mode == "subdomain":
        message = f"{what} would take other applications' default URLs"
        raise RefusedError(Problem("not-allowed", message))
    if not settings.allows_host(model, host):
        raise forbidden(f"{what} is not in the provider's allowed-hosts for this model")
    check_not_reserved(settings, model, host, what)
    if parent and not settings.shares(host) and settings.shares_under(parent):
        raise forbidden(f"{what} would take one of the provider's shared-hosts")


def check_not_reserved(settings: Settings, model: str, host: str, what: str) -> None:
    if settings.reserves_from(model, host):
        raise forbidden(f"{what} is kept for another model by the provider's reserved-hosts")


def check_shared_path(host: str, path: str) -> None:
    """Raise RefusedError for a path that would let one model get a shared host's certificate."""
    if f"{path.lower()}/".startswith(f"{CHALLENGE_PREFIX}/"):  # NGINX ignores case.
        raise forbidden(f"path {path} is for ACME challenges, and models share {host}")


def check_root_path(requested: RequestedRoute, hostname: str | None, settings: Settings) -> None:
    """Raise RefusedError unless it may. `hostname` is None if its route would match any host."""
    path, is_prefix = requested.route.path, requested.route.match == "prefix"
    own_host = "the operator can give it a host with overrides"
    if path == "/" and is_prefix:
        raise forbidden(f"path / would take the provider's whole hostname: {own_host}")
    folder = path.lower().rstrip("/") + "/"
    for kept in _VALIDATION_PATHS:
        if folder.startswith(kept) or (is_prefix and kept.startswith(folder)):
            raise forbidden(f"path {path} would take {kept} on the provider's hostname")

    if path.startswith(f"/{requested.model}-"):
        return  # The model could have had this as a default URL.
    if hostname is None:
        # The route would also answer on other models' hosts, wherever they have no route.
        raise forbidden(
            f"path {path} does not start with /{requested.model}-, and so needs a DNS name in the "
            f"provider's hostname, with no ingress in front; or {own_host}"
        )
    check_not_reserved(settings, requested.model, hostname, f"path {path} on {hostname}")
