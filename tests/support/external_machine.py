"""Serves a machine through a whole lab, and prints what it received.

tests/live/test_external.py runs this in an empty network namespace, where the machine can have
an address that is not a loopback one and still nothing can leave.
"""

import json
import pathlib
import subprocess
import sys

from tests.support.lab import CHARMS, running_lab
from tests.support.lab_provider import lab_provider
from tests.support.traffic import eventually

MACHINE = "192.0.2.10"


def requests(address):
    """What a machine charm sends, from a model that has no namespace."""
    v2 = {"model": '"machines"', "name": '"wiki"', "port": "8080", "strip-prefix": "true"}
    unit = {"host": '"juju-1a2b3c-NUMBER"', "ip": json.dumps(address)}
    return {"requests": json.dumps({"app": {"app": v2, "unit": unit}})}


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
            with running_lab(folder / "lab") as lab, lab_provider(lab, "edge", config) as provider:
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
