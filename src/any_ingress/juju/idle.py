"""Lets update-status skip a reconcile that could only repeat the last one, which wrote nothing.

A reconcile depends on Juju, the cluster and the time. So the leader keeps a digest of what Juju
told it, a digest of the answer to each of its reads, and a time after which it trusts neither.
"""

import datetime
from collections.abc import Iterable
from typing import Any, TypedDict

from ..kube.client import Cluster
from ..kube.reads import Query
from ..model import Reply

MAX_AGE = datetime.timedelta(minutes=30)


class Idle(TypedDict):
    """The inputs of a reconcile of everyone that wrote nothing. The times are in seconds."""

    juju: str
    reads: list[tuple[Query, str]]
    since: float
    until: float


def after(
    juju: str, cluster: Cluster, replies: Iterable[Reply | None], now: datetime.datetime
) -> Idle | None:
    """Describe a reconcile of everyone that has just ended, if it wrote nothing."""
    reads = cluster.reads.digests()
    if reads is None:
        return None
    expiries = set()
    for reply in replies:
        for verdict in reply.verdicts if reply else ():
            if verdict.expires:
                expiries.add(verdict.expires)
    age = MAX_AGE
    if expiries:
        # A certificate is renewed with a third of its life left, however short that is.
        age = min(age, (datetime.datetime.fromisoformat(min(expiries)) - now) / 10)
    return Idle(juju=juju, reads=reads, since=now.timestamp(), until=(now + age).timestamp())


def still_holds(idle: Idle, cluster: Cluster, now: datetime.datetime) -> bool:
    """Say whether the cluster is as it was. Of each object, it reads only the metadata."""
    if not idle["since"] <= now.timestamp() < idle["until"]:
        return False
    for (kind, *rest), digest in idle["reads"]:
        query: Any = (tuple(kind), *rest)  # JSON has made lists of the tuples.
        if cluster.digest_of(Query(*query)) != digest:
            return False
    return True
