"""Spells a route's place and its exclusions as Traefik's rules and Go's regular expressions."""

import dataclasses
import json
import re
import urllib.parse
from collections.abc import Sequence

from ...model import Exclusion, ResolvedRoute, regex_escape

_RESERVED_ESCAPE = re.compile(r"(%(?:2[13-9A-CF]|3[ABDF]|40|5[BD]))")


def routing_path(path: str, errors: str = "replace") -> str:
    """Spell a path as Traefik compares it: decoded, but for the characters that URLs reserve."""
    parts = _RESERVED_ESCAPE.split(path)
    parts[::2] = (urllib.parse.unquote(part, errors=errors) for part in parts[::2])
    return "".join(parts)


def place_rule(resolved: ResolvedRoute) -> str:
    """Return a rule that matches a route's host and path."""
    route = resolved.route
    path = routing_path(route.path, errors="surrogateescape")
    if route.match == "exact":
        rule = f"Path({_go_string(path)})"
    elif path == "/":
        rule = 'PathPrefix("/")'
    else:
        rule = f"(Path({_go_string(path)}) || PathPrefix({_go_string(path + '/')}))"
    if route.host is None or route.public_port:
        return rule
    # Traefik takes a router's TLS options only for the names in `Host`.
    if route.host.startswith("*.") and not (resolved.site and resolved.site.client_ca):
        return f"{host_pattern_rule(route.host)} && {rule}"
    return f'Host("{route.host}") && {rule}'


def host_pattern_rule(host: str) -> str:
    """Match a host without `Host`, for whose names Traefik ends TLS rather than pass it on."""
    pattern = regex_escape(host).replace(r"\*", "[^.]+")
    return "HostRegexp({})".format(json.dumps(rf"^{pattern}\.?$"))


def excluded_rule(exclusions: Sequence[Exclusion]) -> str:
    """Return a rule that matches the excluded requests, whatever their route."""
    choices = []
    for exclusion, hosts in _by_paths(exclusions).items():
        pattern = "(?i)" + "|".join(exclusion.patterns(decoded=True))
        rule = f"PathRegexp({json.dumps(pattern)})"
        if hosts:
            rule = f"HostRegexp({json.dumps(f'^{_any_of(hosts)}$')}) && {rule}"
        choices.append(f"({rule})")
    return f"({' || '.join(choices)})"


def excluded_urls(exclusions: Sequence[Exclusion]) -> str:
    """Return an expression that matches the whole URL, as sent on, of an excluded request."""
    choices = []
    for exclusion, hosts in _by_paths(exclusions).items():
        at_start, anywhere = [], []
        for pattern in exclusion.patterns():
            # The patterns are for a path alone. They escape any `$` or `[` that is text.
            pattern = pattern.replace("[^", "[^?").replace("$", r"\?|$")
            if pattern.startswith("^"):
                at_start.append(pattern[1:])
            else:
                anywhere.append(pattern)
        paths = "|".join([*at_start, f"(?:/[^?]*)?(?:{'|'.join(anywhere)})"])
        # Traefik's router takes brackets off any host, and takes any text for a port.
        host = rf"\[?{_any_of(hosts)}\]?(?::[^/]*)?" if hosts else "[^/]*"
        choices.append(f"{host}(?:{paths})")
    return f"(?i)^https?://(?:{'|'.join(choices)})"


def _by_paths(exclusions: Sequence[Exclusion]) -> dict[Exclusion, list[str]]:
    """Gather the hosts that exclude the same paths. An empty list stands for every host."""
    hosts: dict[Exclusion, list[str]] = {}
    for exclusion in exclusions:
        if exclusion.host:
            hosts.setdefault(dataclasses.replace(exclusion, host=None), []).append(exclusion.host)
    for exclusion in exclusions:
        if not exclusion.host:
            hosts[exclusion] = []
    return hosts


def _any_of(hosts: Sequence[str]) -> str:
    return rf"(?:{'|'.join(map(regex_escape, hosts))})\.?"


def _go_string(text: str) -> str:
    """Quote text byte by byte, so that it need not be UTF-8."""
    characters = []
    for byte in text.encode(errors="surrogateescape"):
        is_plain = 0x20 <= byte < 0x7F and chr(byte) not in '"\\'
        characters.append(chr(byte) if is_plain else rf"\x{byte:02x}")
    return f'"{"".join(characters)}"'
