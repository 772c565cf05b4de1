"""Spells `allow-from`, `basic-auth-secret` and `max-body-size` as tests of one header.

Emissary can apply none of these to one route, and its Lua hook cannot see a Mapping. So the hook
states three facts about every request, `ADDRESS,LOGIN,LENGTH`, and a Mapping matches those that
its route accepts. `hook/facts.lua` must write the same format:

- ADDRESS is 4 or 6, and the client's address in hexadecimal.
- LOGIN is a hash of the request's Basic credentials, or empty.
- LENGTH is that of the body, in hexadecimal, or empty if the request does not give it.
"""

import base64
import hashlib
import ipaddress
from collections.abc import Iterable

from ...model import Credentials, Provider

ANY = r"\w*"
UNKNOWN_LENGTH = ""

_ADDRESS_DIGITS = {4: 8, 6: 32}
_LENGTH_DIGITS = 12

_Range = tuple[int, int]


def pattern(address: str = ANY, login: str = ANY, length: str = ANY) -> str:
    return f"{address},{login},{length}"


def addresses_in(cidrs: Iterable[str]) -> str:
    return _addresses({version: _ranges(cidrs, version) for version in _ADDRESS_DIGITS})


def addresses_outside(cidrs: Iterable[str]) -> str:
    outside = {}
    for version, digits in _ADDRESS_DIGITS.items():
        gaps, start = [], 0
        for first, last in _ranges(cidrs, version):
            if start < first:
                gaps.append((start, first - 1))
            start = last + 1
        if start < 16**digits:
            gaps.append((start, 16**digits - 1))
        outside[version] = gaps
    return _addresses(outside)


def login(credentials: Credentials, provider: Provider) -> str:
    """The hook hashes each request's credentials before any route is known, so it must be fast."""
    token = base64.b64encode(f"{credentials.username}:{credentials.password}".encode())
    return hashlib.sha256(salt(provider).encode() + token.rstrip(b"=")).hexdigest()


def salt(provider: Provider) -> str:
    return f"{provider.name}:"


def lengths_up_to(limit: int) -> str:
    return _numbers([(0, limit)], _LENGTH_DIGITS) + ANY


def lengths_over(limit: int) -> str:
    return _numbers([(limit + 1, 16**_LENGTH_DIGITS - 1)], _LENGTH_DIGITS) + ANY


def range_keys(cidrs: Iterable[str]) -> list[str]:
    """Return the bounds of disjoint ranges, each as an ADDRESS, which sorts like the address."""
    keys = []
    for version, digits in _ADDRESS_DIGITS.items():
        for bounds in _ranges(cidrs, version):
            keys += [f"{version}{bound:0{digits}x}" for bound in bounds]
    return keys


def _ranges(cidrs: Iterable[str], version: int) -> list[_Range]:
    """Return the CIDRs of one IP version as ranges, in order, of which no two touch."""
    networks = [ipaddress.ip_network(cidr) for cidr in cidrs]
    ranges: list[_Range] = []
    for first, last in sorted((int(n[0]), int(n[-1])) for n in networks if n.version == version):
        if ranges and first <= ranges[-1][1] + 1:
            ranges[-1] = (ranges[-1][0], max(last, ranges[-1][1]))
        else:
            ranges.append((first, last))
    return ranges


def _addresses(by_version: dict[int, list[_Range]]) -> str:
    branches = []
    for version, ranges in by_version.items():
        if ranges:
            branches.append(f"{version}{_numbers(ranges, _ADDRESS_DIGITS[version])}")
    return f"(?:{'|'.join(branches) or 'nothing'}){ANY}"


def _numbers(ranges: list[_Range], digits: int) -> str:
    """Match a number of so many hexadecimal digits, up to the one that puts it in a range."""
    size = 16 ** (digits - 1)
    whole, branches = "", []
    for digit in range(16):
        start, rests = digit * size, []
        for first, last in ranges:
            if first < start + size and last >= start:
                rests.append((max(first - start, 0), min(last - start, size - 1)))
        if rests == [(0, size - 1)]:
            whole += f"{digit:x}"
        elif rests:
            branches.append(f"{digit:x}{_numbers(rests, digits - 1)}")
    if whole:
        branches.append(f"[{whole}]")
    return branches[0] if len(branches) == 1 else f"(?:{'|'.join(branches)})"
