"""A process that imports the slow third-party modules once, then forks for each hook.

Its argument, if it has one, is the folder of a charm's own packages, which then come first.
"""

import contextlib
import gc
import importlib
import os
import signal
import socket
import sys
import traceback
from importlib.machinery import ModuleSpec, PathFinder
from multiprocessing.connection import Connection

PRELOADED = (
    "cryptography.x509",
    "httpcore2",
    "jinja2",
    "lightkube",
    "lightkube.generic_resource",
    "lightkube.resources.core_v1",
    "scenario._consistency_checker",
)
PRELOADED_IF_OWN = ("cosl", "httpx", "jsonschema", "lightkube.resources.apps_v1", "pydantic.main")
LABS_OWN = ("ops", "scenario")
"""The hook tools are built on the private parts of these, so a charm's copy cannot stand in."""


class _LabsOwnFinder:
    def __init__(self) -> None:
        self._path = list(sys.path)

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        return PathFinder.find_spec(name, self._path) if name in LABS_OWN else None


def main() -> None:
    """Fork for each socket that arrives on standard input, which is itself a socket."""
    preloaded = PRELOADED
    if packages := sys.argv[1:]:
        sys.meta_path.insert(0, _LabsOwnFinder())
        sys.path[:0] = packages
        preloaded += PRELOADED_IF_OWN
    # Only now, since `ops` imports packages that the charm may have brought.
    from juju_lab.hooks import dispatch

    for name in preloaded:
        # If the charm needs a package that is broken, its hook will say so.
        with contextlib.suppress(Exception):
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
