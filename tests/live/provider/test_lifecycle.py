"""A swap of controllers, and the clean-up after a forced removal."""

import os
import re
import subprocess

from any_ingress import controllers
from juju_lab import programs
from tests.support.deployment import APP, ROOT

SHOP = {"host": "shop.test", "tls": True}


def test_a_swap_in_place_leaves_nothing_of_the_last_controller(deploy):
    provider = deploy()
    alpha = provider.relate("alpha", SHOP | {"path": "/a", "rewrite": "/"})
    reply, traefiks = alpha.reply, [m["metadata"]["name"] for m in provider.objects()]
    for name in (*controllers.available(), "traefik"):
        provider.configure(controller=name)
        provider.await_definitions()
        assert (alpha.reply, provider.hosts()) == (reply, {"shop.test": {alpha.key}})
        assert provider.run("update_status") == []
    assert [m["metadata"]["name"] for m in provider.objects()] == traefiks


def test_the_documented_command_cleans_up_after_a_forced_removal(deploy, api_server, tmp_path):
    removed, other = deploy(), deploy()
    for provider in (removed, other):
        provider.relate("alpha", SHOP)
    assert removed.objects()
    before = other.objects()
    page = (ROOT / "docs" / "how-to" / "troubleshoot.md").read_text()
    environment = {
        "PATH": f"{programs.require('kubectl').parent}{os.pathsep}{os.defpath}",
        "HOME": str(tmp_path),
        "KUBECONFIG": str(api_server.kubeconfig),
        "UUID": removed.state.model.uuid,
        "APP": APP,
    }
    (command,) = re.findall(r"kubectl delete[^`]*", page)
    subprocess.run(["sh", "-c", command], env=environment, check=True, capture_output=True)
    assert (removed.objects(), removed.objects("Event"), other.objects()) == ([], [], before)
    other.assert_settled()
