"""Keeps compiled templates between hooks: compiling costs ten times what rendering does."""

import contextlib
from collections.abc import Callable
from typing import Any

import jinja2
from jinja2.bccache import Bucket


class _Cache(jinja2.FileSystemBytecodeCache):
    """Jinja's own, in a private temporary folder. An entry is used only for the same source."""

    def get_bucket(
        self, environment: jinja2.Environment, name: str, filename: str | None, source: str
    ) -> Bucket:
        # Jinja decides `is filter` as it compiles, and each controller has filters of its own.
        key = " ".join([name, *sorted(environment.filters)])
        return super().get_bucket(environment, key, filename, source)

    def load_bytecode(self, bucket: Bucket) -> None:
        try:
            super().load_bytecode(bucket)
        except (OSError, EOFError):
            bucket.reset()

    def dump_bytecode(self, bucket: Bucket) -> None:
        with contextlib.suppress(OSError):  # A full disk must not fail the hook.
            super().dump_bytecode(bucket)


def cache() -> jinja2.BytecodeCache | None:
    try:
        return _Cache(pattern="any-ingress-%s")
    except (OSError, RuntimeError):  # There is no temporary folder that only we can write to.
        return None


def never_folded(function: Callable[..., object]) -> Callable[..., object]:
    """Keep Jinja from applying a filter to a constant as it compiles.

    The result would stay in the cache after the filter had changed.
    """

    @jinja2.pass_context
    def apply(_: object, *args: Any, **kwargs: Any) -> object:
        return function(*args, **kwargs)

    return apply
