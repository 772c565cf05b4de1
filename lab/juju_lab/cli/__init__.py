"""The `juju-lab` command. It imports little, so that it starts fast: the daemon does the work."""

import os
import sys
from collections.abc import Sequence

from juju_lab.cli import client, grammar
from juju_lab.errors import LabError
from juju_lab.home import Home


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    try:
        return _perform(Home.from_environment(), arguments)
    except LabError as error:
        print(f"ERROR {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has had enough, as `head` does; Python would complain again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _perform(home: Home, arguments: list[str]) -> int:
    passed_on = arguments[:1] == ["kubectl"] and arguments[1:] not in (["-h"], ["--help"])
    args = grammar.parse(["kubectl"] if passed_on else arguments)
    if args.verb not in ("up", "down", "kubectl", "version"):
        client.request(home, args)
        return 0

    from juju_lab.cli import local

    match args.verb:
        case "kubectl":
            return local.kubectl(home, arguments[1:])
        case "up":
            local.up(home, args.exit_with)
        case "down":
            local.down(home)
        case _:
            local.version(args)
    return 0
