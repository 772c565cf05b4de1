"""`juju expose` and a sync serve an application that has no ingress relation."""

import jubilant

from any_ingress.cli import main
from tests.support.traffic import Client, eventually

# Reserved for documentation, so the test's own client is never in it.
ELSEWHERE = "203.0.113.0/24"


def test_expose_narrow_close_and_unexpose(cloud, capsys):
    edge, edge_name = cloud.add_model("edge")
    docs, docs_name = cloud.add_model("docs")
    config = {"hostname": "mk8s.lxd", "routing-mode": "subdomain"}
    cloud.deploy(edge, "any-ingress-k8s", "traefik", trust=True, config=config)
    cloud.deploy(docs, "echo", "wiki")
    edge.wait(jubilant.all_active, error=jubilant.any_error, successes=1)
    docs.wait(jubilant.all_blocked, error=jubilant.any_error, successes=1)  # It has no relation.
    client = Client(cloud.endpoints(edge_name, "traefik"))

    def has_opened_its_port():
        assert docs.exec("opened-ports", unit="wiki/0").stdout == "8080/tcp\n"

    eventually(has_opened_its_port)

    # Juju 3 exposes nothing without a hostname, and Juju 4 has no such setting.
    host, place = f"{docs_name}-wiki.mk8s.lxd", "its default URL"
    if "juju-external-hostname" in docs.cli("config", "wiki", "--format", "json"):
        host = place = "wiki.example.test"
        docs.config("wiki", {"juju-external-hostname": host})
    url = f"http://{host}/page"

    def sync(*flags, status=0):
        arguments = [f"{edge_name}.traefik", docs_name, "--juju", cloud.binary, *flags]
        code = main(["sync-exposed", *arguments])
        printed = "".join(capsys.readouterr())
        assert code == status, printed
        return printed

    def expect(*statuses):
        def check():
            assert client.request(url).status in statuses

        eventually(check)

    docs.cli("expose", "wiki")
    assert f"+ {docs_name}.wiki: port 8080 at {place}" in sync("--dry-run")
    assert not edge.config("traefik").get("exposed")
    expect(404)

    sync()
    seen = eventually(lambda: client.request(url).echo)
    assert (seen["app"], seen["port"], seen["path"]) == ("wiki", 8080, "/page")
    assert sync() == "Nothing to change.\n"

    docs.cli("expose", "wiki", "--to-cidrs", ELSEWHERE)
    assert f"for {ELSEWHERE}" in sync()
    expect(403)
    docs.cli("expose", "wiki")
    sync()
    expect(200)

    docs.cli("expose", "wiki", "--to-spaces", "alpha")
    assert "cannot be limited to spaces" in sync(status=1)
    expect(403, 404)
    docs.cli("expose", "wiki")
    sync()
    expect(200)

    edge.config("traefik", {"allowed-models": "another"})
    edge.wait(jubilant.all_agents_idle, error=jubilant.any_error, delay=0.5)
    assert f"{docs_name}.wiki is refused (not-allowed)" in sync(status=1)
    edge.config("traefik", {"allowed-models": ""})  # On Juju 4.0.14, --reset runs no hook.
    expect(200)

    docs.cli("unexpose", "wiki")
    assert sync() == f"- {docs_name}.wiki\n"
    expect(404)
