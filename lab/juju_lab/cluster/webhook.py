"""Juju's admission webhook, which labels what a charm writes in its own model or cluster-wide."""

import base64
import http.server
import json
import ssl
import threading

from juju_lab.cluster.api import Api, Object
from juju_lab.cluster.labels import MANAGED_BY, Owner

_APPLIES = """
request.userInfo.username.startsWith('system:serviceaccount:')
&& !(request.resource.group in ['authentication.k8s.io', 'authorization.k8s.io'])
&& (!has(request.namespace) || request.namespace == ''
    || request.userInfo.username.split(':')[2] == request.namespace)
"""


class Webhook(http.server.ThreadingHTTPServer):
    """Acts for the applications in `owners`, which is keyed by user name."""

    def __init__(self, api: Api) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.owners: dict[str, Owner] = {}
        certificate = api.server.ca
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(certificate, certificate.with_suffix(".key"))
        self.socket = context.wrap_socket(
            self.socket, server_side=True, do_handshake_on_connect=False
        )
        threading.Thread(target=self.serve_forever, daemon=True).start()
        api.apply(_configuration(self.server_port, certificate.read_bytes()))

    def review(self, request: Object) -> Object:
        response = {"uid": request["uid"], "allowed": True}
        if owner := self.owners.get(request["userInfo"]["username"]):
            old = request["object"]["metadata"].get("labels") or {}
            labels = old | owner.created_labels | {MANAGED_BY: old.get(MANAGED_BY, "juju")}
            patch = json.dumps([{"op": "add", "path": "/metadata/labels", "value": labels}])
            response["patchType"] = "JSONPatch"
            response["patch"] = base64.b64encode(patch.encode()).decode()
        return response


class _Handler(http.server.BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self) -> None:
        assert isinstance(self.server, Webhook)
        review = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        review["response"] = self.server.review(review.pop("request"))
        body = json.dumps(review).encode()
        self.send_response_only(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


def _configuration(port: int, ca: bytes) -> Object:
    everything = {"apiGroups": ["*"], "apiVersions": ["*"], "resources": ["*"]}
    opt_out = {"key": "model.juju.is/disable-webhook", "operator": "DoesNotExist"}
    webhook = {
        "name": "admission.juju.is",
        "admissionReviewVersions": ["v1"],
        "sideEffects": "None",
        "failurePolicy": "Ignore",
        "clientConfig": {
            "url": f"https://127.0.0.1:{port}/",
            "caBundle": base64.b64encode(ca).decode(),
        },
        "rules": [everything | {"operations": ["CREATE", "UPDATE"]}],
        "objectSelector": {"matchExpressions": [opt_out]},
        "matchConditions": [{"name": "own-model", "expression": _APPLIES}],
    }
    return {
        "apiVersion": "admissionregistration.k8s.io/v1",
        "kind": "MutatingWebhookConfiguration",
        "metadata": {"name": "juju-model-admission"},
        "webhooks": [webhook],
    }
