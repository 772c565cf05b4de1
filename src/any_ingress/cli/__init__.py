"""The `any-ingress` command."""

import importlib
import os
import signal
import sys
from collections.abc import Sequence

from .arguments import parser
from .errors import CommandError


def main(argv: Sequence[str] | None = None) -> int:
    """Return 0, 1 if something was refused or wrong, or 2 if the command could not be done."""
    arguments = parser().parse_args(argv)
    try:
        # Imported late, since the demo needs packages that the other commands do not.
        status = importlib.import_module(arguments.module, __name__).run(arguments)
        sys.stdout.flush()
    except CommandError as error:
        print(f"any-ingress: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would report a second failure on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 128 + signal.SIGPIPE
    return status
