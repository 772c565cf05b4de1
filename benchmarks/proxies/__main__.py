"""The command line of the controllers' benchmark."""

import argparse
import contextlib
import shutil

from . import report
from .baselines import BASELINES
from .edges import ByHand, Charmed, Edge, running
from .measure import measure


def main() -> None:
    parser = _parser()
    arguments = parser.parse_args()
    if not shutil.which("wrk"):
        parser.error("the load generator, wrk, is not on PATH")
    sizes = sorted(set(arguments.routes))
    for controller in arguments.controller or BASELINES:
        with contextlib.ExitStack() as labs:
            edges: list[Edge] = []
            for routes in sizes:
                for kind in (ByHand, Charmed):
                    edges.append(labs.enter_context(running(kind, controller, routes)))
            figures = measure(edges, arguments.seconds, arguments.repeat)
        by_hand = dict(zip(sizes, figures[0::2], strict=True))
        charmed = dict(zip(sizes, figures[1::2], strict=True))
        print(*report.lines(controller, by_hand, charmed), "", sep="\n", flush=True)


def _parser() -> argparse.ArgumentParser:
    def positive(text: str) -> int:
        if not text.isdecimal() or int(text) < 1:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
        return int(text)

    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.proxies", description="Measure the controllers."
    )
    parser.add_argument("--controller", action="append", choices=list(BASELINES))
    parser.add_argument("--routes", type=positive, nargs="+", default=[1, 1000], metavar="N")
    parser.add_argument("--seconds", type=positive, default=5, help="of load, for each repeat")
    parser.add_argument("--repeat", type=positive, default=9, help="how many changes to time")
    return parser


if __name__ == "__main__":
    main()
