"""The stand-in for the EndpointSlice controller."""

import logging

from juju_lab.cluster.api import Api, ApiError, Object, collection, path_of

logger = logging.getLogger(__name__)

_VERSION = "discovery.k8s.io/v1"
_OURS = {"endpointslice.kubernetes.io/managed-by": "endpointslice-controller.k8s.io"}


def selects(service: Object, labels: dict[str, str]) -> bool:
    selector = service["spec"].get("selector")
    return bool(selector) and selector.items() <= labels.items()


def is_serving(pod: Object) -> bool:
    return _is_ready(pod) and "deletionTimestamp" not in pod["metadata"]


def _is_ready(pod: Object) -> bool:
    conditions = pod["status"].get("conditions", [])
    return any(c["type"] == "Ready" and c["status"] == "True" for c in conditions)


def slice_for(service: Object, pods: list[Object]) -> Object | None:
    """The EndpointSlice that a Service should have, if it should have one."""
    metadata, spec = service["metadata"], service["spec"]
    if not spec.get("selector") or spec["type"] == "ExternalName":
        return None
    pods = [
        pod
        for pod in pods
        if pod["metadata"]["namespace"] == metadata["namespace"]
        and selects(service, pod["metadata"].get("labels", {}))
        and pod["status"].get("podIP")
    ]
    labels = metadata.get("labels", {}) | _OURS | {"kubernetes.io/service-name": metadata["name"]}
    if spec["clusterIP"] == "None":
        labels["service.kubernetes.io/headless"] = ""
    owner = {"apiVersion": "v1", "kind": "Service", "controller": True}
    ports = [found for port in spec.get("ports", []) if (found := _port(port, pods))]
    return {
        "apiVersion": _VERSION,
        "kind": "EndpointSlice",
        "metadata": {
            "name": f"{metadata['name']}-{metadata['uid'][:5]}",
            "namespace": metadata["namespace"],
            "labels": labels,
            "ownerReferences": [owner | {"name": metadata["name"], "uid": metadata["uid"]}],
        },
        # The API server refuses a loopback address as IPv4, but takes it as a name.
        "addressType": "FQDN",
        "endpoints": [_endpoint(service, pod) for pod in pods],
        "ports": ports if pods else [],
    }


def reconcile(api: Api, wanted: list[Object]) -> None:
    """Make the wanted slices the only ones that this controller has."""
    kind = {"apiVersion": _VERSION, "kind": "EndpointSlice"}
    listed = api.items(collection(_VERSION, "endpointslices"), _OURS)
    present = {path_of(kind | item): item for item in listed}
    for item in wanted:
        path = path_of(item)
        old = present.pop(path, None)
        try:
            if old is None:
                api.create(path.rpartition("/")[0], item)
            elif _content(old) != _content(item):
                item["metadata"]["resourceVersion"] = old["metadata"]["resourceVersion"]
                api.replace(path, item)
        except ApiError as error:
            if error.code is None:
                raise
            # A terminating namespace, say, must not hold up the other Services.
            logger.warning("cannot write %s: %s", path, error)
    for path in present:
        api.delete(path)


def _content(item: Object) -> tuple[object, ...]:
    return item["metadata"]["labels"], item.get("endpoints") or [], item.get("ports") or []


def _endpoint(service: Object, pod: Object) -> Object:
    serving, terminating = _is_ready(pod), "deletionTimestamp" in pod["metadata"]
    ready = is_serving(pod) or service["spec"].get("publishNotReadyAddresses", False)
    reference = {key: pod["metadata"][key] for key in ("namespace", "name", "uid")}
    endpoint = {
        "addresses": [pod["status"]["podIP"]],
        "conditions": {"ready": ready, "serving": serving, "terminating": terminating},
        "targetRef": {"kind": "Pod"} | reference,
    }
    if pod["spec"].get("subdomain") == service["metadata"]["name"] and "hostname" in pod["spec"]:
        endpoint["hostname"] = pod["spec"]["hostname"]
    return endpoint


def _port(port: Object, pods: list[Object]) -> Object | None:
    target = port["targetPort"]
    if isinstance(target, str):
        containers = (container for pod in pods for container in pod["spec"]["containers"])
        named = {p.get("name"): p["containerPort"] for c in containers for p in c.get("ports", [])}
        if (target := named.get(target)) is None:
            return None
    kept = {key: port[key] for key in ("name", "protocol", "appProtocol") if key in port}
    return {"name": "", "port": target} | kept
