"""What 33 public charms write in their databags, rewritten from their sources with default config.

Each charm is application `app` in a model named after it. Ports and paths are the charm's own
where an operator must know them.
"""

import dataclasses
import json
from collections.abc import Mapping

from tests.support import traefik_route
from tests.support.traefik_route import databag, own_ports, router, service, twins

APP = "app"
ON_A_PORT = "HTTP on a public-port"


@dataclasses.dataclass(frozen=True)
class Relation:
    """One relation's databags, and the URLs that it must get, with `edge.test` as the hostname."""

    endpoint: str
    urls: list[str]
    app: Mapping[str, str] = dataclasses.field(default_factory=dict)
    unit: Mapping[str, str] = dataclasses.field(default_factory=dict)


def pod(model):
    return traefik_route.pod(APP, model)


def v2(model, port, url=None, **keys):
    values = {"model": model, "name": APP, "port": port, "is_port_open": True}
    for key, value in keys.items():
        values[key if key == "healthcheck_params" else key.replace("_", "-")] = value
    bag = {key: json.dumps(value) for key, value in values.items()}
    unit = {"host": json.dumps(pod(model)), "ip": '"10.1.0.5"'}
    return Relation("ingress", [url or f"http://edge.test/{model}-app"], bag, unit)


def per_unit(model, port, mode="http", scheme="http", **keys):
    unit = {"model": model, "name": f"{APP}/0", "host": pod(model), "port": str(port)}
    unit |= {"mode": mode, "scheme": scheme} | {key.replace("_", "-"): "true" for key in keys}
    url = f"tcp://edge.test:{port}" if mode == "tcp" else f"http://edge.test/{model}-app-0"
    return Relation("ingress-per-unit", [url], unit=unit)


def nginx(model, port, **keys):
    bag = {"service-namespace": model, "service-name": APP, "service-port": str(port)}
    bag |= {"service-hostname": model} | {k.replace("_", "-"): str(v) for k, v in keys.items()}
    scheme = "https" if "tls_secret_name" in keys else "http"
    return Relation("nginx-route", [f"{scheme}://{model}/"], bag)


def paths(server, rules, middlewares=None):
    """`rules` maps each rule to the name of its middleware, or to None."""
    routers = {}
    for number, (rule, middleware) in enumerate(rules.items()):
        keys = {"middlewares": [middleware]} if middleware else {}
        routers |= twins(f"router-{number}", rule, **keys)
    urls = [f"http://edge.test{rule.split('`')[1]}" for rule in rules]
    bag = databag(routers, {"main": service(server)}, middlewares, raw=True)
    return Relation("traefik-route", urls, bag)


def ports(model, grpc=(), http=()):
    schemes = {f"grpc-{port}": ("h2c", port) for port in grpc}
    schemes |= {f"http-{port}": ("http", port) for port in http}
    urls = [f"tcp://edge.test:{port}" for port in (*grpc, *http)]
    return Relation("traefik-route", urls, own_ports(pod(model), schemes))


def passed_through(model, tcp_ports):
    overrides = json.dumps([{"model": model, "app": APP, "protocol": "tcp"}])
    return {"tcp_ports": tcp_ports, "overrides": overrides}


def openstack(model, port, health):
    # Their copy of the library also puts `host` in the application's databag.
    keys = {"host": pod(model), "healthcheck_params": {"path": health}}
    return [v2(model, port, **keys), v2(model, port, **keys)]


def grafana():
    routers = {"juju-grafana-app-router": router("PathPrefix(`/grafana-app`)")}
    bag = databag(routers, {"main": service(f"http://{pod('grafana')}:3000")})
    return Relation("traefik-route", ["http://edge.test/grafana-app"], bag)


def heat():
    routers, services = {}, {}
    for name, port in {"heat": 8004, "heat-cfn": 8000}.items():
        routers |= twins(f"juju-heat-{name}-router", f"PathPrefix(`/heat-{name}`)", service=name)
        services[name] = service(f"http://{pod('heat')}:{port}")
    urls = ["http://edge.test/heat-heat", "http://edge.test/heat-heat-cfn"]
    return Relation("traefik-route", urls, databag(routers, services))


def nova_console():
    path = "/nova-nova-spiceproxy"
    middlewares = {"strip": {"stripPrefix": {"prefixes": [path], "forceSlash": False}}}
    for scheme in ("http", "https"):
        middlewares[scheme] = {"headers": {"customRequestHeaders": {"X-Forwarded-Proto": scheme}}}
    rule = f"PathPrefix(`{path}`)"
    routers = {
        "console": router(rule, middlewares=["strip", "http"]),
        "console-https": router(
            rule, "websecure", middlewares=["strip", "https"], tls={}, priority=100
        ),
    }
    bag = databag(routers, {"main": service(f"http://{pod('nova')}:6082")}, middlewares)
    return Relation("traefik-route", [f"http://edge.test{path}"], bag)


