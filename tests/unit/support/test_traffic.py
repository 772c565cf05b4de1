"""The tests' HTTP/2 client, against a server that is reloading."""

import concurrent.futures
import socket

import pytest

from tests.support import traffic
from tests.support.differential.streams import Http2


def ask_after_goaway(last_stream):
    def serve():
        with listener.accept()[0] as sock:
            stream = Http2(sock, client_side=False)
            stream.read_head()
            sock.sendall(b"\0\0\x08\x07" + bytes(5) + last_stream.to_bytes(4) + bytes(4))
            stream.send_head([(":status", "200")])
            stream.send(b"whole")
            stream.end()
            while sock.recv(4096):
                pass

    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        concurrent.futures.ThreadPoolExecutor(1) as pool,
    ):
        pool.submit(serve)
        client = traffic.Client({"http": f"127.0.0.1:{listener.getsockname()[1]}"})
        return client.request_h2("http://a.test/")


def test_a_stream_that_the_server_has_accepted_is_answered():
    answer = ask_after_goaway(last_stream=1)
    assert (answer.status, answer.body) == (200, b"whole")


def test_a_stream_that_it_has_not_is_a_failure():
    with pytest.raises(traffic.FAILURES, match="went away"):
        ask_after_goaway(last_stream=0)
