"""All that a provider stores, as a file that later releases must be able to take over.

    python -m tests.support.snapshot tests/live/provider/snapshots/format-1-COMMIT.json

Its keys are made for the file, and protect nothing.
"""

import contextlib
import dataclasses
import datetime
import json
import pathlib
import sys
import tempfile

from ops import testing

from any_ingress.model import Provider
from juju_lab.cluster.apiserver import api_server
from tests.support import pki, traefik_route
from tests.support.deployment import APP, Deployment
from tests.support.kubernetes import path_of

EDGE, SHOP, BLOG = "snapshot-edge", "snapshot-shop", "snapshot-blog"
CONFIG = {
    "hostname": "edge.test",
    "shared-hosts": "shared.test",
    "tcp-ports": "5432",
    "exposed": json.dumps([{"model": BLOG, "app": "old", "port": 80, "host": "old.test"}]),
    "overrides": json.dumps(
        [
            {"model": SHOP, "app": "plain", "host": "plain.test", "allow-from": ["10.0.0.0/8"]},
            {"model": SHOP, "app": "later", "route": "shut", "closed": "Back at noon"},
        ]
    ),
}
_ALLOCATED = ("clusterIP", "clusterIPs", "healthCheckNodePort", "ipFamilies", "ipFamilyPolicy")
_RELATION = ("endpoint", "id", "local_app_data")
_REMOTE = ("remote_app_name", "remote_model_uuid", "remote_app_data", "remote_units_data")


def populate(provider):
    """Use every kind of thing that is stored, and return the tenants' own Secrets."""
    admin = provider.admin
    waiter, shop = provider.relate(BLOG, app="waiter"), provider.relate(SHOP)
    login = {"username": "ann", "password": "for-the-snapshot"}
    secrets = [
        admin.add_tls_secret(SHOP, "own", "own.test", "also.test"),
        admin.add_secret(SHOP, "login", "kubernetes.io/basic-auth", login),
    ]
    main = {"host": "shop.test", "tls": True, "path": "/app", "rewrite": "/"}
    others = [
        {"name": "default"},
        {"name": "own", "host": "own.test", "tls-secret": "own", "basic-auth-secret": "login"},
        {"name": "shared", "host": "shared.test", "tls": True, "allow-from": ["10.0.0.0/8"]},
    ]
    shop.ask(main, *others)
    waiter.ask({"host": "shop.test"})
    shop.ask(main | {"port": "typo"}, *others)

    unit = {"model": BLOG, "name": "db/0", "host": "db-0", "port": "5432", "mode": "tcp"}
    provider.relate(BLOG, endpoint="ingress-per-unit", remote_units_data={0: unit}).send({})
    service = {"service-name": "wiki", "service-port": "80", "service-namespace": BLOG}
    provider.relate(BLOG, endpoint="nginx-route").send(service | {"service-hostname": "wiki.test"})

    secrets += _add_the_rest(provider)

    # A CA that has signed nothing yet: the requests are stored, and the old certificates served.
    provider.put(authority := testing.Relation("certificates", id=99))
    provider.run("relation_changed", authority, remote_unit=0)
    provider.run("update_status")
    return secrets


def _add_the_rest(provider):
    """Use the keys that were added to format 1."""
    clients = provider.admin.add_secret(SHOP, "clients", "Opaque", {"ca.crt": pki.root().pem})
    pod = {"host": json.dumps(traefik_route.pod("later", SHOP))}
    provider.relate(SHOP, app="later", remote_units_data={0: pod}).ask(
        {"host": "later.test", "protocol": "https"},
        {"name": "public", "host": "login.bank.example", "tls": True},
        {"name": "shut", "host": "later.test", "path": "/shut"},
        {"name": "www", "host": "www.later.test", "redirect-to": "https://later.test"},
        {"name": "mutual", "host": "mutual.test", "client-ca-secret": "clients"},
        {"name": "denied", "host": "later.test", "path": "/admin", "basic-auth-secret": "absent"},
        {"name": "meant", "host": "later.test", "path": "/meant", "port": "typo"},
    )
    plain = {"model": json.dumps(SHOP), "name": '"plain"', "port": "80"}
    provider.relate(SHOP, app="plain").send(plain)
    routers = {"api": traefik_route.router("PathPrefix(`/api`)")}
    services = {"main": traefik_route.service(f"http://{traefik_route.pod('api', BLOG)}:80")}
    provider.relate(BLOG, endpoint="traefik-route").send(traefik_route.databag(routers, services))

    provider.relate(BLOG, {"host": "guarded.test"}, app="guarded")
    settings = {"decisions_address": "http://sso.test/", "app_names": '["guarded"]'}
    provider.relate(EDGE, endpoint="forward-auth").send(settings | {"headers": '["X-User"]'})
    return [clients]


def take(provider, their_secrets):
    def fields(relation):
        names = _RELATION + (() if relation.endpoint == "peers" else _REMOTE)
        return {name: getattr(relation, name) for name in names}

    return {
        "taken": datetime.datetime.now(datetime.UTC).isoformat(),
        "config": provider.state.config,
        "relations": [fields(r) for r in sorted(provider.state.relations, key=lambda r: r.id)],
        "secrets": {secret.label: secret.latest_content for secret in provider.state.secrets},
        "objects": [_portable(manifest) for manifest in provider.objects()],
        "tenants": [_portable(manifest) for manifest in their_secrets],
    }


def restore(server, snapshot):
    """Return a provider that holds all this and has run no hook."""
    provider = Deployment(server, EDGE, **snapshot["config"])
    for model in (SHOP, BLOG):
        provider.admin.add_model(model)
    for manifest in snapshot["tenants"]:
        provider.admin.apply(manifest)
    manager = Provider(EDGE, APP, provider.state.model.uuid).name
    for manifest in snapshot["objects"]:
        provider.admin.apply(manifest, manager)
        provider.wire.collections.add(path_of(manifest | {"metadata": {"name": ""}}).rstrip("/"))

    for fields in snapshot["relations"]:
        if fields["endpoint"] == "peers":
            provider.put(testing.PeerRelation(**fields))
        else:
            units = {int(number): bag for number, bag in fields["remote_units_data"].items()}
            provider.put(dataclasses.replace(testing.Relation(**fields), remote_units_data=units))
    secrets = snapshot["secrets"].items()
    provider.update(secrets={testing.Secret(c, owner="app", label=name) for name, c in secrets})
    return provider


def _portable(manifest):
    """Leave out what belongs to the cluster that the object was in."""
    found = {key: value for key, value in manifest.items() if key != "status"}
    kept = ("name", "namespace", "labels", "annotations")
    found["metadata"] = {k: v for k, v in manifest["metadata"].items() if k in kept}
    if manifest["kind"] == "Service":
        headless = found["spec"]["clusterIP"] == "None"
        for key in _ALLOCATED:
            found["spec"].pop(key, None)
        found["spec"] |= {"clusterIP": "None"} if headless else {}
        for port in found["spec"].get("ports", ()):
            port.pop("nodePort", None)
    return found


def main(path):
    with (
        tempfile.TemporaryDirectory() as folder,
        api_server(pathlib.Path(folder)) as server,
        contextlib.closing(Deployment(server, EDGE, **CONFIG)) as provider,
    ):
        provider.admin.add_model(BLOG)
        snapshot = take(provider, populate(provider.start()))
    pathlib.Path(path).write_text(json.dumps(snapshot, indent=1, sort_keys=True) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
