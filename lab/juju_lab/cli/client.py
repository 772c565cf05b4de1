"""Hands a verb to the daemon, and prints what it answers."""

import argparse
import contextlib
import os
import socket
import sys
from pathlib import Path

from juju_lab.errors import LabError
from juju_lab.home import Home
from juju_lab.wire import Wire


def request(home: Home, args: argparse.Namespace) -> None:
    args.cwd = Path.cwd()
    args.environment = {
        name: value
        for name, value in os.environ.items()
        if name in ("PATH", "JUJU_MODEL") or name.startswith("JUJU_LAB_")
    }
    with contextlib.closing(connect(home)) as wire:
        wire.send(args)
        while True:
            try:
                kind, text = wire.receive()
            except EOFError:
                raise LabError(f"the lab went down; see {home.log}") from None
            match kind:
                case "out":
                    print(text, flush=True)
                case "say":
                    print(text, file=sys.stderr)
                case "install":
                    _install(text)
                    wire.send(None)
                case "error":
                    raise LabError(text)
                case _:
                    return


def connect(home: Home) -> Wire:
    connection = socket.socket(socket.AF_UNIX)
    try:
        with home.socket() as name:
            connection.connect(name)
    except OSError:
        connection.close()
        raise LabError(f'no lab is up in {home.path}: run "juju-lab up"') from None
    return Wire(connection)


def _install(program: str) -> None:
    from juju_lab import programs

    with contextlib.suppress(LabError):  # The daemon tries too, and reports it.
        programs.require(program)
