"""Judges one route by itself, and fills in its defaults."""

import dataclasses

from .. import controllers
from ..controllers import Controller
from ..model import Consumer, Problem, Provider, RequestedRoute, ResolvedRoute, Site, names
from ..settings import Settings, is_name
from .references import References


class _RefusedError(Exception):
    def __init__(self, problem: Problem):
        self.problem = problem


def _forbidden(message: str) -> _RefusedError:
    return _RefusedError(Problem("not-allowed", message, "operator"))


@dataclasses.dataclass(frozen=True)
class Policy:
    """Everything that a route is judged against, other than other routes.

    `has_source` says whether the operator has set up a source of certificates.
    """

    settings: Settings
    provider: Provider
    controller: Controller
    facts: References
    has_source: bool = False

    @property
    def address(self) -> str | None:
        """The name or IP address under which default URLs lie."""
        return self.settings.hostname or self.provider.address

    def locate(
        self, consumer: Consumer, ask: RequestedRoute, covers: tuple[str, ...] | None = None
    ) -> ResolvedRoute | Problem:
        """Say where a route belongs, if the operator's policy lets it be there.

        `covers` stands in for the route's `tls-secret`, when an earlier version of it is served.
        """
        try:
            return self._locate(consumer, ask, covers)
        except _RefusedError as refused:
            return refused.problem

    def equip(self, resolved: ResolvedRoute) -> ResolvedRoute | Problem:
        """Check that the controller, and the consumer's own Secret, can make a route work."""
        if resolved.forward_auth and not resolved.forward_auth.url:
            return Problem.ours("the forward-auth service has given no usable address")
        fitted = self.fit(resolved)
        if isinstance(fitted, ResolvedRoute) and (secret := fitted.route.basic_auth_secret):
            credentials = self.facts.credentials(fitted.namespace, secret)
            if isinstance(credentials, Problem):
                return credentials
        return fitted

    def fit(self, resolved: ResolvedRoute) -> ResolvedRoute | Problem:
        """Check that the controller can do all that a route needs, other than its hints."""
        lacking = self.controller.unsupported(resolved, self.provider)
        if lacking is None:
            return resolved
        who = f"controller {self.controller.name}"
        for hint in resolved.requested.hints:
            route = dataclasses.replace(resolved.route, **{hint.replace("-", "_"): None})
            note = _notes(resolved.note, f"served without {hint}: {who} cannot do {lacking}")
            without = dataclasses.replace(resolved, route=route, note=note)
            if self.controller.unsupported(without, self.provider) != lacking:
                return self.fit(without)
        able = [c.name for c in controllers.every() if not c.unsupported(resolved, self.provider)]
        others = f"{', '.join(able)} can" if able else "no controller can serve this route"
        return Problem("unsupported", f"{who} cannot do {lacking}; {others}")

    def home(self, consumer: Consumer, model: str) -> str | None:
        """Return a consumer's namespace, if it has one that can be believed and written to."""
        namespace = self.facts.namespace(model, consumer.uuid)
        if namespace is None or namespace.terminating:
            return None
        trusted = consumer.by_operator or not self.settings.verify_models
        verified = consumer.uuid is not None and namespace.uuid == consumer.uuid
        return namespace.name if trusted or verified else None

    def url(self, resolved: ResolvedRoute) -> str | None:
        route, provider = resolved.route, self.provider
        if resolved.site and resolved.requested.route.host is None and provider.upstream_url:
            return provider.upstream_url.rstrip("/") + route.path
        if not (host := route.host or self.address):
            return None
        host = f"[{host}]" if ":" in host else host
        if route.public_port:
            return f"tcp://{host}:{provider.public_port(route.public_port)}"
        scheme, usual = ("https", 443) if route.tls else ("http", 80)
        port = provider.public_port(usual)
        return f"{scheme}://{host}{'' if port == usual else f':{port}'}{route.path}"

    def _locate(
        self, consumer: Consumer, ask: RequestedRoute, covers: tuple[str, ...] | None
    ) -> ResolvedRoute:
        namespace, tenant = self._tenancy(consumer, ask)
        if not self.settings.allows_model(ask.model):
            raise _forbidden(f"model {ask.model} is not in the provider's allowed-models")
        provider, route = self.provider, ask.route
        auth = provider.forward_auth
        resolved = ResolvedRoute(
            owner=consumer.key,
            requested=ask,
            route=route,
            name=names.object_name(
                f"{ask.app}-{route.name}", provider.uuid, provider.app, consumer.key, route.name
            ),
            namespace=namespace,
            site=None,
            tenant=tenant,
            forward_auth=auth if auth and ask.app in auth.apps else None,
            note=ask.note,
        )
        if route.protocol == "tcp":
            if resolved.forward_auth:
                message = "forward-auth guards this application, and cannot guard protocol tcp"
                raise _RefusedError(Problem("unsupported", message, "operator"))
            if route.public_port not in provider.tcp_ports:
                raise _forbidden(f"port {route.public_port} is not in the provider's tcp-ports")
            return resolved
        if provider.upstream_url and not route.host and (route.allow_from or route.rate_limit):
            # Every client would seem to come from that ingress's pods.
            message = (
                "allow-from and rate-limit need a host of their own, "
                "since the provider is behind another ingress"
            )
            raise _RefusedError(Problem("unsupported", message))
        resolved = self._with_tls(self._with_site(resolved))
        return self._with_covers(resolved, covers) if route.tls_secret else resolved

    def _tenancy(self, consumer: Consumer, ask: RequestedRoute) -> tuple[str, str]:
        """Return the namespace for a route's objects, and the tenant that it counts against."""
        if home := self.home(consumer, ask.model):
            return home, ask.model

        def unverified(message: str) -> _RefusedError:
            return _RefusedError(Problem("unverified", message, "operator"))

        namespace = self.facts.namespace(ask.model, consumer.uuid)
        if namespace and namespace.terminating:
            raise unverified(f"namespace {ask.model} is being deleted")
        if consumer.by_operator:
            raise unverified(f"there is no namespace for model {ask.model}")
        if consumer.uuid is None and (namespace or self.settings.verify_models):
            raise unverified("Juju gave no UUID for this model, and verify-models is on")
        if namespace:
            # Even with allow-external: the name would bring that model's rights with it.
            raise unverified(
                f"namespace {ask.model} is not this relation's model's, and verify-models is on; "
                "allow-external serves only models that have no namesake in the cluster"
            )
        if not self.settings.allow_external:
            raise unverified(
                f"model {ask.model} has no namespace in the provider's cluster, "
                "and allow-external is off"
            )
        if ask.route.tls_secret or ask.route.basic_auth_secret:
            message = "an application outside the cluster has no Secrets to name"
            raise _RefusedError(Problem("invalid", message))
        if not ask.addresses:
            raise _RefusedError(Problem("no-backend", "no unit has reported a usable address"))
        return self.provider.namespace, f"external:{consumer.uuid or ask.model}"

    def _with_site(self, resolved: ResolvedRoute) -> ResolvedRoute:
        ask, route = resolved.requested, resolved.route
        if route.host:
            self._check_host(ask.model, route.host, f"host {route.host}")
            host, path, shared = route.host, route.path, self.settings.shares(route.host)
        elif self.settings.routing_mode == "subdomain" and not self.provider.upstream_url:
            host, path, shared = f"{ask.default_name}.{self.address}", route.path, False
            if len(ask.default_name) > 63 or len(host) > 253:
                message = f"{ask.default_name} is too long for a host's name: ask for a host"
                raise _RefusedError(Problem("invalid", message))
        else:
            # Behind another ingress, requests arrive under whatever name that one has.
            named = is_name(self.address) and not self.provider.upstream_url
            host, shared = self.address if named else None, True
            path = f"/{ask.default_name}{route.path if route.path != '/' else ''}"

        rewrite = route.rewrite
        if route.match == "prefix":
            path, rewrite = path.rstrip("/") or "/", rewrite and (rewrite.rstrip("/") or "/")
        try:
            route = dataclasses.replace(
                route, host=host, path=path, rewrite=None if rewrite == path else rewrite
            )
        except ValueError as error:
            raise _RefusedError(Problem("invalid", f"under the default URL, {error}")) from None
        provider = self.provider
        name = names.site_name(provider.name, host, None if shared else resolved.tenant)
        site = Site(host, provider.namespace if shared else resolved.namespace, name, shared)
        return dataclasses.replace(resolved, route=route, site=site)

    def _check_host(self, model: str, host: str, what: str) -> None:
        settings, ours = self.settings, self.address or ""
        parent = host.removeprefix("*.") if host.startswith("*.") else None
        if host == ours or parent == ours.partition(".")[2]:
            message = f"{what} would take the provider's own hostname: name another host, or none"
            raise _RefusedError(Problem("not-allowed", message))
        if parent == ours and settings.routing_mode == "subdomain":
            message = f"{what} would take other applications' default URLs"
            raise _RefusedError(Problem("not-allowed", message))
        if not settings.allows_host(model, host):
            raise _forbidden(f"{what} is not in the provider's allowed-hosts for this model")
        if parent and not settings.shares(host) and settings.shares_under(parent):
            raise _forbidden(f"{what} would take one of the provider's shared-hosts")

    def _with_tls(self, resolved: ResolvedRoute) -> ResolvedRoute:
        route, required = resolved.route, self.settings.require_tls
        if route.tls is False and required:
            message = "tls is false, but the provider has require-tls"
            raise _RefusedError(Problem("not-allowed", message))
        tls = route.tls
        if tls is None:
            tls = bool(required or self.has_source or route.tls_secret)
        if (upstream := self.provider.upstream_url) and resolved.requested.route.host is None:
            if (required or route.tls) and not upstream.startswith("https:"):
                message = "the ingress in front of the provider has no TLS"
                raise _RefusedError(Problem("no-certificate", message, "operator"))
            if route.tls_secret:
                raise _RefusedError(Problem("not-allowed", "tls-secret needs a host of its own"))
            tls = False

        idle = [key for key in ("redirect", "hsts") if getattr(route, key) and not tls]
        route = dataclasses.replace(
            route,
            tls=tls,
            redirect=tls and (required or route.redirect is not False),
            hsts=route.hsts if tls else None,
        )
        note = f"no {' or '.join(idle)}, since the provider serves it without TLS" if idle else ""
        return dataclasses.replace(resolved, route=route, note=_notes(resolved.note, note))

    def _with_covers(
        self, resolved: ResolvedRoute, covers: tuple[str, ...] | None
    ) -> ResolvedRoute:
        site, name = resolved.site, resolved.route.tls_secret
        assert site and name
        if site.shared or not site.host:
            message = "tls-secret needs a host of its own, and this one is shared between models"
            raise _RefusedError(Problem("not-allowed", message))
        if covers is None:
            found = self.facts.covers(resolved.namespace, name, site.host)
            if isinstance(found, Problem):
                raise _RefusedError(found)
            covers = found
        # Controllers pool certificates, so a host in one is as good as claimed.
        for host in covers:
            what = f"{host}, which tls-secret {name!r} also covers,"
            self._check_host(resolved.requested.model, host, what)
            if self.settings.shares(host):
                raise _forbidden(f"{what} is shared between models")
        return dataclasses.replace(resolved, covers=covers)


def _notes(*notes: str) -> str:
    return "; ".join(filter(None, notes))
