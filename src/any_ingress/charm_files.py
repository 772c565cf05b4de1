"""Finds the charm's own files, in a checkout, a packed charm or an installed wheel."""

import pathlib

import yaml

_HERE = pathlib.Path(__file__).parent
CHARM_ROOT = _HERE / "_charm" if (_HERE / "_charm").is_dir() else _HERE.parent.parent
"""The folder with `config.yaml` and `templates/`: a wheel carries it inside the package."""


def default_config() -> dict[str, object]:
    options = yaml.safe_load((CHARM_ROOT / "config.yaml").read_text())["options"]
    return {name: option.get("default", "") for name, option in options.items()}
