"""Edits the text of the `exposed` option, keeping the operator's own entries and comments."""

import contextlib
import math
from collections.abc import Collection, Sequence

import yaml

from ... import settings
from ..errors import CommandError
from .plan import Entry


def read(text: str) -> Sequence[Entry]:
    try:
        return settings.exposed_entries(text.removeprefix("\ufeff"))
    except ValueError as error:
        raise CommandError(f"the option 'exposed' must be mended first: {error}") from None


def edit(text: str, removed: Collection[int], added: Sequence[Entry]) -> str:
    """Return the text without the entries at the places `removed`, and with those `added`."""
    new_lines = [f"- {_one_line(entry)}" for entry in added]
    kept = [entry for index, entry in enumerate(read(text)) if index not in removed]
    wanted = [*kept, *read("".join(new_lines))]
    # Splicing lines suits the usual layout. Any other is rewritten, which loses only comments.
    for layout in (text, _as_block_list(text)):
        edited = _splice(layout, removed, new_lines)
        with contextlib.suppress(CommandError):
            if list(read(edited)) == wanted:
                return edited
    raise CommandError("the option 'exposed' has an alias to an entry that must change: expand it")


def _one_line(entry: Entry) -> str:
    return yaml.safe_dump(dict(entry), default_flow_style=True, sort_keys=False, width=math.inf)


def _as_block_list(text: str) -> str:
    if not read(text):
        return ""
    document = yaml.compose(text, yaml.SafeLoader)
    document.flow_style = False
    return yaml.serialize(document, allow_unicode=True)


def _splice(text: str, removed: Collection[int], new_lines: Sequence[str]) -> str:
    lines = [f"{line}\n" for line in text.splitlines()]
    document = yaml.compose(text, yaml.SafeLoader)
    if not isinstance(document, yaml.SequenceNode):
        return "".join([*lines, *new_lines])
    starts = [*(entry.start_mark.line for entry in document.value), len(lines)]
    dropped = {number for index in removed for number in range(starts[index], starts[index + 1])}
    kept = [line for n, line in enumerate(lines) if n not in dropped or line.lstrip()[:1] == "#"]
    return "".join([*kept, *(" " * document.start_mark.column + line for line in new_lines)])
