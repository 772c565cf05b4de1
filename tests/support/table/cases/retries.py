"""When a request is tried again, and when it must not be."""

import contextlib
import dataclasses
import http.server
import threading
import uuid

from tests.support.table.cases.case import NEIGHBOUR, Case
from tests.support.table.steps import Request

SILENT_PORT = 7444
"""No echo server listens here."""


@dataclasses.dataclass(frozen=True)
class NotRepeated:
    """The backend fails a request once, as `switch` says, and would answer a second try."""

    switch: str
    method: str = "POST"
    body: bytes | None = None

    def run(self, target):
        url = target.url(f"/?once={uuid.uuid4().hex}&{self.switch}")
        # A proxy may pass a closed connection on as it is.
        with contextlib.suppress(ConnectionError):
            answer = target.client.request(url, self.method, body=self.body)
            assert answer.status in (502, 503), f"{self} was repeated: {answer}"
        second = target.client.request(url, self.method, body=self.body)
        assert second.status == 200, f"{self} had not reached the backend: {second}"


class _Answering(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.rfile.read(int(self.headers.get("content-length", 0)))
        self.send_response(200)
        self.send_header("content-length", "0")
        self.send_header("connection", "close")
        self.end_headers()

    def do_POST(self):
        self.do_GET()

    def log_message(self, *_):
        pass


@dataclasses.dataclass(frozen=True)
class OneUnitRefuses:
    """Only one of the two units takes connections. Either no request fails, or some do."""

    fails: bool

    def run(self, target):
        address, statuses = next(iter(target.units.values())), set()
        requests = [("GET", None)]
        if not target.is_sandboxed:  # There a POST has been sent, for all the controller knows.
            requests.append(("POST", b"unsent"))
        with http.server.ThreadingHTTPServer((address, target.backends[0].port), _Answering) as up:
            threading.Thread(target=up.serve_forever, args=(0.05,)).start()
            try:
                for method, body in requests * 10:
                    statuses.add(target.client.request(target.url("/"), method, body=body).status)
            finally:
                up.shutdown()
        assert statuses in (({200, 502}, {200, 503}) if self.fails else ({200},)), statuses


_SENT_ONCE = [
    Request("/"),
    NotRepeated("drop=yes"),
    NotRepeated("drop=yes", body=b"order"),
    NotRepeated("drop=yes", "PATCH", b"order"),
    NotRepeated("status=503"),
    NotRepeated("status=502", "GET"),
]

# The neighbour has one unit, so a second try would reach the server that saw the first.
RETRIES = [
    Case("retries-default", [{"model": NEIGHBOUR}], _SENT_ONCE),
    Case("retries-sent", [{"model": NEIGHBOUR, "retries": 3}], _SENT_ONCE),
]

REFUSED_CONNECTIONS = [
    Case(
        "retries-unsent",
        [{"exposed": True, "port": SILENT_PORT, "retries": 10}],
        [OneUnitRefuses(fails=False)],
    ),
    Case(
        "retries-none",
        [{"exposed": True, "port": SILENT_PORT + 1, "retries": 0}],
        [OneUnitRefuses(fails=True)],
    ),
]
