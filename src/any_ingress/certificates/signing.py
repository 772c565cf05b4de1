"""One host's dealings with the related CAs: its signing request, and what their answers mean.

Each host has a key and a request of its own. The interface's own library signs all requests with
one key, which would hand each tenant the key to the others' hosts.
"""

import dataclasses
import datetime
from collections.abc import Mapping, Sequence

from ..model import Problem
from . import Certificate, Signed, authority, pem


@dataclasses.dataclass(frozen=True)
class Request:
    """A signing request and its key, kept in the Secret `name` in our own namespace.

    Attributes:
        name: The Secret's.
        key: In PEM.
        csr: In PEM.
        made: When.
        replaces: The chain and key that it renews. A CA forgets a certificate once it is no
            longer asked for, and a tenant can delete the copy that is served.
        revoked: Whether it was made because the last certificate was revoked.
    """

    name: str
    key: str = dataclasses.field(repr=False)
    csr: str = dataclasses.field(repr=False)
    made: datetime.datetime
    replaces: str = dataclasses.field(default="", repr=False)
    revoked: bool = False

    @classmethod
    def create(cls, name: str, host: str, now: datetime.datetime) -> "Request":
        return cls(name, *authority.signing_request(host), now)

    @classmethod
    def from_data(cls, name: str, data: Mapping[str, str]) -> "Request | None":
        try:
            made = datetime.datetime.fromisoformat(data["made"]).astimezone(datetime.UTC)
            replaces, revoked = data.get("replaces", ""), "revoked" in data
            return cls(name, data["key"], data["csr"], made, replaces, revoked)
        except (KeyError, ValueError):
            return None

    def to_data(self) -> dict[str, str]:
        data = {
            "key": self.key,
            "csr": self.csr,
            "made": self.made.isoformat(),
            "replaces": self.replaces,
            "revoked": "true" if self.revoked else "",
        }
        return {key: value for key, value in data.items() if value}

    def predecessor(self) -> Certificate | None:
        try:
            return pem.load(self.replaces)
        except pem.PemError:
            return None


def advance(
    request: Request, answers: Sequence[Signed], host: str, now: datetime.datetime
) -> tuple[Request, Certificate | Problem]:
    """Return the request to keep asking with, and the best answer to this one or why none is."""
    read = [_read(answer, request, host) for answer in answers]
    issued = [found for found in read if isinstance(found, Certificate)]
    if good := next((found for found in issued if not found.fault(now, host)), None):
        if not good.is_due(now, since=request.made):
            return dataclasses.replace(request, replaces="", revoked=False), good
        renewal = Request.create(request.name, host, now)
        return dataclasses.replace(renewal, replaces=good.chain + good.key), good

    if any(answer.revoked for answer in answers):
        request = dataclasses.replace(Request.create(request.name, host, now), revoked=True)
        return request, _waiting(request, host)
    if issued:
        # One that was dead on arrival is not renewed, or a broken CA would be asked forever.
        if request.made < issued[0].not_after <= now:
            request = Request.create(request.name, host, now)
        return request, problem(f"the CA's certificate {issued[0].fault(now, host)}")
    return request, read[0] if read else _waiting(request, host)


def problem(message: str, detail: str = "") -> Problem:
    return Problem("no-certificate", message, "operator", detail)


def _read(answer: Signed, request: Request, host: str) -> Certificate | Problem:
    if answer.revoked:
        return problem(f"the CA has revoked the certificate for {host}")
    if answer.error:
        return problem(f"the CA refused to sign for {host}", answer.error)
    try:
        return pem.load(f"{answer.pem}\n{request.key}")
    except pem.PemError as error:
        return problem(f"the CA's answer for {host} {error}")


def _waiting(request: Request, host: str) -> Problem:
    if request.revoked:
        return problem(f"the CA has revoked the certificate for {host}, and signed no other yet")
    return problem(f"the CA has not signed a certificate for {host} yet")
