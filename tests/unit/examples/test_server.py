"""The echo server, run as its charms run it."""

import concurrent.futures
import contextlib
import json
import runpy
import socket
import subprocess
import sys
import time

import httpx2
import pytest
from h2 import events
from h2.connection import H2Connection
from websockets.sync.client import connect

from any_ingress.cli import charms

ADDRESS = "127.0.0.1"
SOURCE = charms.echo() / "src"


@pytest.fixture(scope="module")
def ports(tmp_path_factory):
    certificate = tmp_path_factory.mktemp("echo") / "echo.pem"
    certificate.write_text(runpy.run_path(SOURCE / "workload.py")["_self_signed"]())
    with contextlib.ExitStack() as stack:
        ports = {
            protocol: stack.enter_context(socket.create_server((ADDRESS, 0))).getsockname()[1]
            for protocol in ("http", "https", "tcp")
        }
    command = [sys.executable, SOURCE / "echo_server.py", "--certificate", certificate]
    command += ["--address", ADDRESS, "--model", "shop", "--unit", "echo/3"]
    command += [f"--{protocol}={port}" for protocol, port in ports.items()]
    with subprocess.Popen(command) as server:
        try:
            deadline = time.monotonic() + 60
            while not listening(ports["tcp"]):
                assert server.poll() is None and time.monotonic() < deadline
                time.sleep(0.05)
            yield ports
        finally:
            server.kill()


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((ADDRESS, port)) == 0


@pytest.fixture
def client(ports):
    base_url = f"http://{ADDRESS}:{ports['http']}"
    with httpx2.Client(base_url=base_url, verify=False, trust_env=False, timeout=60) as client:
        yield client


def test_it_describes_a_request_as_received(client, ports):
    headers = [("X-Twice", "1"), ("x-twice", "2")]
    url = f"{client.base_url}//a%2Fb?q=%20"
    seen = client.request("PURGE", url, headers=headers, content=b"abc").json()
    assert seen.pop("headers")["x-twice"] == "1, 2"
    assert [pair for pair in map(tuple, seen.pop("raw-headers")) if pair in headers] == headers
    assert seen == {
        "app": "echo",
        "model": "shop",
        "unit": "echo/3",
        "port": ports["http"],
        "path": "//a%2Fb?q=%20",
        "method": "PURGE",
        "version": "HTTP/1.1",
        "tls": False,
        "body-length": 3,
    }


def test_one_connection_carries_every_kind_of_request(client):
    responses = [
        client.head("/"),
        client.post("/", content=iter([b"x" * 100_000, b"y"])),
        client.get("/?status=204"),
        client.get("/?stream=0.5"),
        client.get("/?status=418&header=X-A:1&header=X-A:2"),
    ]
    assert len({response.extensions["network_stream"] for response in responses}) == 1
    assert [response.status_code for response in responses] == [200, 200, 204, 200, 418]
    assert responses[1].json()["body-length"] == 100_001
    assert responses[3].text.startswith("  {")
    assert responses[4].headers.get_list("x-a") == ["1", "2"]


def test_a_delayed_request_holds_up_no_other(client, ports):
    with socket.create_connection((ADDRESS, ports["http"])) as slow:
        slow.sendall(b"GET /?delay=600 HTTP/1.1\r\n\r\n")
        with concurrent.futures.ThreadPoolExecutor(8) as pool:
            assert {r.status_code for r in pool.map(client.get, ["/"] * 32)} == {200}
        with pytest.raises(BlockingIOError):
            slow.recv(1, socket.MSG_DONTWAIT)


@pytest.mark.parametrize(
    "switch", ["delay=-1", "status=99", "header=a:%0d%0a", "health=x", "drop=x"]
)
def test_a_bad_switch_is_named(client, switch):
    response = client.get(f"/?{switch}")
    assert response.status_code == 400
    assert response.text.startswith(switch.partition("=")[0])


def test_a_request_can_be_dropped_once(client):
    with pytest.raises(httpx2.RemoteProtocolError):
        client.post("/?once=a&drop=yes")
    assert client.post("/?once=a&drop=yes").status_code == 200
    assert client.post("/?once=b&status=503").status_code == 503


def test_the_health_path_can_be_told_to_fail(client):
    paths = ["/healthz", "/?health=fail", "/app/healthz", "/", "/?health=pass", "/healthz"]
    assert [client.get(path).status_code for path in paths] == [200, 200, 503, 200, 200, 200]


def test_it_speaks_tls(client, ports):
    assert client.get(f"https://{ADDRESS}:{ports['https']}/").json()["tls"] is True


def test_it_echoes_websockets(ports):
    with connect(f"ws://{ADDRESS}:{ports['http']}/hub", proxy=None) as websocket:
        for message in ("", "é" * 100, bytes(range(256)) * 300):
            websocket.send(message)
            assert websocket.recv(60) == message
        websocket.send(["frag", "ments"])
        assert websocket.recv(60) == "fragments"
        assert websocket.ping().wait(60)
    assert websocket.close_code == 1000


def test_it_echoes_tcp(ports):
    with socket.create_connection((ADDRESS, ports["tcp"]), timeout=60) as connection:
        connection.sendall(b"\x00raw")
        assert connection.recv(4, socket.MSG_WAITALL) == b"\x00raw"


def test_it_speaks_http2_with_trailers(ports):
    state, received = H2Connection(), []
    state.initiate_connection()
    head = {":method": "POST", ":scheme": "http", ":authority": "grpc.test", ":path": "/a.B/C"}
    state.send_headers(1, list(head.items()))
    state.send_data(1, b"hello", end_stream=True)
    with socket.create_connection((ADDRESS, ports["http"]), timeout=60) as connection:
        while not any(isinstance(event, events.StreamEnded) for event in received):
            connection.sendall(state.data_to_send())
            data = connection.recv(65536)
            assert data
            received += state.receive_data(data)
    seen = json.loads(b"".join(e.data for e in received if isinstance(e, events.DataReceived)))
    assert (seen["version"], seen["body-length"]) == ("HTTP/2", 5)
    assert seen["headers"] == {"host": "grpc.test"}
    trailers = [event.headers for event in received if isinstance(event, events.TrailersReceived)]
    assert trailers == [[(b"grpc-status", b"0")]]
