"""`juju expose` and a sync serve an application that has no ingress relation."""

import jubilant

from any_ingress.cli import main
from tests.support.traffic import Client, eventually

URL = "http://wiki.mk8s.lxd/page"


def test_expose_sync_unexpose_sync(cloud, capsys):
    edge, edge_name = cloud.add_model("edge")
    docs, docs_name = cloud.add_model("docs")
    cloud.deploy(edge, "any-ingress-k8s", "traefik", trust=True)
    cloud.deploy(docs, "echo", "wiki")
    edge.wait(jubilant.all_active, error=jubilant.any_error, successes=1)
    docs.wait(
        lambda status: any(u.open_ports for u in status.get_units("wiki").values()), successes=1
    )
    client = Client(cloud.endpoints(edge_name, "traefik"))

    def sync(*flags):
        arguments = [f"{edge_name}.traefik", docs_name, "--juju", cloud.binary, *flags]
        assert main(["sync-exposed", *arguments]) == 0
        return capsys.readouterr().out

    def not_served():
        assert client.request(URL).status == 404

    docs.config("wiki", {"juju-external-hostname": "wiki.mk8s.lxd"})
    docs.cli("expose", "wiki")
    assert f"+ {docs_name}.wiki: port 8080 at wiki.mk8s.lxd" in sync("--dry-run")
    assert not edge.config("traefik").get("exposed")
    eventually(not_served)

    sync()
    seen = eventually(lambda: client.request(URL).echo)
    assert (seen["app"], seen["port"], seen["path"]) == ("wiki", 8080, "/page")
    assert sync() == "Nothing to change.\n"

    docs.cli("unexpose", "wiki")
    assert sync() == f"- {docs_name}.wiki\n"
    eventually(not_served)
