"""The `ingress` interface, which three formats share with no version key between them."""

import dataclasses
import json

from ingress_routes.wire import ANSWERS_KEY, request_digest

from ..model import Consumer, InvalidRoute, Problem, Reply
from . import _reading, _writing, ingress_v1, ingress_v2, nginx_route
from ._reading import Databags


def read(bags: Databags) -> Consumer | None:
    if "_supported_versions" in bags.app:
        return _kubeflow(bags)
    # The old nginx dialect passes for v1, but its `host` is the public name.
    if "service-hostname" in bags.app or "service-name" in bags.app:
        return nginx_route.read(bags)
    quoted = any(bags.app.get(key, "").startswith('"') for key in ("model", "name"))
    # With no port either format is unfinished, and v1's plain strings must not count as bad JSON.
    if not quoted and "routes" not in bags.app and ("host" in bags.app or "port" not in bags.app):
        return ingress_v1.read(bags)
    consumer = ingress_v2.read(bags)
    if consumer is None:
        return None
    hosts = (bag.get("host", "").strip('"') for bag in bags.units.values())
    consumer = _reading.with_pod_names(consumer, hosts)
    if "routes" in bags.app:
        return dataclasses.replace(consumer, digest=request_digest(bags.app["routes"]))
    return consumer


def _kubeflow(bags: Databags) -> Consumer:
    message = (
        "this is Kubeflow's own ingress format, which the provider does not speak: "
        "those charms rely on Istio's gateway to authenticate their users"
    )
    # The databag names no model or application, so the operator gets the relation instead.
    problem = Problem("unsupported", message, "operator", f"relation {bags.key}")
    return _reading.unreadable(bags.key, "", "", InvalidRoute(problem))


def write(reply: Reply) -> dict[str, str]:
    """Reply in JSON, which all three formats accept."""
    url = (reply.verdicts[0].url or "") if reply.verdicts else ""
    return {
        # An empty or null value would crash the upstream libraries: the key has to go.
        "ingress": json.dumps({"url": url}) if url.startswith("http") else "",
        "routes": _writing.verdicts(reply),
        ANSWERS_KEY: json.dumps(reply.answers) if reply.answers else "",
        "ca": json.dumps(reply.ca) if reply.ca else "",
    }
