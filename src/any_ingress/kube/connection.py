"""One HTTPS connection to the API server, as the pod's service account.

It needs only the standard library, most of which ops has imported already. A Kubernetes client
library takes longer to import than all the rest of a hook takes to run.
"""

import base64
import http.client
import json
import os
import pathlib
import select
import ssl
import urllib.parse
from collections.abc import Mapping
from typing import NamedTuple

ACCOUNT = pathlib.Path("/var/run/secrets/kubernetes.io/serviceaccount")

METADATA = "application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1,application/json"
"""The Accept header that asks for only the metadata of an object, or of those in a watch."""
METADATA_LIST = METADATA.replace("Metadata;", "MetadataList;")


class NoLoginError(Exception):
    """There are no credentials, or they cannot be used."""


class NoAnswerError(OSError):
    """The server took a request, and did not answer in time."""


class Response(NamedTuple):
    """An answer, with its Retry-After header if it has one."""

    status: int
    body: bytes
    retry_after: str = ""


class Connection:
    """Connects when it is first used, and again after a failure.

    It goes direct: a model's https-proxy is in every hook's environment, and is not for this.
    """

    def __init__(self, timeout: float):
        try:
            host, port, ca, self._token = _login()
            trust = ssl.create_default_context(cadata=ca)
        except (OSError, ValueError) as error:
            raise NoLoginError(str(error)) from None
        # Python 3.13 turns this on, and the CAs of MicroK8s and of older clusters fail it.
        trust.verify_flags &= ~ssl.VERIFY_X509_STRICT
        self._http = http.client.HTTPSConnection(host, port, timeout=timeout, context=trust)

    def send(
        self, method: str, target: str, headers: Mapping[str, str], body: bytes | None = None
    ) -> Response:
        """Raises OSError unless a whole answer arrives."""
        try:
            answer = self.open(method, target, headers, body)
            return Response(answer.status, answer.read(), answer.getheader("Retry-After", ""))
        except (OSError, http.client.HTTPException) as error:
            was_connected = self._http.sock is not None
            self.close()
            if isinstance(error, TimeoutError) and was_connected:
                raise NoAnswerError from None
            raise OSError(str(error) or type(error).__name__) from None

    def open(
        self, method: str, target: str, headers: Mapping[str, str], body: bytes | None = None
    ) -> http.client.HTTPResponse:
        """Send a request, and leave its answer's body for the caller to read."""
        if self._http.sock and select.select([self._http.sock], [], [], 0)[0]:
            self.close()  # The server has hung up since its last answer.
        if self._http.sock is None:
            try:
                self._http.connect()
            except OSError:
                self.close()
                raise
        login = {"Authorization": f"Bearer {self._token}", "User-Agent": "any-ingress"}
        self._http.request(method, target, body, {**login, **headers})
        return self._http.getresponse()

    def close(self) -> None:
        self._http.close()


def _login() -> tuple[str, int, str, str]:
    """Return the server's host, port and CA, and our token."""
    kubeconfig = os.environ.get("KUBECONFIG")
    if kubeconfig:
        return _from_kubeconfig(pathlib.Path(kubeconfig))
    token, ca = (ACCOUNT / "token").read_text().strip(), (ACCOUNT / "ca.crt").read_text()
    host = os.environ.get("KUBERNETES_SERVICE_HOST", "kubernetes.default.svc")
    return host, int(os.environ.get("KUBERNETES_SERVICE_PORT", "443")), ca, token


def _from_kubeconfig(path: pathlib.Path) -> tuple[str, int, str, str]:
    """Read what `kubectl config view --minify --flatten -o json` prints, for a token's login."""
    try:
        config = json.loads(path.read_text())
        (cluster,), (user,) = config["clusters"], config["users"]
        server = urllib.parse.urlsplit(cluster["cluster"]["server"])
        ca = base64.b64decode(cluster["cluster"]["certificate-authority-data"]).decode()
        return server.hostname or "", server.port or 443, ca, user["user"]["token"]
    except (ValueError, LookupError, TypeError):
        wanted = "JSON with one cluster, its certificate-authority-data, and one user's token"
        raise ValueError(f"KUBECONFIG names {path}, which must be {wanted}") from None
