"""Chooses the settings in force: the current config or, while that is bad, the last good one."""

import dataclasses

import ops

from ..settings import ConfigError, Settings
from .peers import Peers


@dataclasses.dataclass(frozen=True)
class Configuration:
    """The config in force, its settings (none if no config has been good), and what is wrong."""

    config: dict[str, object]
    settings: Settings | None
    problem: str = ""


def configure(model: ops.Model, peers: Peers) -> Configuration:
    config: dict[str, object] = dict(model.config)
    try:
        return Configuration(config, Settings.parse(config))
    except ConfigError as error:
        return _last_good(peers, str(error)) or Configuration(config, None, str(error))


def _last_good(peers: Peers, problem: str) -> Configuration | None:
    try:
        config = peers.accepted_config
        return Configuration(config, Settings.parse(config), problem) if config else None
    except (ConfigError, ops.ModelError):  # Juju shows no peer data during install.
        return None
