"""Follows a route from its request to its pods, for the `trace` action."""

import dataclasses
import datetime
import json
import re
import urllib.parse
from collections.abc import Iterator, Mapping, Sequence

from ..controllers import Controller
from ..kube.client import Cluster
from ..kube.endpoints import is_ready
from ..kube.inventory import kinds_of
from ..kube.record_format import Record
from ..model import (
    NO_CREDENTIALS,
    Backend,
    HostRank,
    Manifest,
    Provider,
    RequestedRoute,
    ResolvedRoute,
    kinds,
    names,
    secret_text,
)
from ..rendering.renderer import Renderer
from . import foreign

MARK = "<-- first broken link"


class NoMatchError(Exception):
    """No route is the one that was asked about."""


@dataclasses.dataclass
class Link:
    """One line of the tree."""

    text: str
    broken: bool = False
    children: list["Link"] = dataclasses.field(default_factory=list)


class Tracer:
    """Reads what the cluster holds now for the routes on record."""

    def __init__(
        self, cluster: Cluster, provider: Provider, controller: Controller, now: datetime.datetime
    ):
        self._cluster = cluster
        self._controller = controller
        self._provider = foreign.find(cluster, provider, controller).provider
        self._now = now

    def trace(self, records: Sequence[Record], model: str, app: str, url: str) -> str:
        routes = []
        for record in records:
            if model in ("", record.consumer.model) and app in ("", record.consumer.app):
                routes += [(record, verdict) for verdict in record.verdicts]
        if url:
            fitting = [route for route in routes if _fit(url, *route)]
            routes = [max(fitting, key=lambda route: _fit(url, *route) or ())] if fitting else []
        if not routes:
            raise NoMatchError(f"no route matches {url or app}: run list-routes")
        return "\n".join(draw(self._route(record, verdict)) for record, verdict in routes)

    def _route(self, record: Record, verdict: Mapping[str, str]) -> Link:
        consumer, name = record.consumer, verdict["name"]
        requested, accepted = consumer.routes.get(name), record.accepted.get(name)
        resolved = accepted and accepted.serving
        request = (
            json.dumps(_redacted(requested))
            if isinstance(requested, RequestedRoute)
            else "cannot be read"
        )
        said = " ".join(filter(None, map(verdict.get, ("state", "reason", "url"))))
        # A backend that is not ready shows further down, where the break really is.
        stopped = verdict["state"] != "ready" and verdict.get("reason") != "no-backend"
        fixer = f" (for the {verdict['fix-by']} to fix)" if "fix-by" in verdict else ""
        links = [
            Link(f"request: {request}", broken=not isinstance(requested, RequestedRoute)),
            Link(f"verdict: {said}: {verdict.get('message', 'applied')}{fixer}", stopped),
        ]
        involved = {consumer.app}
        if resolved:
            objects = list(self._objects(resolved))
            involved |= {manifest["metadata"]["name"] for manifest in objects}
            links.append(Link("objects", children=self._conditions(resolved, objects)))
            links.append(self._certificate(resolved, objects))
            links += map(self._endpoints, resolved.backends)
        links.append(self._warnings(record, involved))
        return Link(f"{consumer.model}.{consumer.app} route {name} ({consumer.key})", False, links)

    def _objects(self, resolved: ResolvedRoute) -> Iterator[Manifest]:
        site = resolved.site
        owners = [resolved.owner, *([site.name] if site else [])]
        labels = {**self._provider.labels, names.OWNER_LABEL: owners}
        for kind in kinds_of(self._controller):
            if kind.namespaced and kind != kinds.ENDPOINT_SLICE:
                for manifest in self._cluster.list(kind, labels=labels):
                    own = manifest["metadata"]["labels"]
                    mine = own.get(names.ROUTE_LABEL) in (None, resolved.route.name)
                    if mine and names.RECORD_LABEL not in own:
                        yield manifest

    def _conditions(self, resolved: ResolvedRoute, objects: list[Manifest]) -> list[Link]:
        links, found = [], {(m["kind"], m["metadata"]["name"]) for m in objects}
        credentials = NO_CREDENTIALS if resolved.route.basic_auth_secret else None
        render, site = Renderer(self._provider, self._controller), resolved.site
        expected = render.site(site, bool(resolved.route.tls)) if site else []
        for wanted in expected + render.route(resolved, credentials):
            missing = (wanted["kind"], wanted["metadata"]["name"]) not in found
            if missing and wanted["kind"] != kinds.ENDPOINT_SLICE.name:
                links.append(Link(f"{_title(wanted)}: missing", broken=True))
        for manifest in objects:
            status = manifest.get("status") or {}
            conditions = []
            for holder in (status, *(status.get("parents") or ())):
                for condition in holder.get("conditions") or ():
                    conditions.append(f"{condition.get('type')}={condition.get('status')}")
            rejection = self._controller.rejection(manifest)
            said = ", ".join(filter(None, (*conditions, rejection)))
            links.append(Link(_title(manifest) + (f": {said}" if said else ""), bool(rejection)))
        return links

    def _certificate(self, resolved: ResolvedRoute, objects: list[Manifest]) -> Link:
        if not (resolved.site and resolved.route.tls):
            return Link("certificate: none, the route has no TLS")
        if self._provider.implementation.has_certificate_for(resolved.site.host):
            return Link("certificate: that of the operator's Gateway")
        from ..certificates import pem

        name = resolved.site.name
        secrets = (m for m in objects if (m["kind"], m["metadata"]["name"]) == ("Secret", name))
        secret = next(secrets, None)
        if secret is None:
            return Link(f"certificate: Secret {name} is missing", broken=True)
        try:
            certificate = pem.load("\n".join(secret_text(secret).values()))
        except pem.PemError as error:
            return Link(f"certificate: Secret {name} {error}", broken=True)
        source = secret["metadata"].get("annotations", {}).get(names.SOURCE_ANNOTATION)
        fault = certificate.fault(self._now, resolved.site.host)
        state = fault or f"expires {certificate.not_after:%Y-%m-%d}"
        return Link(
            f"certificate: {source}, sha256 {certificate.fingerprint}, {state}", bool(fault)
        )

    def _endpoints(self, backend: Backend) -> Link:
        variant = self._provider.for_controller(self._controller.members[0].name).variant
        labels = {kinds.SLICE_SERVICE_LABEL: names.variant_of(backend.service, variant)}
        slices = self._cluster.list(kinds.ENDPOINT_SLICE, backend.namespace, labels)
        endpoints = []
        for found in slices:
            endpoints += found.get("endpoints") or ()
        ready = [endpoint["addresses"][0] for endpoint in endpoints if is_ready(endpoint)]
        where = f": {', '.join(ready[:10])} on port {backend.port}" if ready else ""
        return Link(f"endpoints: {len(ready)} of {len(endpoints)} ready{where}", broken=not ready)

    def _warnings(self, record: Record, involved: set[str]) -> Link:
        if not record.namespace:
            return Link("warning events: not looked for, since no namespace is verified")
        found = self._cluster.list(kinds.EVENT, record.namespace, fields={"type": "Warning"})
        pod = re.compile(rf"{re.escape(record.consumer.app)}-[0-9]+")
        links = []
        for event in sorted(found, key=_time):
            name = event.get("regarding", {}).get("name", "")
            labels = event["metadata"].get("labels", {})
            if names.APP_LABEL in labels and not self._provider.labels.items() <= labels.items():
                continue  # Another provider of the same application wrote it.
            if name in involved or pod.fullmatch(name):
                links.append(Link(f"{event.get('reason')} {name}: {event.get('note', '')}"))
        return Link("warning events" if links else "warning events: none", children=links[-5:])


