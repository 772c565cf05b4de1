"""Certificates: where each host's comes from, and when it is renewed.

This module has only values, so that a hook with no TLS to look after never imports cryptography.
"""

import dataclasses
import datetime
import ipaddress
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Literal

from ..model import Problem, wildcard_over

if TYPE_CHECKING:
    from .signing import Request

Source = Literal["consumer", "operator", "cert-manager", "relation", "built-in"]


@dataclasses.dataclass(frozen=True)
class Certificate:
    """A certificate with the key that fits it.

    Attributes:
        chain: In PEM: the leaf, once, then its issuers in order.
        key: In PEM.
        names: The DNS names and IP addresses that it covers.
        common_names: Hosts in its subject, which clients ignore but controllers go by.
        not_before: The start of its validity.
        not_after: The end.
        fingerprint: The leaf's SHA-256, in hexadecimal.
        ca: The highest issuer that is known, in PEM.
        is_elliptic: Whether its key is ECDSA, and not RSA.
        issuers_not_after: When the first of its issuers expires, if it has any.
    """

    chain: str = dataclasses.field(repr=False)
    key: str = dataclasses.field(repr=False)
    names: tuple[str, ...]
    common_names: tuple[str, ...]
    not_before: datetime.datetime
    not_after: datetime.datetime
    fingerprint: str
    ca: str = dataclasses.field(default="", repr=False)
    is_elliptic: bool = False
    issuers_not_after: datetime.datetime | None = None

    @property
    def expires(self) -> datetime.datetime:
        """When clients begin to refuse its chain."""
        return min(self.not_after, self.issuers_not_after or self.not_after)

    def hosts_beside(self, host: str) -> tuple[str, ...]:
        """Return the other hosts for which a controller might serve it."""
        return tuple(sorted({*self.names, *self.common_names} - {host}))

    def covers(self, host: str) -> bool:
        return host in self.names or wildcard_over(host) in self.names

    def fault(self, now: datetime.datetime, host: str | None = None) -> str | None:
        """Finish a sentence that begins "the certificate", if it cannot be served."""
        if host and not self.covers(host):
            return f"does not cover {host}"
        if now >= self.not_after:
            return f"expired on {self.not_after:%Y-%m-%d}"
        if now + datetime.timedelta(minutes=5) < self.not_before:
            return f"is not valid before {self.not_before:%Y-%m-%d}"
        return None

    def is_due(self, now: datetime.datetime, since: datetime.datetime | None = None) -> bool:
        """Say whether two thirds of its life, or of what was left of it at `since`, are over."""
        start = max(self.not_before, since or self.not_before)
        return now >= start + (self.not_after - start) * 2 / 3


@dataclasses.dataclass(frozen=True)
class Supplied:
    """What is usable in the operator's secret, and what is wrong with the rest."""

    certificates: tuple[Certificate, ...] = ()
    fault: str = ""


@dataclasses.dataclass(frozen=True)
class Signed:
    """A related CA's answer to one signing request: a chain in PEM, or why there is none."""

    pem: str = dataclasses.field(default="", repr=False)
    error: str = ""
    revoked: bool = False


@dataclasses.dataclass(frozen=True)
class Issuer:
    """The `certificates` relation. It has `left` for a while after it is removed.

    `answers` are keyed by signing request, in PEM with no space around it. Those of the CA that
    was related first come first.
    """

    answers: Mapping[str, Sequence[Signed]] = dataclasses.field(default_factory=dict)
    left: bool = False


@dataclasses.dataclass(frozen=True)
class ClusterIssuer:
    """The operator's `cert-manager-issuer`, as the cluster has it.

    Attributes:
        name: The option's value.
        installed: Whether the cluster has cert-manager's kinds.
        fault: Why it cannot issue, and the fix; or empty.
        challenge_state: Takes a host, and returns why its challenge is not passed, or nothing.
    """

    name: str
    installed: bool
    fault: str
    challenge_state: Callable[[str], str]


@dataclasses.dataclass(frozen=True)
class Order:
    """A cert-manager Certificate for one host. It and its Secret are `name` in our namespace."""

    name: str
    host: str
    issuer: str

    @property
    def is_for_address(self) -> bool:
        try:
            ipaddress.ip_address(self.host)
        except ValueError:
            return False
        return True


@dataclasses.dataclass(frozen=True)
class Choice:
    """A site's certificate.

    Attributes:
        certificate: What to serve, or None if there is nothing yet.
        source: Where it came from.
        request: What the related CA is asked to sign.
        problem: Why there is no certificate, or why this one is served in place of a better.
        withheld: Whether its key opens more than the tenant has a right to, so that it stays ours.
        order: What cert-manager is asked to issue.
        shadowed: Whether its key is RSA, and an elliptic certificate in use covers the host too.
        warnings: What the consumer should know, such as why clients may refuse the certificate.
    """

    certificate: Certificate | None = None
    source: Source | None = None
    request: "Request | None" = None
    problem: Problem | None = None
    withheld: bool = False
    order: Order | None = None
    shadowed: bool = False
    warnings: tuple[str, ...] = ()

    @property
    def awaits_ca(self) -> bool:
        """Whether the related CA has yet to give a good answer to `request`."""
        return self.request is not None and bool(self.problem or self.request.replaces)

    @property
    def note(self) -> str:
        """What the consumer is told when a certificate is served in spite of something."""
        notes = []
        if self.certificate and self.problem:
            served = "the built-in CA's" if self.source == "built-in" else "the last one"
            notes.append(f"{self.problem.message}, so {served} is served")
        return "; ".join([*notes, *self.warnings])


@dataclasses.dataclass(frozen=True)
class ConsumerSecret:
    """The `tls-secret` that a route names.

    Attributes:
        name: The Secret's name.
        content: Its certificate as it is now, or what is wrong with it.
        covers: The other hosts that admission has allowed it to cover.
    """

    name: str
    content: Certificate | Problem
    covers: tuple[str, ...] = ()
