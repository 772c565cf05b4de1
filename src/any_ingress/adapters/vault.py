"""The sources of certificates as Juju holds them: two secrets and two relations."""

import datetime
import functools
import json
from collections.abc import Mapping
from typing import TYPE_CHECKING

import ops

from .. import names
from ..certificates import Issuer, Signed, Supplied
from . import databags
from .peers import Peers

if TYPE_CHECKING:
    from ..certificates.authority import Authority

CA_LABEL = "built-in-ca"
GRACE = datetime.timedelta(hours=1)
"""How long a removed CA's certificates are still served, so that another can take its place."""

_REQUESTS = "certificate_signing_requests"


class Vault:
    """The reconciler's Vault, for the leader."""

    def __init__(self, model: ops.Model, peers: Peers, secret_id: str, now: datetime.datetime):
        self._model = model
        self._peers = peers
        self._secret_id = secret_id
        self._now = now
        self.supplied = functools.cache(self._read_supplied)
        self.authority = functools.cache(self._read_authority)

    def has_source(self) -> bool:
        return bool(self._secret_id or self._relations or self._in_grace())

    def note_issuer(self) -> None:
        """Keep track of whether a CA is related, and of when the last one left."""
        if self._relations:
            self._peers.set_issuer("related")
        elif self._peers.issuer == "related":
            self._peers.set_issuer(self._now)
        elif not self._in_grace():
            self._peers.set_issuer(None)

    def issuer(self) -> Issuer | None:
        if not self._relations:
            return Issuer(left=True) if self._in_grace() else None
        answers: dict[str, Signed] = {}
        # Where two CAs have signed, the one related first is served until it is removed.
        bags = [databags.remote(relation) for relation in reversed(self._relations)]
        for entry in (entry for bag in bags for entry in databags.items(bag, "request_errors")):
            error = entry.get("error")
            message = error.get("message") if isinstance(error, dict) else None
            answers[str(entry.get("csr")).strip()] = Signed(
                error=str(message or "no reason")[:200]
            )
        for entry in (entry for bag in bags for entry in databags.items(bag, "certificates")):
            chain = entry.get("chain")
            pems = [entry.get("certificate"), *(chain if isinstance(chain, list) else ())]
            answers[str(entry.get("certificate_signing_request")).strip()] = Signed(
                "\n".join(map(str, pems)),
                str(entry.get("ca")),
                revoked=entry.get("revoked") is True,
            )
        return Issuer(answers)

    def request(self, requests: Mapping[str, str | None], complete: bool) -> None:
        """Ask every related CA to sign these, by site. Unless `complete`, others stay asked."""
        for relation in self._relations if requests or complete else ():
            databag = relation.data[self._model.app]
            asked = (
                {} if complete else {e.get("site"): e for e in databags.items(databag, _REQUESTS)}
            )
            for site, csr in requests.items():
                asked.pop(site, None)
                if csr:
                    asked[site] = {
                        "certificate_signing_request": csr.strip(),
                        "ca": False,
                        "site": site,
                    }
            entries = sorted(asked.values(), key=lambda entry: str(entry.get("site")))
            databags.write(databag, {_REQUESTS: json.dumps(entries, sort_keys=True)})

    def backend_cas(self) -> str:
        """Return the CAs of the `receive-ca-cert` relations, in either version of its format."""
        found: list[object] = []
        for relation in databags.live(self._model, "receive-ca-cert"):
            found += databags.items(databags.remote(relation), "certificates", str)
            for unit in sorted(relation.units, key=lambda unit: unit.name):
                found.append(databags.remote(relation, unit).get("ca", "").replace("\\n", "\n"))
        if not any(found):
            return ""
        from ..certificates import pem

        return "".join(
            sorted({ca for text in found for ca in pem.readable_certificates(str(text))})
        )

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
            content = self._model.get_secret(id=self._secret_id).get_content(refresh=True)
            found, keyless = pem.load_all("\n".join(content.values()))
        except ops.ModelError:
            grant = f"juju grant-secret {self._secret_id} {self._model.app.name}"
            return Supplied(fault=f"tls-certificates cannot be read: run {grant}")
        except pem.PemError as error:
            return Supplied(fault=f"tls-certificates {error}")
        faults = [
            f"the certificate {c.fingerprint[:16]} for {', '.join(c.names[:3])} {fault}"
            for c in found
            if (fault := c.fault(self._now) or (not c.names and "has no alternative names"))
        ]
        faults += ["a certificate does not match any key"] * keyless
        return Supplied(tuple(found), f"tls-certificates: {faults[0]}" if faults else "")

    def _read_authority(self) -> "Authority":
        from ..certificates.authority import Authority

        try:
            secret = self._model.get_secret(label=CA_LABEL)
        except ops.SecretNotFoundError:
            made = Authority.create(f"{self._model.name}/{self._model.app.name}", self._now)
            self._model.app.add_secret(_content(made), label=CA_LABEL)
            return made
        content = secret.get_content(refresh=True)
        names.check_format("the built-in CA's secret", content.get("format"))
        stored = Authority(content["certificate"], content["private-key"])
        if (renewed := stored.renewed(self._now)) is not stored:
            secret.set_content(_content(renewed))
        return renewed


def ca_certificate(model: ops.Model) -> str | None:
    try:
        return model.get_secret(label=CA_LABEL).peek_content()["certificate"]
    except ops.ModelError:
        return None


def _content(authority: "Authority") -> dict[str, str]:
    return {
        "format": str(names.FORMAT),
        "certificate": authority.certificate,
        "private-key": authority.key,
    }
