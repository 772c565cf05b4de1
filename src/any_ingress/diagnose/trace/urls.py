"""Works out how a URL arrives at the controller, and which routes it fits."""

import dataclasses
import difflib
import ipaddress
import posixpath
import re
import string
import urllib.parse
from collections.abc import Sequence

from ingress_routes import Route
from ingress_routes.wire import brief, values

from ...model import HostRank, Provider, wildcard_over
from ...reconcile.listing import ListedRoute, place_of

_SCHEMES = {"ws": "http", "wss": "https", "tls": "https"}
_USUAL_PORTS = {"http": 80, "https": 443}
_MAX_URL = 8000
_MAX_NAMED = 5


class UrlError(ValueError):
    """Text that names nothing that could be traced."""


@dataclasses.dataclass(frozen=True)
class Arrival:
    """A request as the controller gets it.

    Attributes:
        scheme: `http`, `https` or `tcp`; empty if the URL leaves that to the route.
        host: A DNS name or an IP address.
        authority: The `Host` header.
        target: The path and the query.
        public_port: The one of `tcp-ports` on which it arrives, if not on 80 or 443.
        note: How it differs from the URL.
    """

    scheme: str
    host: str
    authority: str
    target: str
    public_port: int | None = None
    note: str = ""

    @property
    def path(self) -> str:
        """The path as controllers match it."""
        path = re.sub("%[0-9A-Fa-f]{2}", _unescaped, self.target.partition("?")[0])
        plain = posixpath.normpath(re.sub("/+", "/", path))
        return plain.rstrip("/") + "/" if path.endswith("/") else plain

    @property
    def url(self) -> str:
        """Without the query, which may hold a token."""
        path = "" if self.scheme == "tcp" else self.target.partition("?")[0]
        return f"{self.scheme}://{self.authority}{path}"


def parse_host(text: str) -> str:
    """Return a DNS name or an IP address in its one form. Raises ValueError."""
    try:
        return str(ipaddress.ip_address(text.strip("[]")))
    except ValueError:
        return values.dns_name(text)


def arrival_of(url: str, provider: Provider) -> Arrival:
    """Undo what lies before the controller: a node port, or the prefix of an upstream ingress."""
    text = url.strip()
    try:
        parts = urllib.parse.urlsplit(text if re.match(r"\w+://", text) else f"//{text}")
        host, dialled = parse_host(parts.hostname or ""), parts.port
        query = f"?{parts.query}" if parts.query else ""
        target = urllib.parse.quote(f"{parts.path or '/'}{query}", safe=string.punctuation)
    except ValueError:
        raise UrlError(f"{brief(url)} is not a URL, such as https://shop.test/cart") from None
    scheme = _SCHEMES.get(parts.scheme, parts.scheme)
    if scheme not in ("", "tcp", *_USUAL_PORTS):
        raise UrlError(f"the URL's scheme is {brief(scheme)}, and must be http, https or tcp")
    if len(target) > _MAX_URL:
        raise UrlError(f"the URL's path and query must be at most {_MAX_URL} characters")
    authority = (f"[{host}]" if ":" in host else host) + (f":{dialled}" if dialled else "")
    arrival = Arrival(scheme, host, authority, target)
    return _past_upstream(arrival, dialled, provider) or _on_its_port(arrival, dialled, provider)


def own_arrival(route: ListedRoute, provider: Provider) -> Arrival | None:
    """Return the request for a route's own URL, if it has one."""
    try:
        arrival = arrival_of(route.url.replace("://*.", "://trace.", 1), provider)
    except UrlError:
        return None
    if route.route and route.route.public_port:
        # The URL may be from before a change of node ports.
        return dataclasses.replace(arrival, public_port=route.route.public_port, note="")
    return arrival


def fitting(arrival: Arrival, routes: Sequence[ListedRoute]) -> list[ListedRoute]:
    """Return the routes that serve or ask for this request, in the order that controllers try."""
    ranked = []
    for route in routes:
        rank = _rank(arrival, route.route)
        if rank is not None:
            ranked.append(((*rank, route.serving is not None, not route.is_canary), route))
    ranked.sort(key=lambda pair: pair[0], reverse=True)
    return [route for _, route in ranked]


