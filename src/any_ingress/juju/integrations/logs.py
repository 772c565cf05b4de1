"""`loki_push_api`: has Pebble send the controller's output to each unit of Loki."""

import json
import logging
from collections.abc import Mapping
from typing import Any

import ops

from .. import databags, workload
from . import _pod, _urls

logger = logging.getLogger(__name__)

ENDPOINT = "logging"
LAYER = "any-ingress-logs"
_PREFIX = "loki-"


def sync_unit(model: ops.Model) -> None:
    container = model.unit.get_container(workload.CONTAINER)
    wanted = _targets(model)
    try:
        present = {name: t.to_dict() for name, t in container.get_plan().log_targets.items()}
        # Pebble cannot forget a target, so one that is no longer wanted is given no services.
        for name, target in present.items():
            if name.startswith(_PREFIX):
                wanted.setdefault(name, {**target, "override": "replace", "services": ["-all"]})
        if changed := {name: t for name, t in wanted.items() if present.get(name) != t}:
            container.add_layer(LAYER, {"log-targets": changed}, combine=True)
    except (ops.pebble.Error, OSError) as error:
        logger.debug("Pebble is not answering; pebble-ready follows when it does: %s", error)


def target(url: str, labels: Mapping[str, str]) -> dict[str, Any]:
    """Forward every service, so that a change of controller needs no change here."""
    return {
        "override": "replace",
        "type": "loki",
        "location": url,
        "services": ["all"],
        "labels": dict(labels),
    }


def _targets(model: ops.Model) -> dict[str, Any]:
    targets = {}
    for relation in databags.live(model, ENDPOINT):
        for unit in relation.units:
            url = _push_url(relation, unit)
            if url:
                targets[f"{_PREFIX}{unit.name.replace('/', '-')}"] = target(url, _labels(model))
    return targets


def _push_url(relation: ops.Relation, unit: ops.Unit) -> str | None:
    if not (endpoint := databags.remote(relation, unit).get("endpoint")):
        return None
    try:
        url = json.loads(endpoint)["url"]
    except (ValueError, LookupError, TypeError, RecursionError):
        url = None
    if _urls.is_plain(url):
        return url
    logger.warning("%s gets no logs: its endpoint's url %s", unit.name, _urls.RULE)
    return None


def _labels(model: ops.Model) -> dict[str, str]:
    return {
        "product": "Juju",
        "charm": _pod.CHARM,
        "juju_model": model.name,
        "juju_model_uuid": model.uuid,
        "juju_application": model.app.name,
        "juju_unit": model.unit.name,
    }
