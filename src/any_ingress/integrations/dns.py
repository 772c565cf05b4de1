"""`dns_record`: asks a DNS server to point each host that we serve at our address."""

import ipaddress
import json
import urllib.parse
import uuid

from ..model import Answer, Provider
from ..settings import is_name

ENDPOINT = "dns-record"
TTL = 600


def hosts_of(answer: Answer | None, provider: Provider) -> list[str]:
    """Return the hosts that a consumer has been granted. A refused one has no URL."""
    urls = (v.url for v in (answer.verdicts if answer else ()) if v.url)
    hosts = {urllib.parse.urlsplit(url).hostname for url in urls if url.startswith("http")}
    upstream = urllib.parse.urlsplit(provider.upstream_url or "").hostname
    return sorted(host for host in hosts if host and host != upstream)


def problem(provider: Provider) -> str:
    if provider.foreign_class:
        return "with ingress-class set we do not know the controller's address"
    if provider.public_ports:
        return "a NodePort Service has no address to point records at"
    return ""


def databag(provider: Provider, hosts: list[str]) -> dict[str, str]:
    if not (address := provider.address):
        return {}  # A load balancer that has lost its address for a while takes no record down.
    named = (host for host in hosts if host and is_name(host) and host != address)
    return {"dns_entries": json.dumps([_entry(provider, host, address) for host in named])}


def _entry(provider: Provider, host: str, address: str) -> dict[str, str]:
    if is_name(address):
        # A CNAME cannot stand at the top of a zone, so it goes in the parent's.
        label, _, domain = host.partition(".")
        kind, data = "CNAME", f"{address}."
    else:
        # A zone for each host, so that the server answers for no name that is not ours.
        label, domain = ("*", host[2:]) if host.startswith("*.") else ("@", host)
        kind, data = "A" if ipaddress.ip_address(address).version == 4 else "AAAA", address
    # The server files an operator's approval under the UUID, so it is the same in every hook.
    identity = uuid.uuid5(uuid.UUID(provider.uuid), f"{provider.app} {host} {data}")
    return {
        "uuid": str(identity),
        "domain": domain,
        "host_label": label,
        "ttl": str(TTL),
        "record_class": "IN",
        "record_type": kind,
        "record_data": data,
    }
