"""The documented clean-up after a forced removal, run as it is written."""

import os
import pathlib
import re
import subprocess

from juju_lab import programs
from tests.support.deployment import APP

PAGE = pathlib.Path(__file__).parents[3] / "docs" / "how-to" / "troubleshoot.md"


def test_it_deletes_one_providers_objects_and_no_others(api_server, deploy, tmp_path):
    removed, other = deploy(), deploy()
    for provider in (removed, other):
        provider.relate("alpha", {"host": "shop.test", "tls": True})
    assert removed.objects()

    (command,) = re.findall(r"(?s)```sh\n(kubectl delete .*?)```", PAGE.read_text())
    environment = {
        "PATH": f"{programs.require('kubectl').parent}{os.pathsep}{os.defpath}",
        "HOME": str(tmp_path),
        "KUBECONFIG": str(api_server.kubeconfig),
        "UUID": removed.state.model.uuid,
        "APP": APP,
    }
    subprocess.run(command, shell=True, env=environment, check=True, capture_output=True)

    assert removed.objects() == []
    other.assert_settled()
