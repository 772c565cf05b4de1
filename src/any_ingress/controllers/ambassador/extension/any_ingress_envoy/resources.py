"""The whole way from the listeners and clusters that Emissary made to those that Envoy gets."""

import pathlib

from . import failover, fences, listeners, metrics, routes
from .chains import Chains
from .envoy import SETTINGS, Json, Route, typed


def extend(
    resources: Json, compiled: list[Json], module: Json | None, folder: pathlib.Path
) -> Json:
    """Return new resources.

    Args:
        resources: Emissary's listeners and clusters.
        compiled: The route of each Mapping, in the order in which they are tried.
        module: Our settings in the Module. There are none while it is missing.
        folder: Where to put the Lua hook.
    """
    module = module or {}
    every = [Route(route, route.get(SETTINGS, {})) for route in compiled]
    backends = {route.settings["backend"]: route for route in every if "backend" in route.settings}
    chains = Chains(module, backends, fences.held_hosts(resources["listeners"]), folder)

    found = [chains.extend_listener(listener) for listener in resources["listeners"]]
    if module:
        found += listeners.public_ports(resources["listeners"], every, chains, module)
        found = listeners.with_passthrough(found, every, backends, module)
    clusters = _clusters(resources["clusters"], every, module)
    clusters += failover.clusters(backends, clusters)
    return {"listeners": [*found, metrics.listener()], "clusters": [*clusters, metrics.cluster()]}


def _clusters(clusters: list[Json], every: list[Route], module: Json) -> list[Json]:
    """Have Envoy check the certificate of each backend that has names to check."""
    names = {}
    for route in every:
        if "verify" in route.settings and routes.can_serve(route, module):
            names.setdefault(route.envoy["route"]["cluster"], route.settings["verify"])

    found = []
    for cluster in clusters:
        if cluster["name"] in names:
            socket = _verifying_socket(names[cluster["name"]], module["backend_cas"])
            cluster = {**cluster, "transport_socket": socket}
        found.append(cluster)
    return found


def _verifying_socket(names: list[str], cas: str) -> Json:
    validation = {
        "trusted_ca": {"inline_string": cas},
        "match_typed_subject_alt_names": [
            {"san_type": "DNS", "matcher": {"exact": name}} for name in names
        ],
    }
    context = typed(
        "extensions.transport_sockets.tls.v3.UpstreamTlsContext",
        sni=names[0],
        common_tls_context={
            "validation_context": validation,
            # Envoy's own limit as a client is 1.2.
            "tls_params": {"tls_maximum_protocol_version": "TLSv1_3"},
        },
        # Envoy verifies no certificate when it resumes a session.
        max_session_keys=0,
    )
    return {"name": "envoy.transport_sockets.tls", "typed_config": context}
