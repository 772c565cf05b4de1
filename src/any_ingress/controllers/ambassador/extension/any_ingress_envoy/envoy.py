"""The pieces of Envoy's configuration that the other modules share.

Emissary keeps what it has compiled for the next time, so nothing of it may be changed in place.
"""

import ipaddress
import json
import pathlib
from typing import Any, NamedTuple

Json = dict[str, Any]

CONSTANTS: Json = json.loads(pathlib.Path(__file__).with_name("constants.json").read_text())
"""What the charm and the extension must agree on. The charm pushes it with this package."""
SETTINGS = "any-ingress"
"""The key of our settings in the Module, in a Mapping and in the route that is made of it."""
HOOK = "envoy.filters.http.lua"
COMPRESSOR = "envoy.filters.http.compressor"
REMOVER = "envoy.filters.http.header_mutation"


class Route(NamedTuple):
    """One of Envoy's routes, and the settings of its Mapping."""

    envoy: Json
    settings: Json

    @property
    def tests(self) -> list[Json]:
        return self.envoy["match"].get("headers", [])

    @property
    def host_tests(self) -> list[Json]:
        return [test for test in self.tests if test["name"] == ":authority"]

    @property
    def host(self) -> str | None:
        """The one host that it matches, if it is for one."""
        for test in self.host_tests:
            if "exact" in test.get("string_match", {}):
                return test["string_match"]["exact"]
        return None

    def but(self, **fields: Any) -> "Route":
        return Route({**self.envoy, **fields}, self.settings)

    def matching(self, **fields: Any) -> "Route":
        return self.but(match={**self.envoy["match"], **fields})

    def with_filter(self, name: str, config: Json) -> "Route":
        configs = self.envoy.get("typed_per_filter_config", {})
        return self.but(typed_per_filter_config={**configs, name: config})


def manager(chain: Json) -> Json:
    """Return the settings of a chain's one network filter."""
    return chain["filters"][0]["typed_config"]


def virtual_hosts(chain: Json) -> list[Json]:
    return manager(chain).get("route_config", {}).get("virtual_hosts", [])


def typed(name: str, **fields: Any) -> Json:
    return {"@type": f"type.googleapis.com/envoy.{name}", **fields}


def untyped(name: str, **fields: Any) -> Json:
    """Wrap a message whose type Emissary's xDS server lacks, so that it passes it on unread."""
    return {
        "@type": "type.googleapis.com/xds.type.v3.TypedStruct",
        "type_url": f"type.googleapis.com/envoy.{name}",
        "value": fields,
    }


def regex(pattern: str) -> Json:
    """Envoy would reject everything if a pattern were over its usual limit."""
    return {"regex": pattern, "google_re2": {"max_program_size": 100_000}}


def set_header(name: str, value: str) -> Json:
    return {"header": {"key": name, "value": value}, "append_action": "OVERWRITE_IF_EXISTS_OR_ADD"}


def remove_headers(pattern: str) -> Json:
    return {"remove_on_match": {"key_matcher": {"safe_regex": regex(pattern)}}}


def cidr_range(cidr: str) -> Json:
    network = ipaddress.ip_network(cidr)
    return {"address_prefix": str(network.network_address), "prefix_len": network.prefixlen}
