"""One request, to servers that misbehave."""

import contextlib
import ipaddress
import time

import pytest

from any_ingress.diagnose.trace import dial
from any_ingress.diagnose.trace.dial import Dialer, Failure, Request
from any_ingress.diagnose.trace.pods import address_of
from tests.support import pki
from tests.support.scripted import HTTP2_SETTINGS, Server, http, own_address, silence

GET = Request("http", "shop.test", "shop.test")


def send(answer, request=GET, identity=None):
    address = own_address()
    with contextlib.closing(Server(address, 0, answer, identity)) as server:
        return Dialer().send(ipaddress.ip_address(address), server.port, request)


def endless(start, chunk, pause=0):
    def answer(connection):
        connection.sendall(start)
        while True:
            connection.sendall(chunk)
            time.sleep(pause)

    return answer


@pytest.mark.parametrize(
    ("answer", "text"),
    [
        (http(204), "answers 204"),
        (b"HTTP/1.1 103 Early\r\nLocation: /no\r\n\r\n" + http(200), "answers 200"),
        (b"HTTP/1.0 404\n\n", "answers 404"),
        (http(302, Location="https://a.test/in?token=hush"), "answers 302 to https://a.test/in"),
        (endless(b"HTTP/1.1 200 OK\r\n\r\n", b"body" * 1000), "answers 200"),
        (endless(b"HTTP/1.1 200 OK\r\n", b"A: b\r\n" * 1000), Failure.GARBLED.value),
        (endless(b"", b"HTTP/1.1 100 Continue\r\n\r\n" * 100), Failure.GARBLED.value),
        (b"HTTP/1.1 abc\r\n\r\n", Failure.GARBLED.value),
        (b"SSH-2.0-OpenSSH_9.2\r\n", Failure.GARBLED.value),
        (HTTP2_SETTINGS, Failure.HTTP2.value),
        (b"HTTP/1.1 200 OK\r\nA", Failure.CLOSED.value),
        (b"", Failure.CLOSED.value),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_answer_is_read_only_to_the_end_of_its_head(answer, text):
    assert send(answer).text == text


@pytest.mark.parametrize("protocol", ["http", "https"])
def test_a_server_that_never_answers_is_given_up(monkeypatch, protocol):
    monkeypatch.setattr(dial, "ANSWER_SECONDS", 0.2)
    request = Request(protocol, "shop.test", "shop.test")
    assert send(silence, request).failure is Failure.SILENT


def test_the_limit_is_for_the_whole_answer_and_not_each_read(monkeypatch):
    monkeypatch.setattr(dial, "ANSWER_SECONDS", 0.2)
    assert send(endless(b"HTTP/1.1 200 OK\r\n", b"a", pause=0.02)).failure is Failure.SILENT


def test_nothing_is_sent_once_the_actions_time_is_up(monkeypatch):
    monkeypatch.setattr(dial, "TOTAL_SECONDS", 0)
    assert send(http(200)).failure is Failure.UNSENT


def test_a_certificate_is_verified_only_against_the_cas_given():
    ca = pki.root()
    identity = ca.issue("shop.test")

    def failure(host, cas):
        return send(http(200), Request("https", host, host, cas=cas), identity).failure

    assert failure("other.test", "") is failure("shop.test", ca.pem) is None
    assert failure("other.test", ca.pem) is Failure.UNVERIFIED
    assert failure("shop.test", pki.root("Other").pem) is Failure.UNVERIFIED


@pytest.mark.parametrize("text", ["", "shop.test", "0.0.0.0", "169.254.0.9", "::ffff:169.254.0.9"])
def test_a_pods_address_is_never_a_name_nor_link_local(text):
    assert address_of({"status": {"podIP": text}}) is None
