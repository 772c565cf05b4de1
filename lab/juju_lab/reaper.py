"""A script that outlives its parent only to kill the processes left behind.

It reads `+GROUP` and `-GROUP` lines, and `=NAME=VALUE` for every process that has that variable.
The pipe closes however the parent ends, SIGKILL included.
"""

import contextlib
import os
import signal
import sys


def kill_marked(variables: set[str]) -> None:
    """Kill the processes that were started with any of these `NAME=VALUE` in their environment."""
    wanted = set(map(os.fsencode, variables))
    for pid in filter(str.isdecimal, os.listdir("/proc") if wanted else ()):
        with contextlib.suppress(OSError), open(f"/proc/{pid}/environ", "rb") as file:
            if wanted.intersection(file.read().split(b"\0")):
                os.kill(int(pid), signal.SIGKILL)


def main() -> None:
    groups: set[int] = set()
    variables: set[str] = set()
    for line in sys.stdin:
        if line.startswith("="):
            variables.add(line[1:-1])
        elif int(line) > 0:
            groups.add(int(line))
        else:
            groups.discard(-int(line))
    kill_marked(variables)
    for group in groups:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(group, signal.SIGKILL)


if __name__ == "__main__":
    main()
