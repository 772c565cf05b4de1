"""Servers on loopback that answer as a test tells them to, and keep what they heard."""

import contextlib
import ipaddress
import random
import socket
import ssl
import tempfile
import threading

HTTP2_SETTINGS = b"\0\0\0\4\0\0\0\0\0"


def own_address():
    """Return a loopback address on which no lab and no other test listens."""
    return str(ipaddress.ip_address("127.100.0.1") + random.SystemRandom().randrange(2**20))


def http(status, **headers):
    fields = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    return f"HTTP/1.1 {status} Scripted\r\n{fields}Content-Length: 6\r\n\r\nsecret".encode()


class Server:
    """Serves one connection at a time, with TLS if it has an `identity`.

    `answer` is the bytes to send after the first read, or a function that is given the connection.
    """

    def __init__(self, address, port, answer, identity=None):
        self.answer, self.heard, self.connections = answer, [], 0
        self._context = identity and _context(identity)
        self._listener = socket.create_server((address, port))
        self.port = self._listener.getsockname()[1]
        self._thread = threading.Thread(target=self._serve)
        self._thread.start()

    def close(self):
        if self._thread.is_alive():
            self._listener.shutdown(socket.SHUT_RDWR)
            self._thread.join()
        self._listener.close()

    def _serve(self):
        while True:
            try:
                connection, _ = self._listener.accept()
            except OSError:
                return
            self.connections += 1
            with contextlib.suppress(OSError), contextlib.ExitStack() as stack:
                stack.enter_context(connection).settimeout(30)
                if self._context:
                    secured = self._context.wrap_socket(connection, server_side=True)
                    connection = stack.enter_context(secured)
                if callable(self.answer):
                    self.answer(connection)
                else:
                    self.heard.append(connection.recv(2**16))
                    connection.sendall(self.answer)


def silence(connection):
    """Read until the client gives up."""
    while connection.recv(2**16):
        pass


def _context(identity):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    with tempfile.NamedTemporaryFile("w") as file:
        file.write(identity if isinstance(identity, str) else identity.both)
        file.flush()
        context.load_cert_chain(file.name)
    return context
