"""Each tutorial's commands, run in one shell, print what its page shows."""

import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

from any_ingress.charm_files import CHARM_ROOT
from juju_lab.home import Home
from juju_lab.sandbox.sandbox import find_image, own_ports
from tests.support.lab import running_lab

pytestmark = pytest.mark.skipif(not shutil.which("curl"), reason="the tutorials use curl")

SEPARATOR = "--- next command ---"


def steps(page):
    """Return each command of the `console` blocks, with the output shown under it."""
    text = (CHARM_ROOT / "docs" / page).read_text()
    session = "".join(re.findall(r"(?ms)^```console\n(.*?)^```", text))
    return re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", session)


def follow(tutorial, lab, folder, charm=CHARM_ROOT / "examples" / "hello"):
    script = "".join(f"{command}\necho '{SEPARATOR}'\n" for command, _ in tutorial)
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    done = subprocess.run(
        ["bash", "-e", "-o", "pipefail", "-c", script],
        cwd=folder,
        env=os.environ | {"JUJU_LAB_HOME": str(lab.home), "PATH": path, "CHARM": str(charm)},
        capture_output=True,
        text=True,
    )
    outputs = done.stdout.split(f"{SEPARATOR}\n")
    assert done.returncode == 0, f"{tutorial[len(outputs) - 1][0]}\n{done.stderr}"
    assert any(shown for _, shown in tutorial)
    for (command, shown), output in zip(tutorial, outputs[:-1], strict=True):
        pattern = ".*".join(re.escape(part.strip()) for part in shown.split("..."))
        assert not shown or re.fullmatch(pattern, output.strip(), re.S), f"{command}\n{output}"


@pytest.fixture
def own_lab(tmp_path):
    """Started here, so that it goes down whichever command fails."""
    with running_lab(tmp_path / "lab") as lab:
        yield lab


@pytest.mark.parametrize("page", ["tutorial.md", "tutorial-operator.md"])
def test_the_tutorial(own_lab, tmp_path, page):
    follow(steps(page), own_lab, tmp_path)


# Alertmanager's page does not name its application, so the access log says which one sent it.
GET_ALERTMANAGER = r"""
logs=$(juju-lab services -m edge ingress/0 | grep -o '/[^"]*\.log')
get() {
    page=$(curl -s --noproxy '*' --cacert ca.pem $via "$@")
    [[ $page == *'<title>Alertmanager'* ]] || { echo "$page"; return; }
    sleep 0.2
    cat $logs | grep -o '"app": *"[^"]*"' | tail -1 | sed -E 's/.*"(.*)"/Hello from \1/'
}"""


def test_the_operators_tutorial_with_a_public_charm(request, tmp_path):
    charm = Path(os.environ.get("PUBLIC_CHARMS", ""), "alertmanager-k8s").absolute()
    image = find_image("alertmanager", os.environ)
    if not charm.exists() or not image:
        pytest.skip("needs alertmanager-k8s in PUBLIC_CHARMS, and its program in JUJU_LAB_IMAGES")
    if 9093 not in own_ports(image):
        pytest.skip("two Alertmanagers need 9093 in their folder's etc/juju-lab/own-ports")
    if len(Path("/proc/net/route").read_text().splitlines()) > 1:
        pytest.skip("a public charm may call out: run this in a network that has only loopback")
    lab = request.getfixturevalue("own_lab")
    if (reason := Home(lab.home).no_isolation).exists():
        pytest.skip(f"a public charm writes to system folders, and the lab {reason.read_text()}")

    tutorial = []
    for command, shown in steps("tutorial-operator.md"):
        if command.startswith("get()"):
            command = GET_ALERTMANAGER
        tutorial.append((command.replace("deploy $CHARM", "deploy --trust $CHARM"), shown))
    follow(tutorial, lab, tmp_path, charm)
