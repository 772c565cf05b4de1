"""HTTP-01 challenges through a real controller, with a stand-in for cert-manager's solver."""

import contextlib
import http.server
import json
import random
import threading

from tests.support.acme.solvers import PORT, PREFIX, allow_pods, mark_running, solver_pod
from tests.support.kubernetes import Admin, KubeconfigServer
from tests.support.table.cases import MODEL, NEIGHBOUR, OUTSIDE, Case
from tests.support.table.guards import ALLOW, denied, served
from tests.support.table.runner import passes
from tests.support.table.steps import redirected

TOKEN, OTHER_TOKEN = f"{PREFIX}/Our_token-1", f"{PREFIX}/another"


class Solved:
    """A step: the solver answers a client that every guard keeps out, over plain HTTP."""

    def run(self, target):
        answer = target.client.but(source=OUTSIDE).request(f"http://{target.host}{TOKEN}")
        assert (answer.status, answer.body) == (200, f"{target.host} {TOKEN}".encode()), answer


ABSENT = {"tls-secret": "not-issued-yet"}
OPEN = {"tls-secret": "acme-open", "redirect": False}
SOLVED = [
    Case("acme-first", [ABSENT], [Solved(), *denied("/", OTHER_TOKEN, status=404)]),
    Case("acme-denied", [ABSENT | ALLOW], [Solved(), *denied("/", OTHER_TOKEN, f"{TOKEN}/../x")]),
    Case(
        "acme-guarded",
        [{"tls-secret": "acme-guarded", "redirect": False, **ALLOW}],
        [Solved(), *denied("/", OTHER_TOKEN, f"{TOKEN}/..%2f..%2f..%2f", f"{TOKEN}x")],
    ),
    Case(
        "acme-redirect",
        [{"tls-secret": "acme-redirect"}],
        [Solved(), redirected(OTHER_TOKEN, f"https://HOST{OTHER_TOKEN}")],
    ),
    Case("acme-open", [OPEN], [Solved(), *served("/", OTHER_TOKEN)]),
    Case("acme-closed", [{"tls-secret": "acme-closed"}], [Solved(), *denied("/", status=503)]),
]
CLOSING = json.dumps([{"model": MODEL, "app": "echo", "route": "acme-closed-0", "closed": "Soon"}])
# The neighbour has a solver for each of these hosts, and asks for them too.
UNSOLVED = [
    Case("acme-owned", [{}, {"model": NEIGHBOUR, **ABSENT}], served(TOKEN)),
    Case("shared-acme", [{}, {"model": NEIGHBOUR, **ABSENT}], [*served("/"), *denied(TOKEN)]),
]


class _Solver(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        body = f"{self.headers['Host']} {self.path}".encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def _solver_server():
    address = f"127.8.{random.randrange(256)}.{random.randrange(1, 255)}"
    with http.server.ThreadingHTTPServer((address, PORT), _Solver) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield address
        finally:
            server.shutdown()


def check_challenges(provider):
    """Replace the tenants' routes with these cases', and see who answers their challenges."""
    lab = provider.lab
    with contextlib.ExitStack() as stack:
        admin = stack.enter_context(contextlib.closing(Admin(KubeconfigServer(lab.kubeconfig))))
        address = stack.enter_context(_solver_server())
        for name in ("acme-guarded", "acme-redirect", "acme-open", "acme-closed"):
            stack.callback(admin.delete, admin.add_tls_secret(MODEL, name, f"{name}.test"))
        provider.tenants.ask([*SOLVED, *UNSOLVED])
        for model, cases in ((MODEL, SOLVED), (NEIGHBOUR, UNSOLVED)):
            allow_pods(admin, model)
            for case in cases:
                pod = admin.apply(solver_pod(model, case.host, TOKEN.rpartition("/")[2]))
                stack.callback(admin.delete, pod)
                mark_running(admin, pod, address)
        provider.configure({"overrides": CLOSING})  # That hook also finds the solvers.
        stack.callback(provider.configure, reset=["overrides"])
        passes(provider, *SOLVED, *UNSOLVED)
