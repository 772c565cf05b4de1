"""Works out a route's Mappings: what each matches, and whether it forwards, redirects or answers.

Emissary tries Mappings by precedence, then by the length of their prefix, and then by the total
length of their header tests. It may load a route's Mappings one at a time, beside those of the
route's last version. So each that forwards has all the route's tests, and comes first. Each that
answers either matches only what it must refuse, or has so few tests that it is always tried last.
"""

import dataclasses
import functools
from collections.abc import Mapping, Sequence

from ...model import Credentials, Exclusion, HostRank, Provider, ResolvedRoute, regex_escape
from ...model.rules import Rewrite
from . import exclusions as exclusion_tags
from . import extension_settings as extension
from . import facts
from .hook_settings import CLIENT_CA_HEADER, FACTS_HEADER, TAGS_HEADER

UNUSED_HOST = "unused.any-ingress.invalid"

# Every request passes these. They rank a Mapping that forwards above one that does not.
_ANY_SCHEME = {":scheme": "https?", "x-forwarded-proto": "https?"}
# Every request passes this too. Emissary would merge two Mappings that had the same tests.
_ANY_METHOD = {":method": ".+"}
# When the hook merges slashes, it appends a backslash and the path as it was.
_SENT_PATH = r"(?:\\.*)?$"
_NEVER_PLAIN = {"plain": "never"}


@dataclasses.dataclass(frozen=True)
class Rule:
    """One Mapping. It redirects to HTTPS if it has neither `timeout` nor `status`.

    Attributes:
        name: The Mapping's.
        hostname: The host that Emissary takes it to be for.
        tests: A regular expression for each header.
        settings: What it tells our extension.
        timeout: If it forwards, the seconds for which the backend may be silent.
        status: If it answers by itself, with what.
    """

    name: str
    hostname: str
    tests: Mapping[str, str]
    settings: extension.Settings
    timeout: int | None = None
    status: int | None = None


def rules(
    resolved: ResolvedRoute,
    provider: Provider,
    credentials: Credentials | None,
    exclusions: Sequence[Exclusion],
) -> list[Rule]:
    """Return a route's Mappings, in the order in which to write them."""
    route, scheme = resolved.route, _scheme_tests(resolved, provider)
    rule = functools.partial(_rule, resolved, provider)
    if resolved.is_canary:
        return []  # The holder's Mappings name its Service, so one write moves the weight.
    if route.protocol == "tls":
        # Emissary would end TLS for a TCPMapping with a host. This one is for port 80.
        return [rule("", _ANY_METHOD, extension.for_passthrough(resolved), status=404)]

    # Each Mapping but the last of the guards has these, so it alone answers other clients.
    certified = dict(scheme)
    if route.client_ca_secret:
        assert resolved.site, "admission has checked that it has a host"
        certified[CLIENT_CA_HEADER] = extension.client_ca_id(resolved.site.client_ca)
    tags = {TAGS_HEADER: exclusion_tags.allowed_tags(exclusions)} if exclusions else {}
    address = facts.addresses_in(route.allow_from) if route.allow_from else facts.ANY
    login = facts.ANY
    if route.basic_auth_secret:
        assert credentials, "admission has checked the Secret"
        login = facts.login(credentials, provider)
    length = facts.lengths_up_to(route.max_body_size) if route.max_body_size else facts.ANY
    accepted = certified | tags
    if not provider.foreign_class:
        accepted = _ANY_SCHEME | accepted
    if facts.pattern(address, login, length) != facts.pattern():
        accepted[FACTS_HEADER] = facts.pattern(address, login, length)
    forwarding = extension.for_forwarding(resolved, provider)
    if "verify" in forwarding:
        accepted[extension.EXTENSION_HEADER] = "verified"
    plain = extension.for_plain_requests(resolved, exclusions)

    found = [rule("", accepted, forwarding | plain, timeout=route.timeout)]
    if resolved.upgraded_timeout > route.timeout:
        # Envoy has one idle timeout for requests and upgraded connections alike.
        upgrade = accepted | {"upgrade": "(?i)websocket"}
        found.append(
            rule("-ws", upgrade, forwarding | _NEVER_PLAIN, timeout=resolved.upgraded_timeout)
        )
    if route.redirect and not provider.foreign_class:
        # It is tried after a version that still serves plain HTTP, so it may be written first.
        found.insert(0, rule("-http", {"x-forwarded-proto": "http"}, {}))

    refused: list[tuple[str, int, str]] = []
    if route.allow_from and route.basic_auth_secret:
        refused.append(("-allow", 403, facts.pattern(facts.addresses_outside(route.allow_from))))
    if route.max_body_size:
        too_long = facts.lengths_over(route.max_body_size)
        refused.append(("-large", 413, facts.pattern(address, login, too_long)))
        refused.append(("-length", 411, facts.pattern(address, login, facts.UNKNOWN_LENGTH)))
    for suffix, status, pattern in refused:
        found.append(rule(suffix, certified | {FACTS_HEADER: pattern}, {}, status=status))
    if route.allow_from or route.basic_auth_secret:
        # With `redirect`, plain HTTP fails the scheme's test, so no password is asked for there.
        status = 401 if route.basic_auth_secret else 403
        found.append(rule("-guard", certified, {}, status=status))
    if route.client_ca_secret:
        found.append(rule("-client", scheme, {}, status=403))
    if exclusions:
        excluded = {TAGS_HEADER: exclusion_tags.excluded_tags(exclusions)}
        excluded |= {} if route.tls else scheme
        found.append(rule("-x", excluded, _NEVER_PLAIN if plain else {}, status=403))
    return found


