"""What a container is given to run with."""

import base64
import dataclasses
import json
import urllib.parse
from collections.abc import Callable, Mapping
from pathlib import Path

from juju_lab.cluster.network import Network
from juju_lab.processes import Supervisor
from juju_lab.sandbox.dns import DOMAIN
from juju_lab.sandbox.isolation import Isolation

_ACCOUNT = "/var/run/secrets/kubernetes.io/serviceaccount"


@dataclasses.dataclass(frozen=True)
class Site:
    """Where one container's processes run."""

    pod: str
    namespace: str
    address: str
    folder: Path
    kubeconfig: Path
    environment: Mapping[str, str]
    """PATH and the JUJU_LAB_* variables, from the commands `up`, `deploy` and `refresh`."""
    supervisor: Supervisor
    network: Network
    install: Callable[[str], Path]
    """Downloads one of `programs.PACKAGES`, with a progress bar for whoever is waiting."""
    isolation: Isolation | None = None
    """The pod's, unless the machine has none to give."""

    @property
    def root(self) -> Path:
        """The container's `/`, holding only what the charm has pushed."""
        return self.folder / "root"

    @property
    def fqdn(self) -> str:
        app = self.pod.rpartition("-")[0]
        return f"{self.pod}.{app}-endpoints.{self.namespace}.{DOMAIN}"

    @property
    def hosts_entry(self) -> str:
        return f"{self.address} {self.fqdn} {self.pod}\n"

    @property
    def api_server(self) -> tuple[str, int]:
        server = urllib.parse.urlsplit(self.network.api.server.url)
        return server.hostname or "", server.port or 443

    @property
    def api_variables(self) -> dict[str, str]:
        host, port = self.api_server
        return {"KUBERNETES_SERVICE_HOST": host, "KUBERNETES_SERVICE_PORT": str(port)}

    def account_files(self) -> dict[str, str]:
        """Return the service account's files, by the paths that Kubernetes gives them."""
        kubeconfig = json.loads(self.kubeconfig.read_text())
        ca = base64.b64decode(kubeconfig["clusters"][0]["cluster"]["certificate-authority-data"])
        return {
            f"{_ACCOUNT}/ca.crt": ca.decode(),
            f"{_ACCOUNT}/namespace": self.namespace,
            f"{_ACCOUNT}/token": kubeconfig["users"][0]["user"]["token"],
        }
