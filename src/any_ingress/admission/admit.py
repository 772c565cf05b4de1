"""The admit stage."""

from collections.abc import Mapping

from .candidates import Candidates
from .conflicts import Blockers, Decisions, decide
from .guards import protect
from .policy import Policy
from .repeats import settle_repeats


def admit(
    policy: Policy, candidates: Mapping[str, Mapping[str, Candidates]], blockers: Blockers
) -> Decisions:
    """Settle the conflicts between routes, and then see that every guard stays shut."""
    decisions = protect(policy, candidates, decide(candidates, blockers), blockers)
    return settle_repeats(candidates, decisions)
