"""What a case is, and the names that the cases share."""

import base64
import dataclasses

from tests.support.differential.bench import PUBLIC_PORT

MODEL, NEIGHBOUR = "table", "table-next"
"""Each has an application called echo. The first has two units, and the routes by default."""
HTTPS_PORT, TCP_PORT = 8443, 9000
TCP_PORTS = (5432, 15432)
GRPC_PORT, TLS_PORT = 4317, 4318
CONFIG = {
    "max-routes": 500,
    "shared-hosts": "shared-*.test",
    "tcp-ports": ",".join(map(str, (*TCP_PORTS, GRPC_PORT, TLS_PORT, PUBLIC_PORT))),
}
"""What the table needs of a provider."""
USERNAME, PASSWORD = "alice", "s3cret: $1 \"é'"
SECRET = "login"
OWN_SECRET, OWN_HOST = "own-certificate", "tls-secret.test"
DEFAULT = f"/{MODEL}-echo"

ORIGIN = "https://app.example.com"
INSIDE, OUTSIDE = "127.1.0.7", "127.2.0.7"


@dataclasses.dataclass(frozen=True)
class Case:
    name: str
    routes: list[dict]
    steps: list

    @property
    def host(self):
        return f"{self.name}.test"

    def requests(self):
        """Return the model of each route, and the route as that model's application asks it."""
        return [self._request(index, dict(keys)) for index, keys in enumerate(self.routes)]

    def route_names(self):
        return [route["name"] for _, route in self.requests()]

    def _request(self, index, keys):
        model = keys.pop("model", MODEL)
        port = {"https": HTTPS_PORT, "tcp": TCP_PORT}.get(keys.get("protocol"), 8080 + index)
        host = keys.pop("host", None if port == TCP_PORT else "HOST")
        named = {"host": host.replace("HOST", self.host)} if host else {}
        return model, {"name": f"{self.name}-{index}", "port": port, **named, **keys}


def routes_of(model, cases):
    """Return what one model's application asks for, to have these cases served."""
    routes = []
    for case in cases:
        for whose, route in case.requests():
            if whose == model:
                routes.append(route)
    return routes


def login(username=USERNAME, password=PASSWORD):
    return {
        "Authorization": "Basic " + base64.b64encode(f"{username}:{password}".encode()).decode()
    }
