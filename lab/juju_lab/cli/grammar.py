"""The verbs and their arguments."""

import argparse
from typing import Any, NoReturn

from juju_lab.durations import duration

Parser = argparse.ArgumentParser

_NO_EFFECT = "accepted, with a warning: it means nothing in the lab"


class _Parser(Parser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f'ERROR {message}\nSee "{self.prog} --help".\n')


class _NoEffect(argparse.Action):
    def __call__(
        self, parser: Parser, namespace: Any, values: Any, option_string: str | None = None
    ) -> None:
        namespace.no_effect = [*namespace.no_effect, option_string]


class _Verbs:
    def __init__(self) -> None:
        self.root = _Parser(
            prog="juju-lab",
            description="A local stand-in for Juju on Kubernetes, kept in $JUJU_LAB_HOME.",
        )
        self.parsers = self.root.add_subparsers(title="verbs", metavar="VERB", required=True)

    def add(self, name: str, summary: str, *aliases: str, model: bool = True) -> Parser:
        parser = self.parsers.add_parser(
            name, aliases=aliases, help=summary, description=summary, allow_abbrev=False
        )
        parser.set_defaults(verb=name, no_effect=[])
        if model:
            parser.add_argument("-m", "--model", help="default: $JUJU_MODEL, or the current model")
        return parser


def parse(arguments: list[str]) -> argparse.Namespace:
    if arguments[:1] == ["help"]:
        arguments = [*arguments[1:], "--help"]
    verb, *rest = arguments or ["--help"]
    verbs = _Verbs()
    for add in (_lab, _reports, _units, _applications, _relations, _models, _secrets):
        add(verbs)
        if parser := verbs.parsers.choices.get(verb):
            # As in Juju, flags may come before, between or after the other arguments.
            return parser.parse_intermixed_args(rest)
    if not verb.startswith("-"):
        verbs.root.error(f'"{verb}" is not a juju-lab command')
    return verbs.root.parse_args([verb, *rest])


def _switch(parser: Parser, flag: str, summary: str) -> None:
    parser.add_argument(flag, action="store_true", help=summary)


def _repeated(parser: Parser, flag: str, metavar: str, summary: str) -> None:
    parser.add_argument(flag, action="append", default=[], metavar=metavar, help=summary)


def _format(parser: Parser, *choices: str) -> None:
    parser.add_argument("--format", choices=choices, default=choices[0])


def _no_effect(parser: Parser, *flags: str) -> None:
    parser.add_argument(*flags, action=_NoEffect, metavar="X", help=_NO_EFFECT)


def _removal(parser: Parser) -> None:
    _switch(parser, "--force", "carry on past hooks that fail")
    _switch(parser, "--no-wait", "with --force, run none of the leaving units' hooks")
    _switch(parser, "--no-prompt", "the lab never asks")
    _switch(parser, "--destroy-storage", "the lab has no storage")


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f'"{text}" is not a whole number')
    return int(text)


def _lab(verbs: _Verbs) -> None:
    parser = verbs.add("up", "Start the lab, unless it is up.", model=False)
    parser.add_argument("--exit-with", type=_count, metavar="PID", help="go down when PID ends")
    verbs.add("down", "Stop every process and delete the lab's state.", model=False)
    parser = verbs.add("kubectl", "Run kubectl as the cluster's administrator.", model=False)
    parser.add_argument("arguments", nargs="*", help="passed on as they are")
    parser = verbs.add("version", "Print the version of Juju that is imitated.", model=False)
    _switch(parser, "--all", "print it as a mapping")
    _format(parser, "smart", "json", "yaml")


def _models(verbs: _Verbs) -> None:
    parser = verbs.add("add-model", "Add a model and its namespace.", model=False)
    parser.add_argument("name")
    parser.add_argument("cloud", nargs="?", choices=["lab"])
    parser.add_argument("-c", "--controller", choices=["lab"])
    _switch(parser, "--no-switch", "do not make it the current model")
    _repeated(parser, "--config", "KEY=VALUE", "as for model-config")
    _no_effect(parser, "--credential")

    parser = verbs.add("destroy-model", "Remove a model and all that is in it.", model=False)
    parser.add_argument("model")
    _removal(parser)
    _switch(parser, "--release-storage", "the lab has no storage")
    _no_effect(parser, "--timeout")

    parser = verbs.add("switch", "Show or set the current model.", model=False)
    parser.add_argument("model", nargs="?")

    parser = verbs.add("model-config", "Show or set a model's config, which has no effect.")
    parser.add_argument("settings", nargs="*", metavar="KEY=VALUE")
    _repeated(parser, "--reset", "KEY,...", "unset these keys")
    _format(parser, "yaml", "json")


