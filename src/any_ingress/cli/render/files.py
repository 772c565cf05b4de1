"""Reads a text file in whichever encoding an editor saved it."""

import contextlib
import json
import sys

from ..errors import CommandError

_WIDEST_CHARACTER = 4


class FileError(Exception):
    """A file whose content is refused. The message starts with the place, as a compiler's does."""

    def __init__(self, path: str, line: int | None, problem: str):
        super().__init__(f"{place(path, line)}: {problem}")


def place(path: str, line: int | None) -> str:
    return f"{'<stdin>' if path == '-' else path}:{line or 1}"


def read(path: str, max_bytes: int) -> str:
    """Read the file, or standard input for `-`. The limit is on its size in UTF-8."""
    most = _WIDEST_CHARACTER * (max_bytes + 1)
    try:
        with contextlib.nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise CommandError(f"cannot read {path}: {error.strerror}") from None
    if len(data) > most or len((text := _decode(path, data)).encode()) > max_bytes:
        raise FileError(path, None, f"too large: the limit is {max_bytes} bytes")
    return text


def _decode(path: str, data: bytes) -> str:
    # YAML tells its encodings apart as JSON does: by a byte-order mark, or by where the NULs are.
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
    if encoding == "utf-8":
        with contextlib.suppress(UnicodeDecodeError):
            text = data.decode("cp1252")
            print(f"{place(path, line)}: not UTF-8, so read as Windows-1252", file=sys.stderr)
            return text
    raise FileError(path, line, f"not {encoding.removesuffix('-sig').upper()}: save it as UTF-8")
