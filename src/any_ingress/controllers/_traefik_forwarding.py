"""Makes Traefik load our plugin, which finds the client and sets the forwarding headers.

Traefik's own options remove only the `X-Forwarded-*` headers that it knows, and its `ipStrategy`
finds no address for a client that connects directly.
"""

import ipaddress

from ..charm_files import CHARM_ROOT
from ..model import Provider

WORKING_DIR = "/etc/any-ingress"
"""Traefik looks for a local plugin only under its working directory."""

_MODULE = "any-ingress/forwarding"
_IPV4_IN_GO = ipaddress.IPv6Network("::ffff:0:0/96")
_SOURCES = {
    f"plugins-local/src/{_MODULE}/forwarding.go": "forwarding.go",
    f"plugins-local/src/{_MODULE}/.traefik.yml": "manifest.yaml",
    "middlewares.yaml": "middlewares.yaml",
}


def files() -> dict[str, str]:
    folder = CHARM_ROOT / "templates" / "traefik" / "plugin"
    texts = {}
    for path, source in _SOURCES.items():
        texts[f"{WORKING_DIR}/{path}"] = (folder / source).read_text()
    return texts


def environment(provider: Provider) -> dict[str, str]:
    if not provider.trusted_proxies:
        return {}
    return {"TRUSTED_PROXIES": " ".join(_merged(provider))}


def options(provider: Provider) -> dict[str, str]:
    found = {
        "experimental.localPlugins.forwarding.moduleName": _MODULE,
        "experimental.abortOnPluginFailure": "true",
        "providers.file.filename": "middlewares.yaml",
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
