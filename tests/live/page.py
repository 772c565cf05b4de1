"""Writes the generated parts of docs/controllers.md. Run `python -m tests.live.page`."""

import pathlib
import re

from any_ingress import controllers
from tests.live.table import DIFFERENCES

PAGE = pathlib.Path(__file__).parents[2] / "docs" / "controllers.md"


def capabilities():
    every = controllers.every()
    rows = [
        [feature, *("yes" if feature in controller.features else "no" for controller in every)]
        for feature in controllers.FEATURES
    ]
    return _table(["Feature", *(f"`{controller.name}`" for controller in every)], rows)


def differences():
    rows = [
        [f"`{controller}`", f"`{case}`", text]
        for controller, cases in DIFFERENCES.items()
        for case, text in cases.items()
    ]
    return _table(["Controller", "Case", "What happens"], rows)


def _table(head, rows):
    return "".join(f"| {' | '.join(row)} |\n" for row in (head, ["---"] * len(head), *rows))


def current():
    """Return the page with its generated parts brought up to date."""
    text = PAGE.read_text()
    for part in (capabilities, differences):
        start, end = f"<!-- {part.__name__} -->\n", f"<!-- end of {part.__name__} -->"
        old = re.search(f"{start}.*{end}", text, re.DOTALL)
        assert old, f"{PAGE} has lost the markers {start.strip()} and {end}"
        text = text.replace(old[0], start + part() + end)
    return text


if __name__ == "__main__":
    PAGE.write_text(current())
