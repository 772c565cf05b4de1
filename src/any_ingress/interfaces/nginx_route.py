"""`nginx-route`, and the same keys as the old nginx library sends them over `ingress`."""

import itertools
import re

from ingress_routes.wire import MAX_REQUEST_BYTES, brief, values

from ..model import UNKNOWN_GUARD, Ask, Consumer, Flaw, Problem
from ..settings import MAX_ROUTES
from . import _reading
from ._reading import Databag, Databags, is_true

_PROTOCOLS = {"HTTP": "http", "HTTPS": "https", "GRPC": "h2c"}
# The usual ways to capture what follows a prefix, each with the group that holds it.
_STRIP_IDIOMS = {"(/|$)(.*)": "$2", "/?(.*)": "$1", "/(.*)": "$1"}
_REGEX = r"[\\^$*+?()\[\]{}|]"
_APPROXIMATED = {
    "session-cookie-max-age": "the affinity cookie lasts for the browser's session",
    "proxy-connect-timeout": "the controller's own connect timeout applies",
    "proxy-buffer-size": "the controller's own buffer size applies",
    "retry-errors": "the controller's own retries apply",
}


class _UnsupportedError(Exception):
    """A wish that the neutral route cannot express."""


def read(bags: Databags) -> Consumer | None:
    bag = bags.app
    if not all(key in bag for key in ("service-hostname", "service-name", "service-port")):
        return None
    model, app = bag.get("service-namespace"), bag["service-name"]
    if sum(len(value) for value in bag.values()) > MAX_REQUEST_BYTES:
        flaw = _reading.invalid(f"the request is larger than {MAX_REQUEST_BYTES} bytes")
        return _reading.unreadable(bags.key, model, app, flaw)
    hosts = list(dict.fromkeys([bag["service-hostname"], *_list(bag, "additional-hostnames")]))
    paths = _list(bag, "path-routes") or ["/"]
    if len(hosts) * len(paths) > MAX_ROUTES:
        flaw = _reading.invalid(f"its hosts and paths make more than {MAX_ROUTES} routes")
        return _reading.unreadable(bags.key, model, app, flaw)
    routes = [
        (name := f"route-{number}", _ask(bags, name, host, path))
        for number, (host, path) in enumerate(itertools.product(hosts, paths), 1)
    ]
    return _reading.consumer(bags.key, model, app, routes)


def _ask(bags: Databags, name: str, host: str, path: str) -> Ask | Flaw:
    bag = bags.app
    guards = _reading.guards({"allow-from": _list(bag, "whitelist-source-range") or None})
    if is_true(bag.get("owasp-modsecurity-crs")):
        message = "owasp-modsecurity-crs: no controller here has that firewall"
        return Flaw(Problem("unsupported", message), (UNKNOWN_GUARD,))
    try:
        wire = {"name": name, "host": host, **_path_keys(bag, path), **_common_keys(bag)}
    except _UnsupportedError as error:
        return Flaw(Problem("unsupported", str(error)), guards)
    except ValueError as error:
        return _reading.invalid(str(error), guards)
    if host == bag["service-hostname"]:
        wire["tls-secret"] = bag.get("tls-secret-name")
    note = "; ".join(f"{key}: {effect}" for key, effect in _APPROXIMATED.items() if key in bag)
    model, app = bag.get("service-namespace"), bag["service-name"]
    return _reading.ask(model, app, wire, addresses=bags.addresses(), note=note)


def _common_keys(bag: Databag) -> dict[str, object]:
    if _number(bag, "limit-rps") and _list(bag, "limit-whitelist"):
        raise _UnsupportedError("limit-whitelist: no client can be exempt from a rate limit")
    if extra := set(_list(bag, "retry-errors")) - {"error", "timeout", "off"}:
        raise _UnsupportedError(f"retry-errors {brief(min(extra))}: responses are not retried")
    protocol = bag.get("backend-protocol", "HTTP").strip().upper()
    if protocol not in _PROTOCOLS:
        raise _UnsupportedError(f"backend-protocol {brief(protocol)}: use HTTP, HTTPS or GRPC")
    timeout = max(_number(bag, "proxy-read-timeout"), _number(bag, "proxy-send-timeout"))
    return {
        "port": bag["service-port"],
        "protocol": _PROTOCOLS[protocol],
        "timeout": timeout or None,
        "max-body-size": _number(bag, "max-body-size") * 2**20 or None,
        "rate-limit": _number(bag, "limit-rps") or None,
        "sticky": _number(bag, "session-cookie-max-age") > 0,
        "allow-from": _list(bag, "whitelist-source-range") or None,
    }


def _path_keys(bag: Databag, path: str) -> dict[str, object]:
    """Translate a path, whose `rewrite-target` replaces all of it, into a prefix and a rewrite."""
    target = bag.get("rewrite-target", "/") if is_true(bag.get("rewrite-enabled")) else None
    if target == path:  # ingress-nginx does not rewrite then either.
        target = None
    if target is None and not is_true(bag.get("use-regex")):
        return {"path": path}
    pattern = path.removeprefix("^")
    if target is None and not re.search(_REGEX, pattern):
        return {"path": pattern}
    for idiom, group in _STRIP_IDIOMS.items():
        prefix = pattern.removesuffix("$").removesuffix(idiom).replace("\\.", ".")
        if idiom not in pattern or re.search(_REGEX, prefix):
            continue
        if target is None:
            return {"path": prefix or "/"}
        if target.endswith(f"/{group}") and target.count("$") == 1:
            return {"path": prefix or "/", "rewrite": target.removesuffix(group)}
    wish = f"path {brief(path)}" + (f" with rewrite-target {brief(target)}" if target else "")
    raise _UnsupportedError(
        f"{wish}: only a prefix can be matched or replaced, as in /app(/|$)(.*) with /$2"
    )


def _list(bag: Databag, key: str) -> list[str]:
    return list(dict.fromkeys(filter(None, map(str.strip, bag.get(key, "").split(",")))))


def _number(bag: Databag, key: str) -> int:
    try:
        return values.integer(0, 2**31)(bag.get(key, 0))
    except ValueError as error:
        raise ValueError(f"{key} {brief(bag[key])} {error}") from None
