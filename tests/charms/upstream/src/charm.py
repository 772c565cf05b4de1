"""Asks through the upstream libraries: each request is a library's keyword arguments.

The test lays this file over a copy of the `raw` charm, and adds the libraries.
"""

import base
import ops
from charms.nginx_ingress_integrator.v0.ingress import IngressRequires
from charms.nginx_ingress_integrator.v0.nginx_route import require_nginx_route
from charms.traefik_k8s.v1 import ingress as v1
from charms.traefik_k8s.v1.ingress_per_unit import IngressPerUnitRequirer
from charms.traefik_k8s.v2 import ingress as v2


class Upstream(base.Consumer):
    def __init__(self, framework):
        super().__init__(framework)
        requests = self.requests
        library = {1: v1, 2: v2}[requests["app"].pop("version")]
        self.requirers = {
            "app": library.IngressPerAppRequirer(self, "app", **requests["app"]),
            "per-unit": IngressPerUnitRequirer(self, "per-unit", **requests["per-unit"]),
        }
        if "ingress" in requests:
            self.nginx = IngressRequires(self, requests["ingress"])
        if "nginx-route" in requests:
            self.nginx = require_nginx_route(charm=self, **requests["nginx-route"])

    def urls(self):
        return {endpoint: requirer.url for endpoint, requirer in self.requirers.items()}


if __name__ == "__main__":
    ops.main(Upstream)
