"""The migration page's commands, run as printed on stand-ins with the real charms' endpoints."""

import json
import re
import subprocess

import yaml

from any_ingress.charm_files import CHARM_ROOT
from tests.support import public_charms

MODEL = "apps"
STAND_IN = """\
import json, pathlib, ops

class StandIn(ops.CharmBase):
    def __init__(self, framework):
        super().__init__(framework)
        for endpoint in self.meta.requires:
            framework.observe(self.on[endpoint].relation_created, self.publish)

    def publish(self, event):
        app, unit = json.loads(self.config["databags"])
        event.relation.data[self.app].update(app)
        event.relation.data[self.unit].update(unit)

if __name__ == "__main__":
    ops.main(StandIn)
"""
INTERFACES = {
    "ingress": "ingress",
    "ingress-per-unit": "ingress_per_unit",
    "nginx-route": "nginx-route",
    "traefik-route": "traefik_route",
}


def deploy(juju, folder, role, endpoints, databags=""):
    (folder / "src").mkdir(parents=True)
    (folder / "src" / "charm.py").write_text(STAND_IN)
    declared = {name: {"interface": INTERFACES[kind]} for name, kind in endpoints.items()}
    (folder / "metadata.yaml").write_text(yaml.safe_dump({"name": folder.name, role: declared}))
    options = {"databags": {"type": "string", "default": databags}}
    (folder / "config.yaml").write_text(yaml.safe_dump({"options": options}))
    juju.deploy(folder)


def test_the_migration_page(lab, tmp_path):
    page = (CHARM_ROOT / "docs" / "how-to" / "migrate.md").read_text()
    commands = "".join(re.findall(r"(?ms)^```sh\n(.*?)^```", page))
    (tmp_path / "any-ingress-k8s_amd64.charm").symlink_to(CHARM_ROOT)
    with lab.model(MODEL) as apps:
        for old in ("traefik", "nginx-ingress-integrator"):
            deploy(apps, tmp_path / old, "provides", {name: name for name in INTERFACES})
        for app in ("grafana", "prometheus", "alertmanager", "discourse"):
            (sent,) = public_charms.CHARMS[app]
            is_nginx = sent.endpoint == "nginx-route"
            own = "nginx-route" if is_nginx else "ingress"
            # The replays are of application `app` in a model named after the charm.
            names = {app: MODEL, public_charms.APP: app}
            databags = re.sub(
                rf"\b({'|'.join(names)})\b",
                lambda word, names=names: names[word[0]],
                json.dumps([sent.app, sent.unit]),
            )
            deploy(apps, tmp_path / app, "requires", {own: sent.endpoint}, databags)
            apps.integrate(app, "nginx-ingress-integrator" if is_nginx else "traefik")

        edge = lab.juju("edge")
        try:
            script = f'juju() {{ "{lab.binary}" "$@"; }}\n{commands}'
            subprocess.run(["bash", "-exc", script], cwd=tmp_path, check=True)
            routes = json.loads(edge.run("ingress/leader", "list-routes").results["routes"])
        finally:
            lab.run("remove-application", "-m", "edge", "ingress", "--no-prompt")
            lab.run("destroy-model", "edge", "--no-prompt", "--force")

    assert {route["app"]: route["url"] for route in routes} == {
        "grafana": "http://apps.example.com/apps-grafana",
        "prometheus": "http://apps.example.com/apps-prometheus-0",
        "alertmanager": "http://apps.example.com/apps-alertmanager",
        "discourse": "http://forum.example.com/",
    }
