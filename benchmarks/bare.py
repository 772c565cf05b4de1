"""Makes a hook's writes again, on one connection and with nothing else."""

import time
from collections.abc import Iterable

from juju_lab.cluster.apiserver import ApiServer

from .meters import Write


def replay(writes: Iterable[Write], server: ApiServer) -> float:
    """Return the milliseconds that the writes took, with all else done beforehand."""
    with server.client() as client:
        requests = []
        for method, target, headers, body in writes:
            if method == "DELETE":
                body = b"{}"  # It names the UID of an object that has since been replaced.
            requests.append(client.build_request(method, target, headers=headers, content=body))
        start = time.perf_counter()
        for request in requests:
            client.send(request).raise_for_status()
        return (time.perf_counter() - start) * 1000
