"""Pebble services as processes, and the way that traffic takes to them."""

import json
import os
import signal
import socket

import jubilant
import pytest

from tests.lab.probe import Hooks, deploy, eventually, names, python

# Answers only once the client has finished sending, so each exchange needs a half-close.
SERVER = """
import json, os, socket, sys
server = socket.create_server((sys.argv[1], 9000))
while True:
    client, (source, _) = server.accept()
    with client, client.makefile("rb") as request:
        answer = {"size": len(request.read()), "source": source, "unit": server.getsockname()[0]}
        client.sendall(json.dumps(answer).encode())
"""
LAYER = {
    "services": {
        "web": {
            "override": "replace",
            "command": "/usr/bin/python3 /srv/server.py 0.0.0.0",
            "startup": "enabled",
        }
    },
    "checks": {
        "up": {"override": "replace", "level": "ready", "period": "500ms", "tcp": {"port": 9000}}
    },
}
START = f"""
box.push("/srv/server.py", {SERVER!r}, make_dirs=True)
box.add_layer("web", {LAYER!r}, combine=True)
box.replan()
"""
BALANCER = {
    "apiVersion": "v1",
    "kind": "Service",
    "metadata": {"name": "front", "labels": {"team": "lab"}},
    "spec": {
        "type": "LoadBalancer",
        "selector": {"app.kubernetes.io/name": "app"},
        "ports": [{"name": "http", "port": 80, "targetPort": 9000, "appProtocol": "http"}],
    },
}


@pytest.fixture(scope="module")
def juju(lab):
    with lab.model("lab-workloads") as model:
        deploy(model, "app", {"box-pebble-ready": START}, num_units=2)
        lab.kubectl("create", "-n", model.model, "-f", "-", stdin=json.dumps(BALANCER))
        yield model


@pytest.fixture
def service(lab, juju):
    return lambda name="web": lab.services(juju.model, "app/0")["box"][name]


def ask(endpoint, body=b"", source="127.0.0.1"):
    host, port = endpoint.split(":")
    with socket.create_connection((host, int(port)), 60, (source, 0)) as connection:
        connection.sendall(body)
        connection.shutdown(socket.SHUT_WR)
        with connection.makefile("rb") as answer:
            return json.load(answer)


def slices(lab, juju, name="front"):
    selector = f"kubernetes.io/service-name={name}"
    return lab.get("endpointslices", "-n", juju.model, "-l", selector)["items"]


def addresses(juju):
    return [unit.address for unit in juju.status().apps["app"].units.values()]


def test_the_load_balancer_reaches_every_unit_from_the_client_s_address(lab, juju):
    front = lab.endpoints(juju.model, "app")["http"]
    status = lab.get("service", "front", "-n", juju.model)["status"]
    assert front.split(":")[0] == status["loadBalancer"]["ingress"][0]["ip"]
    answers = [ask(front, b"x" * 1_000_000, source="127.0.0.9") for _ in range(2)]
    assert {answer["unit"] for answer in answers} == set(addresses(juju))
    assert {(answer["source"], answer["size"]) for answer in answers} == {("127.0.0.9", 1_000_000)}


def test_an_edit_to_the_load_balancer_s_status_lasts(lab, juju):
    patch = json.dumps({"status": {"loadBalancer": {"ingress": [{"hostname": "front.test"}]}}})
    where = ("service", "front", "-n", juju.model)
    lab.kubectl("patch", *where, "--subresource=status", "--type=merge", "-p", patch)
    assert ask(lab.endpoints(juju.model, "app")["http"])["size"] == 0
    assert lab.get(*where)["status"] == json.loads(patch)["status"]


def test_endpoint_slices_follow_services(lab, juju):
    (front,) = slices(lab, juju)
    assert front["metadata"]["labels"]["team"] == "lab"
    assert front["ports"] == [
        {"name": "http", "port": 9000, "protocol": "TCP", "appProtocol": "http"}
    ]
    assert [endpoint["addresses"][0] for endpoint in front["endpoints"]] == addresses(juju)

    lab.kubectl("create", "service", "clusterip", "empty", "--tcp=80", "-n", juju.model)
    (empty,) = slices(lab, juju, "empty")
    assert not empty["endpoints"]
    lab.kubectl("delete", "service", "empty", "-n", juju.model)
    assert slices(lab, juju, "empty") == []
    assert slices(lab, juju) == [front]


