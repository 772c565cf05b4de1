"""Kubernetes Events in a consumer's namespace, for when its routes change state."""

import contextlib
import datetime
from collections.abc import Iterable, Mapping

from . import kinds, names
from .cluster import Cluster
from .errors import RejectedError, UnreadableError
from .model import Answer, Consumer, Provider

_MAX_NOTE = 1000


def announce(
    cluster: Cluster,
    provider: Provider,
    consumer: Consumer,
    namespace: str,
    before: Iterable[Mapping[str, str]],
    answer: Answer,
    now: datetime.datetime,
) -> None:
    """Create one Event for all the routes whose state or reason is not what it was."""
    states = {entry["name"]: (entry["state"], entry.get("reason")) for entry in before}
    entries = (verdict.to_wire() for verdict in answer.verdicts)
    changed = [e for e in entries if states.get(e["name"]) != (e["state"], e.get("reason"))]
    if not changed:
        return
    changed.sort(key=lambda entry: entry["state"] == "ready")
    note = "; ".join(
        f"route {entry['name']} is {entry['state']}: {entry.get('message') or entry.get('url')}"
        for entry in changed
    )
    state = changed[0]["state"]
    event = {
        "apiVersion": kinds.EVENT.api_version,
        "kind": kinds.EVENT.name,
        "metadata": {
            "generateName": f"{provider.app}-",
            "namespace": namespace,
            "labels": {**provider.labels, names.OWNER_LABEL: consumer.key},
        },
        "eventTime": f"{now:%Y-%m-%dT%H:%M:%S.%fZ}",
        "type": "Normal" if state == "ready" else "Warning",
        "reason": f"Route{state.title()}",
        "action": "Route",
        "note": note.encode(errors="replace")[:_MAX_NOTE].decode(errors="ignore"),
        "regarding": _application(namespace, consumer.app),
        "related": _application(provider.namespace, provider.app),
        "reportingController": f"{names.DOMAIN}/provider",
        "reportingInstance": provider.app,
    }
    with contextlib.suppress(RejectedError):  # The reply says the same.
        cluster.create(kinds.EVENT, event)


def retract(cluster: Cluster, provider: Provider, key: str | None) -> None:
    """Delete one consumer's Events, or everyone's. Any that stay expire within the hour."""
    with contextlib.suppress(RejectedError, UnreadableError):
        labels = {**provider.labels, names.OWNER_LABEL: key}
        for event in list(cluster.list(kinds.EVENT, labels=labels)):
            cluster.delete(kinds.EVENT, event["metadata"])


def _application(namespace: str, name: str) -> dict[str, str]:
    return {"apiVersion": "apps/v1", "kind": "StatefulSet", "namespace": namespace, "name": name}
