"""Makes Traefik load our plugin, and the few settings that it takes only from a provider.

Traefik's own options remove only the `X-Forwarded-*` headers that it knows, and its `ipStrategy`
finds no address for a client that connects directly.
"""

import ipaddress
import json

from ..charm_files import CHARM_ROOT
from ..model import Provider
from ..model.rules import TLS12_CIPHERS

WORKING_DIR = "/etc/any-ingress"
"""Traefik looks for a local plugin only under its working directory."""

_MODULE = "any-ingress/forwarding"
_IPV4_IN_GO = ipaddress.IPv6Network("::ffff:0:0/96")
_SOURCES = {
    "forwarding.go": "forwarding.go",
    "retry.go": "retry.go",
    "target.go": "target.go",
    ".traefik.yml": "manifest.yaml",
}
# Traefik reads these before any object, so they are there whatever the cluster holds.
_SETTINGS_FILE = "settings.yaml"
_SETTINGS = {
    "http": {
        "middlewares": {
            "forwarding": {"plugin": {"forwarding": {}}},
            # No connection comes from the broadcast address.
            "forbidden": {"ipAllowList": {"sourceRange": ["255.255.255.255/32"]}},
        }
    },
    "tls": {
        "options": {
            "default": {
                "minVersion": "VersionTLS12",
                "cipherSuites": list(TLS12_CIPHERS),
                "alpnProtocols": ["h2", "http/1.1"],
            }
        }
    },
}


def files() -> dict[str, str]:
    folder = CHARM_ROOT / "templates" / "traefik" / "plugin"
    texts = {f"{WORKING_DIR}/{_SETTINGS_FILE}": json.dumps(_SETTINGS, indent=2)}
    for name, source in _SOURCES.items():
        texts[f"{WORKING_DIR}/plugins-local/src/{_MODULE}/{name}"] = (folder / source).read_text()
    return texts


def environment(provider: Provider) -> dict[str, str]:
    if not provider.trusted_proxies:
        return {}
    return {"TRUSTED_PROXIES": " ".join(_merged(provider))}


def options(provider: Provider) -> dict[str, str]:
    found = {
        "experimental.localPlugins.forwarding.moduleName": _MODULE,
        "experimental.abortOnPluginFailure": "true",
        "providers.file.filename": _SETTINGS_FILE,
        "providers.file.watch": "false",
    }
    trusted = ",".join(_merged(provider))
    for name in ("web", "websecure"):
        found[f"entryPoints.{name}.http.middlewares"] = "forwarding@file"
        if trusted:
            # The plugin believes the headers that are left: Traefik removes any other peer's.
            found[f"entryPoints.{name}.forwardedHeaders.trustedIPs"] = trusted
    if provider.proxy_protocol:
        for name in ("web", "websecure", *(f"tcp-{port}" for port in provider.tcp_ports)):
            found[f"entryPoints.{name}.proxyProtocol.trustedIPs"] = trusted
    return found


def _merged(provider: Provider) -> list[str]:
    """Return the trusted networks with none inside another, as the plugin's search needs."""
    v4, v6 = [], []
    for cidr in provider.trusted_proxies:
        if ":" in cidr:
            v6.append(ipaddress.IPv6Network(cidr))
        else:
            v4.append(ipaddress.IPv4Network(cidr))
    merged = [str(network) for network in ipaddress.collapse_addresses(v4)]
    for network in ipaddress.collapse_addresses(v6):
        if network.supernet_of(_IPV4_IN_GO):
            merged += map(str, network.address_exclude(_IPV4_IN_GO))
        else:
            merged.append(str(network))
    return merged
