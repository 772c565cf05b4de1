"""The places at which the extension joins Emissary's compiler."""

# Only its image has Emissary's package.
# pyright: reportMissingImports=false

import collections
import gc
import json
import os
import pathlib
from collections.abc import Callable
from typing import Any

from ambassador import IR, Config
from ambassador.envoy.v3.v3config import V3Config
from ambassador.envoy.v3.v3listener import V3Listener
from ambassador.envoy.v3.v3route import V3Route
from ambassador.fetch import resource

from . import resources
from .envoy import SETTINGS

_FOLDER = pathlib.Path(os.environ.get("AMBASSADOR_CONFIG_BASE_DIR", "/ambassador"))


def install() -> None:
    """Look everything up first, so that another version of Emissary is left as it is."""
    make_route, split_config = V3Route.__init__, V3Config.split_config
    compute_routes, check_deltas = V3Listener.compute_http_routes, IR.check_deltas

    V3Route.__init__ = lambda *args: _make_route(make_route, *args)
    V3Config.split_config = lambda config: _split_config(split_config, config)
    V3Listener.compute_http_routes = lambda listener: _compute_routes(compute_routes, listener)
    IR.check_deltas = lambda *args: _start_change(check_deltas, *args)

    # At each change it would write out every object three times, for diagnostics that are off.
    resource.dump_yaml = lambda *_, **__: "{}"
    IR.as_json = Config.as_json = lambda _: "{}"
    # A change makes millions of objects that live until the next. `_start_change` frees them.
    gc.set_threshold(100_000)


class _Resources(dict):
    """Emissary copies all of its result, only to drop a key beside this one."""

    def __deepcopy__(self, _: object) -> "_Resources":
        return self


def _make_route(original: Callable, route: Any, config: Any, group: Any, mapping: Any) -> None:
    """Carry a Mapping's settings to its route."""
    original(route, config, group, mapping)
    source = group.get("host_redirect") or mapping
    text = (source.get("auth_context_extensions") or {}).get(SETTINGS)
    if text is None:
        return
    try:
        route[SETTINGS] = dict(json.loads(text))
    except (TypeError, ValueError) as error:
        config.ir.logger.error("Mapping %s has unreadable settings: %s", source.name, error)
        return
    route["typed_per_filter_config"].pop("envoy.filters.http.ext_authz")


def _split_config(original: Callable, config: Any) -> tuple[Any, Any, Any]:
    """Edit the result, before Emissary has Envoy validate it."""
    bootstrap, served, clusters = original(config)
    module = config.ir.aconf.get_module("ambassador") or {}
    routes = [{k: v for k, v in route.items() if k[0] != "_"} for route in config.routes]
    extended = resources.extend(served["static_resources"], routes, module.get(SETTINGS), _FOLDER)
    return bootstrap, {**served, "static_resources": _Resources(extended)}, clusters


def _compute_routes(original: Callable, listener: Any) -> None:
    """Offer each host only the routes that may be its own. Emissary would try every pair."""
    config = listener.config
    chains, variants = listener._chains, config.route_variants
    by_host, general = collections.defaultdict(list), []
    for position, variant in enumerate(variants):
        group = variant.route._group
        host = (group.get("host_redirect") or group).get("host")
        if host and "*" not in host and not group.get("host_regex"):
            by_host[host].append(position)
        else:
            general.append(position)

    try:
        for key, chain in chains.items():
            listener._chains, config.route_variants = {key: chain}, variants
            if not any("*" in host for host in chain.hosts):
                positions = list(general)
                for host in chain.hosts:
                    positions += by_host[host]
                config.route_variants = [variants[position] for position in sorted(positions)]
            original(listener)
    finally:
        listener._chains, config.route_variants = chains, variants


def _start_change(original: Callable, logger: Any, fetcher: Any, cache: Any = None) -> Any:
    """Free the results of earlier changes, and decide whether this one may use the cache."""
    # Each result is one large cycle, which at our threshold would stay for dozens of changes.
    gc.collect()
    # Emissary would keep an annotation's old Mapping if a Mapping object changed with it.
    if any(delta["kind"] == "Service" for delta in fetcher.deltas or ()):
        cache = None
    return original(logger, fetcher, cache)