def denier(
    arrival: Arrival, routes: Sequence[ListedRoute], taker: ListedRoute | None
) -> ListedRoute | None:
    """Return the route whose denial gets this request ahead of `taker`, if there is one."""
    best, found = _rank(arrival, taker.route) if taker else None, None
    for route in routes:
        for denial in route.accepted.guarded:
            rank = _rank(arrival, denial.route)
            if rank is not None and (best is None or rank > best):
                best, found = rank, route
    return found


def why_unrouted(arrival: Arrival, routes: Sequence[ListedRoute]) -> str:
    """Say why no route fits, and name the nearest."""
    if arrival.public_port:
        return f"no route has port {arrival.public_port}"
    hosts, beside = set(), []
    for route in routes:
        if route.route and not route.route.public_port:
            hosts.add(route.host)
            if route.host in (arrival.host, wildcard_over(arrival.host)):
                beside.append(place_of(route.route))
    if beside:
        nearest = difflib.get_close_matches(arrival.host + arrival.path, beside, _MAX_NAMED, 0)
        more = f" and {len(beside) - len(nearest)} more" if len(beside) > len(nearest) else ""
        return f"no route has path {arrival.path}: the host has {', '.join(nearest)}{more}"
    close = difflib.get_close_matches(arrival.host, sorted(hosts), n=1, cutoff=0.8)
    hint = f": did you mean {close[0]}?" if close else ""
    return f"no route has host {arrival.host}{hint}"


def _past_upstream(arrival: Arrival, dialled: int | None, provider: Provider) -> Arrival | None:
    if not provider.upstream_url or arrival.scheme == "tcp":
        return None
    upstream = urllib.parse.urlsplit(provider.upstream_url)
    ports = (upstream.port, None, _USUAL_PORTS.get(arrival.scheme))
    prefix = upstream.path.rstrip("/")
    rest = arrival.target.removeprefix(prefix)
    is_under = arrival.target.startswith(prefix) and rest[:1] in ("", "/", "?")
    if not (arrival.host == upstream.hostname and dialled in ports and is_under):
        return None
    target = rest if rest.startswith("/") else f"/{rest}"
    note = "as the ingress in front passes it on; that ingress is not traced"
    return dataclasses.replace(arrival, scheme="http", target=target, note=note)


def _on_its_port(arrival: Arrival, dialled: int | None, provider: Provider) -> Arrival:
    ours = {public: port for port, public in provider.public_ports.items()}
    port = dialled and ours.get(dialled, dialled)
    if port in provider.tcp_ports:
        return dataclasses.replace(arrival, public_port=port)
    if arrival.scheme == "tcp":
        known = ", ".join(str(provider.public_port(port)) for port in provider.tcp_ports)
        raise UrlError(f"a tcp URL needs the port of one of tcp-ports: {known or 'there is none'}")
    for scheme, usual in _USUAL_PORTS.items():
        if port == usual and arrival.scheme in ("", scheme):
            return dataclasses.replace(arrival, scheme=scheme)
        if port == usual:
            raise UrlError(f"port {dialled} takes {scheme}, and the URL has {arrival.scheme}")
    if port:
        note = f"to the usual port, since {port} is none of the provider's"
        return dataclasses.replace(arrival, note=note)
    return arrival


def _rank(arrival: Arrival, route: Route | None) -> tuple[int, ...] | None:
    if route is None or route.public_port != arrival.public_port:
        return None
    if route.public_port:
        return ()
    exact, path = route.match == "exact", arrival.path
    under = f"{path}/".startswith(route.path.rstrip("/") + "/")
    if route.host not in (None, wildcard_over(arrival.host), arrival.host):
        return None
    if not (path == route.path if exact else under):
        return None
    return HostRank.of(route.host), exact, len(route.path)


def _unescaped(escape: re.Match[str]) -> str:
    character = chr(int(escape[0][1:], 16))
    return character if re.fullmatch("[A-Za-z0-9._~-]", character) else escape[0].upper()
