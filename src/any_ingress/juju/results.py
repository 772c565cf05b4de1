"""Sets an action's results, however large they are."""

import json
from collections.abc import Mapping, Sequence

import ops

# ops passes each result to a hook tool as one argument, and Linux limits that to 128 KiB.
MAX_BYTES = 120_000


def in_parts(key: str, rows: Sequence[object]) -> dict[str, str]:
    """Return the rows as a JSON array under `key`, and any that do not fit under `key-2` on."""
    parts: list[list[str]] = [[]]
    size = 0
    for row in rows:
        text = json.dumps(row)
        if parts[-1] and size + len(text) + len("[]") > MAX_BYTES:
            parts.append([])
            size = 0
        parts[-1].append(text)
        size += len(text) + len(", ")

    results = {key: f"[{', '.join(parts[0])}]"}
    for number, part in enumerate(parts[1:], 2):
        results[f"{key}-{number}"] = f"[{', '.join(part)}]"
    if len(parts) > 1:
        results["parts"] = str(len(parts))
    return results


def set_results(event: ops.ActionEvent, results: Mapping[str, str]) -> None:
    """Set each result in a call of its own, since Linux also limits all arguments together."""
    for key, text in results.items():
        data = text.encode()
        if len(data) > MAX_BYTES:
            text = data[:MAX_BYTES].decode(errors="ignore") + "\n(cut short: ask for less)"
        event.set_results({key: text})
