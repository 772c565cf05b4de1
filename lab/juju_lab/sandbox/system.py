"""The system calls that Python lacks, and the way to start a script that makes them."""

import ctypes
import os
import struct
import sys

MS_RDONLY, MS_BIND, MS_REC, MS_PRIVATE = 1, 0x1000, 0x4000, 0x40000
NEW_USER, NEW_MOUNTS, NEW_HOSTNAME = 0x10000000, 0x00020000, 0x04000000

_MOUNT_SETATTR, _MOUNT_ATTR_RDONLY, _AT_RECURSIVE, _AT_FDCWD = 442, 1, 0x8000, -100


def script(module: str) -> list[str]:
    """Return a command that calls a module's `main`. It starts fast, with no site-packages."""
    lab = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
    code = f"import sys; sys.path.append({lab!r}); from {module} import main; main()"
    return [sys.executable, "-I", "-S", "-c", code]


def unshare(namespaces: int, user: int, group: int, proc: int) -> None:
    """Move to new namespaces, where our own ids are these. `proc` is an open, writable /proc."""
    maps = {
        "setgroups": "deny",
        "uid_map": f"{user} {os.getuid()} 1",
        "gid_map": f"{group} {os.getgid()} 1",
    }
    libc("unshare", NEW_USER | namespaces)
    for name, content in maps.items():
        with open(os.open(f"self/{name}", os.O_WRONLY, dir_fd=proc), "w") as file:
            file.write(content)


def bind_read_only(source: str, target: str) -> None:
    libc("mount", source, target, None, MS_REC | MS_BIND, None)
    read_only = struct.pack("4Q", _MOUNT_ATTR_RDONLY, 0, 0, 0)
    libc("syscall", _MOUNT_SETATTR, _AT_FDCWD, target, _AT_RECURSIVE, read_only, len(read_only))


def libc(function: str, *arguments: int | str | bytes | None) -> None:
    words: list[object] = []
    for value in arguments:
        if isinstance(value, int):
            words.append(ctypes.c_long(value))
        elif isinstance(value, str):
            words.append(os.fsencode(value))
        else:
            words.append(value)
    if getattr(ctypes.CDLL(None, use_errno=True), function)(*words):
        number = ctypes.get_errno()
        raise OSError(number, f"{function}: {os.strerror(number)}")
