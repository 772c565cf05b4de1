"""`ingress_per_unit`: plain strings in each unit's databag, and a URL for each unit."""

import json
import re

from ingress_routes.wire import brief

from ..model import Consumer, InvalidRoute, Reply, RequestedRoute
from . import _reading, _writing, ingress_v1
from ._reading import Databag, Databags

_PREFIX = "unit-"


def read(bags: Databags) -> Consumer:
    required = ("model", "name", "port")
    ready = {n: bag for n, bag in sorted(bags.units.items()) if all(k in bag for k in required)}
    first = max(ready.values(), key=_is_well_named, default={})
    model, app = first.get("model"), first.get("name", "").partition("/")[0]
    routes = []
    for number, bag in ready.items():
        # Across models Juju's own unit names are anonymous, and the reply must use the real one.
        unit = _unit(bag)
        name = f"{_PREFIX}{unit[1] if unit else number}"
        if not unit:
            route = _reading.invalid(f"name {brief(bag['name'])} must be a unit's, such as app/0")
        elif fault := _reading.identity_fault(bag["model"], unit[0]):
            route = fault
        elif (bag["model"], unit[0]) != (model, app):
            route = _reading.invalid("the units disagree on their model or application")
        else:
            route = _requested(bags, bag, name, *unit)
        routes.append((name, route))
    return _reading.consumer(bags.key, model, app, routes)


def write(reply: Reply) -> dict[str, str]:
    # An entry with no URL would crash the upstream library, so refused units are left out.
    urls = {
        f"{reply.app}/{v.name.removeprefix(_PREFIX)}": {"url": v.url.removeprefix("tcp://")}
        for v in reply.verdicts
        if v.url
    }
    return {
        "ingress": json.dumps(urls) if urls else "",
        "routes": _writing.verdicts(reply),
        "ca": json.dumps(reply.ca) if reply.ca else "",
    }


def _unit(bag: Databag) -> tuple[str, int] | None:
    parts = re.fullmatch(r"([^/]+)/(0|[1-9][0-9]{0,5})", bag["name"])
    return (parts[1], int(parts[2])) if parts else None


def _is_well_named(bag: Databag) -> bool:
    unit = _unit(bag)
    return unit is not None and _reading.identity_fault(bag["model"], unit[0]) is None


def _requested(
    bags: Databags, bag: Databag, name: str, app: str, unit: int
) -> RequestedRoute | InvalidRoute:
    mode, scheme = bag.get("mode", "http"), bag.get("scheme", "http")
    if mode == "tcp":
        keys = {"port": bag["port"], "protocol": "tcp", "public-port": bag["port"]}
    elif mode != "http":
        return _reading.invalid(f"mode {brief(mode)} must be http or tcp")
    elif scheme not in ("http", "https"):
        return _reading.invalid(f"scheme {brief(scheme)} must be http or https")
    else:
        keys = {**ingress_v1.route_keys(bag), "protocol": scheme}
    return _reading.requested(
        bag["model"],
        app,
        {"name": name, **keys},
        unit=unit,
        per_unit=True,
        addresses=bags.addresses(bag),
        server_name=_reading.server_name(bag) if scheme == "https" else None,
    )
