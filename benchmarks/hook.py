"""Runs one hook, of the charm or of an empty one, in a process of its own."""

import dataclasses
import os
import pathlib
import pickle
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping
from typing import Any

import ops
import yaml
from ops import testing
from scenario.state import _Event

from .meters import Meters

ROOT = pathlib.Path(__file__).parent.parent
APP = "ingress"


@dataclasses.dataclass(frozen=True)
class Hook:
    """An event, by its name in `Context.on`, and what it is about."""

    name: str
    subject: object = None
    variables: Mapping[str, str] = dataclasses.field(default_factory=dict)


@dataclasses.dataclass(frozen=True)
class Result:
    """What a hook left, and what it cost from before the charm's import to its end."""

    state: testing.State
    counts: Mapping[str, int]
    writes: list[tuple[str, str, bytes]]
    cpu_ms: float
    wall_ms: float
    peak_mb: float


def run(
    hook: Hook, state: testing.State, variables: Mapping[str, str], floor: bool = False
) -> Result:
    environment = os.environ | {
        **variables,
        **hook.variables,
        "PYTHONPATH": os.pathsep.join(str(ROOT / folder) for folder in ("src", "lib", ".")),
        # They take time that grows with the square of the relations, and are not the charm's.
        "SCENARIO_SKIP_CONSISTENCY_CHECKS": "1",
    }
    environment.pop("KUBERNETES_SERVICE_HOST", None)
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # A unit compiles the charm only once.
    with tempfile.TemporaryDirectory() as folder:
        file = pathlib.Path(folder, "hook")
        file.write_bytes(pickle.dumps((hook, state, floor)))
        program = f"from {__name__} import _serve; _serve({str(file)!r})"
        subprocess.run([sys.executable, "-c", program], env=environment, check=True)
        return pickle.loads(file.read_bytes())


class _Events(ops.CharmEvents):
    cluster_changed = ops.EventSource(ops.EventBase)


class _EmptyCharm(ops.CharmBase):
    on = _Events()  # pyright: ignore[reportIncompatibleMethodOverride, reportAssignmentType]


def _serve(path: str) -> None:
    file = pathlib.Path(path)
    hook, state, floor = pickle.loads(file.read_bytes())
    spec: dict[str, Any] = {
        name: yaml.safe_load((ROOT / f"{stem}.yaml").read_text())
        for name, stem in (("meta", "metadata"), ("config", "config"), ("actions", "actions"))
    }
    # httpcore imports this if it can. The tests install it, and the packed charm lacks it.
    sys.modules["h2"] = None  # pyright: ignore[reportArgumentType]
    meters = Meters(f"{APP}/0")

    cpu, wall = time.process_time(), time.perf_counter()
    if floor:
        charm_type = _EmptyCharm
    else:
        from charm import AnyIngressCharm as charm_type  # noqa: N813

        meters.watch_api()
    context = testing.Context(charm_type, app_name=APP, **spec)
    subject = () if hook.subject is None else (hook.subject,)
    unit = {"remote_unit": 0} if hook.name in ("relation_joined", "relation_changed") else {}
    if hasattr(context.on, hook.name):
        event = getattr(context.on, hook.name)(*subject, **unit)
    else:
        event = _Event(hook.name)
    state = context.run(event, state)
    cpu, wall = time.process_time() - cpu, time.perf_counter() - wall

    result = Result(state, meters.counts, meters.writes, cpu * 1000, wall * 1000, peak_mb())
    file.write_bytes(pickle.dumps(result))


def peak_mb(process: str = "self") -> float:
    # Not getrusage, whose figure starts from the size of the parent at the fork.
    peak = re.search(r"VmHWM:\s+(\d+) kB", pathlib.Path(f"/proc/{process}/status").read_text())
    assert peak
    return int(peak[1]) * 1024 / 1e6
