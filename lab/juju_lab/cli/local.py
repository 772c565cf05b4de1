"""The verbs that the command carries out itself."""

import argparse
import contextlib
import fcntl
import json
import os
import platform
import shutil
import signal
import subprocess
import sys
import time

from juju_lab import juju, programs
from juju_lab.cli.client import connect, request
from juju_lab.errors import LabError
from juju_lab.home import Home

_READING_KUBECTL = {"get", "describe", "explain", "auth", "config", "version", "wait"}


def up(home: Home, exit_with: int | None) -> None:
    if sys.platform != "linux":
        raise LabError("the lab needs Linux, where all of 127.0.0.0/8 is loopback")
    try:
        home.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder = os.open(home.path, os.O_RDONLY)
        fcntl.flock(folder, fcntl.LOCK_EX)  # Of two at once, one starts it and one finds it up.
        try:
            if not home.daemon_pid():
                _start(home, exit_with)
        finally:
            os.close(folder)
    except OSError as error:
        raise LabError(f"cannot use {home.path} as the lab's home: {error}") from error
    print(f"The lab is up in {home.path}", file=sys.stderr)
    if home.no_isolation.exists():
        reason = home.no_isolation.read_text()
        print(f"WARNING charms can write to any file that you can: {reason}", file=sys.stderr)


def down(home: Home) -> None:
    if pid := home.daemon_pid():
        for number in (signal.SIGTERM, signal.SIGKILL):
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, number)
            deadline = time.monotonic() + 60
            while home.daemon_pid() == pid and time.monotonic() < deadline:
                time.sleep(0.05)
            if home.daemon_pid() != pid:
                break
    shutil.rmtree(home.state, ignore_errors=True)
    print("The lab is down", file=sys.stderr)


def version(args: argparse.Namespace) -> None:
    arch = {"x86_64": "amd64", "aarch64": "arm64"}.get(platform.machine(), platform.machine())
    text = f"{juju.VERSION}-genericlinux-{arch}"
    if args.all:
        print(json.dumps({"version": text}) if args.format == "json" else f"version: {text}")
    else:
        print(json.dumps(text) if args.format == "json" else text)


def kubectl(home: Home, arguments: list[str]) -> int:
    connect(home).close()
    variables = {"KUBECONFIG": str(home.kubeconfig), "KUBECACHEDIR": str(home.state / "kubectl")}
    command = [programs.require("kubectl"), *arguments]
    code = subprocess.run(command, env=os.environ | variables).returncode
    if _READING_KUBECTL.isdisjoint(arguments):
        request(home, argparse.Namespace(verb="settle"))
    return code


def _start(home: Home, exit_with: int | None) -> None:
    for name in ("etcd", "kube-apiserver"):
        programs.require(name)
    home.log.unlink(missing_ok=True)
    home.log.touch(mode=0o600)
    with home.log.open("ab") as log:
        daemon = subprocess.Popen(
            [sys.executable, "-P", "-m", "juju_lab.daemon", home.path, str(exit_with or 0)],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    try:
        while daemon.poll() is None:
            with contextlib.suppress(LabError):
                return connect(home).close()
            time.sleep(0.05)
    except BaseException:
        daemon.terminate()
        daemon.wait()
        raise
    raise LabError(f"the lab did not start: {home.log.read_text().strip()}")
