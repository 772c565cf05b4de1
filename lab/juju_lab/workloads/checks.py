"""Pebble's health checks."""

import contextlib
import http.client
import shlex
import socket
import ssl
import subprocess
import time
import urllib.parse
from collections.abc import Callable, Sequence

from ops import pebble

from juju_lab.durations import duration

Run = Callable[[Sequence[str], float], bool]


class Check:
    """One check. Whatever host it names, it is the unit's address that is probed."""

    def __init__(self, spec: pebble.Check, address: str, run: Run) -> None:
        self.spec = spec
        self.active = spec.startup != pebble.CheckStartup.DISABLED
        self._address = address
        self._run = run
        self._period = duration(spec.period or "10s")
        self._timeout = duration(spec.timeout or "3s")
        self._threshold = spec.threshold or 3
        self._due = time.monotonic() + self._period
        self._failures = 0

    @property
    def down(self) -> bool:
        return self.active and self._failures >= self._threshold

    @property
    def due(self) -> bool:
        return self.active and time.monotonic() >= self._due

    def record(self, passed: bool) -> None:
        self._failures = 0 if passed else self._failures + 1
        self._due = time.monotonic() + self._period

    def info(self) -> pebble.CheckInfo:
        status = "inactive" if not self.active else "down" if self.down else "up"
        return pebble.CheckInfo(
            self.spec.name,
            level=self.spec.level,
            status=pebble.CheckStatus(status),
            failures=self._failures,
            threshold=self._threshold,
            startup=self.spec.startup,
            change_id=pebble.ChangeID(self.spec.name if self.active else ""),
        )

    def probe(self) -> bool:
        try:
            if http_check := self.spec.http:
                return self._get(http_check.get("url", ""), http_check.get("headers", {}))
            if tcp_check := self.spec.tcp:
                target = (self._address, tcp_check.get("port", 0))
                socket.create_connection(target, self._timeout).close()
                return True
            command = shlex.split((self.spec.exec or {}).get("command", ""))
            return bool(command) and self._run(command, self._timeout)
        except (OSError, ValueError, http.client.HTTPException, subprocess.TimeoutExpired):
            return False

    def _get(self, url: str, headers: dict[str, str]) -> bool:
        parts = urllib.parse.urlsplit(url)
        if parts.scheme == "https":
            # The certificate is for the name in the URL, which is not where the lab connects.
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
            context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
            connection = http.client.HTTPSConnection(
                self._address, parts.port, timeout=self._timeout, context=context
            )
        else:
            connection = http.client.HTTPConnection(self._address, parts.port, self._timeout)
        target = urllib.parse.urlunsplit(("", "", parts.path or "/", parts.query, ""))
        with contextlib.closing(connection):
            connection.request("GET", target, headers={"Host": parts.netloc} | headers)
            return 200 <= connection.getresponse().status < 300
