"""Reads JSON and YAML that other people wrote, within limits."""

import json
from collections.abc import Iterable
from typing import Any

import yaml

from ingress_routes.wire import brief

MAX_DEPTH = 16
MAX_NODES = 200_000

_Base = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_MERGE = "tag:yaml.org,2002:merge"


class DocumentError(ValueError):
    """A document that cannot be read. `line` counts from 1, where it is known."""

    def __init__(self, problem: str, line: int | None = None):
        super().__init__(f"line {line}: {problem}" if line else problem)
        self.problem = problem
        self.line = line


class Located(dict[Any, Any]):
    """A YAML mapping that remembers the line on which it, and each of its keys, begins.

    `blank` has the keys after which nothing at all was typed.
    """

    line: int
    lines: dict[Any, int]
    blank: list[str]


def load_json(text: str, max_bytes: int) -> Any:
    check_size(text, max_bytes)
    try:
        value = json.loads(text, object_pairs_hook=_without_repeats, parse_int=_integer)
    except RecursionError:
        raise DocumentError(f"nested more than {MAX_DEPTH} deep") from None
    except json.JSONDecodeError as error:
        raise DocumentError(f"not JSON: {error.msg} at character {error.pos}") from None
    except ValueError as error:
        raise DocumentError(str(error)) from None
    level = [value]
    for _ in range(MAX_DEPTH + 1):
        level = [child for parent in level for child in _children(parent)]
    if level:
        raise DocumentError(f"nested more than {MAX_DEPTH} deep")
    return value


def _integer(digits: str) -> int:
    """Cut an absurd number short, so that the check of its key can refuse it by name."""
    return int(digits[:100])


def load_yaml(text: str, max_bytes: int) -> Any:
    """Return the one document in `text`, with `Located` mappings.

    Only null and merge keys are resolved. Every other scalar stays the text that was typed, so
    that `no`, `010` and `1.10` mean what they say; each key's own check converts it.
    """
    check_size(text, max_bytes)
    try:
        _check_shape(yaml.parse(text, _Loader))
        return yaml.load(text, _Loader)
    except DocumentError:
        raise
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise DocumentError(f"not YAML: {error.problem}", line) from None
    except (yaml.YAMLError, ValueError) as error:
        raise DocumentError(f"not YAML: {str(error).splitlines()[0]}") from None


def check_size(text: str, max_bytes: int) -> None:
    if (size := len(text.encode(errors="replace"))) > max_bytes:
        raise DocumentError(f"too large at {size} bytes; the limit is {max_bytes}")


def _children(value: object) -> Iterable[object]:
    return value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = {}
    for key, value in pairs:
        if key in mapping:
            raise DocumentError(f"key {brief(key)} is repeated")
        mapping[key] = value
    return mapping


def _check_shape(events: Iterable[Any]) -> None:
    """Measure the document as it would be with its aliases expanded, without building it."""
    count = 0
    sizes: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    for event in events:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in sizes:
                raise DocumentError(f"alias {brief(event.anchor)} has no finished anchor", line)
            count += sizes[event.anchor]
        elif isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = 1 + len(event.value) // 100
            count += sizes[event.anchor]
        elif isinstance(event, yaml.CollectionStartEvent):
            sizes.pop(event.anchor, None)
            opened.append((event.anchor, count))
            count += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            sizes[anchor] = count - start
        if len(opened) > MAX_DEPTH:
            raise DocumentError(f"nested more than {MAX_DEPTH} deep", line)
        if count > MAX_NODES:
            raise DocumentError(f"more than {MAX_NODES} values once aliases are expanded", line)


def _construct_mapping(loader: Any, node: yaml.Node) -> Located:
    line = node.start_mark.line + 1
    if not isinstance(node, yaml.MappingNode):
        raise DocumentError("not YAML: expected a mapping", line)
    seen = set()
    for key, _ in node.value:
        if not isinstance(key, yaml.ScalarNode):
            raise DocumentError("a key must be plain text", key.start_mark.line + 1)
        if key.value in seen:
            raise DocumentError(f"key {brief(key.value)} is repeated", key.start_mark.line + 1)
        seen.add(key.value)
    mapping = Located(loader.construct_mapping(node, deep=True))
    mapping.line = line
    mapping.lines = {key.value: key.start_mark.line + 1 for key, _ in node.value}
    mapping.blank = [k.value for k, v in node.value if v.value == "" and v.tag.endswith(":null")]
    return mapping


class _Loader(_Base):  # pyright: ignore[reportGeneralTypeIssues]
    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [(tag, test) for tag, test in resolvers if tag.endswith(":null") or tag == _MERGE]
        for first, resolvers in _Base.yaml_implicit_resolvers.items()
    }
    yaml_constructors = {  # noqa: RUF012
        None: yaml.SafeLoader.construct_undefined,
        "tag:yaml.org,2002:null": yaml.SafeLoader.construct_yaml_null,
        "tag:yaml.org,2002:str": yaml.SafeLoader.construct_yaml_str,
        "tag:yaml.org,2002:seq": yaml.SafeLoader.construct_yaml_seq,
        "tag:yaml.org,2002:map": _construct_mapping,
    }
