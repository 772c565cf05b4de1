#!/usr/bin/env python3
"""A charm that writes the databags of Canonical's `ingress` v2 library, and nothing more."""

import json

import ops

PORT = 8080


class HelloCharm(ops.CharmBase):
    """Serves one page, and shows in its status the URL that it has been given."""

    def __init__(self, framework: ops.Framework):
        super().__init__(framework)
        framework.observe(self.on["server"].pebble_ready, self._serve)
        framework.observe(self.on["ingress"].relation_created, self._ask)
        framework.observe(self.on.leader_elected, self._ask)
        framework.observe(self.on.collect_unit_status, self._on_collect_status)

    def _serve(self, event: ops.PebbleReadyEvent) -> None:
        service: ops.pebble.ServiceDict = {
            "override": "replace",
            "startup": "enabled",
            "command": f"python3 -m http.server {PORT} --bind 0.0.0.0 --directory /srv/hello",
        }
        page = f"Hello from {self.app.name}\n"
        event.workload.push("/srv/hello/index.html", page, make_dirs=True)
        event.workload.add_layer("hello", {"services": {"server": service}}, combine=True)
        event.workload.replan()

    def _ask(self, _: ops.EventBase) -> None:
        app, model = self.app.name, self.model.name
        pod = f"{self.unit.name.replace('/', '-')}.{app}-endpoints.{model}.svc.cluster.local"
        request = {"model": model, "name": app, "port": PORT, "strip-prefix": True}
        for relation in self.model.relations["ingress"]:
            relation.data[self.unit]["host"] = json.dumps(pod)
            if self.unit.is_leader():
                relation.data[self.app].update({key: json.dumps(v) for key, v in request.items()})

    def _on_collect_status(self, event: ops.CollectStatusEvent) -> None:
        relation, url = self.model.get_relation("ingress"), ""
        if relation and relation.active:
            url = json.loads(relation.data[relation.app].get("ingress", "{}")).get("url", "")
        event.add_status(ops.ActiveStatus(url))


if __name__ == "__main__":
    ops.main(HelloCharm)
