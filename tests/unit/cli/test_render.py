"""`any-ingress render`, on files and options as people really write them."""

import dataclasses
import io
import json
import pathlib

import pytest
import yaml

from any_ingress import controllers
from any_ingress.charm_files import CHARM_ROOT
from any_ingress.cli import main
from ingress_routes.wire import KEYS

CLEAN = """\
- model: shop
  app: echo
  routes:
    - name: web
      port: 8080
      host: xn--bcher-kva.test
      tls: true
"""
AS_JSON = json.dumps(yaml.safe_load(CLEAN), indent="\t")
BOMB = "- &a0 [x, x]\n" + "".join(f"- &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))


@dataclasses.dataclass(frozen=True)
class Run:
    status: int
    out: str
    err: str

    def objects(self, kind):
        texts = self.out.split("\n---\n")
        return [yaml.safe_load(text) for text in texts if f"\nkind: {kind}\n" in text]


@pytest.fixture
def render(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def render(content, *arguments):
        data = content if isinstance(content, bytes) else content.encode()
        pathlib.Path("in.yaml").write_bytes(data)
        return Run(main(["render", "in.yaml", *arguments]), *capsys.readouterr())

    return render


@pytest.mark.parametrize("controller", controllers.available())
@pytest.mark.parametrize("key", [key for key in KEYS if key.endswith("-secret")])
def test_every_secret_that_a_route_names_is_taken_to_exist(render, controller, key):
    run = render(f"{CLEAN}      {key}: named\n", "--controller", controller)
    assert run.status == 0, run.err
    assert "shop" in {service["metadata"]["namespace"] for service in run.objects("Service")}


@pytest.mark.parametrize("controller", controllers.available())
def test_the_example_renders_for_every_controller(render, controller):
    example = (CHARM_ROOT / "examples" / "requests.yaml").read_text()
    run = render(example, "--controller", controller)
    assert (run.status, run.err) == (0, "")
    backends = {
        (service["metadata"]["namespace"], port.get("targetPort"))
        for service in run.objects("Service")
        for port in service["spec"].get("ports", ())
    }
    assert backends >= {("vault", 80), ("vault", 3012), ("shop", 8080)}
    assert any(run.objects(kind.name) for kind in controllers.load(controller).kinds)
    assert run.objects("Secret") == []
    assert "PRIVATE KEY" not in run.out


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r\n").encode("utf-16-le"),
        "---\n# The shop.\n" + CLEAN.replace("\n", "  # why\n\n"),
        CLEAN.replace("8080", '"8080"'),
        CLEAN.replace("true", "True"),
        CLEAN.replace("xn--bcher-kva.test", "BÜCHER.Test."),
        CLEAN.replace("shop", '" shop "').replace("web", "' web'"),
        CLEAN.replace(": ", ":\N{NO-BREAK SPACE}"),
        AS_JSON,
        json.dumps(json.loads(AS_JSON), separators=(",", ":")),
        "// The shop's.\n" + AS_JSON.replace(",\n", ', // a "b\n'),
    ],
    ids=lambda _: "",
)
def test_a_file_as_people_save_it_gives_the_clean_result(render, content):
    assert render(content) == render(CLEAN)


def test_a_string_that_looks_like_a_comment_is_kept(render):
    header = AS_JSON.replace('"tls": true', '"request-headers": {"X-A": "a\\" //b"}')
    assert 'X-A: a" //b' in render(header).out


def test_a_windows_code_page_is_read_with_a_warning(render):
    run = render(CLEAN.replace("xn--bcher-kva", "bücher").encode("cp1252"))
    assert run == Run(0, render(CLEAN).out, "in.yaml:6: not UTF-8, so read as Windows-1252\n")


def test_standard_input_is_a_file(render, monkeypatch, capsys):
    expected = render(CLEAN)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(CLEAN.encode("utf-16"))))
    assert Run(main(["render", "-"]), *capsys.readouterr()) == expected


