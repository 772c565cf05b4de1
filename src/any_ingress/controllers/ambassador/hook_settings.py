"""Makes one script of the Lua modules in `hook/`, and gives them their settings."""

import json
import pathlib

from ...model import Provider, forwarding
from . import exclusions, facts

# The hook describes each request in these. Envoy removes them from every client's request, so they
# are absent unless the hook has run.
TAGS_HEADER = "x-envoy-ip-tags"
FACTS_HEADER = "x-envoy-downstream-service-node"
CLIENT_CA_HEADER = "x-envoy-downstream-service-cluster"

STATUS_HEADER = "x-any-ingress-status"
"""The hook gives a response with this header the status that the header names."""
COOKIE_HEADER = "x-any-ingress-secure-cookie"
"""The hook marks as Secure the cookie that this header of a response names."""
REDIRECT_HOST = "https.any-ingress.invalid"
"""The hook turns a redirect to this host into one to the requested host, over HTTPS."""


def script(provider: Provider) -> str:
    """Return the hook. It depends on no route, since a new hook drains every connection."""
    parts = [f"package.loaded.settings = {_lua(_settings(provider))}"]
    for path in sorted(pathlib.Path(__file__).with_name("hook").glob("*.lua")):
        parts.append(f"package.preload.{path.stem} = function()\n{path.read_text()}end")
    return "\n".join((*parts, 'require("main")\n'))


def _settings(provider: Provider) -> dict[str, object]:
    return {
        "trusted_ranges": facts.range_keys(provider.trusted_proxies),
        "proxy_protocol": provider.proxy_protocol,
        "max_host": forwarding.MAX_HOST,
        "is_idempotent": dict.fromkeys(forwarding.IDEMPOTENT_METHODS, True),
        "salt": facts.salt(provider),
        "modulus": exclusions.MODULUS,
        "multiplier": exclusions.MULTIPLIER,
        "tags_header": TAGS_HEADER,
        "facts_header": FACTS_HEADER,
        "client_ca_header": CLIENT_CA_HEADER,
        "status_header": STATUS_HEADER,
        "cookie_header": COOKIE_HEADER,
        "redirect_host": REDIRECT_HOST,
    }


def _lua(value: object) -> str:
    """Lua reads booleans, numbers and printable ASCII text as JSON spells them."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {_lua(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "{" + ", ".join(map(_lua, value)) + "}"
    return json.dumps(value)
