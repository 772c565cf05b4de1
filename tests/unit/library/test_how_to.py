"""The code in the how-to for charm authors runs as it is printed."""

import os
import re
import runpy
import shutil
import subprocess

from any_ingress.charm_files import CHARM_ROOT

PAGE = CHARM_ROOT / "docs" / "how-to" / "add-ingress-to-a-charm.md"


def test_the_how_tos_charm_passes_the_how_tos_test(tmp_path):
    page = PAGE.read_text()
    module = tmp_path / "shop.py"
    module.write_text("\n".join(re.findall(r"(?ms)^```python\n(.*?)^```", page)))
    runpy.run_path(str(module))["test_the_shop_is_served"]()


def test_the_how_tos_commands_copy_the_library_and_update_it(tmp_path):
    clone, charm = tmp_path / "clone", tmp_path / "charm"
    shutil.copytree(CHARM_ROOT / "lib", clone / "lib")
    commit = "git init && git add . && git -c user.name=a -c user.email=a@test commit -m library"
    subprocess.run(["sh", "-ec", commit], cwd=clone, check=True)
    dropped = charm / "lib" / "ingress_routes" / "_dropped.py"
    dropped.parent.mkdir(parents=True)
    dropped.touch()

    commands = re.findall(r"(?ms)^```sh\n(.*?)^```", PAGE.read_text())[0]
    variables = os.environ | {"CLONE": str(clone)}
    subprocess.run(["sh", "-ec", commands], cwd=charm, env=variables, check=True)

    def modules(root):
        return {path.name for path in (root / "lib" / "ingress_routes").glob("*.py")}

    assert modules(charm) == modules(CHARM_ROOT)
