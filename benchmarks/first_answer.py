"""The time from `integrate` to the first good answer through a real controller, in the lab."""

import concurrent.futures
import http.client
import json
import os
import subprocess
import sys
import tempfile
import time

_DEADLINE = 120


def seconds(controller: str) -> float:
    with tempfile.TemporaryDirectory() as home:

        def juju(*arguments: str) -> str:
            command = [sys.executable, "-m", "juju_lab", *arguments]
            environment = os.environ | {"JUJU_LAB_HOME": home}
            return subprocess.run(
                command, env=environment, check=True, capture_output=True, text=True
            ).stdout

        try:
            juju("up", "--exit-with", str(os.getpid()))
            juju("add-model", "edge")
            juju("deploy", "any-ingress-k8s", "ingress", "--trust", f"--config={controller=!s}")
            juju("offer", "edge.ingress:ingress")
            address = json.loads(juju("endpoints", "-m", "edge", "ingress"))["http"]
            juju("add-model", "shop")
            juju("deploy", "echo", "--config", "routes=[{name: web, port: 8080, host: a.test}]")
            juju("consume", "edge.ingress")
            with concurrent.futures.ThreadPoolExecutor() as pool:
                start = time.perf_counter()
                integrating = pool.submit(juju, "integrate", "echo", "ingress")
                while not _answers(address):
                    if time.perf_counter() - start > _DEADLINE:
                        raise TimeoutError(f"{controller} gave no good answer in {_DEADLINE} s")
                    time.sleep(0.02)
                taken = time.perf_counter() - start
                integrating.result()
            return taken
        finally:
            juju("down")


def _answers(address: str) -> bool:
    connection = http.client.HTTPConnection(address, timeout=5)
    try:
        connection.request("GET", "/", headers={"Host": "a.test"})
        response = connection.getresponse()
        return response.status == 200 and json.load(response)["app"] == "echo"
    except (OSError, http.client.HTTPException):
        return False
    finally:
        connection.close()
