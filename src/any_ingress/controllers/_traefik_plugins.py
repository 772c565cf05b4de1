"""Makes Traefik load our plugins, and the few settings that it takes only from a provider.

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

_PLUGINS = ("forwarding", "pods")
_IPV4_IN_GO = ipaddress.IPv6Network("::ffff:0:0/96")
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
    texts = {f"{WORKING_DIR}/{_SETTINGS_FILE}": json.dumps(_SETTINGS, indent=2)}
    for plugin in _PLUGINS:
        folder = CHARM_ROOT / "templates" / "traefik" / "plugins" / plugin
        module = f"{WORKING_DIR}/plugins-local/src/any-ingress/{plugin}"
        texts[f"{module}/.traefik.yml"] = (folder / "manifest.yaml").read_text()
        for source in sorted(folder.glob("*.go")):
            texts[f"{module}/{source.name}"] = source.read_text()
    return texts


def environment(provider: Provider) -> dict[str, str]:
    if not provider.trusted_proxies:
        return {}
    return {"TRUSTED_PROXIES": " ".join(_merged(provider))}


def options(provider: Provider) -> dict[str, str]:
    found = {
        "experimental.abortOnPluginFailure": "true",
        "providers.file.filename": _SETTINGS_FILE,
        "providers.file.watch": "false",
    }
    for plugin in _PLUGINS:
        found[f"experimental.localPlugins.{plugin}.moduleName"] = f"any-ingress/{plugin}"
    trusted = ",".join(_merged(provider))
    for name in ("web", "websecure", *(f"tcp-{port}" for port in provider.tcp_ports)):
        found[f"entryPoints.{name}.http.middlewares"] = "forwarding@file"
        if trusted:
            # The plugin believes the headers that are left: Traefik removes any other peer's.
            found[f"entryPoints.{name}.forwardedHeaders.trustedIPs"] = trusted
        if provider.proxy_protocol:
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
