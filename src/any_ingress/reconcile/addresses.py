"""Writes our address in the status of our Ingresses, where `kubectl get ingress` shows it."""

import contextlib
import ipaddress

from ..kube.client import Cluster
from ..kube.errors import RejectedError
from ..kube.inventory import Inventory
from ..model import Manifest, Provider, kinds
from ..rendering.plan import Plan


def publish_address(
    cluster: Cluster, provider: Provider, plan: Plan, inventory: Inventory
) -> None:
    """Bring the status of the plan's Ingresses up to date, unless the controller does that."""
    if provider.foreign_class or not inventory.controller.needs_ingress_status:
        return
    points = _points(provider.address)
    for batch in plan:
        for wanted in batch.objects:
            if wanted["kind"] != kinds.INGRESS.name:
                continue
            metadata = wanted["metadata"]
            live = inventory.find(kinds.INGRESS, metadata["namespace"], metadata["name"])
            if live and _shown(live) != points:
                # The route is served without it, and the next reconcile tries again.
                with contextlib.suppress(RejectedError):
                    status = {"loadBalancer": {"ingress": points}}
                    cluster.edit_status(kinds.INGRESS, live["metadata"], status)


def _points(address: str | None) -> list[Manifest]:
    if address is None:
        return []
    try:
        return [{"ip": str(ipaddress.ip_address(address))}]
    except ValueError:
        return [{"hostname": address}]


def _shown(ingress: Manifest) -> list[Manifest]:
    load_balancer = (ingress.get("status") or {}).get("loadBalancer") or {}
    return load_balancer.get("ingress") or []
