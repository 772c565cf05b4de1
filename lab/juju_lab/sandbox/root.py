"""A sandbox's `/`: links to the machine's files, with real folders wherever something is added."""

import os
import shutil
from pathlib import Path, PurePosixPath

from juju_lab.sandbox.inside import HOST

_EMPTY = ("proc", "run", "tmp", "var")


class Root:
    """A folder to `chroot` into. Most of its links lead somewhere only from the inside."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._copied: dict[Path, tuple[int, int]] = {}
        for name in (HOST.lstrip("/"), *_EMPTY):
            (path / name).mkdir(parents=True)
        (path / "var/run").symlink_to("../run")
        _link_entries(path, Path("/"))
        shared_memory = self._cleared(PurePosixPath("/dev/shm"))
        shared_memory.mkdir()

    def write(self, name: str, text: str) -> None:
        self._cleared(PurePosixPath(name)).write_text(text)

    def lay(self, layer: Path) -> None:
        """Add what is new or changed in a folder that is laid out like a root."""
        for parent, folders, files in os.walk(layer):
            inside = PurePosixPath("/", Path(parent).relative_to(layer))
            self._folder(inside)
            links = [name for name in folders if os.path.islink(Path(parent, name))]
            for name in files + links:
                self._add(Path(parent, name), inside / name)

    def _add(self, source: Path, name: PurePosixPath) -> None:
        status = source.lstat()
        version = (status.st_mtime_ns, status.st_size)
        if self._copied.get(source) == version:
            return
        self._copied[source] = version
        if os.access(source, os.X_OK) and not source.is_symlink():
            # Programs are large, and nothing writes to them.
            self._cleared(name).symlink_to(f"{HOST}{source.resolve()}")
        else:
            shutil.copy(source, self._cleared(name), follow_symlinks=False)

    def _cleared(self, name: PurePosixPath) -> Path:
        path = self._folder(name.parent) / name.name
        if path.is_symlink() or not path.is_dir():
            path.unlink(missing_ok=True)
        else:
            shutil.rmtree(path)
        return path

    def _folder(self, name: PurePosixPath) -> Path:
        """Return the real folder that a name leads to inside, making it if need be."""
        if not name.name:
            return self.path
        parent = self._folder(name.parent)
        path = parent / name.name
        if not path.is_symlink():
            path.mkdir(exist_ok=True)
        elif (target := path.readlink()).is_relative_to(HOST):
            path.unlink()
            path.mkdir()
            _link_entries(path, "/" / target.relative_to(HOST))
        else:
            followed = os.path.normpath("/" / parent.relative_to(self.path) / target)
            return self._folder(PurePosixPath(followed))
        return path


def _link_entries(folder: Path, original: Path) -> None:
    for entry in original.iterdir() if os.access(original, os.R_OK) else ():
        link = folder / entry.name
        if not link.exists():
            link.symlink_to(entry.readlink() if entry.is_symlink() else f"{HOST}{entry}")
