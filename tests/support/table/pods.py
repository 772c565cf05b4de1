"""An application that speaks HTTPS, with a certificate of the test's choosing on each pod."""

import json
import socket
import subprocess
import sys

from tests.support import pki
from tests.support.lab import CHARMS
from tests.support.table.cases import NEIGHBOUR
from tests.support.traffic import eventually

PORT = 7443
SERVER = CHARMS / "raw" / "src" / "echo_server.py"


class NamedPods:
    """Two units, which ask in the `ingress` v2 format. Their servers are this test's processes."""

    APP = "named"

    def __init__(self, tenants, folder):
        self.juju, self.ca = tenants.jujus[NEIGHBOUR], pki.root()
        self._lab, self._folder, self._servers = tenants.lab, folder, []
        app = {"model": NEIGHBOUR, "name": self.APP, "port": PORT, "scheme": "https"}
        databags = {
            "app": {key: json.dumps(value) for key, value in app.items()},
            "unit": {"host": json.dumps(self.name("NUMBER"))},
        }
        config = {"requests": json.dumps({"app": databags})}
        self.juju.deploy(CHARMS / "raw", self.APP, num_units=2, config=config)

    def name(self, number):
        return f"{self.APP}-{number}.{self.APP}-endpoints.{NEIGHBOUR}.svc.cluster.local"

    def url(self, client):
        return f"http://{client.endpoints['http'].rpartition(':')[0]}/{NEIGHBOUR}-{self.APP}/"

    def certify(self, *names):
        """Serve a certificate for one name on each pod, and end the connections made before."""
        self.close()
        for number, name in enumerate(names):
            address = self._lab.get("pod", "-n", NEIGHBOUR, f"{self.APP}-{number}")["status"][
                "podIP"
            ]
            file = self._folder / f"{number}.pem"
            file.write_text(self.ca.issue(name).both)
            command = [sys.executable, SERVER, "--address", address, "--https", str(PORT)]
            command += ["--model", NEIGHBOUR, "--unit", f"{self.APP}/{number}"]
            self._servers.append(subprocess.Popen([*command, "--certificate", file]))
            eventually(lambda address=address: socket.create_connection((address, PORT)).close())

    def close(self):
        while self._servers:
            with self._servers.pop() as server:
                server.terminate()
