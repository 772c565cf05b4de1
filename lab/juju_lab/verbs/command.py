"""One command, as a verb sees it."""

import argparse
import dataclasses
import json
import os
from pathlib import Path
from typing import Any

import yaml

from juju_lab.console import Console
from juju_lab.errors import LabError
from juju_lab.juju import CONTROLLER, USER
from juju_lab.juju.controller import Controller
from juju_lab.juju.state import Application, Model


@dataclasses.dataclass(frozen=True)
class Command:
    """The parsed arguments, the lab that they are for, and the way back to the user."""

    args: argparse.Namespace
    controller: Controller
    console: Console

    @property
    def model(self) -> Model:
        return self.find_model(self.args.model)

    @property
    def application(self) -> Application:
        return self.model.application(self.args.application)

    @property
    def environment(self) -> dict[str, str]:
        """What hooks and workloads inherit: this command's variables, over those of `up`."""
        given = self.args.environment
        variables = {k: v for k, v in (os.environ | given).items() if k.startswith("JUJU_LAB_")}
        paths = os.pathsep.join(filter(None, (given.get("PATH"), os.environ.get("PATH"))))
        folders = (str(self.path(folder)) for folder in paths.split(os.pathsep))
        return variables | {"PATH": os.pathsep.join(dict.fromkeys(folders))}

    def find_model(self, reference: str | None) -> Model:
        """Find `[CONTROLLER:][OWNER/]NAME`, or else the current model."""
        current = self.args.environment.get("JUJU_MODEL") or self.controller.current_model
        if not (reference := reference or current):
            raise LabError('no current model: use -m, or "juju-lab add-model"')
        name = reference.removeprefix(f"{CONTROLLER}:").removeprefix(f"{USER}/")
        for model in self.controller.models.values():
            if name in (model.name, model.uuid):
                return model
        raise LabError(f'model "{reference}" not found')

    def path(self, name: str) -> Path:
        return self.args.cwd / name

    def show(self, value: Any) -> None:
        if self.args.format == "json":
            self.console.out(json.dumps(value))
        else:
            self.console.out(yaml.dump(value, Dumper=_Dumper, sort_keys=False).rstrip("\n"))


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)
