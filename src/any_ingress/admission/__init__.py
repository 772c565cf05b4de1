"""Decides which routes are served. Pure: it reads nothing and writes nothing.

`Policy` judges each route alone, `bids` adds what its consumer had before, and `seat` settles
the conflicts between consumers.
"""

from .bids import Bid, Held, bids
from .claims import lookups, markers
from .policy import Policy
from .seating import Obstacles, Outcome, seat

__all__ = ["Bid", "Held", "Obstacles", "Outcome", "Policy", "bids", "lookups", "markers", "seat"]