@pytest.mark.parametrize(
    ("addition", "refusal"),
    [
        (
            "    - name: b\n      port: 70000\n",
            "in.yaml:9: route b of shop.echo refused (invalid): port '70000' must be",
        ),
        (
            # At a place that is served: any other would get a denial, in case this is a guard.
            "    - name: b\n      port: 1\n      rewite: /\n      host: xn--bcher-kva.test\n",
            "in.yaml:10: route b of shop.echo refused (unsupported): unknown key 'rewite': did",
        ),
        ("    - {port: 1}\n", "in.yaml:8: route #2 of shop.echo refused (invalid): name is"),
        (
            CLEAN.replace("shop", "rival"),
            "in.yaml:11: route web of rival.echo refused (conflict):",
        ),
        (
            CLEAN.replace("echo", "my_app"),
            "in.yaml:8: route web of shop.my_app refused (invalid): application name 'my_app'",
        ),
    ],
)
def test_a_refusal_has_its_line_and_the_rest_is_rendered(render, addition, refusal):
    run = render(CLEAN + addition)
    assert (run.status, run.out) == (1, render(CLEAN).out)
    assert run.err.startswith(refusal)
    assert len(run.err.splitlines()) == 1


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "in.yaml:1: the file must be a list"),
        ("\nmodel: shop", "in.yaml:2: the file must be a list"),
        ("- shop", "in.yaml:1: entry 1 must be {model, app, routes}"),
        (
            CLEAN.replace("routes", "rutes"),
            "in.yaml:3: unknown key 'rutes': did you mean 'routes'",
        ),
        (CLEAN.replace("  app: echo\n", ""), "in.yaml:1: entry 1 has no app"),
        ("- {model: a, app: b,\n   routes: {}}", "in.yaml:2: routes must be a list"),
        (CLEAN + "      port: 81\n", "in.yaml:8: key 'port' is repeated"),
        (CLEAN + "\ttls: true\n", "in.yaml:8: not YAML"),
        ("- !!python/name:os.getcwd ''", "in.yaml:1: not YAML"),
        (b"\n\x81\xff", "in.yaml:2: not UTF-8"),
        (CLEAN.encode("utf-16")[:-1], "in.yaml:7: not UTF-16"),
        ("#" * 2_000_000, "in.yaml:1: too large"),
        ("[" * 100_000, "nest"),
        ("[" + '"\\' * 400_000, "in.yaml:1: not YAML"),
        (BOMB, "once aliases are expanded"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else None,
)
def test_a_file_that_cannot_be_read_renders_nothing(render, content, message):
    run = render(content)
    assert (run.status, run.out) == (1, "")
    assert message in run.err


def test_config_as_people_type_it_gives_the_clean_result(render):
    hostless = "[{model: shop, app: echo, routes: [{name: web, port: 80}]}]"
    clean = render(hostless, "--controller=haproxy", "--config=hostname=xn--bcher-kva.test")
    assert "host: xn--bcher-kva.test" in clean.out
    pathlib.Path("hostname").write_text("Bücher.test.\r\n", encoding="utf-16")
    assert (
        render(hostless, "--config=controller = HAProxy", "--config=hostname=@hostname") == clean
    )


def test_the_operators_policy_applies(render):
    run = render(CLEAN, "--config", "allowed-models=vault")
    assert run.status == 1
    assert run.err.startswith("in.yaml:4: route web of shop.echo refused (not-allowed)")


def test_the_exposed_option_is_rendered_too(render):
    entries = "[{model: a, app: b, port: 81, host: b.test}, {model: a, app: c, port: 0}]"
    run = render("[]", "--config", f"exposed={entries}")
    assert "a" in {service["metadata"]["namespace"] for service in run.objects("Service")}
    assert run.err.startswith("--config exposed: route default of a.c refused (invalid): port")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--controller", "apache"], "controller 'apache' must be one of"),
        (["--config", "hostnme=a.test"], "no option 'hostnme'"),
        (["--config", "hostname"], "must be KEY=VALUE"),
        (["--config", "hostname=a.test:9090"], "hostname 'a.test:9090' must be a DNS name"),
        (["--config", "hostname=@absent"], "cannot read absent"),
        (["--controller=nginx", "--config=controller=nginx"], "'controller' is given twice"),
    ],
)
def test_bad_options_are_named(render, arguments, message):
    run = render(CLEAN, *arguments)
    assert (run.status, run.out) == (2, "")
    assert message in run.err


def test_render_and_the_charm_give_a_contested_host_to_the_same_consumer(render, provider):
    route = {"name": "main", "port": 80, "host": "shop.test"}
    exposed = json.dumps([{"model": "blog", "app": "old", **route}])
    provider.admin.add_model("blog")
    shop = provider.relate("shop", route, quietly=True)
    provider.configure(exposed=exposed)
    request = json.dumps([{"model": "shop", "app": "web", "routes": [route]}])
    run = render(request, "--config", f"exposed={exposed}")

    assert shop.outcome == "conflict"
    assert "route main of shop.web refused (conflict)" in run.err
    namespaces = {ingress["metadata"]["namespace"] for ingress in run.objects("Ingress")}
    assert namespaces - {"ingress"} == {"blog"}


def test_a_host_with_the_operators_certificate_is_in_the_providers_namespace(render):
    run = render(CLEAN, "--config", "tls-certificates=secret:any")
    (site,) = (ingress for ingress in run.objects("Ingress") if "tls" in ingress["spec"])
    assert site["metadata"]["namespace"] == "ingress"


def test_overrides_apply_and_one_that_matches_nothing_is_named(tmp_path, capsys):
    requests, overrides = tmp_path / "requests.yaml", tmp_path / "overrides.yaml"
    requests.write_text(CLEAN)
    entries = (
        "- {model: shop, app: echo, host: a.test}\r\n- {model: shop, app: eco, tls: true}\r\n"
    )
    overrides.write_text(entries, encoding="utf-16")

    assert main(["render", str(requests), "--config", f"overrides=@{overrides}"]) == 0
    out, err = capsys.readouterr()
    assert "host: a.test" in out and "xn--bcher" not in out
    assert err == "--config: overrides line 2 matches nothing: there is no shop.eco\n"