def test_a_service_restarts_only_when_it_changed_or_was_told_to(lab, juju, service):
    before = service()
    lab.fire(juju.model, "app/0", "box-pebble-ready")
    assert service() == before
    change = {"services": {"web": {"override": "merge", "environment": {"NEW": "1"}}}}
    python(juju, "app/0", f"box.add_layer('web', {change!r}, combine=True); box.replan()")
    assert service()["starts"] == before["starts"] + 1
    assert not os.path.exists(f"/proc/{before['pid']}")

    killed = service()["pid"]
    os.kill(killed, signal.SIGKILL)
    eventually(lambda: service()["pid"] not in (killed, None))
    assert 'service "web" has stopped' in juju.debug_log()


def test_a_failing_check_takes_the_unit_out_of_service(lab, juju):
    def ready():
        return [endpoint["conditions"]["ready"] for endpoint in slices(lab, juju)[0]["endpoints"]]

    hooks = Hooks(juju)
    python(juju, "app/1", "box.stop('web')")
    eventually(lambda: "box-pebble-check-failed" in names(hooks.take("app/1")))
    eventually(lambda: ready() == [True, False])
    front = lab.endpoints(juju.model, "app")["http"]
    assert {ask(front)["unit"] for _ in range(2)} == {addresses(juju)[0]}
    python(juju, "app/1", "box.start('web')")
    assert ready() == [True, True]
    eventually(lambda: "box-pebble-check-recovered" in names(hooks.take("app/1")))


def test_replan_starts_a_changed_service_and_stop_takes_its_dependants_first(juju, tmp_path):
    def noting(name, **keys):
        script = f'trap "echo {name} >>{tmp_path}/stopped; exit" TERM; sleep 600 & wait'
        return {"override": "replace", "command": f"sh -c '{script}'", **keys}

    services = {"base": noting("base"), "top": noting("top", requires=["base"], after=["base"])}
    change = {"base": {"override": "merge", "startup": "disabled", "environment": {"NEW": "1"}}}
    code = f"""
        def running():
            return [name for name, s in box.get_services("base", "top").items() if s.is_running()]

        box.add_layer("pair", {{"services": {services!r}}})
        box.start("top")
        result = [running()]
        box.stop("base")
        result += [running(), open("{tmp_path}/stopped").read().split()]
        box.add_layer("change", {{"services": {change!r}}})
        box.replan()
        result.append(running())
    """
    assert python(juju, "app/0", code) == [["base", "top"], [], ["top", "base"], ["base"]]


def test_a_service_that_exits_at_once_fails_to_start(juju):
    layer = {"services": {"bad": {"override": "replace", "command": "ls /absent"}}}
    with pytest.raises(jubilant.TaskError, match=r"(?s)ChangeError.*exited quickly.*/absent"):
        python(juju, "app/0", f"box.add_layer('bad', {layer!r}); box.start('bad')")
    python(juju, "app/0", "box.stop('bad')")


def test_exec_sees_pushed_files_and_only_the_application_s_credentials(juju):
    code = """
        box.push("/etc/word", "pushed", make_dirs=True)
        result = [box.exec(argv).wait_output()[0] for argv in (["cat", "/etc/word"], ["env"])]
        result.append(os.environ["KUBECONFIG"])
    """
    word, variables, kubeconfig = python(juju, "app/0", code)
    assert word == "pushed"
    assert f"KUBECONFIG={kubeconfig}" in variables.splitlines()
    assert {line.split("=")[0] for line in variables.splitlines()} == {
        "HOME",
        "HOSTNAME",
        "KUBECONFIG",
        "PATH",
    }


def test_a_missing_program_is_said_once_and_all_goes_on(lab, juju, service):
    layer = {"services": {"absent": {"override": "replace", "command": "/bin/no-such-program"}}}
    code = f"box.add_layer('absent', {layer!r}); box.start('absent'); box.restart('absent')"
    done = lab.run("run", "-m", juju.model, "app/0", "python", "--string-args", f"code={code}")
    assert done.stderr.count("no-such-program is not on PATH") == 1
    assert "no-such-program is not on PATH" in juju.debug_log()
    assert (service("absent")["status"], service("absent")["pid"]) == ("active", None)

    lab.fire(juju.model, "app/0", "box-pebble-ready", "--restart")
    assert list(lab.services(juju.model, "app/0")["box"]) == ["web"]
