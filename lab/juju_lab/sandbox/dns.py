"""Just enough of a DNS server to give a sandbox the addresses of Services."""

import contextlib
import socket
import struct
import threading
from collections.abc import Mapping, Sequence

ADDRESS = "10.96.0.10"
DOMAIN = "svc.cluster.local"

_HEADER = struct.Struct("!6H")
_A, _INTERNET, _TTL = 1, 1, 1
_ANSWER, _NO_SUCH_NAME = 0x8580, 0x8583


def resolv_conf(namespace: str) -> str:
    search = f"{namespace}.{DOMAIN} {DOMAIN} cluster.local"
    return f"nameserver {ADDRESS}\nsearch {search}\noptions ndots:5\n"


class NameServer:
    """Answers from `records`, which may be replaced at any time."""

    def __init__(self, datagrams: socket.socket) -> None:
        self.records: Mapping[str, Sequence[str]] = {}
        self._socket = datagrams
        datagrams.bind((ADDRESS, 53))
        threading.Thread(target=self._serve, daemon=True).start()

    def close(self) -> None:
        # Wakes the thread, though it reports that the socket was not connected.
        with contextlib.suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    def _serve(self) -> None:
        with self._socket:
            while (received := self._socket.recvfrom(512))[1]:
                query, client = received
                with contextlib.suppress(IndexError, struct.error, OSError):
                    self._socket.sendto(self._answer(query), client)

    def _answer(self, query: bytes) -> bytes:
        labels: list[str] = []
        at = _HEADER.size
        while length := query[at]:
            labels.append(query[at + 1 : at + 1 + length].decode("latin-1"))
            at += 1 + length
        (kind,) = struct.unpack_from("!H", query, at + 1)
        addresses = self.records.get(".".join(labels).lower(), ())
        # 0xC00C points back to the name in the question.
        record = struct.pack("!3HIH", 0xC00C, _A, _INTERNET, _TTL, 4)
        answers = [record + socket.inet_aton(address) for address in addresses if kind == _A]
        flags = _ANSWER if addresses else _NO_SUCH_NAME
        header = _HEADER.pack(_HEADER.unpack_from(query)[0], flags, 1, len(answers), 0, 0)
        return header + query[_HEADER.size : at + 5] + b"".join(answers)
