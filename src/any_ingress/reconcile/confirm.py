"""With `ingress-class`: checks that the cluster's own controller serves what was written."""

import dataclasses
import time
from collections.abc import Collection, Mapping

from ..kube import gateways
from ..kube.inventory import selector
from ..model import Manifest, Problem, kinds, names
from ..model.cert_manager import SOLVER_LABEL
from ..model.gateways import GATEWAY, HTTP_ROUTE, LISTENER_SET
from ..rendering.plan import Batch, Plan
from .context import Context
from .foreign import Lookup

POLLS = 10
_POLL_SECONDS = 0.5

_Live = Mapping[tuple[str, str, str], Manifest]
"""By kind, namespace and name."""


@dataclasses.dataclass(frozen=True)
class Confirmed:
    """What the implementation has said, by the resolved route's name.

    Attributes:
        unserved: Why it does not serve a route, or not yet.
        addresses: Where it serves a route, if it has said.
    """

    unserved: dict[str, Problem] = dataclasses.field(default_factory=dict)
    addresses: dict[str, str] = dataclasses.field(default_factory=dict)


def confirm(context: Context, found: Lookup, plan: Plan, written: Collection[str]) -> Confirmed:
    """Read the status of each HTTPRoute and of its parents. An Ingress has no such conditions.

    `written` has the owners whose objects this hook has changed. It waits only for those.
    """
    batches = [batch for batch in plan if _http_routes(batch)]
    if not (context.provider.foreign_class and batches) or found.missing:
        return Confirmed()
    awaited = {batch.name for batch in batches if batch.owner in written or batch.site in written}
    confirmed = _judge(batches, _read(context, found, batches))
    for _ in range(POLLS):
        if awaited.isdisjoint(confirmed.unserved):
            break
        pause()
        confirmed = _judge(batches, _read(context, found, batches))
    return confirmed


def pause() -> None:
    time.sleep(_POLL_SECONDS)


def shared_hosts(context: Context, plan: Plan) -> list[str]:
    """Warn of someone else's Ingress whose paths are read as patterns because of ours."""
    provider, hosts = context.provider, set()
    for batch in plan:
        for manifest in batch.objects:
            if context.controller.members[0].makes_paths_patterns(manifest):
                hosts.update(_hosts(manifest))
    if not (provider.foreign_class and hosts):
        return []
    ignored = {names.MODEL_LABEL: [provider.uuid], SOLVER_LABEL: ["true"]}
    for ingress in context.cluster.list(kinds.INGRESS, without=ignored):
        metadata = ingress["metadata"]
        annotated = (metadata.get("annotations") or {}).get("kubernetes.io/ingress.class")
        shared = hosts & _hosts(ingress)
        if shared and ingress["spec"].get("ingressClassName", annotated) == provider.foreign_class:
            theirs = f"Ingress {metadata['namespace']}/{metadata['name']}"
            return [f"{theirs} also has host {min(shared)}, so its paths are now patterns"]
    return []


def _hosts(ingress: Manifest) -> set[str]:
    return {rule.get("host", "*") for rule in ingress["spec"].get("rules") or ()}


def _http_routes(batch: Batch) -> list[Manifest]:
    """Return the HTTPRoutes of a route that has a backend. No verdict is about a denial."""
    routes = [manifest for manifest in batch.objects if manifest["kind"] == HTTP_ROUTE.name]
    has_backend = any("backendRefs" in route["spec"]["rules"][0] for route in routes)
    return routes if has_backend else []


def _read(context: Context, found: Lookup, batches: list[Batch]) -> _Live:
    owners = {batch.owner for batch in batches} | {batch.site or batch.owner for batch in batches}
    labels = selector(context.provider, owners)
    objects = list(context.cluster.list(HTTP_ROUTE, labels=labels))
    if found.gateway:
        objects += [found.gateway, *context.cluster.list(LISTENER_SET, labels=labels)]
    else:
        objects += context.cluster.list(GATEWAY, labels=labels)
    return {_key(manifest): manifest for manifest in objects}


def _judge(batches: list[Batch], live: _Live) -> Confirmed:
    confirmed = Confirmed()
    for batch in batches:
        for wanted in _http_routes(batch):
            route = live.get(_key(wanted))
            if route is None:
                continue  # The API server did not take it, which the verdict already says.
            for reference in route["spec"]["parentRefs"]:
                namespace = reference.get("namespace", route["metadata"]["namespace"])
                parent = live.get((reference["kind"], namespace, reference["name"]))
                fault = _fault(route, reference, parent)
                if fault:
                    message = "the cluster's controller does not serve this route yet"
                    problem = Problem("provider-error", message, "operator", fault)
                    confirmed.unserved.setdefault(batch.name, problem)
                address = gateways.address_of(parent or {})
                if address:
                    confirmed.addresses[batch.name] = address
    return confirmed


def _fault(route: Manifest, reference: Manifest, parent: Manifest | None) -> str | None:
    if parent is None:
        return f"{reference['kind']} {reference['name']} does not exist"
    fault = gateways.parent_fault(parent, reference.get("sectionName"))
    return fault or gateways.route_fault(route, reference)


def _key(manifest: Manifest) -> tuple[str, str, str]:
    return manifest["kind"], manifest["metadata"]["namespace"], manifest["metadata"]["name"]
