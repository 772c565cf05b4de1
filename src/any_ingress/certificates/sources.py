"""Chooses each site's certificate, from the first of the sources that applies."""

import dataclasses
import datetime
import typing
from collections.abc import Callable

from ..model import Manifest, Problem, Site, kinds, names, secret_text
from ..model.cert_manager import CERTIFICATE
from . import (
    Certificate,
    Choice,
    ClusterIssuer,
    ConsumerSecret,
    Issuer,
    Order,
    Source,
    Supplied,
    orders,
    pem,
    signing,
)
from .authority import Authority
from .signing import Request, problem
from .warnings import warnings_for


@dataclasses.dataclass(frozen=True)
class Sources:
    """The sources of certificates, and the Secrets that we wrote earlier.

    Attributes:
        namespace: Our own.
        now: The time against which certificates are judged.
        live: Finds an object of ours by kind, namespace and name.
        supplied: The operator's certificates, if that option is set.
        issuer: The related CA, if there is one.
        built_in: Returns the built-in CA.
        cluster_issuer: cert-manager's issuer, if that option is set.
    """

    namespace: str
    now: datetime.datetime
    live: Callable[[kinds.Kind, str, str], Manifest | None]
    supplied: Supplied | None
    issuer: Issuer | None
    built_in: Callable[[], Authority]
    cluster_issuer: ClusterIssuer | None = None

    def choose(self, site: Site, host: str, own: ConsumerSecret | None) -> Choice:
        """Choose for a site that is reached as `host`. `own` is a route's tls-secret."""
        choice = self._choose(site, host, own, self._current(site, host, own))
        if choice.certificate is None:
            return choice
        withheld = choice.source == "operator"
        from_ca = choice.source in ("cert-manager", "relation")
        if from_ca and choice.certificate.hosts_beside(host):
            withheld = True  # Some CAs add names that were not asked for.
        warnings = warnings_for(choice.certificate, self.now, is_renewed=from_ca)
        return dataclasses.replace(choice, withheld=withheld, warnings=warnings)

    def _choose(
        self, site: Site, host: str, own: ConsumerSecret | None, current: Choice
    ) -> Choice:
        # Until a tls-secret has its first certificate, the host's present source goes on renewing.
        is_awaited = own and isinstance(own.content, Problem)
        if own and not (is_awaited and current.source not in (None, "consumer")):
            return self._from_consumer(own, host, current)
        if site.host is None and host == names.FALLBACK_HOST:
            return Choice(self._from_built_in(host, current), "built-in")
        uncovered = None
        if self.supplied:
            now = self.now
            if fit := [c for c in self.supplied.certificates if not c.fault(now, host)]:
                return Choice(max(fit, key=lambda c: (host in c.names, c.not_after)), "operator")
            uncovered = problem(f"tls-certificates has no valid certificate for {host}")
            if self._lives_on(current, "operator"):
                return dataclasses.replace(current, problem=uncovered)
        if self.cluster_issuer:
            return self._from_cert_manager(self.cluster_issuer, site, host, current)
        if self.issuer and not self.issuer.left:
            return self._from_relation(self.issuer, site, host, current)
        if self.issuer and self._lives_on(current, "relation"):
            return dataclasses.replace(current, problem=problem("the CA is no longer related"))
        return Choice(self._from_built_in(host, current), "built-in", problem=uncovered)

    def _lives_on(self, current: Choice, source: Source) -> bool:
        certificate = current.certificate if current.source == source else None
        return certificate is not None and not certificate.fault(self.now)

    def _current(self, site: Site, host: str, own: ConsumerSecret | None) -> Choice:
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
            if believed and source in typing.get_args(Source) and certificate.covers(host):
                return Choice(certificate, source)
        return Choice()

    def _from_consumer(self, own: ConsumerSecret, host: str, current: Choice) -> Choice:
        found = own.content
        if isinstance(found, Certificate) and set(found.hosts_beside(host)) <= set(own.covers):
            return Choice(found, "consumer")
        if current.certificate:  # Admission has already told the consumer what is wrong.
            return current
        if isinstance(found, Problem):
            return Choice(problem=found)
        message = f"tls-secret {own.name!r} covers hosts that it may not"
        return Choice(problem=Problem("no-certificate", message))

    def _from_cert_manager(
        self, issuer: ClusterIssuer, site: Site, host: str, current: Choice
    ) -> Choice:
        name = f"{site.name}-cm-{names.digest(host, length=6)}"
        order = Order(name, host, issuer.name) if issuer.installed else None
        secret = self.live(kinds.SECRET, self.namespace, name)
        certificate = self.live(CERTIFICATE, self.namespace, name)
        issued, trouble = orders.progress(issuer, host, certificate, secret, self.now)
        if issued:
            return Choice(issued, "cert-manager", problem=trouble, order=order)
        return dataclasses.replace(self._meanwhile(host, current), problem=trouble, order=order)

    def _meanwhile(self, host: str, current: Choice) -> Choice:
        """A CA may take longer than the built-in CA's certificate lives, so renew that one."""
        if current.source == "built-in":
            return Choice(self._from_built_in(host, current), "built-in")
        return current

    def _from_relation(self, issuer: Issuer, site: Site, host: str, current: Choice) -> Choice:
        now = self.now
        # The site that has no host goes by its address, which can change.
        name = f"{site.name}-csr-{names.digest(host, length=6)}"
        stored = secret_text(self.live(kinds.SECRET, self.namespace, name) or {})
        asked = Request.from_data(name, stored) or Request.create(name, host, now)
        answers = issuer.answers.get(asked.csr.strip(), ())
        request, answer = signing.advance(asked, answers, host, now)
        if isinstance(answer, Certificate):
            return Choice(answer, "relation", request)
        predecessor = request.predecessor()
        if predecessor:
            current = Choice(predecessor, "relation")
        return dataclasses.replace(self._meanwhile(host, current), request=request, problem=answer)

    def _from_built_in(self, host: str, current: Choice) -> Certificate:
        ca, now = self.built_in(), self.now
        old = current.certificate if current.source == "built-in" else None
        if old and ca.has_issued(old) and not old.is_due(now) and not old.fault(now):
            return old
        return ca.issue(host, now)
