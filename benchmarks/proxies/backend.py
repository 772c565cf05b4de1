"""A server that costs far less than a proxy. Its answer counts the connections that it has had."""

import asyncio
import sys


class Responder(asyncio.Protocol):
    """Answers requests that have no body."""

    connections = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        Responder.connections += 1
        self._transport, self._unread = transport, b""

    def data_received(self, data: bytes) -> None:
        *requests, self._unread = (self._unread + data).split(b"\r\n\r\n")
        head = b"HTTP/1.1 200 OK\r\nContent-Type: text/plain\r\nContent-Length: 9\r\n\r\n"
        self._transport.write((head + b"%9d" % Responder.connections) * len(requests))


async def serve(address: str, port: int) -> None:
    server = await asyncio.get_running_loop().create_server(Responder, address, port, backlog=1024)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(serve(sys.argv[1], int(sys.argv[2])))
