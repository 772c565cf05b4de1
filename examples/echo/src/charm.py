#!/usr/bin/env python3
"""A charm that asks for whatever routes its operator typed."""

import json

import ops
import yaml

import workload
from ingress_routes import IngressRequirer


class EchoCharm(ops.CharmBase):
    """Sends its routes unchecked, so that the provider answers for each, a bad one included."""

    _stored = ops.StoredState()

    def __init__(self, framework: ops.Framework):
        super().__init__(framework)
        self._stored.set_default(listeners={})
        self.container = self.unit.get_container("server")
        self.config_error = None
        try:
            self.certificate = workload.check_certificate(str(self.config["certificate"]))
            self.routes = read_routes(str(self.config["routes"]))
            self.ingress = IngressRequirer(self, "ingress", routes=self.routes)
        except ValueError as error:
            self.config_error = error
            self.ingress = IngressRequirer(self, "ingress")
        framework.observe(self.on.config_changed, self._reconcile)
        framework.observe(self.on["server"].pebble_ready, self._reconcile)
        framework.observe(self.on["get-routes"].action, self._on_get_routes)
        framework.observe(self.on.collect_unit_status, self._on_collect_status)

    def _reconcile(self, _: ops.EventBase) -> None:
        if self.config_error or not self.container.can_connect():
            return
        wanted = workload.listeners(self.routes)
        # Earlier ports stay: if an edit is refused, the provider goes on sending traffic there.
        listeners = {**self._stored.listeners, **wanted}  # pyright: ignore[reportGeneralTypeIssues]
        self._stored.listeners = listeners
        workload.run(self.container, self.model.name, self.unit.name, listeners, self.certificate)
        self.unit.set_ports(*wanted)

    def _on_get_routes(self, event: ops.ActionEvent) -> None:
        routes = [result.to_wire() for result in self.ingress.results.values()]
        event.set_results({"routes": json.dumps(routes), "cas": json.dumps(self.ingress.cas)})

    def _on_collect_status(self, event: ops.CollectStatusEvent) -> None:
        if self.config_error:
            event.add_status(ops.BlockedStatus(f"invalid config: {self.config_error}"))
        if not self.container.can_connect():
            event.add_status(ops.WaitingStatus("waiting for the server container"))
        status = self.ingress.status
        if status == ops.ActiveStatus():
            urls = [result.url for result in self.ingress.results.values() if result.url]
            status = ops.ActiveStatus(" ".join(urls))
        event.add_status(status)


def read_routes(text: str) -> list:
    """Parse the `routes` option, or raise ValueError."""
    try:
        routes = yaml.safe_load(text)
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        if "integer string conversion" in str(error):
            raise ValueError("routes holds a number with thousands of digits") from None
        problem = getattr(error, "problem", None) or str(error).partition("\n")[0]
        raise ValueError(f"routes is not YAML: {problem}") from None
    if not isinstance(routes, list | None):
        raise ValueError("routes must be a list, such as [{name: web, port: 8080}]")
    return routes or []


if __name__ == "__main__":
    ops.main(EchoCharm)
