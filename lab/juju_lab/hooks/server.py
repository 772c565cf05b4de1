"""A process that imports the slow third-party modules once, then forks for each hook."""

import contextlib
import gc
import importlib
import os
import signal
import socket
import traceback
from multiprocessing.connection import Connection

from juju_lab.hooks import dispatch

PRELOADED = (
    "cryptography.x509",
    "httpcore2",
    "jinja2",
    "lightkube",
    "lightkube.generic_resource",
    "lightkube.resources.core_v1",
    "scenario._consistency_checker",
)


def main() -> None:
    """Fork for each socket that arrives on standard input, which is itself a socket."""
    for name in PRELOADED:
        with contextlib.suppress(ImportError):
            importlib.import_module(name)
    gc.freeze()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    requests = socket.socket(fileno=0)
    while descriptors := socket.recv_fds(requests, 1, 1)[1]:
        if os.fork() == 0:
            try:
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
                os.set_inheritable(descriptors[0], False)
                connection = Connection(descriptors[0])
                connection.send(os.getpid())
                dispatch.serve(connection)
            except BaseException:
                traceback.print_exc()
            finally:
                os._exit(0)
        os.close(descriptors[0])


if __name__ == "__main__":
    main()
