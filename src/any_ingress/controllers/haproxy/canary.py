"""How a canary gets its share of the holder's requests, and each stands in for the other."""

import dataclasses
from collections.abc import Mapping

from ...model import Backend, ResolvedRoute, Split, regex_escape
from .words import backend_name, word

# The controller reads no line of over 64 KiB, and an escaped character takes up to eight bytes.
MAX_HEADER_BYTES = 4096


def share(canary: Backend) -> Backend:
    """Return the canary's pods behind the Service that has the rule."""
    return dataclasses.replace(canary, service=f"{canary.service}-share")


def stand_in(resolved: ResolvedRoute) -> Backend | None:
    """Return the backend that gets a route's requests when its own pods refuse them."""
    split = resolved.split
    if split and resolved.is_canary:
        return split.holder
    return split.canary if split and split.weight else None


def route_acl(split: Split) -> str:
    """Return the value of the `route-acl` annotation.

    The controller writes `use_backend CANARY if HOST PATH { VALUE }`. Its test of the path would
    take a longer sibling's requests too, so we end that condition and give others, which apply
    only where the maps have chosen the holder.
    """
    holder = backend_name(split.holder.service, split.holder.namespace)
    canary = backend_name(share(split.canary).service, split.canary.namespace)
    reasons = []
    # A canary with no share may be an unreleased version, so it never stands in for its holder.
    if split.weight:
        # Not the fetch nbsrv(NAME): HAProxy would not load at all while that name was unknown.
        reasons.append(f"!{{ str({holder}),nbsrv,bool }}")
        reasons.append(f"{{ rand(100) lt {split.weight} }}")
    if split.headers:
        reasons.append(f"{{ req.hdrs -m reg {word(_having_all(split.headers))} }}")

    conditions = ["{ always_false }"]
    for reason in reasons:
        conditions.append(
            f"{{ var(txn.path_match) -m beg {holder} }} {{ str({canary}),nbsrv,bool }} {reason}"
        )
    return " || ".join(conditions).removeprefix("{ ").removesuffix(" }")


def _having_all(headers: Mapping[str, str]) -> str:
    # One expression for all of them, since a line holds at most 64 words.
    pattern = "(?s)^"
    for name, value in headers.items():
        pattern += rf"(?=(?:.*\n)?{regex_escape(name.lower())}: {regex_escape(value)}\r)"
    return pattern
