"""The tutorial's commands, run in one shell, print what the tutorial shows."""

import os
import re
import shutil
import subprocess
import sysconfig

import pytest

from any_ingress.charm_files import CHARM_ROOT
from tests.support.lab import running_lab

SEPARATOR = "--- next command ---"


def steps(page):
    """Return each command of the `console` blocks, with the output shown under it."""
    session = "".join(re.findall(r"(?ms)^```console\n(.*?)^```", page))
    return re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", session)


@pytest.mark.skipif(not shutil.which("curl"), reason="the tutorial uses curl")
def test_the_tutorial(tmp_path):
    tutorial = steps((CHARM_ROOT / "docs" / "tutorial.md").read_text())
    script = "".join(f"{command}\necho '{SEPARATOR}'\n" for command, _ in tutorial)
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    # Started here, so that it goes down whichever command fails.
    with running_lab(tmp_path / "lab") as lab:
        done = subprocess.run(
            ["bash", "-e", "-o", "pipefail", "-c", script],
            cwd=tmp_path,
            env=os.environ | {"JUJU_LAB_HOME": str(lab.home), "PATH": path},
            capture_output=True,
            text=True,
        )
    outputs = done.stdout.split(f"{SEPARATOR}\n")
    assert done.returncode == 0, f"{tutorial[len(outputs) - 1][0]}\n{done.stderr}"
    assert any(shown for _, shown in tutorial)
    for (command, shown), output in zip(tutorial, outputs[:-1], strict=True):
        pattern = ".*".join(re.escape(part.strip()) for part in shown.split("..."))
        assert not shown or re.fullmatch(pattern, output.strip(), re.S), f"{command}\n{output}"
