"""Under a webhook with ingress-nginx's rule on overlaps, a host and path is never left bare."""

import base64
import contextlib
import http.server
import json
import ssl
import threading
import uuid

from tests.support import pki
from tests.support.kubernetes import manifest_of

INGRESSES = "/apis/networking.k8s.io/v1/ingresses"
CANARY = "nginx.ingress.kubernetes.io/canary"


def places(ingress):
    found = set()
    for rule in ingress["spec"]["rules"]:
        for path in rule.get("http", {}).get("paths", ()):
            found.add((rule.get("host", "_"), path["path"]))
    return found


def overlap(ingress, others):
    """Do as `checkOverlap` does, in internal/ingress/controller/controller.go of 1.15.1."""
    for other in others:
        pair = (ingress["metadata"], other["metadata"])
        if len({(each["namespace"], each["name"]) for each in pair}) == 1:
            continue
        said = [each.get("annotations", {}).get(CANARY) for each in pair]
        for host, path in places(ingress) & places(other):
            if said in (["true", "true"], [None, None]):
                where = f"{pair[1]['namespace']}/{pair[1]['name']}"
                return f'host "{host}" and path "{path}" is already defined in ingress {where}'
    return None


class Handler(http.server.BaseHTTPRequestHandler):
    def do_POST(self):
        review = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        request = review.pop("request")
        refusal = overlap(request["object"], self.server.admin.list(INGRESSES, ""))
        review["response"] = {"uid": request["uid"], "allowed": refusal is None}
        if refusal:
            self.server.refusals.append(refusal)
            review["response"]["status"] = {
                "code": 400,
                "reason": "BadRequest",
                "message": refusal,
            }
        body = json.dumps(review).encode()
        self.send_response_only(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


@contextlib.contextmanager
def webhook(admin, ingress_class, folder):
    """Check the Ingresses of one class, and yield the list of what has been refused."""
    identity = pki.self_signed("127.0.0.1")
    (folder / "webhook.pem").write_text(identity.both)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "webhook.pem")
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        server.admin, server.refusals = admin, []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        rule = {"apiGroups": ["networking.k8s.io"], "apiVersions": ["v1"]}
        rule |= {"resources": ["ingresses"], "operations": ["CREATE", "UPDATE"]}
        of_class = f"object.spec.?ingressClassName.orValue('') == '{ingress_class}'"
        hook = {
            "name": "validate.nginx.ingress.kubernetes.io",
            "admissionReviewVersions": ["v1"],
            "sideEffects": "None",
            "rules": [rule],
            "matchConditions": [{"name": "class", "expression": of_class}],
            "clientConfig": {
                "url": f"https://127.0.0.1:{server.server_port}/",
                "caBundle": base64.b64encode(identity.pem.encode()).decode(),
            },
        }
        kind = ("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration")
        made = admin.apply(manifest_of(*kind, None, ingress_class, webhooks=[hook]))
        try:
            yield server.refusals
        finally:
            admin.delete(made)
            server.shutdown()


def copy_of(ingress, name):
    namespace = ingress["metadata"]["namespace"]
    return manifest_of(ingress["apiVersion"], "Ingress", namespace, name, spec=ingress["spec"])


def paths(consumer):
    """Return the path of each of a consumer's Ingresses, by the route's name."""
    found = {}
    for ingress in consumer.objects("Ingress"):
        ((_, path),) = places(ingress)
        found[ingress["metadata"]["labels"]["any-ingress.io/route"]] = path
    return found


def test_a_rename_a_swap_of_paths_and_a_handover_each_take_one_hook(deploy, tmp_path):
    model = f"overlap-{uuid.uuid4().hex[:8]}"

    def route(name, path):
        return {"name": name, "host": f"{model}.test", "path": path}

    def assert_served(consumer, **expected):
        assert refusals, "the webhook had nothing against this step"
        refusals.clear()
        assert paths(consumer) == expected
        assert {reply["state"] for reply in consumer.replies.values()} == {"ready"}
        provider.assert_settled()

    provider = deploy(controller="nginx", ingress_class=model)
    shop = provider.relate(model, route("a", "/a"), route("b", "/b"), route("c", "/c"))
    at = paths(shop)
    with webhook(provider.admin, model, tmp_path) as refusals:
        ingress = shop.objects("Ingress")[0]
        provider.admin.await_refusal(copy_of(ingress, "probe"), "already defined")
        refusals.clear()

        shop.ask(route("a", "/b"), route("b", "/a"), route("c", "/c"))
        assert_served(shop, a=at["b"], b=at["a"], c=at["c"])

        shop.ask(route("b", "/a"), route("renamed", "/c"))
        assert_served(shop, b=at["a"], renamed=at["c"])

        blog = provider.relate(model, route("heir", "/a"), app="blog")
        assert blog.outcome == "conflict"
        shop.leave()
        assert_served(blog, heir=at["a"])

        # Someone else's Ingress keeps its place, and that is not the consumer's fault.
        theirs = copy_of(blog.objects("Ingress")[0], "theirs")
        theirs["spec"]["rules"][0]["http"]["paths"][0]["path"] = at["c"]
        provider.admin.apply(theirs)
        blog.ask(route("heir", "/c"))
        assert (blog.outcome, blog.reply["fix-by"]) == ("conflict", "operator")
        assert paths(blog) == {"heir": at["a"]}
