"""`ingress` v2, with or without our `routes` key. Each value is JSON on its own."""

import math
import re
from typing import Any

from ingress_routes.wire import MAX_REQUEST_BYTES, brief, values

from .. import documents
from ..model import Ask, Consumer, Flaw, HealthCheck
from . import _reading
from ._reading import Databags

_IDENTITY = ("model", "name")
_PLAIN = ("port", "scheme", "strip-prefix", "redirect-https", "healthcheck_params")
_SECONDS = {"ms": 0.001, "s": 1, "m": 60, "h": 3600}


def read(bags: Databags) -> Consumer | None:
    extended = "routes" in bags.app
    given: dict[str, Any] = {}
    for key in _IDENTITY + (("routes",) if extended else _PLAIN):
        try:
            given[key] = documents.load_json(bags.app.get(key, "null"), MAX_REQUEST_BYTES)
        except documents.DocumentError as error:
            flaw = _reading.invalid(f"{key} is {error}")
            return _reading.unreadable(bags.key, given.get("model"), given.get("name"), flaw)
    model, app = given["model"], given["name"]

    if not extended:
        if given["port"] is None:
            return None
        return _reading.consumer(bags.key, model, app, [("default", _plain(bags, given))])
    if not isinstance(given["routes"], list):
        flaw = _reading.invalid(f"routes must be an array, not {brief(given['routes'])}")
        return _reading.unreadable(bags.key, model, app, flaw)
    return _reading.listed(bags.key, model, app, given["routes"], addresses=bags.addresses())


def _plain(bags: Databags, given: dict[str, Any]) -> Ask | Flaw:
    key = ""
    try:
        strip = values.boolean(given[key := "strip-prefix"] or False)
        redirect = values.boolean(given[key := "redirect-https"] or False)
        scheme = values.one_of("http", "https", "h2c")(given[key := "scheme"] or "http")
        health_path, health = _health(given[key := "healthcheck_params"])
    except ValueError as error:
        return _reading.invalid(f"{key} {brief(given[key])} {error}")
    wire = {
        "name": "default",
        "port": given["port"],
        "protocol": scheme,
        "rewrite": "/" if strip else None,
        "redirect": redirect,
        "health-path": health_path,
    }
    extras = {"addresses": bags.addresses(), "health": health, "soft": ("health-path",)}
    return _reading.ask(given["model"], given["name"], wire, **extras)


def _health(params: object) -> tuple[str | None, HealthCheck]:
    if params is None:
        return None, HealthCheck()
    if not isinstance(params, dict) or not isinstance(path := params.get("path"), str):
        raise ValueError("must be an object with a path")
    checks = {
        "port": values.port,
        "hostname": values.dns_name,
        "scheme": values.one_of("http", "https"),
        "interval": _duration,
        "timeout": _duration,
    }
    fields: dict[str, Any] = {"interval": 30, "timeout": 5}
    for key, check in checks.items():
        try:
            if params.get(key) is not None:
                fields[key] = check(params[key])
        except ValueError as error:
            raise ValueError(f"has a {key} that {error}") from None
    return "/" + path.removeprefix("/"), HealthCheck(**fields)


def _duration(value: object) -> int:
    text = f"{value}s" if re.fullmatch(r"[0-9]{1,6}", str(value)) else str(value)
    part = r"([0-9]{1,6}(?:\.[0-9]{1,6})?)(ms|s|m|h)"
    if not re.fullmatch(f"({part}){{1,4}}", text):
        raise ValueError("must be a duration such as 30s")
    seconds = sum(float(number) * _SECONDS[unit] for number, unit in re.findall(part, text))
    return min(max(1, math.ceil(seconds)), 86_400)
