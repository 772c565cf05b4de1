"""The cluster's Services as a pod sees them: addresses to dial, names, and v1 Endpoints."""

import ipaddress
import logging
from collections.abc import Iterator

from juju_lab.cluster.api import Api, ApiError, Object, collection, path_of
from juju_lab.cluster.network import Services
from juju_lab.cluster.relay import Address
from juju_lab.sandbox.dns import DOMAIN

logger = logging.getLogger(__name__)

_OURS = {"endpoints.kubernetes.io/managed-by": "endpoint-controller"}


def routes(services: Services, own_address: str) -> dict[Address, list[Address]]:
    """Map each address that a pod may dial to the pods that answer there."""
    found: dict[Address, list[Address]] = {}
    for service, endpoint_slice in services:
        pods = [address for address, _ in _pods(endpoint_slice)]
        targets = {port["name"]: port["port"] for port in _tcp(endpoint_slice)}
        for pod in set(pods) - {own_address}:
            for port in targets.values():
                found[pod, port] = found[_alias(pod), port] = [(pod, port)]
        if cluster_ip := _cluster_ip(service):
            for port in _tcp(service["spec"]):
                target = targets.get(port.get("name", ""))
                # The pod then answers for itself, and a relay would keep it from binding the port.
                if target == port["port"] and _includes(endpoint_slice, own_address):
                    continue
                found[cluster_ip, port["port"]] = [(pod, target) for pod in pods if target]
    return found


def records(services: Services) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for service, endpoint_slice in services:
        name = "{name}.{namespace}.{}".format(DOMAIN, **service["metadata"])
        pods = list(_pods(endpoint_slice))
        cluster_ip = _cluster_ip(service)
        found[name] = [cluster_ip] if cluster_ip else [address for address, _ in pods]
        found |= {f"{hostname}.{name}": [address] for address, hostname in pods if hostname}
    return found


def publish_endpoints(api: Api, services: Services) -> None:
    """Write each slice as v1 Endpoints too. The API server deletes those with their Service."""
    kind = {"apiVersion": "v1", "kind": "Endpoints"}
    present = {
        path_of(kind | item): item.get("subsets", [])
        for item in api.items(collection("v1", "endpoints"), _OURS)
    }
    for service, endpoint_slice in services:
        if endpoint_slice is None:
            continue
        addresses = [{"ip": _alias(address)} for address, _ in _pods(endpoint_slice)]
        ports = [{k: v for k, v in port.items() if v} for port in endpoint_slice["ports"]]
        subsets = [{"addresses": addresses, "ports": ports}] if addresses and ports else []
        metadata = {key: service["metadata"][key] for key in ("name", "namespace")}
        item = kind | {"metadata": metadata | {"labels": _OURS}, "subsets": subsets}
        if present.get(path_of(item)) != subsets:
            try:
                api.apply(item)
            except ApiError as error:
                if error.code is None:
                    raise
                logger.warning("cannot write %s: %s", path_of(item), error)


def _includes(endpoint_slice: Object | None, address: str) -> bool:
    endpoints = endpoint_slice["endpoints"] if endpoint_slice else ()
    return any(address in endpoint["addresses"] for endpoint in endpoints)


def _alias(address: str) -> str:
    # The API server refuses a loopback address in Endpoints. This one exists only in sandboxes.
    return f"240.{address.partition('.')[2]}"


def _cluster_ip(service: Object) -> str | None:
    address = service["spec"].get("clusterIP")
    return None if address == "None" else address


def _tcp(holder: Object | None) -> list[Object]:
    return [port for port in (holder or {}).get("ports", []) if port["protocol"] == "TCP"]


def _pods(endpoint_slice: Object | None) -> Iterator[tuple[str, str | None]]:
    """Yield the address and host name of each ready pod that is on this machine."""
    for endpoint in endpoint_slice["endpoints"] if endpoint_slice else ():
        address = endpoint["addresses"][0]
        if endpoint["conditions"]["ready"] and ipaddress.ip_address(address).is_loopback:
            yield address, endpoint.get("hostname")
