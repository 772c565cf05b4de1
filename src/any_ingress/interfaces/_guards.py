"""Reads the access control of a route that is wrong in some way, and the place that it is for."""

import re
import urllib.parse
from collections.abc import Mapping

from ingress_routes import Route, RouteError
from ingress_routes.wire import ACCESS_CONTROL, may_control_access, values

from ..model import UNKNOWN_GUARD, guards_of


def guards(wire: object) -> tuple[str, ...]:
    """Describe a route's guards. One that cannot be read never equals one that was accepted."""
    if not isinstance(wire, Mapping):
        return ()
    found = set()
    for key, value in wire.items():
        if key in ACCESS_CONTROL:
            try:
                found.update(guards_of(Route.from_wire({"name": "any", "port": 1, key: value})))
            except RouteError:
                found.add(f"{key}=unreadable")
        elif may_control_access({key: value}):
            found.add(UNKNOWN_GUARD)
    return tuple(sorted(found))


def place(wire: object) -> Route | None:
    """Return a route with only the host and path that were meant, or None if we cannot tell."""
    if not isinstance(wire, Mapping) or wire.get("public-port") is not None:
        return None
    try:
        return Route(
            "any",
            1,
            host=_host(wire.get("host")),
            path=_path(wire.get("path")),
            match="exact" if wire.get("match") == "exact" else "prefix",
            tls=wire.get("tls") if isinstance(wire.get("tls"), bool) else None,
        )
    except ValueError:
        return None


def _host(value: object) -> str | None:
    """Take the host out of a URL, or away from its port."""
    if value is None:
        return None
    return re.sub(r"^\w+://|[:/].*", "", values.text(value)[:300])


def _path(value: object) -> str:
    """Mend a missing or doubled slash and unescaped characters, and cut off a pattern."""
    if value is None:
        return "/"
    text = values.text(value)[: 2 * values.MAX_PATH]
    try:
        return values.path(text)
    except ValueError:
        pass
    literal = re.split(r"\.?\*|[?#(\[{$|]", text.removeprefix("^"))[0]
    path = ""
    for segment in filter(None, urllib.parse.unquote(literal).split("/")):
        try:
            path = values.path(f"{path}/{urllib.parse.quote(segment, errors='replace')}")
        except ValueError:
            break
    if not path:
        raise ValueError("no segment can be read")
    return path
