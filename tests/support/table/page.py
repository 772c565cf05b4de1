"""Writes the tables in docs/controllers.md. Run `python -m tests.support.table.page`."""

import pathlib
import re
import textwrap

from any_ingress import controllers

PAGE = pathlib.Path(__file__).parents[3] / "docs" / "controllers.md"


def capabilities():
    """A sentence for what every controller has, and a table for the rest."""
    every = controllers.every()
    shared, rows = [], []
    for feature in controllers.FEATURES:
        cells = ["yes" if feature in controller.features else "no" for controller in every]
        if "no" in cells:
            rows.append([feature, *cells])
        else:
            shared.append(feature)
    sentence = textwrap.fill(
        f"All have these too: {', '.join(shared)}.", 120, break_on_hyphens=False
    )
    head = ["Feature", *(f"`{controller.name}`" for controller in every)]
    return f"{sentence}\n\n{_table(head, rows)}"


def differences():
    """One row for each sentence, with all the controllers that declare it."""
    declared = {}
    for controller in controllers.every():
        for name, sentence in controller.differences.items():
            declared.setdefault((name, sentence), []).append(f"`{controller.name}`")
    rows = []
    for (name, sentence), names in sorted(declared.items()):
        rows.append([f"`{name}`", ", ".join(names), sentence.replace("|", "\\|")])
    return _table(["Difference", "Controllers", "What happens"], rows)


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
