"""Decides which routes are served. Pure: it reads nothing and writes nothing.

`Policy` judges each route alone, `bids` adds what its consumer had before, and `decide` settles
the conflicts between consumers.
"""

from .candidates import Accepted, Candidates, bids
from .claims import lookups, markers
from .conflicts import Blockers, Decision, decide
from .policy import Policy

__all__ = [
    "Accepted",
    "Blockers",
    "Candidates",
    "Decision",
    "Policy",
    "bids",
    "decide",
    "lookups",
    "markers",
]
