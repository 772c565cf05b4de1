"""A lab of its own, with the provider offered in model `edge`, and a model `shop` beside it."""

import contextlib
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator

Juju = Callable[..., str]
"""Runs a verb of `juju-lab`, and returns what it printed."""


@contextlib.contextmanager
def provider(controller: str) -> Iterator[Juju]:
    with tempfile.TemporaryDirectory() as home:

        def juju(*arguments: str) -> str:
            command = [sys.executable, "-m", "juju_lab", *arguments]
            environment = os.environ | {"JUJU_LAB_HOME": home}
            return subprocess.run(
                command, env=environment, check=True, capture_output=True, text=True
            ).stdout

        try:
            juju("up", "--exit-with", str(os.getpid()))
            juju("add-model", "edge")
            juju("deploy", "any-ingress-k8s", "ingress", "--trust", f"--config={controller=!s}")
            juju("offer", "edge.ingress:ingress")
            juju("add-model", "shop")
            juju("consume", "edge.ingress")
            yield juju
        finally:
            juju("down")