def _charm_flags(parser: Parser) -> None:
    _repeated(parser, "--config", "KEY=VALUE|FILE", "set an option, or those in a YAML file")
    _repeated(parser, "--resource", "NAME=REF", "an image's reference, or a file")
    _switch(parser, "--trust", "give the application every right in the cluster")
    _switch(parser, "--force", "the lab checks no base")
    _no_effect(parser, "--base", "--channel", "--revision", "--storage", "--bind")


def _applications(verbs: _Verbs) -> None:
    parser = verbs.add("deploy", "Deploy a charm.")
    parser.add_argument("charm", help="a folder, a .charm file, or an installed charm's name")
    parser.add_argument("application", nargs="?")
    parser.add_argument("-n", "--num-units", type=_count, default=1)
    _charm_flags(parser)
    _no_effect(parser, "--constraints", "--to", "--attach-storage")

    parser = verbs.add("refresh", "Replace an application's charm or resources, pod by pod.")
    parser.add_argument("application")
    parser.add_argument("--path", "--switch", dest="charm", help="the new charm, as for deploy")
    _charm_flags(parser)
    _switch(parser, "--force-base", "the lab checks no base")
    _switch(parser, "--force-units", "units in error are always refreshed")

    parser = verbs.add("attach-resource", "Replace one of an application's resources.")
    parser.add_argument("application")
    parser.add_argument("resource", nargs=1, metavar="NAME=VALUE")

    parser = verbs.add("config", "Show or set an application's config.")
    parser.add_argument("application")
    parser.add_argument("settings", nargs="*", metavar="KEY[=VALUE|=@FILE]")
    parser.add_argument("--file", help="a YAML file of options under the application's name")
    _repeated(parser, "--reset", "KEY,...", "go back to the default")
    _format(parser, "yaml", "json")

    parser = verbs.add("trust", "Give an application every right in the cluster.")
    parser.add_argument("application")
    parser.add_argument("--scope", choices=["cluster"])
    _switch(parser, "--remove", "take the rights away")

    parser = verbs.add("expose", "Record who may reach an application, which no charm can see.")
    parser.add_argument("application")
    parser.add_argument("--endpoints", default="", metavar="NAME,...", help="default: all")
    parser.add_argument("--to-cidrs", default="", metavar="CIDR,...", help="default: everyone")
    parser.add_argument("--to-spaces", default="", metavar="SPACE,...", help="the lab has alpha")

    parser = verbs.add("unexpose", "Remove what expose recorded.")
    parser.add_argument("application")
    parser.add_argument("--endpoints", default="", metavar="NAME,...", help="default: all")

    parser = verbs.add("scale-application", "Set the number of units.")
    parser.add_argument("application")
    parser.add_argument("scale", type=_count)

    parser = verbs.add("add-unit", "Add units.")
    parser.add_argument("application")
    parser.add_argument("-n", "--num-units", type=_count, default=1)
    _no_effect(parser, "--to", "--attach-storage")

    parser = verbs.add("remove-unit", "Remove the units with the highest numbers.")
    parser.add_argument("application")
    parser.add_argument("--num-units", type=_count, default=0)
    _removal(parser)

    parser = verbs.add("remove-application", "Remove applications.")
    parser.add_argument("applications", nargs="+", metavar="application")
    _removal(parser)


def _relations(verbs: _Verbs) -> None:
    parser = verbs.add("offer", "Offer endpoints to other models.", model=False)
    parser.add_argument("endpoints", metavar="[MODEL.]APPLICATION:ENDPOINT[,...]")
    parser.add_argument("name", nargs="?")
    parser.add_argument("-c", "--controller", choices=["lab"])

    parser = verbs.add("remove-offer", "Withdraw an offer.", model=False)
    parser.add_argument("url", metavar="[OWNER/]MODEL.OFFER")
    _switch(parser, "--force", "remove its relations too")
    parser.add_argument("-y", "--yes", action="store_true", help="the lab never asks")

    parser = verbs.add("consume", "Add an offer to a model.")
    parser.add_argument("url", metavar="[OWNER/]MODEL.OFFER")
    parser.add_argument("alias", nargs="?")

    parser = verbs.add("remove-saas", "Remove a consumed offer and its relations.")
    parser.add_argument("alias")

    parser = verbs.add("integrate", "Relate two applications, or one and an offer.", "relate")
    parser.add_argument("sides", nargs=2, metavar="APPLICATION[:ENDPOINT]")
    _no_effect(parser, "--via")

    parser = verbs.add("remove-relation", "Remove a relation, by its two sides or its id.")
    parser.add_argument("sides", nargs="+", metavar="APPLICATION[:ENDPOINT]|ID")
    _switch(parser, "--force", "run no hook on the other side")

    for name, summary in (("suspend-relation", "Suspend"), ("resume-relation", "Resume")):
        parser = verbs.add(name, f"{summary} relations to an offer.")
        parser.add_argument("ids", nargs="+", metavar="id")