def answer_rule(resolved: ResolvedRoute, provider: Provider) -> Rule:
    """Return the Mapping of a route that has a fixed answer."""
    answer = resolved.answer
    assert answer
    if answer.is_denial:
        return _rule(resolved, provider, "", _ANY_METHOD, {}, status=answer.status)
    settings = {"status": answer.status, "text": answer.text}
    redirect = resolved.redirect
    if redirect:
        scheme, _, host = redirect.origin.partition("://")
        path = redirect.replacement.removeprefix(redirect.origin)
        rewrite = _regex_rewrite(Rewrite(redirect.path, path, redirect.exact))
        settings |= {"scheme": scheme, "host": host, **rewrite}
    # The status is for an Emissary that lacks the extension.
    return _rule(resolved, provider, "", _ANY_METHOD, {"answer": settings}, status=503)


def precedence(resolved: ResolvedRoute) -> int:
    """Rank a route by its host, and then its match. Among equals the longer prefix wins."""
    return 2 * resolved.host_rank + (2 if resolved.route.match == "exact" else 1)


def path_rewrite(resolved: ResolvedRoute) -> dict[str, str]:
    """Return the `regex_rewrite` that gives the backend's path."""
    rewrite = resolved.rewrite
    if resolved.route.raw_path:
        return {"pattern": r"^[^\\]*\\/", "substitution": "/"}
    if rewrite is None:
        return {"pattern": r"^([^\\]*)\\.*", "substitution": r"\1"}
    return _regex_rewrite(rewrite)


def _regex_rewrite(rewrite: Rewrite) -> dict[str, str]:
    if rewrite.exact:
        return {"pattern": "^.+", "substitution": rewrite.replacement}
    # Stripping /app from /app/x must give /x, and not //x.
    start = regex_escape(rewrite.path.rstrip("/")) + ("/?" if rewrite.strips else "")
    return {
        "pattern": rf"^{start}([^\\]*){_SENT_PATH}",
        "substitution": rf"{rewrite.replacement}\1",
    }


def _rule(
    resolved: ResolvedRoute,
    provider: Provider,
    suffix: str,
    tests: Mapping[str, str],
    settings: extension.Settings,
    timeout: int | None = None,
    status: int | None = None,
) -> Rule:
    route, place = resolved.route, {}
    hostname = route.host or "*"
    if route.public_port:
        # Emissary itself would serve it on 80 and 443, and merge it with another port's.
        hostname = UNUSED_HOST
        tests = {**tests, extension.EXTENSION_HEADER: f"port {route.public_port}"}
    elif route.host and resolved.host_rank == HostRank.WILDCARD:
        # Emissary's own wildcard spans any number of labels.
        place[":authority"] = "[^.]+" + regex_escape(route.host.removeprefix("*"))
    if route.match == "prefix" and route.path == "/":
        suffix += "-sub"  # A released name.
    else:
        # Emissary's prefixes ignore segments. RE2 does not compile a literal that follows ^, so no
        # path is too long for Envoy's limit. \C is any byte, since a query need not be UTF-8.
        ends = r"[?\\]" if route.match == "exact" else r"[/?\\]"
        place[":path"] = rf"^{regex_escape(route.path)}(?:{ends}\C*)?"
    settings = extension.for_every_mapping(resolved, provider) | settings
    return Rule(resolved.name + suffix, hostname, {**place, **tests}, settings, timeout, status)


def _scheme_tests(resolved: ResolvedRoute, provider: Provider) -> dict[str, str]:
    """The hook puts the connection's scheme in `:scheme`, and the client's in the other header."""
    if provider.foreign_class:
        return {}
    if resolved.route.redirect:
        return {"x-forwarded-proto": "https"}
    return {} if resolved.route.tls else {":scheme": "http"}
