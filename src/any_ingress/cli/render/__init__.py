"""`any-ingress render`: the manifests for a file of requests, through the charm's own code."""

import argparse
import sys
from collections.abc import Iterable

import yaml

from ...admission.overrides import unmatched
from ...diagnose.preview import preview
from ...interfaces import exposed
from ...model import Consumer, Verdict
from ...settings import MAX_OPTION_BYTES, ConfigError, settings_with
from ..errors import CommandError
from . import files, requests

HEADER = "# Secrets and CRDs are left out. Names and labels vary with the provider and relation.\n"


def run(arguments: argparse.Namespace) -> int:
    shorthand = [] if arguments.controller is None else [f"controller={arguments.controller}"]
    config = _config([*shorthand, *arguments.config])
    try:
        settings = settings_with(config)
    except ConfigError as error:
        raise CommandError(f"--config: {error}") from None
    try:
        from_file = requests.read(arguments.file)
    except files.FileError as error:
        print(error, file=sys.stderr)
        return 1

    from_config = exposed.read(settings.exposed).values()
    consumers = [*(request.consumer for request in from_file), *from_config]
    result = preview(consumers, config)
    print(HEADER, end="")
    yaml.dump_all(result.manifests, sys.stdout, _Dumper, explicit_start=True, sort_keys=False)
    for request in from_file:
        for verdict in result.verdicts[request.consumer.key]:
            _report(request.place(verdict.name), request.consumer, verdict)
    for consumer in from_config:
        for verdict in result.verdicts[consumer.key]:
            _report("--config exposed", consumer, verdict)
    for warning in unmatched(settings.overrides, consumers):
        print(f"--config: {warning}", file=sys.stderr)
    return int(any(v.problem for verdicts in result.verdicts.values() for v in verdicts))


def _config(assignments: Iterable[str]) -> dict[str, str]:
    config = {}
    for assignment in assignments:
        key, equals, value = assignment.partition("=")
        if not equals:
            raise CommandError(f"--config {assignment!r} must be KEY=VALUE")
        if (key := key.strip()) in config:
            raise CommandError(f"--config: option {key!r} is given twice")
        try:
            config[key] = files.read(value[1:], MAX_OPTION_BYTES) if value[:1] == "@" else value
        except files.FileError as error:
            raise CommandError(f"--config {key}: {error}") from None
    return config


def _report(place: str, consumer: Consumer, verdict: Verdict) -> None:
    subject = f"{place}: route {verdict.name} of {consumer.model}.{consumer.app}"
    if problem := verdict.problem:
        print(f"{subject} {verdict.state} ({problem.reason}): {problem.in_full}", file=sys.stderr)
    elif verdict.note:
        print(f"{subject}: {verdict.note}", file=sys.stderr)


class _Dumper(yaml.SafeDumper):
    """Writes each object in full, and text of several lines as a block."""

    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)
