"""Loopback addresses for pods and load balancers."""

import ipaddress
import random
import socket

from juju_lab.errors import LabError


class Addresses:
    """One /16 of 127.0.0.0/8, which no other lab uses while this process lives."""

    def __init__(self) -> None:
        # The name of an abstract socket is a lock that all users share and none can leave behind.
        self._claim = socket.socket(socket.AF_UNIX)
        for octet in random.sample(range(16, 255), k=239):
            network = ipaddress.ip_network(f"127.{octet}.0.0/16")
            try:
                self._claim.bind(f"\0juju-lab {network}")
            except OSError:
                continue
            self._free = iter([str(a) for a in network.hosts() if 0 < a.packed[-1] < 255])
            return
        raise LabError("too many labs are up: every loopback range is taken")

    def take(self) -> str:
        if address := next(self._free, None):
            return address
        raise LabError("this lab has used all its addresses: take it down and up again")
