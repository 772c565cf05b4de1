"""Serves a machine through a whole lab, and prints what it received.

`test_external.py` runs this in an empty network namespace, where the machine can have an address
that is not a loopback one and still nothing can leave.
"""

import json
import pathlib
import subprocess
import sys

from tests.live.edge import CHARMS, edge
from tests.live.test_external import requests
from tests.support.lab import running_lab
from tests.support.traffic import eventually

MACHINE = "192.0.2.10"


def main(folder):
    active = subprocess.run(["ip", "link", "show", "up"], capture_output=True, check=True).stdout
    assert not active, "this must run in a new network namespace"
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    subprocess.run(["ip", "address", "add", f"{MACHINE}/32", "dev", "lo"], check=True)
    server = [sys.executable, CHARMS / "raw" / "src" / "echo_server.py", "--address", MACHINE]
    server += ["--model", "machines", "--unit", "wiki/0", "--http", "8080"]
    config = {"allow-external": True, "hostname": "edge.example.test"}
    with subprocess.Popen(server, stdout=subprocess.DEVNULL) as machine:
        try:
            with running_lab(folder / "lab") as lab, edge(lab, "edge", config) as provider:
                tenant = lab.add_model("stand-in")
                tenant.deploy(CHARMS / "raw", "wiki", config=requests(MACHINE))
                provider.serve(tenant, ("wiki:app", "ingress"))
                url = "http://edge.example.test/machines-wiki/page"
                echo = eventually(lambda: provider.client.request(url).echo, timeout=60)
        finally:
            machine.terminate()
    print(json.dumps({key: echo[key] for key in ("model", "unit", "path")}))


if __name__ == "__main__":
    main(pathlib.Path(sys.argv[1]))
