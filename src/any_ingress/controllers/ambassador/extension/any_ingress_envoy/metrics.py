"""Lets other pods read metrics and health, and nothing else that Emissary's server has."""

from .envoy import CONSTANTS, Json, typed

# metrics.yaml leaves this name out, and drain.sh waits for no listener that has a name.
_NAME = "any_ingress_metrics"
_PATHS = ("/metrics", "/ambassador/v0/check_alive", "/ambassador/v0/check_ready")


def listener() -> Json:
    routes = [
        {"match": {"path": path}, "route": {"cluster": _NAME, "timeout": "0s"}} for path in _PATHS
    ]
    router = typed("extensions.filters.http.router.v3.Router")
    manager = typed(
        "extensions.filters.network.http_connection_manager.v3.HttpConnectionManager",
        stat_prefix=_NAME,
        route_config={"virtual_hosts": [{"name": _NAME, "domains": ["*"], "routes": routes}]},
        http_filters=[{"name": "envoy.filters.http.router", "typed_config": router}],
    )
    filters = [{"name": "envoy.filters.network.http_connection_manager", "typed_config": manager}]
    return {
        "name": _NAME,
        "stat_prefix": _NAME,
        "address": _address("0.0.0.0", CONSTANTS["metrics_port"]),
        "filter_chains": [{"filters": filters}],
    }


def cluster() -> Json:
    endpoint = {"endpoint": {"address": _address("127.0.0.1", CONSTANTS["private_port"])}}
    assignment = {"cluster_name": _NAME, "endpoints": [{"lb_endpoints": [endpoint]}]}
    return {"name": _NAME, "type": "STATIC", "load_assignment": assignment}


def _address(address: str, port: int) -> Json:
    return {"socket_address": {"address": address, "port_value": port}}
