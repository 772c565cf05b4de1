"""Swaps, scaling to zero, and what an idle hook or a log may not do."""

import base64
import itertools
import json
import os
import re
import subprocess

from any_ingress import controllers
from juju_lab import programs
from tests.support.deployment import APP, ROOT
from tests.support.kubernetes import manifest_of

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


def test_scaling_to_zero_and_back_keeps_each_routes_incumbent(provider):
    def routes(*hosts):
        return [{"name": host, "host": f"{host}.test"} for host in hosts]

    alpha, beta = provider.relate("alpha", *routes("a")), provider.relate("beta", *routes("b"))
    alpha.ask(*routes("a", "b"))
    beta.ask(*routes("a", "b"))
    provider.remove()
    assert provider.objects() == provider.objects("Event") == []
    definition = ("apiextensions.k8s.io/v1", "CustomResourceDefinition", None)
    assert provider.admin.get(manifest_of(*definition, "middlewares.traefik.io"))

    provider.replace_unit("leader_elected")
    assert provider.hosts() == {"a.test": {alpha.key}, "b.test": {beta.key}}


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


def test_a_follower_asks_nothing_of_the_cluster(provider):
    alpha = provider.relate("alpha", SHOP)
    provider.update(leader=False)
    for step in (lambda: alpha.ask({}), provider.configure, alpha.leave):
        step()
        assert provider.wire.calls == []


def test_no_key_is_in_two_models_or_anywhere_but_a_secret(deploy):
    provider = deploy(shared_hosts="shared.test", require_tls=True)
    for model in ("alpha", "beta"):
        shared = {"name": "shared", "host": "shared.test", "path": f"/{model}"}
        provider.relate(model, {"host": f"{model}.test"}, shared, {"name": "default"})
    secrets = provider.objects("Secret")
    homes = sorted(secret["metadata"]["namespace"] for secret in secrets)
    assert homes == ["alpha", "beta", provider.model, provider.model]

    keys = [base64.b64decode(secret["data"]["tls.key"]).decode() for secret in secrets]
    keys += [secret.latest_content["private-key"] for secret in provider.state.secrets]
    assert all(one != other for one, other in itertools.combinations(keys, 2))
    public = [
        [relation.local_app_data for relation in provider.state.relations],
        [state.content for state in provider.state.stored_states],
        [m for m in provider.objects() + provider.objects("Event") if m["kind"] != "Secret"],
        [provider.action(name) for name in ("list-routes", "get-ca")],
        provider.action("trace", app="web"),
        provider.log,
    ]
    text = json.dumps(public, default=str)
    assert not any(key.splitlines()[2] in text for key in keys)
