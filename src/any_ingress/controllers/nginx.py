"""The dialect of ingress-nginx. That controller is retired, so the one we run is Traefik."""

import json
import re
from collections.abc import Callable, Mapping

from ingress_routes import Route

from ..model import HostRank, Provider, ResolvedRoute
from ..model.kinds import INGRESS, INGRESS_CLASS, Kind
from ..model.rules import Rewrite
from . import ON_FOREIGN, _traefik

# Both controllers try the longest pattern first. These ends make an exact path longer than a
# prefix that it starts with, and leave room between them for the prefix's redirect.
_PREFIX_END = "(/|$)(.*)"
_EXACT_END = "$" * (len(_PREFIX_END) + 2)
# Traefik goes by length across hosts too. The pattern of a route with a wildcard or with no host
# is kept below this, and the more specific kind of host is given as much again.
_HOST_STEP = 300
# The time that a connection to a backend lay idle counts against the next request's timeout.
_KEEPALIVE_SECONDS = 1
# What ingress-nginx lets through in rewrite-target and x-forwarded-prefix, less its `$`.
_PLAIN_PATH = re.compile(r"[-._~a-zA-Z0-9/:]*")
# ingress-nginx drops an Ingress whose path looks like an attack on its configuration.
_SUSPECT_PATH = re.compile(r"(alias|root).*;|/etc/|/var/run/secrets|_by_lua")


class Nginx(_traefik.ServedByTraefik):
    """Writes one annotated Ingress for each route."""

    name = "nginx"
    features = frozenset(
        {
            "wildcard hosts",
            "percent escapes in paths",
            "protocol https",
            "protocol h2c",
            "protocol tcp",
            "timeout",
            "hsts",
            "max-body-size",
            "rate-limit",
            "request-headers",
            "response-headers",
            "cors-origins",
            "allow-from",
            "sticky",
            "basic-auth-secret",
            "forward-auth",
        }
    )
    # ingress-nginx matches decoded paths, has snippets off, answers 503 for 429, and neither tells
    # an authentication service the URL in X-Forwarded-Uri nor passes on its redirects.
    foreign_features = frozenset(
        {
            "wildcard hosts",
            "protocol https",
            "protocol h2c",
            "timeout",
            "max-body-size",
            "cors-origins",
            "allow-from",
            "sticky",
            "basic-auth-secret",
        }
    )
    kinds = (
        _traefik.TLS_STORE,
        _traefik.MIDDLEWARE,
        _traefik.INGRESS_ROUTE_TCP,
        _traefik.INGRESS_ROUTE,
        INGRESS,
    )
    provider_kinds = (INGRESS_CLASS,)
    annotation_domains = ("nginx.ingress.kubernetes.io",)

    def options(self, provider: Provider) -> Mapping[str, object]:
        options = {
            "ingressClass": provider.ingress_class,
            "controllerClass": controller_class(provider),
            "httpEntryPoint": "web",
            "httpsEntryPoint": "websecure",
            "allowSnippetAnnotations": "true",
            "disableSvcExternalName": "true",
            "upstreamKeepaliveTimeout": _KEEPALIVE_SECONDS,
        }
        return {f"providers.kubernetesIngressNGINX.{k}": value for k, value in options.items()}

    def obeyed(self, provider: Provider) -> Mapping[Kind, str]:
        ours = {} if provider.foreign_class else super().obeyed(provider)
        return {INGRESS: _traefik.has_class(provider), **ours}

    def beyond_limits(self, resolved: ResolvedRoute, provider: Provider) -> str | None:
        route = resolved.route
        missing = super().beyond_limits(resolved, provider)
        if missing:
            return missing
        if provider.foreign_class:
            missing = _foreign_limit(resolved)
            return missing and f"{missing} {ON_FOREIGN}"
        values = [
            *(route.request_headers or {}).values(),
            *(route.response_headers or {}).values(),
        ]
        if re.search(r'["\\]', "".join(values)):
            return "header values with a double quote or a backslash"
        rewrite = resolved.rewrite
        if resolved.forward_auth and rewrite and (not rewrite.strips or "$" in route.path):
            return "forward-auth with a rewrite that does more than strip a plain prefix"
        quoted = pattern(route).replace("\\", "\\\\")
        if resolved.host_rank != HostRank.NAMED and len(quoted.encode()) >= _HOST_STEP:
            return "so long a path with a wildcard host or none"
        return None

    def filters(self) -> Mapping[str, Callable[..., object]]:
        return {
            **super().filters(),
            "controller_class": controller_class,
            "pattern": pattern,
            "rewrite_target": rewrite_target,
            "silence": silence,
            "rule": rule,
            "padding": padding,
            "snippet": snippet,
        }


