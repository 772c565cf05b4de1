"""Translates ingress-nginx's paths and rewrite targets into a match and a rewrite.

There a rewrite turns the path into a regular expression, and its target replaces the whole path.
"""

import re

from ingress_routes.wire import brief

# The usual ways to match what follows a prefix, each with the ends of a target that pass it on.
_TAILS = {
    "(/|$)(.*)": ("/$2", "$1$2"),
    "($|/)(.*)": ("/$2", "$1$2"),
    "(?:/|$)(.*)": ("/$1",),
    "/?(.*)": ("/$1",),
    "/(.*)": ("/$1",),
    "(.*)": ("/$1", "$1"),
    "/.*": (),
    ".*": (),
    "": (),
}
_METACHARACTER = re.compile(r"[\\^$*+?()\[\]{}|]")


class UnsupportedError(Exception):
    """A wish that the neutral route cannot express."""


def route_keys(path: str, target: str | None, is_regex: bool) -> dict[str, object]:
    """Return the route keys for a path, or raise UnsupportedError."""
    if target == path:  # ingress-nginx does not rewrite then either.
        target = None
    if target is None and not is_regex:
        return {"path": path}
    pattern = path.removeprefix("^")
    if pattern.endswith("$") and (whole := _literal(pattern[:-1])) and "$" not in (target or ""):
        return {"path": whole, "match": "exact", "rewrite": target}
    for tail, ends in _TAILS.items():
        head = pattern.removesuffix("$")
        if not head.endswith(tail) or (prefix := _literal(head.removesuffix(tail))) is None:
            continue
        if target is None:
            return {"path": prefix or "/"}
        for end in ends:
            if target.endswith(end) and not re.search(r"[$?]", base := target.removesuffix(end)):
                return {"path": prefix or "/", "rewrite": base or "/"}
        break  # A shorter tail would leave part of this one in the prefix.
    wish = f"path {brief(path)}" + (f" with rewrite-target {brief(target)}" if target else "")
    raise UnsupportedError(
        f"{wish}: only a prefix can be matched or replaced, as in /app(/|$)(.*) with /$2"
    )


def _literal(pattern: str) -> str | None:
    """Return the text that a pattern stands for, taking a dot for itself."""
    text = re.sub(r"\\([./-])", r"\1", pattern)
    return None if _METACHARACTER.search(text) else text
