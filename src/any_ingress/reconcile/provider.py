"""What the provider needs in the cluster whatever is routed: CRDs, its class and its Service."""

import dataclasses

from ..controllers import Controller
from ..kube.client import Cluster
from ..kube.errors import ForeignObjectError, RejectedError, UnavailableError
from ..kube.inventory import Inventory
from ..model import Manifest, Provider, kinds, names
from ..rendering.renderer import Renderer
from ..settings import Settings


def define_kinds(cluster: Cluster, provider: Provider, controller: Controller) -> None:
    """Create the controller's CRDs where they are absent, and never touch one that is there."""
    if provider.foreign_class:
        return
    wanted = (f"{kind.plural}.{kind.group}" for kind in controller.crds)
    defined = {name: cluster.get(kinds.CRD, None, name) for name in wanted}
    if not all(defined.values()):
        for manifest in Renderer(provider, controller).definitions():
            if not defined[manifest["metadata"]["name"]]:
                try:
                    cluster.apply(kinds.CRD, manifest, None)
                except ForeignObjectError:
                    pass  # Another provider was quicker.
                except RejectedError as error:
                    raise UnavailableError(f"cannot create {error}") from None
    for name, definition in defined.items():
        if not _is_established(definition or cluster.get(kinds.CRD, None, name)):
            raise UnavailableError(f"the API server does not serve {name} yet")


def _is_established(definition: Manifest | None) -> bool:
    conditions = (definition or {}).get("status", {}).get("conditions") or ()
    return any(c["type"] == "Established" and c["status"] == "True" for c in conditions)


def lay(
    inventory: Inventory, provider: Provider, controller: Controller, settings: Settings
) -> list[str]:
    """Apply the provider's own objects, and return the failures."""
    failures = []
    for manifest in Renderer(provider, controller).provider_objects(
        settings.service_type, settings.loadbalancer_annotations, settings.enforce_class
    ):
        try:
            inventory.apply(manifest)
        except RejectedError as error:
            failures.append(str(error))
            inventory.spare(names.PROVIDER_OWNER)
    return failures


def reached_at(provider: Provider, inventory: Inventory) -> Provider:
    """Return the provider with the address and ports at which its Service is reached."""
    return _reached_at(
        provider, inventory.find(kinds.SERVICE, provider.namespace, provider.service)
    )


def has_address(cluster: Cluster, provider: Provider) -> bool:
    if provider.foreign_class:
        return False
    service = cluster.get(kinds.SERVICE, provider.namespace, provider.service)
    return _reached_at(provider, service).address is not None


def _reached_at(provider: Provider, service: Manifest | None) -> Provider:
    if service is None or provider.foreign_class:
        return dataclasses.replace(provider, address=None, public_ports={})
    spec, address, ports = service["spec"], None, {}
    if spec["type"] == "NodePort":
        ports = {port["port"]: port["nodePort"] for port in spec["ports"]}
    elif spec["type"] == "ClusterIP":
        address = spec.get("clusterIP")
    elif points := service.get("status", {}).get("loadBalancer", {}).get("ingress"):
        address = points[0].get("hostname") or points[0].get("ip")
    else:
        address = provider.address  # The last one known, or TLS under it would be withdrawn.
    return dataclasses.replace(provider, address=address, public_ports=ports)
