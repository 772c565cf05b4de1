"""The command line's grammar."""

import argparse
import importlib.metadata
import os

from ingress_routes.wire import values

from .. import controllers


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(
        prog="any-ingress", description="Try, preview and operate the any-ingress-k8s charm."
    )
    root.add_argument(
        "--version", action="version", version=importlib.metadata.version("any-ingress")
    )
    commands = root.add_subparsers(required=True, metavar="COMMAND")
    for name, summary, describe in (
        ("demo", "Serve two applications in a local lab, then swap the controller.", _demo),
        ("render", "Print the manifests for a file of requests, offline.", _render),
        ("sync-exposed", "Serve the applications that juju expose has marked.", _sync),
    ):
        describe(commands.add_parser(name, help=summary, description=summary))
    return root


def _demo(command: argparse.ArgumentParser) -> None:
    command.set_defaults(module=".demo")
    command.add_argument("--keep", action="store_true", help="leave the lab up afterwards")
    for flag, default, role in (
        ("--controller", "traefik", "to start with"),
        ("--swap-to", "gateway-api", "to end with"),
    ):
        command.add_argument(
            flag,
            choices=controllers.available(),
            default=default,
            help=f"the controller {role} (default: {default})",
        )


def _render(command: argparse.ArgumentParser) -> None:
    command.set_defaults(module=".render")
    command.add_argument(
        "file", metavar="FILE", help="a YAML or JSON list of {model, app, routes}; - for stdin"
    )
    command.add_argument(
        "--controller",
        metavar="NAME",
        help=f"{', '.join(controllers.available())}; short for --config controller=NAME",
    )
    command.add_argument(
        "--config",
        metavar="KEY=VALUE",
        action="append",
        default=[],
        help="an option of the charm; VALUE may be @FILE; may be repeated",
    )


def _sync(command: argparse.ArgumentParser) -> None:
    command.set_defaults(module=".sync")
    command.add_argument(
        "provider",
        metavar="MODEL.PROVIDER",
        type=_application,
        help="the any-ingress-k8s application, such as edge.traefik",
    )
    command.add_argument("models", metavar="MODEL", nargs="+", help="a model to sync")
    command.add_argument(
        "--port",
        metavar="MODEL.APP=PORT",
        type=_port,
        action="append",
        default=[],
        help="for an application that has not opened exactly one port; may be repeated",
    )
    command.add_argument("--dry-run", action="store_true", help="only show what would change")
    command.add_argument(
        "--juju",
        metavar="PROGRAM",
        default=os.environ.get("JUJU") or "juju",
        help="the Juju CLI, such as juju-lab (default: $JUJU, or juju)",
    )


def _application(text: str) -> tuple[str, str]:
    model, _, app = text.strip().rpartition(".")
    if not model or not app:
        raise argparse.ArgumentTypeError(f"{text!r} must be a model, a dot and an application")
    return model, app


def _port(text: str) -> tuple[tuple[str, str], int]:
    application, _, port = text.partition("=")
    try:
        return _application(application), values.port(port)
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"the port in {text!r} {error}") from None
