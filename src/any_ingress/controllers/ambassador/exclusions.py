"""Spells a route's exclusions as one test of a header, so that no Mapping is live without them.

Emissary cannot negate a test, and its Lua hook cannot see a Mapping. So the hook lists what is
true of each request's path, such as "lies under /admin", and a Mapping requires that no item is
one that its route excludes. Each item is a hash, so that a long path makes no longer a pattern. A
collision can only refuse a request. `hook/path.lua` must compute the same hashes.
"""

import collections
import re
import urllib.parse
from collections.abc import Collection, Iterable

from ...model import Exclusion, GuardedPath

# Envoy rejects the whole configuration if one pattern compiles to more instructions than the
# Module's regex_max_size. A tag takes fewer than 50.
MAX_TAGS = 2000

MODULUS = 999_999_937
MULTIPLIER = 65_599


def allowed_tags(exclusions: Iterable[Exclusion]) -> str:
    """Return a pattern for the hook's lists that none of these exclusions refuses."""
    tags = _tags(exclusions)
    if len(tags) > MAX_TAGS:
        return "nothing"
    return rf"(?:{_none_of(tags)}\d*,)+"


def excluded_tags(exclusions: Iterable[Exclusion]) -> str:
    """Return a pattern for all the other lists."""
    tags = _tags(exclusions)
    if len(tags) > MAX_TAGS:
        return ".+"
    return rf"(?:\d+,)*(?:{'|'.join(sorted(tags))}),.*"


def _tags(exclusions: Iterable[Exclusion]) -> set[str]:
    tags = set()
    for exclusion in exclusions:
        facts = {b"ambiguous" if exclusion.host_has_guard else b"climbs"}
        for guarded in exclusion.guarded:
            facts |= _facts(guarded)
        offset = _hash(exclusion.host.encode()) if exclusion.host else 0
        tags.update(f"{(_hash(fact) + offset) % MODULUS:09}" for fact in facts)
    return tags


def _facts(guarded: GuardedPath) -> set[bytes]:
    """Return a path as the hook reads it. The hook folds only ASCII, so there may be two ways."""
    facts = set()
    for spelling in (guarded.path, "/".join(guarded.segments)):
        decoded = urllib.parse.unquote_to_bytes(spelling.encode(errors="surrogateescape"))
        fact = b""
        for segment in re.split(rb"[/\\]", decoded.lower()):
            name = segment.partition(b";")[0]
            if name:
                fact += b"/" + name
        facts.add(fact + b";" if guarded.exact else fact)
    return facts


def _hash(text: bytes) -> int:
    value = 1
    for byte in text:
        value = (value * MULTIPLIER + byte) % MODULUS
    return value


def _none_of(tags: Collection[str]) -> str:
    """Match a tag up to the digit that sets it apart from all these, which are of one length."""
    rests = collections.defaultdict(list)
    for tag in sorted(tags):
        rests[tag[0]].append(tag[1:])
    branches = []
    if len(rests) < 10:
        branches.append(rf"[^\D{''.join(rests)}]")
    for digit, rest in rests.items():
        if rest[0]:
            branches.append(digit + _none_of(rest))
    return f"(?:{'|'.join(branches) or 'nothing'})"
