"""Reads what Gateway API's objects allow, and what their implementation has said of them."""

from collections.abc import Iterable, Mapping

from ..model import Manifest
from ..model.gateways import HTTP_ROUTE, PORTS, Listener, is_against

_SELECTOR_OPERATORS = {"In": True, "NotIn": False, "Exists": True, "DoesNotExist": False}


def listeners_of(gateway: Manifest, our_namespace: Manifest) -> tuple[Listener, ...]:
    """Return a Gateway's listeners, as they are for HTTPRoutes in our namespace."""
    found = []
    for listener in gateway["spec"]["listeners"]:
        if listener["protocol"] == "UDP":
            continue  # It shares a port's number, and none of its traffic.
        allowed = listener.get("allowedRoutes") or {}
        kinds = [kind["kind"] for kind in allowed.get("kinds") or ()]
        admits = (
            PORTS.get(listener["protocol"].lower()) == listener["port"]
            and (not kinds or HTTP_ROUTE.name in kinds)
            and _allows(allowed, "Same", gateway, our_namespace)
        )
        hostname = listener.get("hostname")
        found.append(Listener(listener["name"], listener["port"], hostname, admits))
    return tuple(found)


def takes_listener_sets(gateway: Manifest, our_namespace: Manifest) -> bool:
    return _allows(gateway["spec"].get("allowedListeners") or {}, "None", gateway, our_namespace)


def features_of(gateway_class: Manifest) -> tuple[str, ...]:
    listed = _status(gateway_class).get("supportedFeatures") or ()
    return tuple(sorted(feature["name"] for feature in listed))


def address_of(gateway: Manifest) -> str | None:
    for address in _status(gateway).get("addresses") or ():
        if address.get("type", "IPAddress") in ("IPAddress", "Hostname"):
            return address["value"]
    return None


def parent_fault(parent: Manifest, section: str | None = None) -> str | None:
    """Say why a Gateway or ListenerSet, or its listener of that name, is not serving."""
    status = _status(parent)
    fault = _unmet(parent, status.get("conditions"), "Programmed")
    if fault:
        return f"{_title(parent)} {fault}"
    for listener in status.get("listeners") or ():
        if listener["name"] != section:
            continue
        for condition in listener.get("conditions") or ():
            if condition["type"] == "Programmed" and condition["status"] != "True":
                return f"listener {section} of {_title(parent)} {_denial(condition)}"
    return None


def route_fault(route: Manifest, reference: Manifest) -> str | None:
    """Say why the parent with this reference has not taken an HTTPRoute as it now is."""
    conditions = []
    for parent in _status(route).get("parents") or ():
        said = parent["parentRef"]
        if all(said.get(key) == reference.get(key) for key in ("name", "sectionName")):
            conditions += parent.get("conditions") or ()
    fault = _unmet(route, conditions, "Accepted")
    for condition in conditions:
        if condition["type"] == "ResolvedRefs" and not fault and is_against(condition):
            fault = f"has unresolved references ({_cause(condition)})"
    return fault and f"{_title(route)} {fault}"


def _allows(rule: Manifest, default: str, gateway: Manifest, namespace: Manifest) -> bool:
    allowed, ours = rule.get("namespaces") or {}, namespace["metadata"]
    origin = allowed.get("from", default)
    if origin == "Selector":
        return "selector" in allowed and _selects(allowed["selector"], ours.get("labels") or {})
    if origin == "Same":
        return gateway["metadata"]["namespace"] == ours["name"]
    return origin == "All"


def _selects(selector: Manifest, labels: Mapping[str, str]) -> bool:
    for key, value in (selector.get("matchLabels") or {}).items():
        if labels.get(key) != value:
            return False
    for term in selector.get("matchExpressions") or ():
        found = term["key"] in labels
        if term["operator"] in ("In", "NotIn"):
            found = labels.get(term["key"]) in (term.get("values") or ())
        if found != _SELECTOR_OPERATORS.get(term["operator"]):
            return False
    return True


def _unmet(manifest: Manifest, conditions: Iterable[Manifest] | None, wanted: str) -> str | None:
    generation = manifest["metadata"].get("generation")
    current = [c for c in conditions or () if c.get("observedGeneration") == generation]
    # Traefik says only that a Gateway is not Accepted, and then nothing of Programmed.
    for kind in (wanted, "Accepted"):
        for condition in current:
            if condition["type"] == kind and condition["status"] != "True":
                return _denial(condition)
            if condition["type"] == kind == wanted:
                return None
    return f"is not {wanted} yet"


def _denial(condition: Manifest) -> str:
    return f"is not {condition['type']} ({_cause(condition)})"


def _cause(condition: Manifest) -> str:
    return ": ".join(filter(None, (condition.get("reason"), condition.get("message", "")[:200])))


def _status(manifest: Manifest) -> Manifest:
    return manifest.get("status") or {}


def _title(manifest: Manifest) -> str:
    metadata = manifest["metadata"]
    return f"{manifest['kind']} {metadata['namespace']}/{metadata['name']}"
