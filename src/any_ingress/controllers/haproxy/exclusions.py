"""Turns a route's exclusions into tests that HAProxy can make, within its limits."""

import dataclasses
from collections.abc import Iterable, Sequence

from ...model.exclusions import EVERYTHING, Exclusion

# Kubernetes takes 256 KiB of annotations. If it refused an Ingress, the old one would go on
# serving without the new exclusions.
MAX_BYTES = 80_000
# The controller reads no line of over 64 KiB, and PCRE limits a compiled expression likewise.
_PATTERN_BYTES = 8000
_HOSTS_IN_A_LINE = 40

# HAProxy passes these on in an HTTP/2 path, where they spell what a guarded path has as escapes.
_RAW_BYTE = "[^!-~]"
_ESCAPED_LETTER = "%(?:2d|3[0-9]|[46][1-9a-f]|[57][0-9a]|5f)"


@dataclasses.dataclass(frozen=True)
class PathTest:
    """A request for one of `hosts`, or for any if there are none, must match all of `allowed`.

    HAProxy takes an error of PCRE for no match, so each expression matches what may pass.
    """

    hosts: tuple[str, ...]
    allowed: tuple[str, ...]


def path_tests(exclusions: Sequence[Exclusion], normalised: bool) -> list[PathTest]:
    """Return tests that refuse at least what the exclusions do.

    Unless the path is `normalised`, they expect only `%2E` and `%7E` to have been decoded.
    """
    tests = _tests(exclusions, normalised)
    if sum(len("".join(test.hosts + test.allowed)) for test in tests) > MAX_BYTES:
        # The exclusions are within their limit, but many hosts make the lines repeat them.
        return _tests([EVERYTHING], normalised)
    return tests


def _tests(exclusions: Iterable[Exclusion], normalised: bool) -> list[PathTest]:
    # The hosts under a wildcard have most patterns in common, and each is written only once.
    hosts_of: dict[str, list[str | None]] = {}
    for exclusion in exclusions:
        patterns = exclusion.patterns()
        if exclusion.guarded:
            patterns.append(_RAW_BYTE)
        if exclusion.guarded and not normalised:
            patterns.append(_ESCAPED_LETTER)
        for pattern in patterns:
            hosts_of.setdefault(pattern, []).append(exclusion.host)

    patterns_of: dict[tuple[str, ...], list[str]] = {}
    for pattern, hosts in hosts_of.items():
        named = () if None in hosts else tuple(filter(None, hosts))
        patterns_of.setdefault(named, []).append(pattern)

    tests = []
    for named, patterns in patterns_of.items():
        allowed = tuple(_matching_none_of(batch) for batch in _batches(patterns))
        for start in range(0, len(named) or 1, _HOSTS_IN_A_LINE):
            tests.append(PathTest(named[start : start + _HOSTS_IN_A_LINE], allowed))
    return tests


def _batches(patterns: Iterable[str]) -> list[list[str]]:
    batches: list[list[str]] = []
    room = 0
    for pattern in patterns:
        if len(pattern) > room:
            batches.append([])
            room = _PATTERN_BYTES
        batches[-1].append(pattern)
        room -= len(pattern)
    return batches


def _matching_none_of(patterns: Sequence[str]) -> str:
    choices = [pattern for pattern in patterns if pattern.startswith("^")]
    anywhere = [pattern for pattern in patterns if not pattern.startswith("^")]
    if anywhere:
        choices.insert(0, f".*?(?:{'|'.join(anywhere)})")
    # A path can be made to backtrack. This bounds the time that it takes from other requests.
    return f"(*LIMIT_MATCH=500000)^(?!{'|'.join(choices)})"
