"""The time from `integrate` to the first good answer through a real controller, in the lab."""

import concurrent.futures
import http.client
import json
import time

from . import in_lab

_DEADLINE = 120


def seconds(controller: str) -> float:
    with in_lab.provider(controller) as juju:
        address = json.loads(juju("endpoints", "-m", "edge", "ingress"))["http"]
        juju("deploy", "echo", "--config", "routes=[{name: web, port: 8080, host: a.test}]")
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