def draw(root: Link) -> str:
    lines, marked = [], False

    def walk(link: Link, lead: str, rest: str) -> None:
        nonlocal marked
        mark = f"  {MARK}" if link.broken and not marked else ""
        marked |= link.broken
        lines.append(f"{lead}{' '.join(link.text.split())}{mark}")
        for child in link.children:
            last = child is link.children[-1]
            walk(child, rest + ("`- " if last else "|- "), rest + ("   " if last else "|  "))

    walk(root, "", "")
    return "\n".join(lines)


def _fit(url: str, record: Record, verdict: Mapping[str, str]) -> tuple[int, ...] | None:
    """Rank a route as a match for a URL, the way the controllers do; None if it is none."""
    accepted, requested = (
        record.accepted.get(verdict["name"]),
        record.consumer.routes.get(verdict["name"]),
    )
    resolved = accepted and (accepted.serving or accepted.reserved)
    route = None
    if resolved:
        route = resolved.route
    elif isinstance(requested, RequestedRoute):
        route = requested.route
    try:
        parts = urllib.parse.urlsplit(url if "://" in url else f"//{url}")
        host, port, path = (parts.hostname or "").rstrip("."), parts.port, parts.path or "/"
    except ValueError:
        raise NoMatchError(f"{url!r} is not a URL") from None
    served = bool(accepted and accepted.serving)
    if route is None or not (resolved or route.host):
        return None
    if route.public_port or parts.scheme == "tcp":
        return (served,) if route.public_port == port else None
    hosts = (None, f"*.{host.partition('.')[2]}", host)
    exact = route.match == "exact"
    under = f"{path}/".startswith(route.path.rstrip("/") + "/")
    if route.host not in hosts or not (path == route.path if exact else under):
        return None
    return HostRank.of(route.host), exact, len(route.path), served


def _time(event: Manifest) -> str:
    return event.get("eventTime") or event["metadata"]["creationTimestamp"]


def _redacted(requested: RequestedRoute) -> dict[str, object]:
    """Keep only the names of headers, whose values may be credentials."""
    return {
        k: sorted(v) if isinstance(v, dict) else v for k, v in requested.route.to_wire().items()
    }


def _title(manifest: Manifest) -> str:
    return f"{manifest['kind']} {manifest['metadata']['namespace']}/{manifest['metadata']['name']}"
