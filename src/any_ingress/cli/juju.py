"""Runs the Juju CLI, or `juju-lab` in its place."""

import json
import subprocess
from typing import Any

from .errors import CommandError


class Juju:
    """One Juju CLI, given as a name on PATH or as a path."""

    def __init__(self, program: str):
        self._program = program

    def run(self, verb: str, *arguments: str) -> str:
        try:
            done = subprocess.run(
                [self._program, verb, *arguments],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
            )
        except OSError as error:
            raise CommandError(f"cannot run {self._program}: {error.strerror}") from None
        if done.returncode:
            cause = done.stderr.strip() or f"exit status {done.returncode}"
            raise CommandError(f"{self._program} {verb} failed: {cause}")
        return done.stdout

    def query(self, verb: str, *arguments: str) -> dict[str, Any]:
        try:
            answer = json.loads(self.run(verb, "--format", "json", *arguments))
        except ValueError:
            answer = None
        if not isinstance(answer, dict):
            raise CommandError(f"{self._program} {verb} did not answer with a JSON object")
        return answer
