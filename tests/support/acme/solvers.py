"""Pods as cert-manager 1.21 makes them for HTTP-01, in its `pkg/issuer/acme/http/pod.go`."""

import zlib

from tests.support.kubernetes import manifest_of

PREFIX = "/.well-known/acme-challenge"
PORT = 8089
SOLVER_LABEL = "acme.cert-manager.io/http01-solver"


def solver_pod(namespace, host, token):
    labels = {
        "acme.cert-manager.io/http-domain": str(zlib.adler32(host.encode())),
        "acme.cert-manager.io/http-token": str(zlib.adler32(token.encode())),
        SOLVER_LABEL: "true",
    }
    container = {
        "name": "acmesolver",
        "image": "acmesolver",
        "args": [f"--listen-port={PORT}", f"--domain={host}", f"--token={token}", "--key=key"],
        "ports": [{"name": "http", "containerPort": PORT}],
    }
    name = f"cm-acme-http-solver-{zlib.crc32(f'{host} {token}'.encode()):x}"
    spec = {"automountServiceAccountToken": False, "containers": [container]}
    return manifest_of("v1", "Pod", namespace, name, {"labels": labels}, spec=spec)


def allow_pods(admin, namespace):
    """Do the controller manager's part: a pod that names no account needs this one."""
    admin.apply(manifest_of("v1", "ServiceAccount", namespace, "default"))


def mark_running(admin, pod, address):
    """Do the kubelet's part."""
    status = {
        "phase": "Running",
        "podIP": address,
        "podIPs": [{"ip": address}],
        "conditions": [{"type": "Ready", "status": "True"}],
    }
    admin.patch(pod, {"status": status}, "/status")
