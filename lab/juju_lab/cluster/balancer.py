"""The stand-in for a cloud's load balancer."""

import ipaddress

from juju_lab.cluster.api import Api, Object, collection
from juju_lab.cluster.relay import Address, Relay, listen

UNPRIVILEGED_OFFSET = 8000


class Balancer:
    """One LoadBalancer Service: an address of its own, and a relay for each TCP port."""

    def __init__(self, api: Api, service: Object, address: str) -> None:
        self.service = service
        self._address = address
        self._relays: dict[int, Relay] = {}
        # Written only this once, so that an edit to the status lasts.
        if not service["status"]["loadBalancer"].get("ingress"):
            metadata = service["metadata"]
            api.merge(
                f"{collection('v1', 'services', metadata['namespace'])}/{metadata['name']}/status",
                {"status": {"loadBalancer": {"ingress": [{"ip": address}]}}},
            )

    def update(self, service: Object, endpoint_slice: Object | None) -> None:
        self.service = service
        names = self._port_names()
        for port in self._relays.keys() - names.keys():
            self._relays.pop(port).close()
        # Highest first, so that port 8080 has its own number before port 80 asks for it.
        for port in sorted(names, reverse=True):
            if port not in self._relays:
                number = port if port >= 1024 else port + UNPRIVILEGED_OFFSET
                self._relays[port] = Relay(listen(self._address, number))
            self._relays[port].targets = _targets(endpoint_slice, names[port])

    def endpoints(self) -> dict[str, str]:
        """Where each port listens, by its name, or by its number if it has none."""
        return {
            name or str(port): "{}:{}".format(*self._relays[port].address)
            for port, name in self._port_names().items()
        }

    def close(self) -> None:
        for relay in self._relays.values():
            relay.close()

    def _port_names(self) -> dict[int, str]:
        ports = self.service["spec"]["ports"]
        return {port["port"]: port.get("name", "") for port in ports if port["protocol"] == "TCP"}


def _targets(endpoint_slice: Object | None, port_name: str) -> list[Address]:
    if endpoint_slice is None:
        return []
    return [
        (address, port["port"])
        for port in endpoint_slice["ports"]
        if port["name"] == port_name
        for endpoint in endpoint_slice["endpoints"]
        if endpoint["conditions"]["ready"]
        for address in endpoint["addresses"]
        # Anyone can write a Pod with any address, and the lab never leaves the machine.
        if ipaddress.ip_address(address).is_loopback
    ]
