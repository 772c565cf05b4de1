import contextlib
import errno
import os
import signal
import socket
import socketserver
import subprocess
import sys
import textwrap
import threading
from pathlib import Path

import pytest

from juju_lab.errors import LabError
from juju_lab.sandbox import sandbox, services
from juju_lab.sandbox.sandbox import find_image, own_ports
from juju_lab.workloads.launch import Launcher, MissingProgramError
from tests.support.sandbox import running_cluster
from tests.support.traffic import eventually

PYTHON = os.path.realpath(sys.executable)

SERVER = """
    import socket
    private = socket.create_server(("127.0.0.1", 7001))
    public = socket.create_server(("0.0.0.0", 7000))
    while True:
        client, (source, _) = public.accept()
        with client:
            client.sendall(source.encode())
"""


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with running_cluster(tmp_path_factory.mktemp("cluster")) as cluster:
        cluster.add_namespace("shop")
        yield cluster


@pytest.fixture
def image(tmp_path):
    image = tmp_path / "image"
    for folder in ("usr/bin", "srv/settings", "etc"):
        (image / folder).mkdir(parents=True)
    (image / "usr/bin/greet").write_text("#!/bin/sh\ncat /etc/greet/text\n")
    (image / "usr/bin/greet").chmod(0o755)
    (image / "srv/settings/text").write_text("from the image")
    (image / "etc/greet").symlink_to("/srv/settings")
    return image


class Box:
    def __init__(self, site, sandbox):
        self.site, self.sandbox = site, sandbox

    def start(self, *command, environment=None):
        log = self.site.folder / "log"
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return self.sandbox.start(command, environment or {}, "", log, **pipes)

    def shell(self, script, environment=None):
        return (
            self.start("/bin/sh", "-c", script, environment=environment).communicate()[0].decode()
        )

    def python(self, script):
        return self.start(PYTHON, "-c", textwrap.dedent(script))


@pytest.fixture
def box(cluster, image, tmp_path):
    with cluster.sandbox("shop", tmp_path / "container", image) as made:
        yield Box(*made)


def read(address, source="127.0.0.1"):
    with socket.create_connection(address, 10, (source, 0)) as connection:
        return connection.recv(100).decode()


def assert_refuses(address):
    with socket.socket() as probe:
        assert probe.connect_ex(address) == errno.ECONNREFUSED


def test_an_image_is_chosen_by_the_program_s_path_or_name(image, tmp_path):
    environment = {"JUJU_LAB_IMAGES": f"{tmp_path / 'absent'}::{image}"}
    assert find_image("/usr/bin/greet", environment) == image
    assert find_image("/bin/sh", environment) is None
    assert find_image("greet", environment) == image
    assert find_image("/usr/bin/greet", {}) is None


def test_pushed_files_lie_over_the_image_s_and_those_over_the_machine_s(box):
    assert box.shell("greet") == "from the image"
    pushed = box.site.root / "etc/greet/text"
    pushed.parent.mkdir(parents=True)
    pushed.write_text("pushed")
    assert box.shell("greet; cat /srv/settings/text") == "pushedpushed"


def test_writes_reach_neither_the_image_nor_the_machine(box, image, tmp_path):
    outside = tmp_path / "outside"
    outside.write_text("kept")
    said = box.shell(f"echo edited >/etc/greet/text; greet; echo lost >/.host{outside}")
    assert said.startswith("edited\n")
    assert "Read-only file system" in said
    assert (image / "srv/settings/text").read_text() == "from the image"
    assert outside.read_text() == "kept"


def test_a_command_has_the_pod_s_name_and_only_its_own_environment(box, monkeypatch):
    monkeypatch.setenv("LEAKED", "yes")
    assert box.shell('echo "$(uname -n) $GIVEN $LEAKED."', {"GIVEN": "a b"}) == "boxed-0 a b .\n"


def test_a_wildcard_port_appears_at_the_pod_s_address_with_the_client_s(box):
    server = box.python(SERVER)
    address = box.site.address
    assert eventually(lambda: read((address, 7000), source="127.9.8.7")) == "127.9.8.7"
    assert_refuses((address, 7001))

    os.killpg(server.pid, signal.SIGTERM)
    assert server.wait(30) == 128 + signal.SIGTERM
    assert box.sandbox.idle
    eventually(lambda: assert_refuses((address, 7000)))


def test_the_api_server_is_reached_as_from_a_pod(box):
    process = box.python("""
        import json, os, ssl, urllib.request
        os.chdir("/var/run/secrets/kubernetes.io/serviceaccount")
        url = "https://{KUBERNETES_SERVICE_HOST}:{KUBERNETES_SERVICE_PORT}".format(**os.environ)
        request = urllib.request.Request(
            f"{url}/api/v1/namespaces/{open('namespace').read()}",
            headers={"Authorization": f"Bearer {open('token').read()}"},
        )
        context = ssl.create_default_context(cafile="ca.crt")
        answer = urllib.request.urlopen(request, context=context)
        print(json.load(answer)["metadata"]["name"])
    """)
    assert process.communicate()[0] == b"shop\n"


def list_own_ports(image, text):
    (image / "etc/juju-lab").mkdir()
    (image / "etc/juju-lab/own-ports").write_text(text)


