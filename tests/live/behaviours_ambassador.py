from any_ingress.controllers.ambassador import MAX_WILDCARD
from tests.live.behaviours import Case
from tests.live.steps import Request, unrouted

LONG = ("a." * MAX_WILDCARD)[: MAX_WILDCARD - len("*.long-wildcard.test")] + "HOST"

CASES = [
    # Emissary expands variables from its own environment in everything that it reads.
    Case(
        "path-variables",
        [{"path": "/$HOME", "rewrite": "/$PATH"}],
        [Request("/$HOME/x", "/$PATH/x", sees={"x-forwarded-prefix": "/$HOME"})],
    ),
    Case(
        "long-wildcard",
        [{"host": f"*.{LONG}"}],
        [Request(f"http://x.{LONG}/"), unrouted(f"http://x.y.{LONG}/")],
    ),
]
