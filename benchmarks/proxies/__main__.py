"""The command line of the controllers' benchmark."""

import argparse
import dataclasses
import shutil

from .baselines import BASELINES
from .edges import ByHand, Charmed, running
from .measure import Figures, measure

_COLUMNS = [field.name for field in dataclasses.fields(Figures)]


def main() -> None:
    parser = _parser()
    arguments = parser.parse_args()
    if not shutil.which("wrk"):
        parser.error("the load generator, wrk, is not on PATH")
    print(f"{'controller':12}{'set up':9}routes", *_COLUMNS)
    for controller in arguments.controller or BASELINES:
        for title, kind in (("by hand", ByHand), ("charm", Charmed)):
            with running(kind, controller) as edge:
                for routes in sorted(set(arguments.routes)):
                    edge.grow_to(routes)
                    figures = measure(edge, routes, arguments.seconds, arguments.repeat)
                    cells = (f"{getattr(figures, name):{len(name)}.2f}" for name in _COLUMNS)
                    print(f"{controller:12}{title:9}{routes:6}", *cells, flush=True)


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
    parser.add_argument("--seconds", type=positive, default=3, help="the length of a run of load")
    parser.add_argument("--repeat", type=positive, default=3, help="runs of load, and changes")
    return parser


if __name__ == "__main__":
    main()
