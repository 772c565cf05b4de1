"""A script for what only a fresh, single-threaded process can do: make or enter namespaces.

- `create ROOT HOSTNAME` makes them, and hands out sockets of the new network over its standard
  input until that closes. Every process in the namespaces ends with it.
- `enter PID ROOT FOLDER COMMAND...` runs a command in the namespaces that PID made, with the
  environment given as JSON in `VARIABLES`.
"""

import ctypes
import fcntl
import json
import os
import signal
import socket
import struct
import sys
from typing import NoReturn

HOST = "/.host"
"""Where the machine's own files are, read-only."""
READY = b"ready"

# By their names in /proc/PID/ns. The user namespace is first: it grants the right to the others.
_NAMESPACES = {
    "user": 0x10000000,
    "mnt": 0x00020000,
    "net": 0x40000000,
    "uts": 0x04000000,
    "pid_for_children": 0x20000000,
}
_MS_BIND, _MS_REC, _MS_PRIVATE = 0x1000, 0x4000, 0x40000
_MOUNT_SETATTR, _MOUNT_ATTR_RDONLY, _AT_RECURSIVE = 442, 1, 0x8000
_SIOCSIFFLAGS, _SIOCSIFADDR, _SIOCSIFNETMASK, _IFF_UP = 0x8914, 0x8916, 0x891C, 1
_FORWARDED = (signal.SIGHUP, signal.SIGINT, signal.SIGUSR1, signal.SIGUSR2)


def create(root: str, hostname: str) -> None:
    user, group = os.getuid(), os.getgid()
    _libc("unshare", sum(_NAMESPACES.values()))
    maps = {"setgroups": "deny", "uid_map": f"0 {user} 1", "gid_map": f"0 {group} 1"}
    for name, content in maps.items():
        with open(f"/proc/self/{name}", "w") as file:
            file.write(content)
    _fork()
    # As process 1 this inherits the orphans, which must not pile up as zombies.
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    socket.sethostname(hostname)
    _mount(root)
    _raise_loopback()
    lab = socket.socket(fileno=0)
    lab.send(READY)
    while kind := lab.recv(1):
        with socket.socket(socket.AF_INET, kind[0]) as made:
            socket.send_fds(lab, [kind], [made.fileno()])


def enter(pid: str, root: str, folder: str, *command: str) -> None:
    for namespace in [os.open(f"/proc/{pid}/ns/{name}", os.O_RDONLY) for name in _NAMESPACES]:
        _libc("setns", namespace, 0)
    environment = json.loads(os.environ["VARIABLES"])
    os.chroot(root)
    os.chdir(folder)
    _fork()
    for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored_by_python, signal.SIG_DFL)
    os.execve(command[0], command, environment)


def _fork() -> None:
    """Return in a child, since only children join a PID namespace. The parent stands for it."""
    if child := os.fork():
        _stand_for(child)


def _stand_for(child: int) -> NoReturn:
    for number in _FORWARDED:
        signal.signal(number, lambda number, _: os.kill(child, number))
    # To stop a service the lab signals its whole group, as Pebble does, and the child is in it.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    sys.exit(code if code >= 0 else 128 - code)


def _mount(root: str) -> None:
    host = os.fsencode(root + HOST)
    _libc("mount", None, b"/", None, _MS_REC | _MS_PRIVATE, None)
    _libc("mount", b"/", host, None, _MS_REC | _MS_BIND, None)
    read_only = struct.pack("4Q", _MOUNT_ATTR_RDONLY, 0, 0, 0)
    _libc("syscall", _MOUNT_SETATTR, -1, host, _AT_RECURSIVE, read_only, len(read_only))
    _libc("mount", b"proc", os.fsencode(f"{root}/proc"), b"proc", 0, None)


def _raise_loopback() -> None:
    """Bring up the only interface, on which all of 127/8, 10/8 and 240/8 are then local."""
    with socket.socket() as handle:
        fcntl.ioctl(handle, _SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", _IFF_UP))
        for alias, address in ((b"lo:services", "10.0.0.1"), (b"lo:pods", "240.0.0.1")):
            for request, value in ((_SIOCSIFADDR, address), (_SIOCSIFNETMASK, "255.0.0.0")):
                setting = struct.pack(
                    "16sH2x4s16x", alias, socket.AF_INET, socket.inet_aton(value)
                )
                fcntl.ioctl(handle, request, setting)


def _libc(function: str, *arguments: int | bytes | None) -> None:
    words = [ctypes.c_long(value) if isinstance(value, int) else value for value in arguments]
    if getattr(ctypes.CDLL(None, use_errno=True), function)(*words):
        number = ctypes.get_errno()
        raise OSError(number, f"{function}: {os.strerror(number)}")


if __name__ == "__main__":
    try:
        {"create": create, "enter": enter}[sys.argv[1]](*sys.argv[2:])
    except OSError as error:
        sys.exit(str(error))