def _secrets(verbs: _Verbs) -> None:
    add = verbs.add("add-secret", "Add a user secret and print its URI.")
    update = verbs.add("update-secret", "Give a user secret new content.")
    for parser in (add, update):
        parser.add_argument("secret")
        parser.add_argument("content", nargs="*", metavar="KEY[#base64|#file]=VALUE")
        parser.add_argument("--file", help="a YAML or JSON file of keys and values")
        parser.add_argument("--info", help="a description")
    update.add_argument("--name", help="a new name")
    _switch(update, "--auto-prune", "delete the revisions that no unit tracks")

    for name, summary in (("grant-secret", "Let"), ("revoke-secret", "No longer let")):
        parser = verbs.add(name, f"{summary} applications read a user secret.")
        parser.add_argument("secret")
        parser.add_argument("applications", metavar="APPLICATION[,...]")

    parser = verbs.add("remove-secret", "Remove a user secret, or one revision.")
    parser.add_argument("secret")
    parser.add_argument("--revision", type=_count)

    parser = verbs.add("secrets", "List a model's secrets.")
    parser.add_argument("--owner", help="only those of this application or unit")
    _format(parser, "yaml", "json")

    parser = verbs.add("show-secret", "Show a secret.")
    parser.add_argument("secret")
    parser.add_argument("--revision", type=_count)
    _switch(parser, "--reveal", "show its content")
    _switch(parser, "--revisions", "list its revisions")
    _format(parser, "yaml", "json")


def _units(verbs: _Verbs) -> None:
    parser = verbs.add("run", "Run an action.")
    parser.add_argument("unit", help="APPLICATION/NUMBER or APPLICATION/leader")
    parser.add_argument("action")
    parser.add_argument("settings", nargs="*", metavar="KEY=VALUE")
    parser.add_argument("--params", metavar="FILE", help="a YAML file of parameters")
    parser.add_argument("--wait", type=duration, help="kill the action after this long")
    _switch(parser, "--string-args", "take values as text, not as YAML")
    _format(parser, "plain", "json", "yaml")

    parser = verbs.add("exec", "Run a hook tool. The lab has only opened-ports.")
    parser.add_argument("words", nargs="+", metavar="command")
    parser.add_argument("-a", "--app", "--application", dest="application", help="on every unit")
    parser.add_argument("-u", "--unit", help="APPLICATION/NUMBER or APPLICATION/leader")
    parser.add_argument("--wait", type=duration, help="the lab answers at once")
    _format(parser, "plain", "json", "yaml")

    parser = verbs.add("fire", "Run a hook now. leader-elected also moves the leadership.")
    parser.add_argument("unit", help="APPLICATION/NUMBER or APPLICATION/leader")
    parser.add_argument("hook", help="such as update-status or db-relation-changed")
    parser.add_argument("--relation", type=_count, metavar="ID", help="default: each in turn")
    parser.add_argument("--key", help="the notice's key, or the check's name")
    _switch(parser, "--restart", "with CONTAINER-pebble-ready, start from an empty container")

    parser = verbs.add("resolved", "Retry a unit's failed hook now.", "resolve")
    parser.add_argument("unit")
    _switch(parser, "--no-retry", "skip the hook instead")


def _reports(verbs: _Verbs) -> None:
    parser = verbs.add("status", "Show a model's applications, units and offers.")
    parser.add_argument("applications", nargs="*", metavar="application")
    _switch(parser, "--relations", "list the relations too")
    _switch(parser, "--integrations", "the same as --relations")
    _format(parser, "tabular", "json", "yaml")

    _format(verbs.add("models", "List the models.", model=False), "tabular", "json", "yaml")

    parser = verbs.add("show-model", "Show a model.", model=False)
    parser.add_argument("model", nargs="?")
    _format(parser, "yaml", "json")

    parser = verbs.add("show-application", "Show applications, with whom they are exposed to.")
    parser.add_argument("applications", nargs="+", metavar="application")
    _format(parser, "yaml", "json")

    parser = verbs.add("show-unit", "Show units, with the databags that they can read.")
    parser.add_argument("units", nargs="+", metavar="unit")
    _format(parser, "yaml", "json")

    parser = verbs.add("debug-log", "Print a model's log, and return.")
    parser.add_argument(
        "--limit", "-n", "--lines", type=_count, default=0, help="the last so many"
    )
    parser.add_argument(
        "-l", "--level", choices=["DEBUG", "INFO", "WARNING", "ERROR"], type=str.upper
    )
    parser.add_argument("-i", "--include", action="append", help="only this application or unit")
    _switch(parser, "--replay", "the lab always starts from the first line")
    _switch(parser, "--no-tail", "the lab never waits for more")

    parser = verbs.add("endpoints", "Print where an application's load balancer listens, as JSON.")
    parser.add_argument("application")

    parser = verbs.add("services", "Print a unit's Pebble services and their processes, as JSON.")
    parser.add_argument("unit")
