"""The sources of certificates as Juju holds them: two secrets and two relations."""

import collections
import datetime
import functools
import json
from collections.abc import Iterator, Mapping

import ops

from ingress_routes.wire import brief

from ..certificates import Issuer, Signed, Supplied
from . import databags
from .built_in_ca import BuiltInCa, not_granted
from .peers import Peers

GRACE = datetime.timedelta(hours=1)
"""How long a removed CA's certificates are still served, so that another can take its place."""

_REQUESTS = "certificate_signing_requests"
_CSR = "certificate_signing_request"
_TRANSFER = "receive-ca-cert"


class JujuCertificates:
    """The reconcile's CertificateSources, on the leader.

    With `peek`, reading the operator's secret does not change which revision Juju tracks.
    """

    def __init__(
        self,
        model: ops.Model,
        peers: Peers,
        secret_id: str,
        now: datetime.datetime,
        *,
        peek: bool = False,
    ):
        self._peek = peek
        self._model = model
        self._peers = peers
        self._secret_id = secret_id
        self._now = now
        self.built_in = BuiltInCa(model, now)
        self.supplied = functools.cache(self._read_supplied)
        self.authority = functools.cache(self.built_in.authority)

    def has_issuer(self) -> bool:
        return bool(self._relations or self._in_grace())

    def had_trusted_source(self) -> bool:
        return bool(self._secret_id) or self._peers.had_trusted_source

    def issuer_apps(self) -> set[str]:
        return {relation.app.name for relation in self._relations if relation.app}

    def note_sources(self, has_cert_manager: bool) -> None:
        """Keep track of whether a CA is related, and of when the last one left."""
        if has_cert_manager or self._secret_id or self.has_issuer():
            self._peers.note_trusted_source()
        if self._relations:
            self._peers.set_issuer("related")
        elif self._peers.issuer == "related":
            self._peers.set_issuer(self._now)
        elif not self._in_grace():
            self._peers.set_issuer(None)

    def issuer(self) -> Issuer | None:
        if not self._relations:
            return Issuer(left=True) if self._in_grace() else None
        answers: dict[str, list[Signed]] = collections.defaultdict(list)
        for relation in self._relations:
            for csr, answer in _answers(databags.remote(relation)):
                answers[str(csr).strip()].append(answer)
        return Issuer(dict(answers))

    def request(self, requests: Mapping[str, str | None], complete: bool) -> None:
        """Publish what we ask of CAs: to sign these, by site. Unless `complete`, others stay."""
        for relation in self._relations if requests or complete else ():
            databag = relation.data[self._model.app]
            earlier = () if complete else databags.items(databag, _REQUESTS)
            asked = {entry.get("site", ""): entry.get(_CSR) for entry in earlier} | dict(requests)
            # `site` is our own addition, which CAs ignore.
            entries = [
                {_CSR: csr.strip(), "ca": False, "site": site}
                for site, csr in sorted(asked.items())
                if csr
            ]
            databags.write(databag, {_REQUESTS: json.dumps(entries, sort_keys=True)})
        for relation in databags.live(self._model, _TRANSFER) if complete else ():
            # Or the other side falls back to version 0, in which it cannot withdraw its last CA.
            databags.write(relation.data[self._model.app], {"version": "1"})

    def backend_cas(self) -> str:
        """Return the CAs of the `receive-ca-cert` relations, in PEM."""
        relations = databags.live(self._model, _TRANSFER)
        if not (texts := [text for relation in relations for text in _transferred(relation)]):
            return ""
        from ..certificates import pem

        return "".join(sorted({ca for text in texts for ca in pem.readable_certificates(text)}))

    @functools.cached_property
    def _relations(self) -> list[ops.Relation]:
        return databags.live(self._model, "certificates")

    def _in_grace(self) -> bool:
        if (state := self._peers.issuer) in (None, "related"):
            return state is not None
        return self._now < datetime.datetime.fromisoformat(state) + GRACE

    def _read_supplied(self) -> Supplied | None:
        if not self._secret_id:
            return None
        from ..certificates import pem

        try:
            # Always the latest revision, since secret-changed does not always arrive.
            secret = self._model.get_secret(id=self._secret_id)
            content = secret.peek_content() if self._peek else secret.get_content(refresh=True)
        except ops.ModelError:
            return Supplied(fault=not_granted("tls-certificates", self._secret_id, self._model))
        found, faults = pem.load_all("\n".join(content.values()))
        for certificate in found:
            which = f"has a certificate ({certificate.fingerprint[:16]})"
            if not certificate.names:
                faults.append(f"{which} with no subject alternative name")
            elif fault := certificate.fault(self._now):
                faults.append(f"{which} for {', '.join(certificate.names[:3])} that {fault}")
        fix = f"run juju update-secret {self._secret_id}"
        return Supplied(tuple(found), f"tls-certificates {faults[0]}: {fix}" if faults else "")


def _answers(databag: Mapping[str, str]) -> Iterator[tuple[object, Signed]]:
    """Read one CA's databag into pairs of signing request and answer."""
    for entry in databags.items(databag, "certificates"):
        chain = entry.get("chain")
        pems = [
            entry.get("certificate"),
            entry.get("ca"),
            *(chain if isinstance(chain, list) else ()),
        ]
        text = "\n".join(map(str, pems))
        yield entry.get(_CSR), Signed(text, revoked=entry.get("revoked") is True)
    for entry in databags.items(databag, "request_errors"):
        error = entry.get("error")
        message = error.get("message") if isinstance(error, dict) else None
        yield entry.get("csr"), Signed(error=brief(message or "no reason given"))


def _transferred(relation: ops.Relation) -> list[str]:
    """Return the texts that hold a relation's CAs, in either version of its format."""
    databag = databags.remote(relation)
    texts = databags.items(databag, "certificates", str)
    if texts or databag.get("version") == "1":
        return texts
    for unit in relation.units:
        databag = databags.remote(relation, unit)
        # Some libraries write `ca` as JSON, and some as it is.
        texts += [
            databag.get("ca", "").replace("\\n", "\n"),
            *databags.items(databag, "chain", str),
        ]
    return list(filter(None, texts))
