"""`ingress` v1: plain strings in the application databag, and only the leader gets traffic."""

import re

from ..model import Consumer
from . import _reading
from ._reading import Databag, Databags


def read(bags: Databags) -> Consumer | None:
    bag = bags.app
    if not all(key in bag for key in ("name", "host", "port")):
        return None
    model, app = bag.get("model"), bag["name"]
    pod = re.match(rf"{re.escape(app[:64])}-([0-9]{{1,6}})(\.|$)", bag["host"])
    leader = int(pod[1]) if pod else None
    among = [bags.units[leader]] if leader is not None and leader in bags.units else []
    route = _reading.requested(
        model,
        app,
        {"name": "default", **route_keys(bag)},
        unit=leader,
        addresses=bags.addresses(bag) or bags.addresses(*among),
    )
    return _reading.consumer(bags.key, model, app, [("default", route)])


def route_keys(bag: Databag) -> dict[str, object]:
    """Translate the keys that `ingress_per_unit` took over from this format."""
    return {
        "port": bag["port"],
        "rewrite": "/" if _reading.is_true(bag.get("strip-prefix")) else None,
        "redirect": _reading.is_true(bag.get("redirect-https")),
    }
