"""The files and pinned requirements that charmcraft.yaml would pack make a working charm.

`charmcraft pack` needs Ubuntu or LXD, so this follows what its `python` and `dump` plugins do.
"""

import ast
import json
import shutil
import sys
import zipfile

import pytest
import yaml

from tests.support.commands import environment, run, tool
from tests.support.traffic import Client, eventually

DISPATCH = '#!/bin/sh\nPYTHONPATH="$PWD/lib:$PWD/src" exec venv/bin/python src/charm.py\n'


def copy(source, folder):
    (shutil.copytree if source.is_dir() else shutil.copy)(source, folder / source.name)


def stage_python(part, project, prime):
    pip = environment(prime / "venv")
    requirements = [f"--requirement={project / name}" for name in part["python-requirements"]]
    pip("install", "--no-deps", "--no-compile", "--only-binary=:all:", *requirements)
    pip("check")
    shutil.rmtree(prime / "venv" / "bin")
    (prime / "venv" / "lib64").unlink(missing_ok=True)
    for name in ("src", "lib"):
        copy(project / name, prime)
    for rule in part["prime"]:
        assert rule.startswith("-"), "only exclusions are understood here"
        excluded = prime / rule[1:]
        shutil.rmtree(excluded) if excluded.is_dir() else excluded.unlink()


def stage_dump(part, project, prime):
    for name in part["stage"]:
        copy(project / name, prime)


@pytest.fixture(scope="module")
def prime(clone, tmp_path_factory):
    prime = tmp_path_factory.mktemp("prime")
    for part in yaml.safe_load((clone / "charmcraft.yaml").read_text())["parts"].values():
        stage = {"python": stage_python, "dump": stage_dump}[part["plugin"]]
        stage(part, clone / part["source"], prime)
    for name in ("metadata.yaml", "config.yaml", "actions.yaml"):
        copy(clone / name, prime)
    (prime / "dispatch").write_text(DISPATCH)
    (prime / "dispatch").chmod(0o755)
    return prime


@pytest.fixture(scope="module")
def packed(prime, tmp_path_factory):
    path = tmp_path_factory.mktemp("packed") / "any-ingress-k8s_amd64.charm"
    with zipfile.ZipFile(path, "w") as archive:
        for file in prime.rglob("*"):
            archive.write(file, file.relative_to(prime))
    return path


def imports_in(file):
    for node in ast.walk(ast.parse(file.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


def test_it_carries_neither_the_lab_nor_the_command_line(prime):
    assert not (prime / "src" / "any_ingress" / "cli").exists()
    assert not [*prime.rglob("juju_lab"), *prime.rglob("scenario")]
    assert [path.name for path in (prime / "lib").iterdir()] == ["ingress_routes"]


def test_every_import_is_packed_even_those_made_late(prime):
    # The lab's own environment would supply a missing package, so this is checked without it.
    # Emissary's extension runs in Emissary's image.
    files = [file for file in (prime / "src").rglob("*.py") if "extension" not in file.parts]
    modules = {name for file in files for name in imports_in(file)}
    assert {"lightkube", "jinja2", "cryptography"} <= modules
    folders = [prime / "lib", prime / "src", *prime.glob("venv/lib/*/site-packages")]
    script = f"import sys; sys.path[:0] = {list(map(str, folders))}; import {', '.join(modules)}"
    run(sys.executable, "-I", "-S", "-B", "-c", script)


def test_charmcraft_finds_no_fault_in_it(packed):
    report = run(tool("charmcraft"), "analyse", "--ignore=entrypoint", "--format=json", packed)
    results = {check["name"]: check["result"] for check in json.loads(report)}
    assert results["metadata"] == "ok"
    assert not {"error", "fatal", "warning"} & set(results.values()), results


def test_it_serves_https_in_the_lab(packed, lab):
    routes = "[{name: web, port: 8080, host: packed.test, tls: true}]"
    with lab.model("packed") as juju:
        juju.deploy(packed, "ingress", trust=True)
        juju.deploy("echo", config={"routes": routes})
        juju.integrate("echo", "ingress:ingress")
        ca = juju.run("ingress/leader", "get-ca").results["ca"]
        client = Client(lab.endpoints("packed", "ingress"), [ca])
        assert eventually(lambda: client.request("https://packed.test/").echo)["app"] == "echo"
