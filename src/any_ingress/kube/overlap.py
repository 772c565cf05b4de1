"""Lets one of our Ingresses take over a host and path from another of ours, with no gap.

The webhook of ingress-nginx refuses a second Ingress with the same host and path, unless one of
the two says whether it is a canary. We write a route's successor before we delete it.
"""

from collections.abc import Mapping

from ..model import Manifest, kinds
from .client import Cluster
from .errors import RejectedError

_NOT_A_CANARY = {"nginx.ingress.kubernetes.io/canary": "false"}


def beside_our_own(
    cluster: Cluster, our_labels: Mapping[str, str], wanted: Manifest, error: RejectedError
) -> Manifest | None:
    """Return a refused Ingress as the webhook will take it, if what it overlaps is ours.

    Towards anyone else's Ingress, the refusal stands.
    """
    if error.overlapped is None:
        return None
    other = cluster.get(kinds.INGRESS, *error.overlapped)
    # The webhook reads a cache, so it may name one that we have just deleted.
    if other and not our_labels.items() <= (other["metadata"].get("labels") or {}).items():
        return None
    annotations = wanted["metadata"]["annotations"] | _NOT_A_CANARY
    return {**wanted, "metadata": {**wanted["metadata"], "annotations": annotations}}
