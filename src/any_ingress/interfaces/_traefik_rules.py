"""Reads the rule of a `traefik_route` router, such as Host(`shop.example.com`) && Path(`/a`)."""

import dataclasses
import re

from ingress_routes.wire import brief, values

_MATCHER = re.compile(r"""([A-Za-z]+)\(\s*(?:`([^`]*)`|"([^"\\]*)")\s*\)""")
_ANY_MATCHER = re.compile(r"""[A-Za-z]+\((?:`[^`]*`|"[^"\\]*"|[\s,])*\)""")
_ANY_CLIENT = "0.0.0.0/0"
_MAX_RULE = 2048
_MAX_ALTERNATIVES = 8


@dataclasses.dataclass(frozen=True)
class Match:
    """A host and path. By default, every request."""

    host: str | None = None
    path: str = "/"
    exact: bool = False

    def route_keys(self) -> dict[str, object]:
        return {"host": self.host, "path": self.path, "match": "exact" if self.exact else "prefix"}

    def contains(self, other: "Match") -> bool:
        """Say whether it matches the other's path, as a plain string, on a host of the other's."""
        if self.host and other.host and self.host != other.host:
            return False
        return other.path == self.path if self.exact else other.path.startswith(self.path)


@dataclasses.dataclass(frozen=True)
class Rule:
    """A rule's meaning.

    Attributes:
        matches: The one match that it stands for or, with a `fault`, some that cover it.
        fault: Why it cannot be translated.
    """

    matches: tuple[Match, ...]
    fault: str = ""


def read(text: object) -> Rule:
    fault = f"rule {brief(text)}: only a Host, a Path or PathPrefix, or both can be matched"
    if not isinstance(text, str) or len(text) > _MAX_RULE:
        return Rule((Match(),), fault)
    operators = _ANY_MATCHER.sub("", text)
    if not re.fullmatch(r"(\s|&&|\|\|)*", operators):
        return Rule((Match(),), fault)  # After a negation or a bracket it may match anything.

    alternatives: list[list[str]] = [[]]
    for token in re.findall(rf"{_ANY_MATCHER.pattern}|\|\|", text):
        if token == "||":
            alternatives.append([])
        else:
            alternatives[-1].append(token)
    if len(alternatives) > _MAX_ALTERNATIVES:
        return Rule((Match(),), fault)
    found = [_conjunction(terms) for terms in alternatives]
    matches = tuple(dict.fromkeys(match for match, _ in found))
    is_whole = len(found) == 1 and found[0][1]
    return Rule(matches, "" if is_whole else fault)


def _conjunction(terms: list[str]) -> tuple[Match, bool]:
    """Return what the terms that we can read match, and whether those are all of them."""
    match, is_whole, has_path = Match(), bool(terms), False
    for term in terms:
        parts = _MATCHER.fullmatch(term)
        name, value = (parts[1], parts[2] or parts[3] or "") if parts else ("", "")
        try:
            if name == "Host" and match.host is None:
                match = dataclasses.replace(match, host=values.dns_name(value))
            elif name in ("Path", "PathPrefix") and not has_path:
                match = dataclasses.replace(match, path=values.path(value), exact=name == "Path")
                has_path = True
            elif (name, value) != ("ClientIP", _ANY_CLIENT):
                is_whole = False
        except ValueError:
            is_whole = False
    return match, is_whole
