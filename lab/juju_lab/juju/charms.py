"""A deployed charm: a private copy, and what its metadata declares."""

import compileall
import dataclasses
import importlib.metadata
import shutil
import sys
import zipfile
from pathlib import Path
from typing import Any

import yaml

from juju_lab.errors import LabError
from juju_lab.juju.documents import read_mapping

_ROLES = {"provides": "provider", "requires": "requirer", "peers": "peer"}
_NEVER_PACKED = {"build", "dist", "docs", "node_modules", "tests"}


@dataclasses.dataclass(frozen=True)
class Endpoint:
    """One entry of `provides`, `requires` or `peers`."""

    name: str
    role: str
    interface: str
    limit: int | None = dataclasses.field(default=None, compare=False)


@dataclasses.dataclass(frozen=True, eq=False)
class Charm:
    """`metadata` has the config and actions in it, as in a charmcraft.yaml."""

    folder: Path
    metadata: dict[str, Any]

    @property
    def name(self) -> str:
        return self.metadata["name"]

    @property
    def options(self) -> dict[str, dict[str, Any]]:
        return self.metadata["config"]["options"]

    @property
    def endpoints(self) -> dict[str, Endpoint]:
        endpoints = {"juju-info": Endpoint("juju-info", "provider", "juju-info")}
        for section, role in _ROLES.items():
            for name, spec in self.section(section).items():
                if isinstance(spec, str):
                    endpoints[name] = Endpoint(name, role, spec)
                else:
                    endpoints[name] = Endpoint(name, role, spec["interface"], spec.get("limit"))
        return endpoints

    @property
    def packages(self) -> Path | None:
        """The folder of the charm's own packages, if it has any for the lab's Python."""
        venv = self.folder / "venv"
        if (venv / "ops").is_dir():  # Charmcraft's `charm` plugin puts them at the top.
            return venv
        folder = venv / "lib/python{}.{}/site-packages".format(*sys.version_info)
        return folder if folder.is_dir() else None

    @property
    def import_paths(self) -> list[Path]:
        return [self.folder / name for name in ("src", "lib") if (self.folder / name).is_dir()]

    def section(self, name: str) -> dict[str, Any]:
        return self.metadata.get(name) or {}


def locate(reference: str, cwd: Path) -> Path:
    """Find a charm by its installed name, or else by its path."""
    installed = importlib.metadata.entry_points(group="juju_lab.charms")
    if reference in installed.names:
        return Path(installed[reference].load()())
    if (cwd / reference).exists():
        return cwd / reference
    names = ", ".join(sorted(installed.names)) or "none"
    raise LabError(f'no charm at "{reference}"; the charms known by name are: {names}')


def load(source: Path, folder: Path) -> Charm:
    """Copy a charm's folder, or unpack its file, into `folder`."""
    if source.is_dir():
        metadata = _read_metadata(source, source)
        _copy(source, folder)
    elif zipfile.is_zipfile(source):
        with zipfile.ZipFile(source) as archive:
            archive.extractall(folder)
        metadata = _read_metadata(folder, source)
    else:
        raise LabError(f"{source} is neither a charm's folder nor a .charm file")
    # As a pack would: these three files are all that a running charm reads.
    files = {"config": metadata["config"], "actions": metadata["actions"]}
    files["metadata"] = {key: value for key, value in metadata.items() if key not in files}
    for name, content in files.items():
        (folder / f"{name}.yaml").unlink(missing_ok=True)
        (folder / f"{name}.yaml").write_text(yaml.safe_dump(content))
    # Under PYTHONDONTWRITEBYTECODE every hook would otherwise compile the charm anew.
    for name in ("src", "lib"):
        compileall.compile_dir(folder / name, quiet=2)
    return Charm(folder, metadata)


def _read_metadata(folder: Path, source: Path) -> dict[str, Any]:
    def read(name: str) -> dict[str, Any]:
        return read_mapping(folder / name) if (folder / name).exists() else {}

    metadata = read("metadata.yaml") or read("charmcraft.yaml")
    if not isinstance(metadata.get("name"), str):
        raise LabError(f"{source} is not a charm: no metadata.yaml or charmcraft.yaml names it")
    if not (folder / "src" / "charm.py").is_file():
        raise LabError(f"{source} has no src/charm.py")
    for section in _ROLES:
        for name, spec in (metadata.get(section) or {}).items():
            if not isinstance(spec, str) and "interface" not in (spec or {}):
                raise LabError(f'endpoint "{name}" of {source} has no interface')
    config = read("config.yaml") or metadata.get("config") or {}
    actions = read("actions.yaml") or metadata.get("actions") or {}
    return metadata | {"config": {"options": config.get("options") or {}}, "actions": actions}


def _copy(source: Path, folder: Path) -> None:
    def left_out(parent: str, names: list[str]) -> list[str]:
        return [
            name
            for name in names
            if (name == "__pycache__" and not Path(parent).is_relative_to(source / "venv"))
            or not Path(parent, name).exists()
            or (Path(parent) == source and (name in _NEVER_PACKED or name.startswith(".")))
            # The lab's home may be inside the charm's folder.
            or folder.is_relative_to(Path(parent, name).resolve())
        ]

    try:
        shutil.copytree(source, folder, ignore=left_out)
    except OSError as error:
        raise LabError(f"cannot copy {source}: {error}") from error
    for path in (folder, *folder.rglob("*/")):
        path.chmod(0o700)  # A read-only source must not make a copy that cannot be removed.
