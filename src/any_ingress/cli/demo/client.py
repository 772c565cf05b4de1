"""The demo's clients. Each method describes the answer that it really got."""

import contextlib
import http.client
import json
import socket
import ssl
import threading
import time
import urllib.parse
from collections.abc import Callable, Mapping
from typing import Self

import websocket

TIMEOUT = 30
PATIENCE = 60
"""Seconds allowed for a controller to follow the objects that the charm has applied."""


class Client:
    """Sends every host to one controller, as DNS would, and trusts only the given CA."""

    def __init__(self, endpoints: Mapping[str, str], ca: str):
        self.endpoints = endpoints
        self._tls = ssl.create_default_context(cadata=ca)

    def get(self, url: str) -> str:
        parts = urllib.parse.urlsplit(url)
        try:
            with contextlib.closing(http.client.HTTPConnection(parts.netloc)) as connection:
                connection.sock = self._connect(parts)
                connection.request("GET", parts._replace(scheme="", netloc="").geturl())
                response = connection.getresponse()
                return _describe(response, response.read())
        except (OSError, http.client.HTTPException) as error:
            return f"no answer: {error}"

    def converse(self, url: str, message: str) -> str:
        try:
            with self._connect(urllib.parse.urlsplit(url)) as stream:
                connection = websocket.create_connection(url, socket=stream)
                connection.send(message)
                port = (connection.getheaders() or {}).get("x-echo-port")
                return f"port {port} echoed {connection.recv()!r}"
        except (OSError, websocket.WebSocketException) as error:
            return f"no answer: {error}"

    def _connect(self, url: urllib.parse.SplitResult) -> socket.socket:
        secure = url.scheme in ("https", "wss")
        address, _, port = self.endpoints["https" if secure else "http"].rpartition(":")
        stream = socket.create_connection((address, int(port)), TIMEOUT)
        return self._tls.wrap_socket(stream, server_hostname=url.hostname) if secure else stream


def _describe(response: http.client.HTTPResponse, body: bytes) -> str:
    if response.status in (301, 308):
        return f"moved permanently to {response.getheader('location')}"
    try:
        seen = json.loads(body)
        answer = f"{response.status} from {seen['unit']}: port {seen['port']} saw {seen['path']}"
    except (ValueError, KeyError, TypeError):
        return f"{response.status} from the controller"
    prefix = seen["headers"].get("x-forwarded-prefix")
    return f"{answer} with X-Forwarded-Prefix: {prefix}" if prefix else answer


def settled(ask: Callable[[], str], expected: str) -> str:
    """Ask until the answer is the expected one or patience runs out, and return the last."""
    deadline = time.monotonic() + PATIENCE
    while (answer := ask()) != expected and time.monotonic() < deadline:
        time.sleep(0.2)
    return answer


class Rider:
    """Repeats one request in the background, with no retry."""

    def __init__(self, client: Client, url: str, expected: str):
        self._client = client
        self.sent = 0
        self.failures: list[str] = []
        self._url, self._expected = url, expected
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._ride)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stop.set()
        self._thread.join()

    def ride_on(self, requests: int) -> None:
        """Return when this many more requests have been answered, or any has failed."""
        goal = self.sent + requests
        while self.sent < goal and not self.failures:
            time.sleep(0.05)

    def _ride(self) -> None:
        while not self._stop.wait(0.03):
            if (answer := self._client.get(self._url)) != self._expected:
                self.failures.append(answer)
            self.sent += 1