def test_a_program_binds_a_listed_port_that_another_pod_serves(cluster, image, tmp_path):
    list_own_ports(image, "7100\n")
    for name, port in (("listed", 7100), ("other", 7101)):
        cluster.add_service("shop", name, cluster.addresses.take(), port)

    def bind(port):
        script = f"import socket; socket.create_server(('', {port}))"
        return box.python(script).communicate()[0].decode()

    def is_relayed():
        assert "Address already in use" in bind(7101)

    with cluster.sandbox("shop", tmp_path / "container", image) as made:
        box = Box(*made)
        eventually(is_relayed)
        assert bind(7100) == ""


def test_a_list_of_own_ports_has_only_numbers(image):
    list_own_ports(image, "9093\nhttp\n")
    with pytest.raises(LabError, match="own-ports must hold only port numbers, and has 'http'"):
        own_ports(image)


def test_a_pod_is_reached_by_name_by_address_and_by_its_endpoints(cluster, box):
    pod = cluster.addresses.take()
    with socket.create_server((pod, 0)) as backend, socket.create_server((pod, 0)) as unlisted:
        port = backend.getsockname()[1]
        cluster.add_service("shop", "web", pod, port)
        endpoints = cluster.api.get("/api/v1/namespaces/shop/endpoints/web")
        alias = endpoints["subsets"][0]["addresses"][0]["ip"]
        reachable = [("web", 80), ("WEB.shop.svc.cluster.local", 80), (pod, port), (alias, port)]
        backend.settimeout(60)
        for target in reachable:
            client = box.python(f"""
                import socket
                print(socket.create_connection({target}).recv(100))
            """)
            connection, (source, _) = backend.accept()
            with connection:
                connection.sendall(b"hello")
            assert client.communicate()[0] == b"b'hello'\n", target
            assert source == box.site.address

        errors = {unlisted.getsockname(): b"ConnectionRefusedError", ("absent", 80): b"gaierror"}
        for target, error in errors.items():
            client = box.python(f"import socket; socket.create_connection({target})")
            assert error in client.communicate()[0]


def test_a_pod_that_does_not_listen_refuses_from_the_second_connection_on(cluster, box):
    def connects():
        client = box.python(f"import socket; socket.create_connection({address}).recv(1)")
        assert b"ConnectionRefusedError" not in client.communicate()[0]

    with socket.create_server((cluster.addresses.take(), 0)) as backend:
        address = backend.getsockname()
    cluster.add_service("shop", "stopped", *address)
    connects()
    with pytest.raises(AssertionError):
        connects()
    with socketserver.TCPServer(address, socketserver.BaseRequestHandler) as backend:
        threading.Thread(target=backend.serve_forever, daemon=True).start()
        eventually(connects)
        backend.shutdown()


def test_closing_ends_even_a_process_that_left_its_group(box):
    process = box.python("""
        import os, time
        os.setsid()
        print(os.readlink("/proc/self/ns/pid"), flush=True)
        time.sleep(600)
    """)
    namespace = process.stdout.readline().decode().strip()
    assert members(namespace)
    box.sandbox.close()

    def all_gone():
        assert not members(namespace)

    eventually(all_gone)


@pytest.fixture
def launcher(cluster, image, tmp_path, box):
    """Depends on `box` so as to skip where there are no namespaces."""
    environment = {"JUJU_LAB_IMAGES": str(image), "PATH": os.defpath}
    with (
        cluster.site("shop", tmp_path / "launched", environment) as site,
        contextlib.closing(Launcher(site)) as launcher,
    ):
        yield launcher


def test_other_commands_join_the_sandbox_only_while_something_runs_in_it(
    launcher, image, tmp_path
):
    def host_name():
        command, log = ["/bin/uname", "-n"], tmp_path / "log"
        return launcher.start(command, {}, "", log, stdout=subprocess.PIPE).communicate()[0]

    (image / "usr/bin/greet").write_text("#!/bin/sh\nread line\n")
    service = launcher.start(["/usr/bin/greet"], {}, "", tmp_path / "log", stdin=subprocess.PIPE)
    assert host_name() == b"boxed-0\n"
    service.communicate()
    assert host_name().decode().strip() == socket.gethostname()


def test_without_namespaces_the_program_counts_as_missing(launcher, tmp_path, monkeypatch):
    # A limit that holds only inside this one new namespace.
    forbid = 'echo 0 >/proc/sys/user/max_user_namespaces && exec "$@"'
    confined = ("unshare", "--map-root-user", "sh", "-c", forbid, "sh", *sandbox._SCRIPT)
    monkeypatch.setattr(sandbox, "_SCRIPT", confined)
    with pytest.raises(MissingProgramError, match=r"needs a sandbox.*not available.*unshare"):
        launcher.start(["/usr/bin/greet"], {}, "", tmp_path / "log")


def test_a_pod_s_own_service_leaves_its_port_free_to_bind():
    ports = [{"name": "", "port": 9090, "protocol": "TCP"}]
    service = {"spec": {"clusterIP": "10.152.183.7", "ports": ports}}
    endpoint = {"addresses": ["127.20.0.2"], "conditions": {"ready": True}}
    cluster = [(service, {"ports": ports, "endpoints": [endpoint]})]
    assert services.routes(cluster, "127.20.0.2") == {}
    assert services.routes(cluster, "127.20.0.3")["10.152.183.7", 9090] == [("127.20.0.2", 9090)]


def members(namespace):
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            if os.readlink(process / "ns/pid") == namespace and (process / "cmdline").read_bytes():
                found.append(process)
    return found
