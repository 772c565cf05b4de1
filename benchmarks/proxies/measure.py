"""Sends load and changes to a controller, and reads what they cost it."""

import dataclasses
import http.client
import os
import pathlib
import re
import statistics
import subprocess
import time

from any_ingress.model import HTTP_PORT
from any_ingress.settings import MAX_ROUTES

from .edges import Edge, host

CONNECTIONS = 32
HOSTS = 20
"""How many hosts get load. Where a controller tries its routes in turn, one would be luck."""

_SCRIPT = pathlib.Path(__file__).with_name("hosts.lua")
_DEADLINE = 600
_UNITS = {"us": 0.001, "ms": 1.0, "s": 1000.0}


@dataclasses.dataclass(frozen=True)
class Figures:
    """What one controller, with some number of routes, was found to cost."""

    cpu_us: float
    median_ms: float
    p99_ms: float
    backend_connections: int
    change_s: float
    memory_mb: float


def measure(edge: Edge, routes: int, seconds: int, repeat: int) -> Figures:
    """Return the medians of `repeat` runs of load, and of as many changes."""
    address, pids, last = edge.address(), edge.pids(), host(routes - 1)
    loaded = [host(number) for number in range(0, routes, max(routes // HOSTS, 1))]
    for name in (*loaded, last):
        _await_answer(address, name)
    _await_rest(pids)
    _load(address, loaded, 1)
    opened = _connections(address, routes)
    runs = []
    for _ in range(repeat):
        before = _cpu_seconds(pids)
        requests, median, p99 = _load(address, loaded, seconds)
        runs.append((1e6 * (_cpu_seconds(pids) - before) / requests, median, p99))
    opened = _connections(address, routes) - opened

    changes = []
    for number in range(repeat):
        name = f"new-{routes}-{number}"
        passive, write_the_rest = edge.new_route(name)
        edge.create(passive)
        _await_rest(pids)
        time.sleep(number / repeat)  # HAProxy's controller looks for changes once a second.
        start = time.perf_counter()
        write_the_rest()
        _await_answer(address, f"{name}.test")
        changes.append(time.perf_counter() - start)
    cpu, median, p99 = map(statistics.median, zip(*runs, strict=True))
    return Figures(cpu, median, p99, opened, statistics.median(changes), _memory_mb(pids))


def _load(address: str, names: list[str], seconds: int) -> tuple[int, float, float]:
    """Return the number of requests, and their median and 99th percentile in milliseconds."""
    command = ["wrk", "-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", "--latency", "--timeout=10s"]
    command += ["-s", str(_SCRIPT), f"http://{address}:{HTTP_PORT}/", "--", *names]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    requests = re.search(r"(\d+) requests in", output)
    if not requests or "Non-2xx" in output or "Socket errors" in output:
        raise RuntimeError(f"requests failed:\n{output}")
    median, p99 = re.findall(r"(?m)^ +(?:50|99)% +([\d.]+)(\w+)", output)
    return int(requests[1]), _milliseconds(*median), _milliseconds(*p99)


def _milliseconds(number: str, unit: str) -> float:
    return float(number) * _UNITS[unit]


def _connections(address: str, routes: int) -> int:
    """Return how many connections the backends have had. Each has MAX_ROUTES routes."""
    return sum(_await_answer(address, host(number)) for number in range(0, routes, MAX_ROUTES))


def _await_answer(address: str, name: str) -> int:
    """Return the backend's count of its connections, as soon as it answers for a host."""
    deadline = time.monotonic() + _DEADLINE
    while time.monotonic() < deadline:
        connection = http.client.HTTPConnection(address, HTTP_PORT, timeout=10)
        try:
            connection.request("GET", "/", headers={"Host": name})
            response = connection.getresponse()
            if response.status == 200:
                return int(response.read())
        except (OSError, http.client.HTTPException):
            pass
        finally:
            connection.close()
        time.sleep(0.02)
    raise TimeoutError(f"{name} was not served in {_DEADLINE} s")


def _await_rest(pids: list[int]) -> None:
    """Wait until the controller has finished with earlier changes."""
    deadline = time.monotonic() + _DEADLINE
    while time.monotonic() < deadline:
        before = _cpu_seconds(pids)
        time.sleep(2)
        if _cpu_seconds(pids) - before < 0.2:
            return
    raise TimeoutError(f"the controller was still busy after {_DEADLINE} s")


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


def _cpu_seconds(pids: list[int]) -> float:
    # User and system time: its own, and that of the children that it has reaped.
    ticks = sum(sum(map(int, fields[11:15])) for fields in _family(pids))
    return ticks / os.sysconf("SC_CLK_TCK")


def _memory_mb(pids: list[int]) -> float:
    pages = sum(int(fields[21]) for fields in _family(pids))
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6
