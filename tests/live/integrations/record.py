"""Makes each entry of recorded.json with the library that it is recorded from.

Run `python -m tests.live.integrations.record` to write the file anew.
"""

import functools
import json
import pathlib
import uuid

from charmlibs.interfaces import forward_auth
from ops import testing

from tests.live.integrations.far_side import library, running, written

COS = testing.Model("cos", uuid="5a1f0c3e-7b52-4d0a-9c41-2f6e8d7b9a10")


def forward_auth_provider():
    config = forward_auth.ForwardAuthConfig(
        "http://oauth2-proxy.iam.svc.cluster.local:4180", ["web"], ["X-Auth-Request-User"]
    )
    make = functools.partial(
        forward_auth.ForwardAuthProvider, relation_name="far", forward_auth_config=config
    )
    with running(make, "provides", "forward_auth", hook="relation_created") as charm:
        return written(charm)


def ingress_provider():
    module = library("charms.traefik_k8s.v2.ingress")
    requirer = ingress_requirer()
    ours = testing.Relation(
        "far", local_app_data=requirer["app"], local_unit_data=requirer["unit"]
    )
    with running(
        lambda c: module.IngressPerAppProvider(c, "far"), "provides", "ingress", ours
    ) as c:
        c.endpoint.publish_url(c.relation, "https://front.example.com/edge-ingress")
        return written(c)


def ingress_requirer():
    module = library("charms.traefik_k8s.v2.ingress")
    make = functools.partial(
        module.IngressPerAppRequirer, relation_name="far", port=8000, strip_prefix=True
    )
    ports = {testing.TCPPort(8000)}
    with running(make, "requires", "ingress", model=COS, opened_ports=ports) as charm:
        return written(charm)


def loki_provider():
    module = library("charms.loki_k8s.v1.loki_push_api")
    with running(lambda c: module.LokiPushApiProvider(c, "far"), "provides", "loki_push_api") as c:
        return {"unit": written(c)["unit"]}


def scrape_provider():
    module = library("charms.prometheus_k8s.v0.prometheus_scrape")
    jobs = [{"static_configs": [{"targets": ["*:8080"]}]}]
    make = functools.partial(
        module.MetricsEndpointProvider, relation_name="far", jobs=jobs, forward_alert_rules=False
    )
    with running(make, "provides", "prometheus_scrape", hook="relation_joined", model=COS) as c:
        return written(c)


def dashboard_provider():
    module = library("charms.grafana_k8s.v0.grafana_dashboard")
    make = functools.partial(module.GrafanaDashboardProvider, relation_name="far")
    with running(make, "provides", "grafana_dashboard", model=COS) as charm:
        charm.endpoint.add_dashboard("{}")
        sent = json.loads(written(charm)["app"]["dashboards"]) | {"uuid": "random"}
        return {"app": {"dashboards": json.dumps(sent)}}


def dns_requirer():
    module = library("charms.dns_record.v0.dns_record")
    with running(lambda c: module.DNSRecordRequires(c, "far"), "requires", "dns_record") as charm:
        request = charm.endpoint.create_record_request("@ edge.example.com 600 IN A 192.0.2.7")
        request.uuid = uuid.UUID(int=1)
        charm.endpoint.update_relation_data([request])
        return written(charm)


def dns_provider():
    module = library("charms.dns_record.v0.dns_record")
    ours = testing.Relation("far", local_app_data=dns_requirer()["app"])
    with running(
        lambda c: module.DNSRecordProvides(c, "far"), "provides", "dns_record", ours
    ) as c:
        [request] = c.endpoint.get_relation_data()
        request.status = module.Status.CONFLICT
        c.endpoint.update_relation_data([request])
        return written(c)


RECORDERS = {
    recorder.__name__: recorder
    for recorder in (
        *(forward_auth_provider, ingress_provider, ingress_requirer, loki_provider),
        *(scrape_provider, dashboard_provider, dns_requirer, dns_provider),
    )
}

if __name__ == "__main__":
    recorded = {name: recorder() for name, recorder in RECORDERS.items()}
    text = json.dumps(recorded, indent=2, sort_keys=True)
    pathlib.Path(__file__).with_name("recorded.json").write_text(text + "\n")
