"""`any-ingress sync-exposed`: copies what `juju expose` set into the `exposed` option."""

import argparse
import sys

from ..errors import CommandError
from ..juju import Juju
from . import option, survey
from .plan import Plan


def run(arguments: argparse.Namespace) -> int:
    juju = Juju(arguments.juju)
    model, app = arguments.provider
    surveyed = dict(survey.read(juju, name) for name in arguments.models)
    # Read last, to leave the least time in which another person's edit could be overwritten.
    settings = juju.query("config", "--model", model, app).get("settings", {})
    if "exposed" not in settings:
        raise CommandError(f"{model}.{app} has no option 'exposed': is it any-ingress-k8s?")
    text = settings["exposed"].get("value") or ""

    plan = Plan(option.read(text), surveyed, dict(arguments.port))
    if plan.removed or plan.added:
        edited = option.edit(text, plan.removed, plan.added)
        if not arguments.dry_run:
            juju.run("config", "--model", model, app, f"exposed={edited}")
    print("\n".join(plan.changes) or "Nothing to change.")
    if plan.changes and arguments.dry_run:
        print("Dry run: nothing was changed.")
    for problem in plan.problems:
        print(problem, file=sys.stderr)
    return 1 if plan.problems else 0
