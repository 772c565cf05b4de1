"""A script that is `juju-exec` in a pod. Its first argument is the pod's folder."""

import json
import os
import socket
import sys

SOCKET = "exec.socket"


def main() -> None:
    folder, *arguments = sys.argv[1:]
    if context := os.environ.get("JUJU_CONTEXT_ID"):
        sys.exit(f'ERROR juju-exec cannot be called from within a hook, have context "{context}"')
    try:
        os.chdir(folder)
        with socket.socket(socket.AF_UNIX) as connection:
            connection.connect(SOCKET)
            connection.sendall(json.dumps(arguments).encode() + b"\n")
            error = json.load(connection.makefile("rb"))
    except (OSError, ValueError):
        error = "cannot reach the unit's agent"
    sys.exit(f"ERROR {error}" if error else 0)
