"""The admit stage."""

import dataclasses
from collections.abc import Mapping

from .canaries import pair_canaries
from .candidates import Candidates
from .closing import closed_answer, closed_problem
from .conflicts import Blockers, Decision, Decisions, decide
from .guards import protect
from .policy import Policy
from .repeats import settle_repeats


def admit(
    policy: Policy, candidates: Mapping[str, Mapping[str, Candidates]], blockers: Blockers
) -> Decisions:
    """Settle the conflicts between routes, and then see that every guard stays shut."""
    decisions = decide(candidates, blockers)
    decisions = {
        key: {
            name: _unless_closed(policy, decision, candidates[key][name].closed)
            for name, decision in routes.items()
        }
        for key, routes in decisions.items()
    }
    decisions = pair_canaries(policy, decisions, blockers)
    decisions = protect(policy, candidates, decisions, blockers)
    return settle_repeats(candidates, decisions)


def _unless_closed(policy: Policy, decision: Decision, text: str) -> Decision:
    if not (text and decision.serving):
        return decision
    answer = closed_answer(policy, decision.serving, text)
    problem = closed_problem(text)
    if decision.problem:
        message = f"{problem.message}; also, {decision.problem.message}"
        problem = dataclasses.replace(problem, message=message, detail=decision.problem.detail)
    return dataclasses.replace(decision, problem=problem, instead=answer, idle=answer is None)
