"""Reads from /proc what some processes, with their descendants, have used."""

import os
import pathlib
import time

DEADLINE = 600
"""How many seconds a controller may take over its configuration."""


def cpu_seconds(pids: list[int]) -> float:
    # User and system time: its own, and that of the children that it has reaped.
    ticks = sum(sum(map(int, fields[11:15])) for fields in _family(pids))
    return ticks / os.sysconf("SC_CLK_TCK")


def memory_mb(pids: list[int]) -> float:
    pages = sum(int(fields[21]) for fields in _family(pids))
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def await_rest(pids: list[int]) -> None:
    """Wait until a controller has finished with earlier changes."""
    deadline = time.monotonic() + DEADLINE
    while time.monotonic() < deadline:
        before = cpu_seconds(pids)
        time.sleep(2)
        if cpu_seconds(pids) - before < 0.2:
            return
    raise TimeoutError(f"the controller was still busy after {DEADLINE} s")


def _family(pids: list[int]) -> list[list[str]]:
    """Return the fields of /proc/PID/stat, from the state on, of these and their descendants."""
    stats = {}
    for path in pathlib.Path("/proc").glob("[0-9]*/stat"):
        try:
            stats[int(path.parent.name)] = path.read_text().rpartition(")")[2].split()
        except OSError:
            continue  # It has ended.
    found = [pid for pid in pids if pid in stats]
    for parent in found:
        found += [pid for pid, fields in stats.items() if int(fields[1]) == parent]
    return [stats[pid] for pid in found]
