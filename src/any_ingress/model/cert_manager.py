"""The objects that we share with cert-manager, whose CRDs we never create."""

import dataclasses
import re
from collections.abc import Mapping

from .kinds import SECRET, Kind, Manifest

CERTIFICATE = Kind("cert-manager.io/v1", "Certificate", "certificates")
CLUSTER_ISSUER = Kind("cert-manager.io/v1", "ClusterIssuer", "clusterissuers", False)
CHALLENGE = Kind("acme.cert-manager.io/v1", "Challenge", "challenges")

SOLVER_LABEL = "acme.cert-manager.io/http01-solver"
SOLVER_PORT = 8089

# The first is a checksum that hosts such as a121.test and a202.test share, so both are needed.
_CHALLENGE_LABELS = ("acme.cert-manager.io/http-domain", "acme.cert-manager.io/http-token")
_CERTIFICATE_ANNOTATION = "cert-manager.io/certificate-name"
_TOKEN = re.compile(r"[A-Za-z0-9_-]{1,200}")


@dataclasses.dataclass(frozen=True)
class Solver:
    """The pod that answers one HTTP-01 challenge. It runs in its Certificate's namespace."""

    namespace: str
    host: str
    token: str
    labels: Mapping[str, str] = dataclasses.field(hash=False)

    @classmethod
    def from_pod(cls, pod: Manifest) -> "Solver | None":
        """Return None for a pod that is leaving, or is not as cert-manager makes them."""
        metadata, options = pod["metadata"], {}
        for container in pod["spec"]["containers"]:
            if container["name"] == "acmesolver":
                for argument in container.get("args") or ():
                    option, _, value = argument.partition("=")
                    options[option] = value
        host, token = options.get("--domain"), options.get("--token", "")
        labels = {key: metadata["labels"].get(key) for key in (SOLVER_LABEL, *_CHALLENGE_LABELS)}
        if "deletionTimestamp" in metadata or not all(labels.values()):
            return None
        if not (host and _TOKEN.fullmatch(token)):
            return None
        return cls(metadata["namespace"], host, token, labels)


def is_issued_secret(manifest: Manifest) -> bool:
    """Say whether an object is the Secret that cert-manager has filled for a Certificate."""
    annotations = manifest["metadata"].get("annotations") or {}
    return manifest["kind"] == SECRET.name and _CERTIFICATE_ANNOTATION in annotations


def condition(manifest: Manifest, name: str) -> Manifest:
    """Return one of an object's conditions; empty if cert-manager has not set it."""
    for found in (manifest.get("status") or {}).get("conditions") or ():
        if found["type"] == name:
            return found
    return {}