def _foreign_limit(resolved: ResolvedRoute) -> str | None:
    route = resolved.route
    if route.rewrite and not _PLAIN_PATH.fullmatch(route.path + route.rewrite):
        return "a rewrite with characters other than letters, digits and -._~:/"
    if _SUSPECT_PATH.search(route.path):
        return "a path that looks like NGINX configuration"
    return None


def controller_class(provider: Provider) -> str:
    # Not k8s.io/ingress-nginx, or every such controller in the cluster would serve our class.
    return f"any-ingress.io/{provider.name}"


def pattern(route: Route) -> str:
    """Spell a route's path as a regular expression.

    One rewrite on a host turns all of its paths into patterns that ignore case and have no end,
    so every path is written as one.
    """
    if route.path == "/" and route.match == "prefix":
        return "/(.*)"
    literal = re.sub(r"[.+*()$]", r"\\\g<0>", route.path[1:])
    # Traefik routes by the decoded path, and rewrites the encoded one, with the same pattern.
    literal = _traefik.ESCAPES.sub(_either_spelling, literal)
    return f"/(?-i){literal}{_EXACT_END if route.match == 'exact' else _PREFIX_END}"


def _either_spelling(escapes: re.Match[str]) -> str:
    decoded = "".join(rf"\x{{{ord(char):x}}}" for char in _traefik.routing_path(escapes[0]))
    return f"(?:{escapes[0]}|{decoded})"


def rewrite_target(rewrite: Rewrite) -> str:
    """Spell a rewrite's replacement with the groups of `pattern`."""
    target = rewrite.replacement.replace("$", "$$")
    if rewrite.exact:
        return target
    if rewrite.path == "/":
        return f"{target}/$1"
    return "/$2" if rewrite.strips else f"{target}$1$2"


def silence(resolved: ResolvedRoute, provider: Provider) -> int:
    """Return the seconds of the dialect's one timeout, for requests and websockets alike."""
    if provider.foreign_class:
        return resolved.upgraded_timeout
    return resolved.upgraded_timeout + _KEEPALIVE_SECONDS


def rule(resolved: ResolvedRoute) -> str:
    """Return the rule that Traefik makes of a route's Ingress. Its length is its priority."""
    path = f"PathRegexp({json.dumps('(?i)^' + pattern(resolved.route))})"
    if resolved.route.host is None:
        return path
    return f'(Host("{resolved.route.host}") || Host("{padding(resolved)}")) && {path}'


def padding(resolved: ResolvedRoute) -> str:
    """Return an alias that nobody asks for, whose length ranks the route's kind of host."""
    length = _HOST_STEP * resolved.host_rank
    return f"{resolved.name}.".ljust(length, "x") + ".invalid" if length else ""


def snippet(resolved: ResolvedRoute) -> str:
    """Write the directives that set a route's headers."""
    lines = [
        *(f'proxy_set_header {k} "{v}";' for k, v in resolved.request_headers.all.items()),
        *(f'more_set_headers "{k}: {v}";' for k, v in resolved.response_headers.all.items()),
    ]
    text = "\n".join(lines)
    # There is no escape for a dollar sign, but a variable's value is not expanded again.
    return 'set $dollar "$";\n' + text.replace("$", "${dollar}") if "$" in text else text


CONTROLLER = Nginx()
