"""What the cluster says of the things that consumers name: namespaces and their own Secrets."""

import base64
import dataclasses
import datetime
import re
from collections.abc import Mapping

from .certificates import Certificate
from .model import Credentials, Manifest, Problem

MAX_CERTIFICATE_HOSTS = 100

_MODEL_ID = "model.juju.is/id"
_ACCOUNT = {"username": r"[A-Za-z0-9][A-Za-z0-9._-]{0,63}", "password": r"[^\x00-\x1f]{1,72}"}


@dataclasses.dataclass(frozen=True)
class Namespace:
    """A namespace, with the UUID of the Juju model whose it is."""

    name: str
    uuid: str | None = None
    terminating: bool = False

    @classmethod
    def from_manifest(cls, manifest: Manifest) -> "Namespace":
        metadata = manifest["metadata"]
        uuid = metadata.get("annotations", {}).get(_MODEL_ID)
        return cls(metadata["name"], uuid, "deletionTimestamp" in metadata)


@dataclasses.dataclass
class Facts:
    """What has been read so far. Anything that is absent here does not exist."""

    now: datetime.datetime
    namespaces: dict[str, Namespace] = dataclasses.field(default_factory=dict)
    secrets: dict[tuple[str, str], Manifest] = dataclasses.field(default_factory=dict)

    def namespace(self, model: str, uuid: str | None) -> Namespace | None:
        if model == "controller" and uuid:  # The one model that is not its namespace's namesake.
            return next((n for n in self.namespaces.values() if n.uuid == uuid), None)
        return self.namespaces.get(model)

    def certificate(self, namespace: str, name: str, host: str) -> Certificate | Problem:
        """Read a consumer's `tls-secret`."""
        from .certificates import pem

        def problem(text: str) -> Problem:
            return Problem("no-certificate", f"tls-secret {name!r} {text}")

        secret = self.secrets.get((namespace, name))
        if not secret or secret.get("type") != "kubernetes.io/tls":
            return problem(f"is not a kubernetes.io/tls Secret in namespace {namespace}")
        data = secret_text(secret)
        try:
            certificate = pem.load("\n".join(data.get(k, "") for k in ("tls.crt", "tls.key")))
        except pem.PemError as error:
            return problem(str(error))
        if fault := certificate.fault(self.now, host):
            return problem(f"has a certificate that {fault}")
        return certificate

    def covers(self, namespace: str, name: str, host: str) -> tuple[str, ...] | Problem:
        """Return the other hosts in a consumer's `tls-secret`."""
        if isinstance(certificate := self.certificate(namespace, name, host), Problem):
            return certificate
        others = certificate.hosts_beside(host)
        if len(others) > MAX_CERTIFICATE_HOSTS or any("*" in o.removeprefix("*.") for o in others):
            return Problem(
                "invalid",
                f"tls-secret {name!r} must cover at most {MAX_CERTIFICATE_HOSTS} other hosts, "
                "with * only as a whole first label",
            )
        return others

    def credentials(self, namespace: str, name: str) -> Credentials | Problem:
        """Read a consumer's `basic-auth-secret`."""
        secret = self.secrets.get((namespace, name))
        if not secret or secret.get("type") != "kubernetes.io/basic-auth":
            text = f"is not a kubernetes.io/basic-auth Secret in namespace {namespace}"
            return Problem("invalid", f"basic-auth-secret {name!r} {text}")
        data = {key: value.rstrip("\r\n") for key, value in secret_text(secret).items()}
        fits = all(re.fullmatch(pattern, data.get(key, "")) for key, pattern in _ACCOUNT.items())
        if not fits or len(data["password"].encode()) > 72:
            return Problem(
                "invalid",
                f"basic-auth-secret {name!r} needs a username of at most 64 letters, digits, "
                "dots, - and _, and a password of 1 to 72 bytes",
            )
        return Credentials(data["username"], data["password"])


def secret_text(secret: Manifest) -> Mapping[str, str]:
    data = secret.get("data") or {}
    return {key: base64.b64decode(value).decode(errors="replace") for key, value in data.items()}
