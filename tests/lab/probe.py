"""The tests' side of the charm in tests/charms/probe."""

import json
import textwrap
import time
from pathlib import Path

CHARM = Path(__file__).parents[1] / "charms" / "probe"


def deploy(juju, app, hooks=None, **options):
    juju.deploy(CHARM, app, config={"hooks": json.dumps(hooks or {})}, **options)


def python(juju, unit, code):
    task = juju.run(unit, "python", {"code": textwrap.dedent(code)})
    return json.loads(task.results["result"])


def eventually(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return result


class Hooks:
    """The hooks that have run in a model since the last look."""

    def __init__(self, juju):
        self.juju = juju
        self.count = 0
        self.take()

    def take(self, unit=None):
        lines = self.juju.debug_log().splitlines()
        every = [json.loads(line.split(" probe ", 1)[1]) for line in lines if " probe {" in line]
        new, self.count = every[self.count :], len(every)
        return [hook for hook in new if unit in (None, hook["unit"])]


def names(hooks, unit=None):
    return [hook["hook"] for hook in hooks if unit in (None, hook["unit"])]
