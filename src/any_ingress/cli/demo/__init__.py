"""`any-ingress demo`: the whole story, unattended, in a lab of its own."""

import argparse
import contextlib
import importlib.util
import signal
import time
from collections.abc import Generator

from ..errors import CommandError

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def run(arguments: argparse.Namespace) -> int:
    if not all(map(importlib.util.find_spec, ("rattler", "rich", "scenario"))):
        raise CommandError("the demo needs the lab: in a clone, run pip install '.[lab]'")
    from .lab import Lab
    from .screen import Screen, WrongAnswerError
    from .story import Story

    if arguments.controller == arguments.swap_to:
        raise CommandError(f"the demo starts with {arguments.swap_to}: give --swap-to another")
    began, screen = time.monotonic(), Screen()
    with _on_stop_signals(signal.default_int_handler):
        lab, kept = Lab(screen, outlives_us=arguments.keep), False
        try:
            story = Story(lab, screen, arguments.controller, arguments.swap_to)
            story.tell()
            screen.finish(time.monotonic() - began)
            if arguments.keep:
                story.suggest()
                kept = True
        except WrongAnswerError:
            lab.show_errors()
            return 1
        finally:
            if not kept:
                with _on_stop_signals(signal.SIG_IGN):
                    lab.down()
    return 0


@contextlib.contextmanager
def _on_stop_signals(handler: "signal._HANDLER") -> Generator[None]:
    before = {number: signal.signal(number, handler) for number in _STOP_SIGNALS}
    try:
        yield
    finally:
        for number, previous in before.items():
            signal.signal(number, previous)
