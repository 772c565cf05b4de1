"""Each controller with the least configuration that serves some hosts, with metrics and a log."""

import dataclasses
from collections.abc import Callable, Mapping
from typing import Any

from any_ingress import controllers
from any_ingress.model import HTTP_PORT, Manifest, Provider
from any_ingress.rendering.renderer import Renderer

PROVIDER = Provider("edge", "ingress", "baseline")
BACKEND_PORT = 9000
TENANT = "shop"

_CLASS = PROVIDER.ingress_class
_EMISSARY = "getambassador.io/v3alpha1"


@dataclasses.dataclass(frozen=True)
class Baseline:
    """The Pebble services and their files, the objects for any routes, and those for one."""

    services: Mapping[str, Mapping[str, Any]]
    files: Mapping[str, str]
    objects: list[Manifest]
    route: Callable[[str, str], list[Manifest]]


def service(name: str, app: str) -> Manifest:
    port = {"name": "http", "port": 80, "targetPort": BACKEND_PORT}
    spec = {"clusterIP": "None", "selector": {"app.kubernetes.io/name": app}, "ports": [port]}
    return _manifest("v1", "Service", TENANT, name, spec=spec)


def traefik() -> Baseline:
    options = (
        "--global.checkNewVersion=false",
        f"--entryPoints.web.address=0.0.0.0:{HTTP_PORT}",
        "--entryPoints.traefik.address=0.0.0.0:8080",
        "--entryPoints.web.asDefault=true",
        "--providers.kubernetesIngress=true",
        # The default would delay every change by two seconds, and so flatter us.
        "--providers.providersThrottleDuration=0s",
        "--metrics.prometheus=true",
        "--accessLog.format=json",
    )
    objects = [_ingress_class("traefik.io/ingress-controller")]
    return Baseline(
        {"traefik": {"command": " ".join(("traefik", *options))}}, {}, objects, _ingress
    )


def haproxy() -> Baseline:
    controller = controllers.load("haproxy")
    workload = controller.workload(PROVIDER, "ingress-0")
    data = {"syslog-server": "address:stdout, format:raw, facility:daemon, level:info"}
    # By default each route has 42 checked servers, and 1,000 routes need 42,000 open files.
    data |= {"scale-server-slots": "4", "check": "false"}
    objects = [
        *Renderer(PROVIDER, controller).definitions(),
        _ingress_class(f"haproxy.org/ingress-controller/{_CLASS}"),
        _manifest("v1", "ConfigMap", PROVIDER.namespace, PROVIDER.name, data=data),
    ]
    return Baseline(workload.services, workload.files, objects, _ingress)


def ambassador() -> Baseline:
    controller = controllers.load("ambassador")
    workload = controller.workload(PROVIDER, "ingress-0")
    emissary = dict(workload.services["emissary"])
    emissary["environment"] = dict(emissary["environment"])
    del emissary["environment"]["PYTHONPATH"]  # It loads our extension of the compiler.
    listener = {"port": HTTP_PORT, "protocol": "HTTP", "securityModel": "INSECURE"}
    listener["hostBinding"] = {"namespace": {"from": "ALL"}}
    objects = [
        *Renderer(PROVIDER, controller).definitions(),
        _for_emissary("Listener", PROVIDER.namespace, "http", listener),
    ]
    return Baseline({"emissary": emissary}, workload.files, objects, _host_and_mapping)


BASELINES = {"traefik": traefik, "haproxy": haproxy, "ambassador": ambassador}


def _ingress_class(controller: str) -> Manifest:
    spec = {"controller": controller}
    return _manifest("networking.k8s.io/v1", "IngressClass", None, _CLASS, spec=spec)


def _ingress(name: str, host: str) -> list[Manifest]:
    backend = {"service": {"name": name, "port": {"number": 80}}}
    paths = [{"path": "/", "pathType": "Prefix", "backend": backend}]
    spec = {"ingressClassName": _CLASS, "rules": [{"host": host, "http": {"paths": paths}}]}
    return [_manifest("networking.k8s.io/v1", "Ingress", TENANT, name, spec=spec)]


def _host_and_mapping(name: str, host: str) -> list[Manifest]:
    plain = {"hostname": host, "requestPolicy": {"insecure": {"action": "Route"}}}
    mapping = {"hostname": host, "prefix": "/", "service": f"{name}.{TENANT}:80"}
    mapping["resolver"] = "kubernetes-endpoint"
    return [
        _for_emissary("Host", TENANT, name, plain),
        _for_emissary("Mapping", TENANT, name, mapping),
    ]


def _for_emissary(kind: str, namespace: str, name: str, spec: Manifest) -> Manifest:
    return _manifest(_EMISSARY, kind, namespace, name, spec={"ambassador_id": [_CLASS], **spec})


def _manifest(
    version: str, kind: str, namespace: str | None, name: str, **fields: Any
) -> Manifest:
    metadata = {"name": name, "namespace": namespace} if namespace else {"name": name}
    return {"apiVersion": version, "kind": kind, "metadata": metadata, **fields}
