"""Extends each filter chain that serves HTTP: its filters, its routes and its TLS settings."""

import hashlib
import json
import pathlib
from collections.abc import Mapping

from . import access_log, fences, plain, routes
from .envoy import (
    COMPRESSOR,
    HOOK,
    REMOVER,
    SETTINGS,
    Json,
    Route,
    manager,
    typed,
    untyped,
    virtual_hosts,
)

# Envoy gives every chain a Lua state on every thread, and each TLS host has a chain. With this in
# the hook's place, only a state that gets a request for the hook compiles and keeps it.
_LOADER = """\
CLIENT_CA = {client_ca}
local loaded = false
local function calling(name)
  return function(handle)
    if not loaded then
      dofile({path})
      loaded = true
    end
    return _G[name](handle)
  end
end
envoy_on_request, envoy_on_response = calling("envoy_on_request"), calling("envoy_on_response")
"""
_REMOVER = {
    "name": REMOVER,
    "typed_config": untyped("extensions.filters.http.header_mutation.v3.HeaderMutation"),
}


class Chains:
    """Extends the chains of one configuration."""

    def __init__(
        self, module: Json, backends: Mapping[str, Route], held: set[str], folder: pathlib.Path
    ):
        self._module = module
        self._backends = backends
        self._held = held
        self._folder = folder
        self._hook_files: dict[str, pathlib.Path] = {}

    def extend_listener(self, listener: Json) -> Json:
        chains = []
        for chain in listener["filter_chains"]:
            hosts = virtual_hosts(chain)
            if hosts:
                chain = self.extend(chain, self._without_strays(hosts))
            chains.append(chain)
        return {**listener, "filter_chains": chains}

    def extend(self, chain: Json, hosts: list[Json], shortcuts: bool = True) -> Json:
        """Return the chain with these virtual hosts, whose routes are as Emissary made them."""
        module, config = self._module, dict(manager(chain))
        scheme = "https" if "transport_socket" in chain else "http"
        shortcuts = shortcuts and bool(module) and not module["trusted_proxies"]
        names = chain["filter_chain_match"].get("server_names", [])
        named = {host["domains"][0] for host in hosts}

        extended, client_ca = [], None
        for host in hosts:
            found, domain = [], host["domains"][0]
            for compiled in host["routes"]:
                found += routes.extend(compiled, module, self._backends)
            if "*" in domain:
                found = [route for route in found if route.host not in named]
            found = fences.applied(found, domain, self._held, named)
            for route in found:
                if names == [route.host]:
                    client_ca = client_ca or route.settings.get("client_ca")
            if shortcuts:
                found = plain.with_shortcuts(found, domain, scheme)
            extended.append({**host, "routes": [route.envoy for route in found]})

        config["route_config"] = {"virtual_hosts": extended}
        config["http_filters"] = self._filters(config["http_filters"], shortcuts, client_ca)
        config["generate_request_id"] = False
        if shortcuts:
            config.update(plain.manager_settings(scheme))
        if module:
            logger = access_log.logger(bool(module["trusted_proxies"]))
            config["access_log"] = [logger] if module["access_log"] else []
        if client_ca:
            config["route_config"]["request_headers_to_remove"] = [client_ca["header"]]
            chain = _asking_for_certificates(chain, client_ca["pem"])
        return {**chain, "filters": [{**chain["filters"][0], "typed_config": config}]}

    def _without_strays(self, hosts: list[Json]) -> list[Json]:
        """Leave out the routes of public ports, which Emissary takes to be for every listener."""
        found = []
        for host in hosts:
            kept = [route for route in host["routes"] if "port" not in route.get(SETTINGS, {})]
            found.append({**host, "routes": kept})
        return found

    def _filters(
        self, compiled: list[Json], shortcuts: bool, client_ca: Json | None
    ) -> list[Json]:
        found = [access_log.KEEP_PATH] if self._module.get("access_log") else []
        for item in compiled:
            if item["name"] != HOOK:
                found.append(item)
                continue
            path = self._hook_file(item["typed_config"]["inline_code"])
            code = _LOADER.format(
                client_ca=json.dumps(client_ca["id"]) if client_ca else "nil",
                path=json.dumps(str(path)),
            )
            config = {**item["typed_config"], "inline_code": code}
            found.append({"name": plain.HOOK if shortcuts else HOOK, "typed_config": config})
            found.append(_compressor(self._module["compressed_types"]))
        # Last before the router, since the other filters read the headers as they were sent.
        found.insert(-1, _REMOVER)
        return found

    def _hook_file(self, code: str) -> pathlib.Path:
        """Each version keeps its file, since an open connection keeps its chain."""
        if code not in self._hook_files:
            path = self._folder / f"hook-{hashlib.sha256(code.encode()).hexdigest()[:16]}.lua"
            draft = path.with_suffix(".tmp")
            draft.write_text(code)
            self._hook_files[code] = draft.replace(path)
        return self._hook_files[code]


def _compressor(types: list[str]) -> Json:
    """It is in every chain, since adding it would drain them, and is off unless a route says."""
    gzip = typed("extensions.compression.gzip.compressor.v3.Gzip")
    off = {"default_value": False, "runtime_key": "any_ingress.compress"}
    config = typed(
        "extensions.filters.http.compressor.v3.Compressor",
        compressor_library={"name": "gzip", "typed_config": gzip},
        response_direction_config={"common_config": {"enabled": off, "content_type": types}},
    )
    return {"name": COMPRESSOR, "typed_config": config}


def _asking_for_certificates(chain: Json, pem: str) -> Json:
    socket = chain["transport_socket"]
    context = socket["typed_config"]
    validation = {"validation_context": {"trusted_ca": {"inline_string": pem}}}
    context = {
        **context,
        "common_tls_context": {**context["common_tls_context"], **validation},
        # Envoy verifies no certificate when it resumes a session.
        "disable_stateless_session_resumption": True,
        "disable_stateful_session_resumption": True,
    }
    return {**chain, "transport_socket": {**socket, "typed_config": context}}