STRIP = {"strip_prefix": True}
OBSERVED = {"strip_prefix": True, "redirect_https": True}

CHARMS = {
    "alertmanager": [v2("alertmanager", 9093, **OBSERVED)],
    "blackbox": [v2("blackbox", 9115, **OBSERVED)],
    "catalogue": [v2("catalogue", 80, **OBSERVED)],
    "content-cache": [nginx("content-cache", 8080, max_body_size="1m")],
    "discourse": [nginx("discourse", 3000, session_cookie_max_age=3600)],
    "flask": [v2("flask", 8000, **STRIP)],
    "glauth": [per_unit("glauth", 3893, "tcp"), per_unit("glauth", 3894, "tcp")],
    "grafana": [grafana()],
    "heat": [heat(), heat()],
    "horizon": openstack("horizon", 80, "/"),
    "hydra": [
        paths(
            "http://app.hydra.svc.cluster.local:4444",
            dict.fromkeys(
                ["PathPrefix(`/oauth2`)", "Path(`/.well-known/jwks.json`)", "Path(`/userinfo`)"]
            ),
        )
    ],
    "indico": [v2("indico", 8000, **STRIP)],
    "jenkins": [v2("jenkins", 8080), v2("jenkins", 8080)],
    "keystone": openstack("keystone", 5000, "/healthcheck"),
    "kratos": [
        paths(
            "http://app.kratos.svc.cluster.local:4433",
            {
                "Path(`/.well-known/webauthn.js`)": "script",
                "PathPrefix(`/self-service/methods/oidc/callback`)": None,
                "PathPrefix(`/schemas`)": None,
            },
            {"script": {"replacePath": {"path": "/.well-known/ory/webauthn.js"}}},
        )
    ],
    "login-ui": [
        paths(
            "http://app.login-ui.svc.cluster.local:8080",
            {
                "PathPrefix(`/self-service`)": "flows",
                "Path(`/api/v0/tenants`)": None,
                "Path(`/api/v0/tenants/resolve`)": None,
                "PathPrefix(`/ui`)": None,
            },
            {
                "flows": {
                    "replacePathRegex": {
                        "regex": "^/self-service/(.*)",
                        "replacement": "/api/kratos/self-service/$1",
                    }
                }
            },
        )
    ],
    "loki": [per_unit("loki", 3100, **STRIP)],
    "mattermost": [v2("mattermost", 8080, **STRIP)],
    "mimir": [v2("mimir", 8080, **STRIP)],
    "nova": [*openstack("nova", 8774, "/"), nova_console(), nova_console()],
    "oauth2-proxy": [v2("oauth2-proxy", 4180, **STRIP)],
    "openfga": [
        v2("openfga", 8080, **STRIP),
        v2("openfga", 8081, "http://grpc.test/", scheme="h2c", **STRIP),
    ],
    "otelcol": [ports("otelcol", http=(3500, 4317, 4318, 8888, 9411, 13133, 14250, 14268))],
    "parca": [ports("parca", grpc=(7993,), http=(7994,))],
    "prometheus": [per_unit("prometheus", 9090, **OBSERVED)],
    "superset": [nginx("superset", 8088, tls_secret_name="superset-tls", backend_protocol="HTTP")],
    "synapse": [v2("synapse", 8080), nginx("synapse", 8080)],
    "tempo": [ports("tempo", grpc=(4317, 9096, 14250), http=(3200, 4318, 9411, 14268))],
    "temporal": [nginx("temporal", 7233, tls_secret_name="temporal-tls", backend_protocol="GRPC")],
    "temporal-ui": [
        nginx("temporal-ui", 8080, tls_secret_name="temporal-tls", backend_protocol="HTTP")
    ],
    "trino": [v2("trino", 8080, **OBSERVED)],
    "vault": [
        v2("vault", 8200, scheme="https", **STRIP),
        per_unit("vault", 8200, scheme="https", **OBSERVED),
    ],
    "wordpress": [nginx("wordpress", 80, owasp_modsecurity_crs=True)],
}

OPTIONS = {
    "glauth": {"tcp_ports": "3893,3894"},
    "openfga": {
        "overrides": "- {model: openfga, app: app, route: 'default:8081', host: grpc.test}"
    },
    "otelcol": passed_through("otelcol", "3500,4317,4318,8888,9411,13133,14250,14268"),
    "parca": passed_through("parca", "7993,7994"),
    "tempo": passed_through("tempo", "3200,4317,4318,9096,9411,14250,14268"),
}
"""What the operator must set for a charm, as the migration page says."""
