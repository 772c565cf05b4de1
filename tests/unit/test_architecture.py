"""Holds the direction of imports, and who may use which library."""

import ast
import os
import pathlib
import re
import subprocess
import sys

import pytest

from any_ingress import controllers

ROOT = pathlib.Path(__file__).parents[2]
PACKAGE = ROOT / "src" / "any_ingress"

# Each part of the package may import from itself and from the parts before it.
PARTS = (
    "charm_files",
    "documents",
    "model",
    "controllers",
    "settings",
    "interfaces",
    "certificates",
    "admission",
    "rendering",
    "kube",
    "reconcile",
    "diagnose",
    "juju",
    "cli",
)
RANK = {part: rank for rank, part in enumerate(PARTS)}
SOLE_USERS = {
    "lightkube": {"kube"},
    "jinja2": {"rendering"},
    "cryptography": {"certificates"},
    "ops": {"juju"},
    "juju_lab": set(),
}


def imports_of(path, top):
    """Yield the full name of all that a file imports, wherever in the file it does so."""
    package = path.relative_to(top).parts[:-1]
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) - node.level + 1] if node.level else ()
            module = node.module.split(".") if node.module else ()
            yield from ([*base, *module, alias.name] for alias in node.names)


def edges():
    for path in PACKAGE.rglob("*.py"):
        part = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        yield from ((part, imported) for imported in imports_of(path, PACKAGE.parent))


def test_imports_point_one_way():
    inner = {(part, name[1]) for part, name in edges() if name[0] == "any_ingress"}
    assert {(part, used) for part, used in inner if RANK[used] > RANK[part]} == set()


def test_at_most_five_modules_lie_outside_a_folder():
    assert len(list(PACKAGE.glob("[!_]*.py"))) <= 5


@pytest.mark.parametrize(("library", "users"), SOLE_USERS.items())
def test_a_library_is_used_in_one_place(library, users):
    assert {part for part, name in edges() if name[0] == library} <= users


@pytest.mark.parametrize(
    ("folder", "allowed"),
    [("lib", {"ops", "ingress_routes"}), ("lab", None)],
)
def test_the_library_needs_only_ops_and_the_lab_knows_no_charm(folder, allowed):
    top = ROOT / folder
    used = {name[0] for path in top.rglob("*.py") for name in imports_of(path, top)}
    used -= set(sys.stdlib_module_names)
    assert "ops" in used and "any_ingress" not in used
    assert used <= allowed if allowed else "ingress_routes" not in used


def test_only_a_controllers_own_files_name_it():
    # nginx-route and traefik-route are the names of wire formats.
    named = re.compile(f"({'|'.join(controllers.available())})(?![-_]route)", re.IGNORECASE)
    for path in [*PACKAGE.rglob("*.py"), ROOT / "src" / "charm.py"]:
        if not {"controllers", "cli"} & set(path.relative_to(ROOT).parts):
            tree = ast.parse(path.read_text())
            prose = {id(n.value) for n in ast.walk(tree) if isinstance(n, ast.Expr)}
            texts = (n for n in ast.walk(tree) if isinstance(n, ast.Constant))
            found = [n.value for n in texts if id(n) not in prose and named.search(str(n.value))]
            assert found == [], path


def test_importing_the_charm_loads_nothing_that_a_hook_may_not_need():
    environment = os.environ | {"PYTHONPATH": f"{ROOT / 'src'}{os.pathsep}{ROOT / 'lib'}"}
    program = "import sys, charm; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    heavy = {"lightkube", "httpx2", "jinja2", "cryptography", "pydantic", "bcrypt", "cosl"}
    assert heavy & set(loaded.split()) == set()
