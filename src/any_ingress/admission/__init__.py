"""Decides which routes are served. It reads nothing and writes nothing.

`Policy` judges each route alone. `candidates_for` puts each route beside the version that was
accepted before. `admit` settles the conflicts between consumers, closes routes, pairs canaries
and keeps guards shut. `sites_of` says what each host then needs.
"""

from .admit import admit
from .candidates import Accepted, Candidates, candidates_for
from .claims import claims_sought, claims_taken
from .conflicts import Blockers, by_seniority, decide
from .decision import Decision, Decisions, Served, each_decision
from .policy import Policy
from .references import Namespace, References
from .sites import SiteUse, sites_of, with_default_certificate
from .urls import root_url_for

__all__ = [
    "Accepted",
    "Blockers",
    "Candidates",
    "Decision",
    "Decisions",
    "Namespace",
    "Policy",
    "References",
    "Served",
    "SiteUse",
    "admit",
    "by_seniority",
    "candidates_for",
    "claims_sought",
    "claims_taken",
    "decide",
    "each_decision",
    "root_url_for",
    "sites_of",
    "with_default_certificate",
]
