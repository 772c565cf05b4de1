"""Edits the text of the `exposed` option, keeping the operator's own entries and comments."""

import contextlib
import json
import math
from collections.abc import Collection, Mapping, Sequence
from typing import Any

import yaml

from ... import settings
from ..errors import CommandError
from .entries import Entry

# Only a comment can mark a list as Juju's, since the provider takes every key for the route's.
# If the comment is lost, the list counts as the operator's, which never widens a route.
_FROM_JUJU = " # from juju expose: "


def read(text: str) -> list[Entry]:
    items = _items(text)
    if not items:
        return []
    lines = text.splitlines()
    entries = []
    for keys, node in zip(items, yaml.compose(text, yaml.SafeLoader).value, strict=True):
        comment = lines[node.start_mark.line].partition(_FROM_JUJU)[2]
        entries.append(Entry(keys, tuple(sorted(comment.split()))))
    return entries


def edit(text: str, removed: Collection[int], added: Sequence[Entry]) -> str:
    """Return the text without the entries at the places `removed`, and with those `added`."""
    new_lines = [_one_line(entry) for entry in added]
    kept = [item for index, item in enumerate(_items(text)) if index not in removed]
    wanted = [*kept, *_items("".join(new_lines))]
    # Splicing lines suits the usual layout. Any other is rewritten, which loses only comments.
    for layout in (text, _as_block_list(text)):
        edited = _splice(layout, removed, new_lines)
        with contextlib.suppress(CommandError):
            if list(_items(edited)) == wanted:
                return edited
    raise CommandError("the option 'exposed' has an alias to an entry that must change: expand it")


def _items(text: str) -> Sequence[Mapping[str, Any]]:
    try:
        return settings.exposed_entries(text.removeprefix("\ufeff"))
    except ValueError as error:
        raise CommandError(f"the option 'exposed' must be mended first: {error}") from None


def _one_line(entry: Entry) -> str:
    # The option's reader gives subclasses of dict, which the safe dumper refuses.
    keys = json.loads(json.dumps(dict(entry.keys)))
    line = yaml.safe_dump(keys, default_flow_style=True, sort_keys=False, width=math.inf).rstrip()
    if entry.from_juju:
        line += _FROM_JUJU + " ".join(entry.from_juju)
    return f"- {line}\n"


def _as_block_list(text: str) -> str:
    if not _items(text):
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
