#!/usr/bin/env python3
"""A charm that needs one host, TLS, and a websocket on a second port."""

import pathlib

import ops

from ingress_routes import IngressRequirer, Route, RouteError

SERVER = pathlib.Path(__file__).with_name("echo_server.py")
SERVER_PATH = "/srv/echo_server.py"


class BitwardenCharm(ops.CharmBase):
    """Runs an echo server in Bitwarden's place, behind the routes that Bitwarden needs."""

    def __init__(self, framework: ops.Framework):
        super().__init__(framework)
        self.container = self.unit.get_container("server")
        try:
            self.routes, self.config_error = self._routes(), None
        except RouteError as error:
            self.routes, self.config_error = None, error
        self.ingress = IngressRequirer(self, "ingress", routes=self.routes)
        framework.observe(self.on.config_changed, self._reconcile)
        framework.observe(self.on["server"].pebble_ready, self._reconcile)
        framework.observe(self.on.collect_unit_status, self._on_collect_status)

    def _routes(self) -> list[Route]:
        host = str(self.config["hostname"])
        web, hub = int(self.config["web-port"]), int(self.config["websocket-port"])
        return [
            Route("web", port=web, host=host, tls=True),
            Route("hub", port=hub, host=host, path="/notifications/hub", tls=True, websocket=True),
        ]

    def _reconcile(self, _: ops.EventBase) -> None:
        if self.routes is None or not self.container.can_connect():
            return
        ports = sorted({route.port for route in self.routes})
        service: ops.pebble.ServiceDict = {
            "override": "replace",
            "startup": "enabled",
            "command": f"python3 {SERVER_PATH} --address 0.0.0.0 --model {self.model.name} "
            f"--unit {self.unit.name} --http {' '.join(map(str, ports))}",
        }
        self.container.push(SERVER_PATH, SERVER.read_bytes(), make_dirs=True)
        self.container.add_layer("bitwarden", {"services": {"server": service}}, combine=True)
        self.container.replan()
        self.unit.set_ports(*ports)

    def _on_collect_status(self, event: ops.CollectStatusEvent) -> None:
        if self.config_error:
            event.add_status(ops.BlockedStatus(f"invalid config: {self.config_error}"))
        if not self.container.can_connect():
            event.add_status(ops.WaitingStatus("waiting for the server container"))
        status = self.ingress.status
        if status == ops.ActiveStatus():
            status = ops.ActiveStatus(self.ingress.url("web") or "")
        event.add_status(status)


if __name__ == "__main__":
    ops.main(BitwardenCharm)
