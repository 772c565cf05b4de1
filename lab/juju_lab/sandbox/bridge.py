"""Carries connections between a sandbox's network and the machine's loopback."""

import contextlib
import logging
import socket
import threading
from collections.abc import Callable, Mapping
from pathlib import Path

from juju_lab.cluster.relay import Address, Dial, Relay

logger = logging.getLogger(__name__)

_LISTENING = "0A"


class Bridge:
    """Relays for one pod. `inner_socket` makes a TCP socket in the network of process `pid`."""

    def __init__(self, address: str, pid: int, inner_socket: Callable[[], socket.socket]) -> None:
        self._address = address
        self._pid = pid
        self._inner_socket = inner_socket
        self._inward: dict[Address, Relay | None] = {}
        self._outward: dict[Address, Relay | None] = {}
        self._routes: Mapping[Address, list[Address]] = {}
        self._refusing: set[Address] = set()
        self._closed = False
        self._lock = threading.RLock()

    def expose(self) -> None:
        """Listen on the pod's address at just those ports where a wildcard listens inside."""
        wanted = [(self._address, port) for port in _wildcard_ports(self._pid)]
        routes = {address: [address] for address in wanted}
        self._reconcile(self._inward, routes, socket.socket, self._dial_in)

    def route(self, routes: Mapping[Address, list[Address]]) -> None:
        """Make each of these addresses inside lead to its targets outside, and no other."""
        with self._lock:
            self._routes = routes
            self._relay_outward()

    def retry_refusing(self) -> None:
        """Relay again to each target that has refused a connection, if it now takes one."""
        for target in list(self._refusing):
            with contextlib.suppress(OSError):
                self._connect(target).close()
                with self._lock:
                    self._refusing.discard(target)
                    self._relay_outward()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for relay in filter(None, [*self._inward.values(), *self._outward.values()]):
                relay.close()

    def _relay_outward(self) -> None:
        """Only an address with no relay can refuse a connection, as a stopped pod does."""
        self._refusing &= {target for targets in self._routes.values() for target in targets}
        routes = {}
        for address, targets in self._routes.items():
            if not targets or not self._refusing.issuperset(targets):
                routes[address] = targets
        self._reconcile(self._outward, routes, self._shared_socket, self._dial_out)

    def _reconcile(
        self,
        relays: dict[Address, Relay | None],
        routes: Mapping[Address, list[Address]],
        new_socket: Callable[[], socket.socket],
        dial: Dial,
    ) -> None:
        with self._lock:
            if self._closed:
                return
            for address in relays.keys() - routes.keys():
                if relay := relays.pop(address):
                    relay.close()
            for address, targets in routes.items():
                if address not in relays:
                    listener = _listen(new_socket(), address)
                    relays[address] = listener and Relay(listener, dial, targets)
                elif relay := relays[address]:
                    relay.targets = targets

    def _shared_socket(self) -> socket.socket:
        # Lets a program that does the same bind the wildcard at a port that some pod also uses.
        made = self._inner_socket()
        made.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
        return made

    def _dial_in(self, target: Address, source: str) -> socket.socket:
        made = self._inner_socket()
        try:
            made.bind((source, 0))
            made.connect(target)
        except OSError:
            made.close()
            raise
        return made

    def _dial_out(self, target: Address, _: str) -> socket.socket:
        try:
            return self._connect(target)
        except ConnectionRefusedError:
            with self._lock:
                self._refusing.add(target)
                self._relay_outward()
            raise

    def _connect(self, target: Address) -> socket.socket:
        return socket.create_connection(target, source_address=(self._address, 0))


def _listen(listener: socket.socket, address: Address) -> socket.socket | None:
    try:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
        listener.listen(1024)
    except OSError as error:
        logger.warning("cannot relay %s:%d for a sandbox: %s", *address, error)
        listener.close()
        return None
    return listener


def _wildcard_ports(pid: int) -> set[int]:
    ports: set[int] = set()
    for table in Path(f"/proc/{pid}/net").glob("tcp*"):
        with table.open() as rows:
            next(rows)
            for row in rows:
                _, local, _, state, *_ = row.split()
                if state != _LISTENING:
                    break  # Listeners come first, and the rest can be many.
                address, port = local.split(":")
                if not int(address, 16):
                    ports.add(int(port, 16))
    return ports
