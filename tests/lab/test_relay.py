"""The relay behind the lab's load balancers and sandboxes."""

import contextlib
import socket
import threading

from juju_lab.cluster import relay

MEGABYTE = bytes(1 << 20)


def test_a_fast_download_does_not_grow_the_relays_buffer():
    dialled = []

    def dial(target, source):
        dialled.append(socket.create_connection(target))
        return dialled[0]

    with (
        relay.listen("127.0.0.1", 0) as listener,
        contextlib.closing(
            relay.Relay(relay.listen("127.0.0.1", 0), dial, [listener.getsockname()])
        ) as between,
        socket.create_connection(between.address, timeout=30) as client,
        listener.accept()[0] as server,
    ):
        threading.Thread(target=server.sendall, args=(MEGABYTE * 64,), daemon=True).start()
        with client.makefile("rb") as download:
            for _ in range(64):
                assert download.read(len(MEGABYTE)) == MEGABYTE
        size = dialled[0].getsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF)
    assert size <= 2 * relay.RECEIVE_BUFFER  # Linux doubles the size that it is given.
