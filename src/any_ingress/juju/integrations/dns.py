"""`dns_record`: asks a DNS server to point each host that we serve at our address."""

import ipaddress
import json
import logging
import urllib.parse
import uuid

import ops

from ...model import Provider, Reply
from ...settings import Settings, is_name
from .. import databags

logger = logging.getLogger(__name__)

ENDPOINT = "dns-record"
TTL = 600
_KEY = "dns_entries"
_REFUSALS = ("permission_denied", "conflict", "invalid_data", "failure")


def hosts_of(answer: Reply | None, provider: Provider, settings: Settings) -> list[str]:
    """Return the hosts that a consumer has been granted, if the operator vouches for them."""
    if answer is None:
        return []
    urls = (verdict.url for verdict in answer.verdicts if verdict.url)
    hosts = {urllib.parse.urlsplit(url).hostname for url in urls if url.startswith("http")}
    hosts.discard(urllib.parse.urlsplit(provider.upstream_url or "").hostname)
    return sorted(host for host in hosts if host and settings.vouches_for(answer.model, host))


def problem(provider: Provider) -> str:
    if provider.foreign_class and not provider.address:
        return "with ingress-class set, the cluster has published no one address for all hosts"
    if provider.public_ports:
        return "a NodePort Service has no address to point records at"
    return ""


def databag(provider: Provider, hosts: list[str]) -> dict[str, str]:
    if not (address := provider.address):
        return {}  # A load balancer that has lost its address for a while takes no record down.
    # A CNAME goes in the parent's zone, and we must not ask the server to answer for `com`.
    least_dots = 2 if is_name(address) else 0
    named = (h for h in hosts if is_name(h) and h != address and h.count(".") >= least_dots)
    return {_KEY: json.dumps([_entry(provider, host, address) for host in named])}


def log_refusals(model: ops.Model, relation: ops.Relation) -> None:
    """Only a log line: one tenant's host must not block the provider."""
    replies = databags.items(databags.remote(relation), _KEY)
    statuses = {str(r.get("uuid")): r["status"] for r in replies if r.get("status") in _REFUSALS}
    refused = [
        f"{entry['host_label']}.{entry['domain']} ({statuses[entry['uuid']]})".removeprefix("@.")
        for entry in databags.items(relation.data[model.app], _KEY)
        if entry["uuid"] in statuses
    ]
    if refused:
        logger.warning("the DNS server refused %d: %s", len(refused), ", ".join(refused[:10]))


def _entry(provider: Provider, host: str, address: str) -> dict[str, str]:
    if is_name(address):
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
