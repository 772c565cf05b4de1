"""A script that gives a pod its own view of the machine's files, and its own hostname.

- `create SHARED SCRATCH HOSTNAME` makes the namespaces, with the files that a line of JSON on its
  standard input gives. It prints a line, and ends when its input does. The folder `SHARED` is the
  only one of the machine's that can be written to; `SCRATCH` is any folder inside it.
- `enter NAMESPACES FOLDER COMMAND...` becomes a command in them, with the environment given as
  JSON in `VARIABLES`.
"""

import contextlib
import json
import os
import signal
import sys
from collections.abc import Iterable, Mapping

from juju_lab.sandbox import system
from juju_lab.sandbox.system import MS_BIND, MS_PRIVATE, MS_REC, libc

NAMESPACES = ("user", "mnt", "uts")
"""By their names in /proc/PID/ns. The first grants the right to enter the others."""

_DEVICES = ("full", "null", "random", "tty", "urandom", "zero")
# Only root's lab can write in a folder of root's, unless the upper layer has that folder too.
_WRITABLE = (
    "/etc/ssl/certs",
    "/usr/local/bin",
    "/usr/local/share/ca-certificates",
    "/var/lib",
    "/var/log",
    "/var/tmp",
)
_MNT_DETACH = 2


def create(shared: str, scratch: str, hostname: str) -> None:
    files = json.loads(sys.stdin.readline())
    user, group, proc = os.getuid(), os.getgid(), os.open("/proc", os.O_PATH)
    system.unshare(system.NEW_MOUNTS, user, group, proc)
    libc("mount", None, "/", None, MS_REC | MS_PRIVATE, None)
    libc("mount", "pod", scratch, "tmpfs", 0, None)
    os.chdir(scratch)
    _build_root(shared)
    os.chdir("root")
    libc("pivot_root", ".", ".")
    libc("umount2", ".", _MNT_DETACH)
    os.chdir("/")
    # Only now does an absolute link, such as /var/run, lead to the pod's own files.
    _add_files(files)
    # The kernel locks inherited mounts, so that not even the pod's root can make one writable.
    system.unshare(system.NEW_MOUNTS | system.NEW_HOSTNAME, user, group, proc)
    libc("sethostname", hostname, len(hostname))
    print("ready", flush=True)
    sys.stdin.read()


def join(namespaces: Iterable[str]) -> None:
    """Move this process, which must have one thread, to the namespaces at these paths."""
    for descriptor in [os.open(path, os.O_RDONLY) for path in namespaces]:
        libc("setns", descriptor, 0)
        os.close(descriptor)


def enter(namespaces: str, folder: str, *command: str) -> None:
    join(namespaces.split(os.pathsep))
    os.chdir(folder)
    for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored_by_python, signal.SIG_DFL)
    os.execve(command[0], command, json.loads(os.environ["VARIABLES"]))


def _build_root(shared: str) -> None:
    os.mkdir("root")
    libc("mount", "root", "root", None, MS_BIND, None)
    for folder in _WRITABLE:
        if os.path.realpath(folder) == folder:
            os.makedirs(f"upper{folder}")
    for entry in os.scandir("/"):
        if entry.is_symlink():
            os.symlink(os.readlink(entry.path), f"root{entry.path}")
        elif entry.is_dir():
            os.mkdir(f"root{entry.path}")
            _mount_folder(entry.path)
    os.makedirs(f"root{shared}", exist_ok=True)
    libc("mount", shared, f"root{shared}", None, MS_BIND, None)


def _mount_folder(folder: str) -> None:
    if folder == "/dev":
        _add_devices()
    elif folder in ("/proc", "/sys"):
        system.bind_read_only(folder, f"root{folder}")
    elif folder != "/run":  # That has the machine's sockets and, in a pod, a real cluster's token.
        for layer in ("upper", "work"):
            os.makedirs(layer + folder, exist_ok=True)
        layers = f"lowerdir={folder},upperdir=upper{folder},workdir=work{folder},userxattr"
        try:
            libc("mount", "pod", f"root{folder}", "overlay", 0, layers)
        except OSError:
            # The kernel refuses an overlay that would uncover what lies under another mount.
            system.bind_read_only(folder, f"root{folder}")


def _add_devices() -> None:
    for name in _DEVICES:
        if os.path.exists(f"/dev/{name}"):
            os.mknod(f"root/dev/{name}")
            system.bind_read_only(f"/dev/{name}", f"root/dev/{name}")
    os.mkdir("root/dev/shm")
    os.symlink("/proc/self/fd", "root/dev/fd")
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        os.symlink(f"fd/{number}", f"root/dev/{name}")


def _add_files(files: Mapping[str, str]) -> None:
    for name, text in files.items():
        path = os.path.realpath(name)
        try:
            os.makedirs(os.path.dirname(path), exist_ok=True)
            with contextlib.suppress(FileNotFoundError):
                os.unlink(path)
            _write(path, text)
        except OSError:
            substitute = f"/run/{os.path.basename(path)}"
            _write(substitute, text)
            libc("mount", substitute, path, None, MS_BIND, None)


def _write(path: str, text: str) -> None:
    with open(path, "w") as file:
        file.write(text)


def main() -> None:
    try:
        {"create": create, "enter": enter}[sys.argv[1]](*sys.argv[2:])
    except OSError as error:
        sys.exit(str(error))
