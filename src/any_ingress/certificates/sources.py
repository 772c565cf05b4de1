"""Chooses each site's certificate: the consumer's, the operator's, a related CA's, or our own."""

import dataclasses
import datetime
from collections.abc import Callable

from .. import kinds, names
from ..facts import Facts, secret_text
from ..model import Manifest, Placement, Problem, Site
from . import Certificate, Issuer, Source, Supplied, authority, pem
from .authority import Authority


@dataclasses.dataclass(frozen=True)
class Request:
    """A signing request and its key, kept in the Secret `name` in our own namespace."""

    name: str
    key: str = dataclasses.field(repr=False)
    csr: str
    made: datetime.datetime

    def to_data(self) -> dict[str, str]:
        return {"key": self.key, "csr": self.csr, "made": self.made.isoformat()}


@dataclasses.dataclass(frozen=True)
class Choice:
    """A site's certificate.

    Attributes:
        certificate: What to serve, or None if there is nothing yet.
        source: Where it came from.
        request: What the related CA is asked to sign.
        problem: Why there is no certificate, or why an older one is still served.
    """

    certificate: Certificate | None = None
    source: Source | None = None
    request: Request | None = None
    problem: Problem | None = None


@dataclasses.dataclass(frozen=True)
class Sources:
    """The sources of certificates, and the Secrets that we wrote earlier.

    Attributes:
        namespace: Our own.
        facts: The time, and the consumers' Secrets.
        live: Finds an object of ours by kind, namespace and name.
        supplied: The operator's certificates, if that option is set.
        issuer: The related CA, if there is one.
        built_in: Returns the built-in CA.
    """

    namespace: str
    facts: Facts
    live: Callable[[kinds.Kind, str, str], Manifest | None]
    supplied: Supplied | None
    issuer: Issuer | None
    built_in: Callable[[], Authority]

    def choose(self, site: Site, host: str, own: Placement | None) -> Choice:
        """Choose for a site that is reached as `host`. `own` is a route that has a tls-secret."""
        current = self._current(site, host, own)
        if own:
            return self._from_consumer(own, host, current)
        if self.supplied and (choice := self._from_operator(self.supplied, host, current)):
            return choice
        if self.issuer and not self.issuer.left:
            return self._from_relation(self.issuer, site, host, current)
        if self.issuer and current.source == "relation":
            return current
        return self._from_built_in(host, current)

    def _current(self, site: Site, host: str, own: Placement | None) -> Choice:
        """Read what is being served. A tenant can edit its copy, so little in it is believed."""
        for namespace in dict.fromkeys((self.namespace, site.namespace)):
            if not (secret := self.live(kinds.SECRET, namespace, site.name)):
                continue
            source = secret["metadata"].get("annotations", {}).get(names.SOURCE_ANNOTATION)
            try:
                certificate = pem.load("\n".join(secret_text(secret).values()))
            except pem.PemError:
                continue
            harmless = set(certificate.hosts_beside(host)) <= set(own.covers if own else ())
            believed = namespace == self.namespace or (harmless and source != "operator")
            if believed and certificate.covers(host):
                return Choice(certificate, source or "built-in")
        return Choice()

    def _from_consumer(self, own: Placement, host: str, current: Choice) -> Choice:
        found = self.facts.certificate(own.namespace, own.route.tls_secret or "", host)
        if isinstance(found, Certificate) and set(found.hosts_beside(host)) <= set(own.covers):
            return Choice(found, "consumer")
        if current.certificate:  # Admission has already told the consumer what is wrong.
            return current
        message = f"tls-secret {own.route.tls_secret!r} covers hosts that it may not"
        problem = found if isinstance(found, Problem) else Problem("no-certificate", message)
        return Choice(problem=problem)

    def _from_operator(self, supplied: Supplied, host: str, current: Choice) -> Choice | None:
        now = self.facts.now
        if fit := [c for c in supplied.certificates if not c.fault(now, host)]:
            return Choice(max(fit, key=lambda c: (host in c.names, c.not_after)), "operator")
        if current.source == "operator" and current.certificate:
            if current.certificate.fault(now):
                return None
            return _keep(current, f"tls-certificates has no valid certificate for {host}")
        return None

    def _from_relation(self, issuer: Issuer, site: Site, host: str, current: Choice) -> Choice:
        now = self.facts.now
        # The site that has no host goes by its address, which can change.
        name = f"{site.name}-csr-{names.digest(host, length=6)}"
        request = self._stored_request(name) or self._new_request(name, host)
        signed = issuer.answers.get(request.csr.strip())
        waiting = f"the CA has not signed a certificate for {host} yet"
        if signed is None:
            # The first certificate is waited for; a later one is no news until this one is dead.
            lapsed = current.certificate is None or current.certificate.fault(now)
            choice = _keep(current, waiting) if lapsed else current
            return dataclasses.replace(choice, request=request)
        if signed.revoked:
            choice = _keep(current, f"the CA has revoked the certificate for {host}")
            return dataclasses.replace(choice, request=self._new_request(name, host))
        if signed.error:
            choice = _keep(current, f"the CA refused to sign for {host}", signed.error)
            return dataclasses.replace(choice, request=request)
        try:
            issued = pem.load(f"{signed.pem}\n{signed.ca}\n{request.key}")
        except pem.PemError as error:
            choice = _keep(current, f"the CA's answer for {host} {error}")
            return dataclasses.replace(choice, request=request)
        # One that was dead on arrival is not renewed, or a broken CA would be asked forever.
        if issued.not_after > request.made and issued.is_due(now, since=request.made):
            request = self._new_request(name, host)
        if fault := issued.fault(now, host):
            choice = _keep(current, f"the CA's certificate {fault}")
            return dataclasses.replace(choice, request=request)
        return Choice(issued, "relation", request)

    def _stored_request(self, name: str) -> Request | None:
        data = secret_text(self.live(kinds.SECRET, self.namespace, name) or {})
        try:
            made = datetime.datetime.fromisoformat(data["made"])
            return Request(name, data["key"], data["csr"], made)
        except (KeyError, ValueError):
            return None

    def _new_request(self, name: str, host: str) -> Request:
        return Request(name, *authority.signing_request(host), self.facts.now)

    def _from_built_in(self, host: str, current: Choice) -> Choice:
        ca, old, now = self.built_in(), current.certificate, self.facts.now
        if old and old.ca == ca.certificate and not old.is_due(now) and not old.fault(now):
            return Choice(old, "built-in")
        return Choice(ca.issue(host, now), "built-in")


def _keep(current: Choice, message: str, detail: str = "") -> Choice:
    problem = Problem("no-certificate", message, "operator", detail)
    return dataclasses.replace(current, problem=problem)
