"""How long the charm takes to import, beside ops alone."""

import os
import statistics
import subprocess
import sys

from .hook import ROOT

_RUNS = 15


def import_ms() -> dict[str, float]:
    """Return the median CPU time of importing each in a new process, with bytecode cached."""
    environment = os.environ | {"PYTHONPATH": f"{ROOT / 'src'}{os.pathsep}{ROOT / 'lib'}"}
    times: dict[str, list[float]] = {"ops": [], "charm": []}
    for _ in range(_RUNS):
        for module, taken in times.items():
            program = (
                f"import time; t = time.process_time(); import {module}; "
                "print(time.process_time() - t)"
            )
            output = subprocess.check_output([sys.executable, "-c", program], env=environment)
            taken.append(float(output) * 1000)
    return {module: statistics.median(taken) for module, taken in times.items()}
