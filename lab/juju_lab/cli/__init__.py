"""The `juju-lab` command. It imports little, so that it starts fast: the daemon does the work."""

import os
import sys
from collections.abc import Sequence

from juju_lab.cli import client, grammar
from juju_lab.errors import LabError
from juju_lab.home import Home


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    home = Home.from_environment()
    try:
        if arguments[:1] == ["kubectl"] and arguments[1:] not in (["-h"], ["--help"]):
            return client.kubectl(home, arguments[1:])
        args = grammar.parse(arguments)
        match args.verb:
            case "up":
                client.up(home, args.exit_with)
            case "down":
                client.down(home)
            case "version":
                client.version(args)
            case _:
                client.request(home, args)
    except LabError as error:
        print(f"ERROR {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has had enough, as `head` does; Python would complain again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
